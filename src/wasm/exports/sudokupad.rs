//! The way out to SudokuPad, and the rules that were guessed on the way in. Only the page offers them.

use shudu::api::{self, Guess};
use shudu::wasm::{PuzzleDocument, Reply, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The address of a puzzle in SudokuPad, whose player is shown `ruleset`.
#[wasm_bindgen(js_name = sudokuPadLink)]
pub fn sudokupad_link(
    document: Ts<PuzzleDocument>,
    ruleset: Option<String>,
) -> Result<String, JsValue> {
    Ok(api::sudokupad_link(&puzzle_of(&document)?, ruleset.as_deref())?)
}

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Guesses(Vec<Guess>);

#[wasm_bindgen]
pub fn guesses(document: Ts<PuzzleDocument>) -> Reply<Guesses> {
    reply(&Guesses(api::guesses(&puzzle_of(&document)?)))
}

/// The puzzle in which the clues of a guess have this rule, or are only drawn.
#[wasm_bindgen(js_name = settleGuess)]
pub fn settle_guess(
    document: Ts<PuzzleDocument>,
    guess: &str,
    rule: Option<String>,
) -> Reply<PuzzleDocument> {
    let mut puzzle = puzzle_of(&document)?;
    api::settle_guess(&mut puzzle, guess, rule.as_deref())?;
    reply(&PuzzleDocument::from(&puzzle))
}
