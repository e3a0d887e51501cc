//! The options that several requests share. A request's own are beside it.

use crate::grid::{Digit, Symbols};
use crate::message::Message;
use crate::puzzle::{Puzzle, PuzzleCode};
use serde::Deserialize;

/// How to read a puzzle's text.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct ReadOptions {
    /// Rules to add to the puzzle's own, as in `latin,diagonal`.
    pub rules: Option<String>,
    /// The boxes' height and width, as in `3x2`.
    pub boxes: Option<String>,
    /// The symbols that the text uses, where its digits fit more than one set.
    pub symbols: Option<String>,
}

impl ReadOptions {
    /// The symbols that the text is said to use.
    pub fn symbols(&self) -> Result<Option<Symbols>, Message> {
        self.symbols.as_deref().map(crate::puzzle::symbols_named).transpose()
    }
}

/// What a player has done so far. Each list has one item for each cell.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Work {
    /// The player's digits; 0 is a blank.
    pub entries: Option<Vec<Digit>>,
    /// The player's pencil marks, as bit masks.
    pub marks: Option<Vec<u32>>,
    /// The candidates that hints have ruled out, as bit masks.
    pub removed: Option<Vec<u32>>,
}

impl Work {
    /// The givens with the player's digits in their blanks.
    pub fn position(&self, puzzle: &Puzzle) -> Result<Vec<Digit>, Message> {
        let Some(entries) = &self.entries else {
            return Ok(puzzle.givens.clone());
        };
        let too_high = entries.iter().any(|&digit| usize::from(digit) > puzzle.size());
        if too_high || entries.len() != puzzle.givens.len() {
            return Err(bad_option("entries"));
        }
        let shown = |(given, &entry): (&Digit, _)| given.or(entry);
        Ok(puzzle.givens.iter().zip(entries).map(shown).collect())
    }
}

/// Many players note only a few candidates. A digit that is missing from their marks was struck out
/// only if they have marked at least nine in ten of the empty cells.
pub(super) fn are_full(marks: &[u32], digits: &[Digit]) -> bool {
    let marked = digits.iter().zip(marks).filter(|&(digit, &mask)| digit.is_blank() && mask != 0);
    marked.count() * 10 >= digits.iter().filter(|digit| digit.is_blank()).count() * 9
}

/// The error for an option whose value makes no sense.
pub fn bad_option(name: &str) -> Message {
    PuzzleCode::BadOption.message().text("name", name)
}

/// A limit from JavaScript, which must be a whole number from 1 up, or infinite.
pub(super) fn whole_limit(limit: Option<f64>) -> Result<Option<u64>, Message> {
    match limit {
        Some(limit) if limit >= 1.0 && limit.floor() == limit => Ok(Some(limit as u64)),
        Some(_) => Err(bad_option("limit")),
        None => Ok(None),
    }
}
