//! Counting on every core: a puzzle is split, and workers count its parts.

use serde::Serialize;
use shudu::api::{self};
use shudu::wasm::PuzzleDocument;
use shudu::wasm::{Reply, answer, options_of, puzzle_of};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "CountOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Count> {
    let puzzle = puzzle_of(&document)?;
    answer(options, |budget| api::count(&puzzle, &options_of(options)?, budget))
}

#[derive(Serialize, Tsify)]
pub struct Subproblems(Vec<PuzzleDocument>);

#[wasm_bindgen]
pub fn subproblems(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "SplitOptions & Timed")] options: &JsValue,
) -> Reply<Subproblems> {
    let puzzle = puzzle_of(&document)?;
    answer(options, |budget| {
        let parts = api::subproblems(&puzzle, &options_of(options)?, budget)?;
        Ok(Subproblems(parts.iter().map(PuzzleDocument::from).collect()))
    })
}
