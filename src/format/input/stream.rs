//! Batches of any size, read in bounded memory.

use super::lines::{Line, Lines};
use super::reader::Reader;
use crate::format::layouts::one_line;
use crate::format::model::{Item, LINE_LIMIT};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules, Symbols};

/// The bytes of one puzzle in a plain piece: 81 cells and a line feed.
pub const RECORD: usize = 82;

/// A run of a batch's puzzles, which another thread can answer by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Classic 9x9 puzzles from consecutive lines: 81 digits or dots, then a line feed.
    Plain {
        line: usize,
        text: Vec<u8>,
    },
    Items(Vec<Item>),
}

impl Piece {
    /// The line on which the piece starts.
    #[cfg(any(target_arch = "wasm32", feature = "internals"))]
    pub fn line(&self) -> usize {
        match self {
            Self::Plain { line, .. } => *line,
            Self::Items(items) => items.first().map_or(0, |item| item.line),
        }
    }

    /// How many puzzles and errors it holds.
    pub fn count(&self) -> usize {
        match self {
            Self::Plain { text, .. } => text.len() / RECORD,
            Self::Items(items) => items.len(),
        }
    }

    pub fn into_items(self) -> Vec<Item> {
        let (first, text) = match self {
            Self::Plain { line, text } => (line, text),
            Self::Items(items) => return items,
        };
        let item = |(record, line): (&[u8], usize)| {
            let givens = record[..81].iter().map(|byte| byte.saturating_sub(b'0')).collect();
            Item { line, reading: Ok(Puzzle::new(Rules::classic(9), givens).into()) }
        };
        text.chunks(RECORD).zip(first..).map(item).collect()
    }
}

/// Turns chunks of a file into pieces, in input order.
pub struct Splitter {
    lines: Lines,
    reader: Reader,
}

impl Splitter {
    pub fn new(symbols: Option<Symbols>) -> Self {
        Self { lines: Lines::new(LINE_LIMIT), reader: Reader::new(symbols) }
    }

    /// Numbers the lines from `first`, for input that starts in the middle of a file.
    pub fn starting_at(mut self, first: usize) -> Self {
        self.lines.count = first.saturating_sub(1);
        self
    }

    /// Takes the next bytes, cut anywhere, and returns all that they complete.
    pub fn push(&mut self, chunk: &[u8]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let reader = &mut self.reader;
        self.lines.push(chunk, &mut |number, line| route(reader, number, line, &mut pieces));
        pieces
    }

    /// Says that no more input is at hand for now, and returns a grid that was only waiting to
    /// see whether another row follows.
    pub fn pause(&mut self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        if self.lines.is_between_lines() {
            self.reader.pause();
            add_items(self.reader.take_items(), &mut pieces);
        }
        pieces
    }

    /// Ends the input, and returns what was still open.
    pub fn finish(&mut self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let reader = &mut self.reader;
        self.lines.finish(&mut |number, line| route(reader, number, line, &mut pieces));
        reader.finish();
        add_items(reader.take_items(), &mut pieces);
        pieces
    }

    /// What was joined or left out so far: the first case of each kind.
    pub fn notes(&self) -> &[Message] {
        self.reader.notes()
    }
}

fn route(reader: &mut Reader, number: usize, line: Line, pieces: &mut Vec<Piece>) {
    match line.as_deref().ok().and_then(one_line::plain) {
        Some(cells) if reader.skip_plain_line() => add_plain(number, cells, pieces),
        _ => {
            reader.line(number, line);
            add_items(reader.take_items(), pieces);
        }
    }
}

fn add_plain(number: usize, cells: &[u8; 81], pieces: &mut Vec<Piece>) {
    match pieces.last_mut() {
        Some(Piece::Plain { line, text }) if *line + text.len() / RECORD == number => {
            text.extend_from_slice(cells);
            text.push(b'\n');
        }
        _ => pieces.push(Piece::Plain { line: number, text: [cells, &b"\n"[..]].concat() }),
    }
}

fn add_items(mut items: Vec<Item>, pieces: &mut Vec<Piece>) {
    match pieces.last_mut() {
        _ if items.is_empty() => {}
        Some(Piece::Items(earlier)) => earlier.append(&mut items),
        _ => pieces.push(Piece::Items(items)),
    }
}
