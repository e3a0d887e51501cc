//! Text in and out.
//!
//! Bytes become lines ([`text`]), and the [`reader`] hands each line to the family of formats
//! that it belongs to. A pasted text and a streamed batch go through the same reader.

mod array;
mod cells;
mod desktop;
mod document;
mod findings;
mod grid;
mod html;
mod latex;
mod line;
mod packed;
mod pencil;
mod reader;
mod row;
mod rows;
mod setters;
mod share;
mod sites;
mod spaces;
mod split;
#[cfg(feature = "full")]
mod stream;
mod text;
mod value;
#[cfg(feature = "full")]
mod write;

pub use document::PuzzleDocument;
#[cfg(feature = "internals")]
pub use write::WriteCode;
#[cfg(feature = "full")]
pub use {
    share::fragment,
    stream::{Piece, RECORD, Splitter},
    write::{Format, draw, one_line, write},
};

use crate::message::Message;
use crate::puzzle::{Digit, DigitSet, Puzzle, Symbols};
use reader::Reader;
use text::Lines;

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
        BrokenDocument, LaterVersion, UnknownKey, RepeatedKey, MissingKey, BadKey, KeyLength, BadCell, BrokenLink,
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

/// Reads a whole text in any format. `symbols` overrides the guess at its alphabet.
pub fn read(bytes: &[u8], symbols: Option<Symbols>) -> Contents {
    let refusal = |item| Contents { items: vec![item], notes: Vec::new() };
    if bytes.len() > TEXT_LIMIT {
        return refusal(Item { line: 1, reading: Err(ReadCode::TextTooLong.message()) });
    }
    let (mut reader, mut lines) = (Reader::new(symbols), Lines::new(TEXT_LIMIT));
    // One link that unpacks past the limit refuses the text, which may hold hundreds more.
    let is_bomb = |item: &Item| packed::is_too_long(&item.reading);
    let mut take = |number, line: text::Line| {
        if !reader.last_item().is_some_and(is_bomb) {
            reader.line(number, line);
        }
    };
    lines.push(bytes, &mut take);
    lines.finish(&mut take);
    reader.finish();
    let mut items = reader.take_items();
    match items.iter().position(is_bomb) {
        Some(index) => refusal(items.swap_remove(index)),
        None => Contents { items, notes: reader.notes().to_vec() },
    }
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

/// Reads a text that holds exactly one puzzle.
pub fn read_one(text: &str) -> Result<Puzzle, Message> {
    Ok(read(text.as_bytes(), None).into_only()?.puzzle)
}

/// The start of some input, short enough to quote in a message.
fn excerpt(text: &str) -> &str {
    text.char_indices().nth(40).map_or(text, |(end, _)| &text[..end])
}
