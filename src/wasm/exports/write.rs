//! A board's puzzle, written out.

use shudu::api;
use shudu::wasm::PuzzleDocument;
use shudu::wasm::{in_time, options_of, puzzle_of};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// In another format. Leaving out the puzzle's candidates may take a search.
#[wasm_bindgen]
pub fn write(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "ConvertOptions & Timed")] options: &JsValue,
) -> Result<String, JsValue> {
    let puzzle = puzzle_of(&document)?;
    Ok(in_time(options, |budget| api::convert(&puzzle, &options_of(options)?, budget))?)
}
