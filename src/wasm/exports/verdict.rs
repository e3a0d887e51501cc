//! The verdict on any puzzle, and its solutions.

use crate::RULES;
use shudu::api::{self, Examination, Solutions};
use shudu::internals::puzzle::PuzzleDocument;
use shudu::wasm::{Reply, answer, options_of, puzzle_of};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn examine(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Examination> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::examine(&puzzle, budget))
}

#[wasm_bindgen]
pub fn solutions(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "SolutionsOptions & Timed")] options: &JsValue,
) -> Reply<Solutions> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::solutions(&puzzle, &options_of(options)?, budget))
}
