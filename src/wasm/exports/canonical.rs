//! A puzzle under other rules.

use shudu::api;
use shudu::wasm::PuzzleDocument;
use shudu::wasm::{Reply, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The document as the reader would return it, which is the form that saves and links compare.
#[wasm_bindgen]
pub fn canonical(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Reply<PuzzleDocument> {
    let mut puzzle = puzzle_of(&document)?;
    api::apply_rules(&mut puzzle, &options_of(options)?)?;
    reply(&PuzzleDocument::from(&puzzle))
}
