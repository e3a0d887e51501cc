//! Text from outside, and text to send there.

use crate::RULES;
use shudu::api::{self, ReadReply};
use shudu::internals::puzzle::PuzzleDocument;
use shudu::wasm::{Reply, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readText)]
pub fn read_text(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Reply<ReadReply> {
    reply(&api::read_text(text, &options_of(options)?)?)
}

#[wasm_bindgen]
pub fn link(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
    unread: Option<Vec<String>>,
    written_rules: Option<String>,
) -> Result<String, JsValue> {
    let (puzzle, work) = (puzzle_of(&document, RULES)?, options_of(options)?);
    Ok(api::link(&puzzle, &work, unread.unwrap_or_default(), written_rules)?)
}
