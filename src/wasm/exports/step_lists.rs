//! Every step of a position, and of a whole solution. Only the page shows them.

use super::hints::from_position;
use shudu::api::{self, Hint, Walkthrough};
use shudu::wasm::PuzzleDocument;
use shudu::wasm::Reply;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn steps(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "StepOptions")] options: &JsValue,
) -> Reply<Hint> {
    from_position(api::steps, &document, options)
}

#[wasm_bindgen]
pub fn walkthrough(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "StepOptions")] options: &JsValue,
) -> Reply<Walkthrough> {
    from_position(api::walkthrough, &document, options)
}
