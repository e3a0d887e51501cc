//! The verdict on any puzzle, and its solutions.

use shudu::api::{self, Examination, Inspection, Solutions};
use shudu::wasm::PuzzleDocument;
use shudu::wasm::{Reply, answer, listener_of, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const EXAMINE_OPTIONS: &str = "
export type ExamineOptions = Timed & {
    /** Told what is known so far of a puzzle that fails, as its suspects are found. */
    onProgress?: (soFar: Examination) => void;
};";

#[wasm_bindgen]
pub fn inspect(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
) -> Reply<Inspection> {
    reply(&api::inspect(&puzzle_of(&document)?, &options_of(options)?)?)
}

#[wasm_bindgen]
pub fn examine(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "ExamineOptions")] options: &JsValue,
) -> Reply<Examination> {
    let puzzle = puzzle_of(&document)?;
    let tell = listener_of(options)?.map(|listener| {
        move |so_far: Examination| {
            _ = reply(&so_far).and_then(|it| listener.call1(&JsValue::NULL, &it.js_value()));
        }
    });
    answer(options, |budget| api::examine_aloud(&puzzle, tell.as_ref().map(|it| it as _), budget))
}

#[wasm_bindgen]
pub fn solutions(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "SolutionsOptions & Timed")] options: &JsValue,
) -> Reply<Solutions> {
    let puzzle = puzzle_of(&document)?;
    answer(options, |budget| api::solutions(&puzzle, &options_of(options)?, budget))
}
