//! Reasoning as a person would.

use crate::RULES;
use shudu::api::{self, Grade, Hint, Walkthrough};
use shudu::internals::puzzle::PuzzleDocument;
use shudu::wasm::{Reply, answer, options_of, puzzle_of};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn hint(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work & Timed")] options: &JsValue,
) -> Reply<Hint> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::hint(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen]
pub fn grade(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Grade> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::grade(&puzzle, budget))
}

#[wasm_bindgen]
pub fn walkthrough(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Walkthrough> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::walkthrough(&puzzle, budget))
}

#[wasm_bindgen(js_name = pencilMarks)]
pub fn pencil_marks(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
) -> Result<Vec<u32>, JsValue> {
    Ok(api::pencil_marks(&puzzle_of(&document, RULES)?, &options_of(options)?)?)
}
