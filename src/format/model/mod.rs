//! What every format shares: a reading, its errors, and the way from symbols to digits.

pub mod alphabet;
pub mod candidates;
pub mod findings;
pub mod value;

use crate::message::Message;
use crate::puzzle::{Digit, DigitSet, Puzzle};

/// The most bytes in one pasted text, one array or one unpacked link.
pub const TEXT_LIMIT: usize = 1 << 20;
/// The most bytes in one line of a batch.
pub const LINE_LIMIT: usize = 64 << 10;
/// The most brackets that may be open at once.
pub const NESTING_LIMIT: usize = 32;

crate::message::codes! {
    /// Messages about reading, in `read.json`.
    ReadCode {
        Summary, SummaryWithSymbols, WithCages, WithCandidates,
        Skipped, Joined, Progress,
        NotAPuzzle, Rounded, BadCandidate, NeedsDocument,
        LinkWithoutPuzzle, DamagedLink, UnknownLink, UnpacksTooLong, UnsupportedRule, CageWithoutSum,
        NoPuzzle, SeveralPuzzles, NotText,
        TextTooLong, LineTooLong, TooDeep, Unclosed,
        BadCharacter, LetterO, OutOfRange, ZeroAndLast, CellCount, RowLength, RowCount,
        BrokenDocument, LaterVersion, UnknownKey, RepeatedKey, MissingKey, BrokenLink,
    }
}

/// A puzzle, with the player's work where the format tells it from the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The player's digit in each cell, or 0.
    pub entries: Option<Vec<Digit>>,
    /// The player's pencil marks, which do not bind the solver.
    pub marks: Option<Vec<DigitSet>>,
}

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, entries: None, marks: None }
    }
}

impl Reading {
    /// Keeps the player's work in the puzzle's blanks, if there is any.
    pub fn with_work(puzzle: Puzzle, mut entries: Vec<Digit>, mut marks: Vec<DigitSet>) -> Self {
        let count = puzzle.givens.len();
        entries.resize(count, 0);
        marks.resize(count, DigitSet::EMPTY);
        for cell in (0..count).filter(|&cell| puzzle.givens[cell] != 0) {
            (entries[cell], marks[cell]) = (0, DigitSet::EMPTY);
        }
        Self {
            puzzle,
            entries: entries.iter().any(|&digit| digit != 0).then_some(entries),
            marks: marks.iter().any(|set| !set.is_empty()).then_some(marks),
        }
    }
}

/// One place in the input: a puzzle, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub reading: Result<Reading, Message>,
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
    pub fn into_only(self) -> Result<Reading, Message> {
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

/// The start of some input, short enough to quote in a message.
pub fn excerpt(text: &str) -> &str {
    text.char_indices().nth(40).map_or(text, |(end, _)| &text[..end])
}
