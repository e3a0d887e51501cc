//! The rules, and their drawings.

use shudu::api::{self, Artwork, ClueFacts, Illustration, RuleBook};
use shudu::wasm::{Digit, PuzzleDocument, Reply, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAINT: &str = "
/** A share of a colour, in percent, mixed with the paper. The colour is `ink` or `#rrggbb`. */
export type Paint = [colour: string, share: number];";

#[wasm_bindgen(js_name = ruleBook)]
pub fn rule_book(size: u32) -> Reply<RuleBook> {
    reply(&api::rule_book(size))
}

#[wasm_bindgen(js_name = clueFacts)]
pub fn clue_facts(
    #[wasm_bindgen(unchecked_param_type = "Clue")] clue: &JsValue,
) -> Reply<ClueFacts> {
    reply(&api::clue_facts(&options_of(clue)?)?)
}

#[wasm_bindgen]
pub fn illustrate(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Drafts")] drafts: &JsValue,
) -> Reply<Illustration> {
    reply(&api::illustrate(puzzle_of(&document)?, &options_of(drafts)?)?)
}

/// The puzzle on paper, with the digits of an answer if there are any.
#[wasm_bindgen]
pub fn picture(document: Ts<PuzzleDocument>, answer: &[u8]) -> Reply<Artwork> {
    let puzzle = puzzle_of(&document)?;
    let digit = |&value: &u8| Digit::new(value.min(puzzle.size() as u8));
    reply(&api::picture(&puzzle, &answer.iter().map(digit).collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn svg(
    #[wasm_bindgen(unchecked_param_type = "Artwork")] artwork: &JsValue,
    title: &str,
) -> Result<String, JsValue> {
    Ok(api::svg(&options_of(artwork)?, title))
}
