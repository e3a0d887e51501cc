//! All that the first verdict on a classic puzzle needs. Every visitor loads it.

use crate::RULES;
use shudu::api::{self, Examination, Inspection};
use shudu::internals::puzzle::PuzzleDocument;
use shudu::internals::solve::Budget;
use shudu::wasm::{Reply, Timed, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn inspect(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
) -> Reply<Inspection> {
    reply(&api::inspect(&puzzle_of(&document, RULES)?, &options_of(options)?)?)
}

/// As `examine`, for a classic 9x9 puzzle whose givens do not clash. Clashing ones are tried under
/// other rules, which takes the general engine.
#[wasm_bindgen(js_name = examineClassic)]
pub fn examine_classic(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Examination> {
    let expired = options_of::<Timed>(options)?.deadline()?;
    reply(&api::examine(&puzzle_of(&document, RULES)?, &mut Budget::classic_until(&expired))?)
}
