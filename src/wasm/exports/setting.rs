//! Setting a puzzle by hand.

use crate::RULES;
use shudu::api::{self, NewGivens, Redundant};
use shudu::internals::puzzle::PuzzleDocument;
use shudu::wasm::{Reply, answer, options_of, puzzle_of};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = redundantGivens)]
pub fn redundant_givens(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Redundant> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::redundant_givens(&puzzle, budget))
}

#[wasm_bindgen(js_name = makeUnique)]
pub fn make_unique(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "SettingOptions & Timed")] options: &JsValue,
) -> Reply<NewGivens> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::make_unique(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen(js_name = makeMinimal)]
pub fn make_minimal(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "SettingOptions & Timed")] options: &JsValue,
) -> Reply<NewGivens> {
    let puzzle = puzzle_of(&document, RULES)?;
    answer(options, |budget| api::make_minimal(&puzzle, &options_of(options)?, budget))
}
