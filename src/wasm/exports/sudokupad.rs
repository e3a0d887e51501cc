//! The way out to SudokuPad, which only the page offers.

use shudu::api;
use shudu::wasm::load;
use wasm_bindgen::prelude::*;

/// The address of a puzzle in SudokuPad, whose player is shown `ruleset`.
#[wasm_bindgen(js_name = sudokuPadLink)]
pub fn sudokupad_link(text: &str, ruleset: Option<String>) -> Result<String, JsValue> {
    let puzzle = load(text, &js_sys::Object::new())?;
    Ok(api::sudokupad_link(&puzzle, ruleset.as_deref())?)
}
