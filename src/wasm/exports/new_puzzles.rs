//! Making puzzles.

use serde::Serialize;
use shudu::api::{self, GenerateOptions, Generated, NewPuzzle, Recipe};
use shudu::wasm::Budget;
use shudu::wasm::Message;
use shudu::wasm::{Reply, in_time, options_of, reply};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct NewPuzzles {
    puzzles: Vec<NewPuzzle>,
}

#[wasm_bindgen(js_name = newPuzzles)]
pub fn new_puzzles(
    #[wasm_bindgen(unchecked_param_type = "GenerateOptions & Timed")] options: &JsValue,
) -> Reply<NewPuzzles> {
    let made = make(options, api::generate)?;
    reply(&NewPuzzles { puzzles: made.iter().map(Generated::described).collect() })
}

/// The timeout holds for each puzzle, as in the command.
pub fn make(
    options: &JsValue,
    generate: impl Fn(&Recipe, u32, &mut Budget) -> Result<Option<Generated>, Message>,
) -> Result<Vec<Generated>, Message> {
    let mut wish: GenerateOptions = options_of(options)?;
    wish.seed.get_or_insert_with(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
    api::generate_all(&wish, |recipe, index| {
        in_time(options, |budget| generate(recipe, index, budget))
    })
}
