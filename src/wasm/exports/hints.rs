//! Reasoning as a person would.

use shudu::api::{self, Grade, Hint, Walkthrough};
use shudu::wasm::{Reply, answer, load, options_of};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn hint(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Work & Timed")] options: &JsValue,
) -> Reply<Hint> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::hint(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen]
pub fn grade(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Grade> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::grade(&puzzle, budget))
}

#[wasm_bindgen]
pub fn walkthrough(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Walkthrough> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::walkthrough(&puzzle, budget))
}

#[wasm_bindgen(js_name = pencilMarks)]
pub fn pencil_marks(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
) -> Result<Vec<u32>, JsValue> {
    Ok(api::pencil_marks(&load(text, options)?, &options_of(options)?)?)
}
