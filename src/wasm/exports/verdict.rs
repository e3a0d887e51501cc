//! What a board asks after each edit.

use shudu::api::{self, Examination, Inspection, Solutions};
use shudu::wasm::{Reply, answer, load, options_of, reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn inspect(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
) -> Reply<Inspection> {
    reply(&api::inspect(&load(text, options)?, &options_of(options)?)?)
}

#[wasm_bindgen]
pub fn examine(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Examination> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::examine(&puzzle, budget))
}

#[wasm_bindgen]
pub fn solutions(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "SolutionsOptions & Timed")] options: &JsValue,
) -> Reply<Solutions> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::solutions(&puzzle, &options_of(options)?, budget))
}
