//! What comes of reading a text.

use super::errors::{ReadCode, excerpt};
use super::extras;
use super::words::is_among;
use crate::grid::{ByCell, Digit, DigitSet};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};

/// A longer list of unread parts would tell nobody more.
const MOST_UNREAD: usize = 24;

/// A puzzle, or the reason why it could not be read.
pub type Outcome = Result<Reading, Message>;

/// A puzzle, with the player's work where the format tells it from the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The player's digit in each cell, or 0.
    pub entries: Option<Vec<Digit>>,
    /// The player's pencil marks, which do not bind the solver.
    pub marks: Option<Vec<DigitSet>>,
    pub notes: Notes,
    /// Whether its setter hid the clues under fog, to be uncovered in play.
    pub has_fog: bool,
    /// Whether its format names all of its rules, so that naming none means the classic ones.
    pub names_its_rules: bool,
    /// Whether only its layout says that this is a puzzle, so that it has still to be weighed.
    pub(crate) is_guess: bool,
}

/// What a player writes besides digits and marks. Each list has an item for each cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Notes {
    /// Corner marks, as masks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corners: Option<Vec<u32>>,
    /// The cell's colours, as masks in which bit 0 is colour 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<Vec<u32>>,
    /// A figure for each digit's mark: its colour, or 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark_colours: Option<Vec<String>>,
}

impl Notes {
    pub const COLOURS: usize = 9;
}

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            entries: None,
            marks: None,
            notes: Notes::default(),
            has_fog: false,
            names_its_rules: false,
            is_guess: false,
        }
    }
}

impl Reading {
    /// Keeps the player's work in the puzzle's blanks, if there is any.
    pub fn with_work(puzzle: Puzzle, mut entries: Vec<Digit>, mut marks: Vec<DigitSet>) -> Self {
        let count = puzzle.givens.len();
        entries.resize(count, Digit::BLANK);
        marks.resize(count, DigitSet::EMPTY);
        for cell in puzzle.givens.cells().filter(|&cell| !puzzle.givens[cell].is_blank()) {
            (entries[cell], marks[cell]) = (Digit::BLANK, DigitSet::EMPTY);
        }
        Self {
            entries: entries.iter().any(|&digit| !digit.is_blank()).then_some(entries),
            marks: marks.iter().any(|set| !set.is_empty()).then_some(marks),
            ..puzzle.into()
        }
    }

    pub(in crate::format) fn guessed(self) -> Self {
        Self { is_guess: true, ..self }
    }

    /// Reports a part of the input that might hold a rule.
    pub(in crate::format) fn leave_unread(&mut self, part: &str) {
        let part = excerpt(part.trim()).trim_end();
        let part = if part.is_empty() { "…" } else { part };
        if self.puzzle.unread.len() < MOST_UNREAD
            && self.puzzle.unread.iter().all(|known| known != part)
        {
            self.puzzle.unread.push(part.into());
        }
    }

    /// Accounts for a setter's key that nothing reads. Fog only hides.
    pub(in crate::format) fn note_key(&mut self, key: &str) {
        if is_among(key, "foglight fogofwar triggereffect") {
            self.has_fog = true;
        } else if !extras::is_harmless(key) {
            self.leave_unread(key);
        }
    }

    /// Whether no rule was read. If one was, words that speak of a rule are likely to mean it.
    pub(in crate::format) fn is_classic(&self) -> bool {
        self.puzzle.rules == Rules::classic(self.puzzle.size())
    }
}

/// One place in the input: a puzzle, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub reading: Outcome,
}

/// All that a text holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// In input order, and never empty: a text with no puzzle has an error.
    pub items: Vec<Item>,
    /// What was joined or left out.
    pub notes: Vec<Message>,
}

impl Contents {
    /// The text's only puzzle. Any error is returned, and so is a second puzzle.
    pub fn into_only(self) -> Outcome {
        let count = self.items.len();
        let mut only = Err(ReadCode::SeveralPuzzles.message().number("count", count));
        for item in self.items {
            let reading = item.reading?;
            if count == 1 {
                only = Ok(reading);
            }
        }
        only
    }
}

/// A line of words that was passed over, such as a title or a table's header.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Skipped {
    pub line: usize,
    /// Its start.
    pub text: String,
}
