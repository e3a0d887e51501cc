//! Each day's puzzle.

use shudu::api;
use shudu::wasm::PuzzleDocument;
use shudu::wasm::{Reply, answer, options_of};
use wasm_bindgen::prelude::*;

/// The puzzle of the day that `seed` names, as in 20270131.
#[wasm_bindgen]
pub fn daily(
    #[wasm_bindgen(unchecked_param_type = "GenerateOptions & Timed")] options: &JsValue,
) -> Reply<PuzzleDocument> {
    answer(options, |budget| Ok(PuzzleDocument::from(&api::daily(&options_of(options)?, budget)?)))
}
