//! Worked examples, and positions to practise on.

use shudu::api::{self, Practice, PracticeOptions};
use shudu::wasm::{Reply, answer, options_of};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn practice(
    #[wasm_bindgen(unchecked_param_type = "PracticeOptions & Timed")] options: &JsValue,
) -> Reply<Practice> {
    let wish: PracticeOptions = options_of(options)?;
    answer(options, |budget| api::practice(&wish, budget))
}
