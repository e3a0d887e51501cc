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
) -> Result<String, JsValue> {
    Ok(api::link(&puzzle_of(&document, RULES)?, &options_of(options)?)?)
}
