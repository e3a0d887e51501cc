//! A board's puzzle, written out.

use crate::RULES;
use shudu::api;
use shudu::internals::puzzle::PuzzleDocument;
use shudu::wasm::{Reply, in_time, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The document as the reader would return it, which is the form that saves and links compare.
#[wasm_bindgen]
pub fn canonical(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Reply<PuzzleDocument> {
    let mut puzzle = puzzle_of(&document, RULES)?;
    api::apply_rules(&mut puzzle, &options_of(options)?)?;
    reply(&PuzzleDocument::from(&puzzle))
}

/// In another format. Leaving out the puzzle's candidates may take a search.
#[wasm_bindgen]
pub fn write(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "ConvertOptions & Timed")] options: &JsValue,
) -> Result<String, JsValue> {
    let puzzle = puzzle_of(&document, RULES)?;
    Ok(in_time(options, |budget| api::convert(&puzzle, &options_of(options)?, budget))?)
}
