//! Text from outside, and text to send there.

use shudu::api::{self, ReadReply};
use shudu::wasm::PuzzleDocument;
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
    #[wasm_bindgen(unchecked_param_type = "Work & Notes")] options: &JsValue,
) -> Result<String, JsValue> {
    let (puzzle, work) = (puzzle_of(&document)?, options_of(options)?);
    Ok(api::link(&puzzle, &work, options_of(options)?)?)
}
