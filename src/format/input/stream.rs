//! Batches of any size, read in bounded memory.

use super::decode::Decoder;
use super::lines::{Line, Lines};
use super::reader::Reader;
use crate::format::layouts::one_line;
use crate::format::model::{Item, Reading, Skipped, misreading};
use crate::grid::{Digit, Symbols};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};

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
            let reading = reading_of(record);
            let checked =
                misreading::check(&reading.puzzle).map_err(|error| error.number("line", line));
            Item { line, reading: checked.map(|()| reading) }
        };
        text.chunks(RECORD).zip(first..).map(item).collect()
    }
}

fn reading_of(record: &[u8]) -> Reading {
    let givens = record[..81].iter().map(|&byte| Digit::from_ascii(byte)).collect();
    Puzzle::new(Rules::classic(9), givens).into()
}

/// Turns chunks of a file into pieces, in input order. A puzzle comes out once the next has begun,
/// or at a pause, since the line after it may hold its regions or its rules.
pub struct Splitter {
    decoder: Decoder,
    lines: Lines,
    router: Router,
}

impl Splitter {
    pub fn new(symbols: Option<Symbols>) -> Self {
        let router = Router {
            reader: Reader::new(symbols),
            pieces: Vec::new(),
            last_plain: None,
            lent: None,
        };
        Self { decoder: Decoder::default(), lines: Lines::default(), router }
    }

    /// Numbers the lines from `first`, for input that starts in the middle of a file.
    pub fn starting_at(mut self, first: usize) -> Self {
        self.lines.count = first.saturating_sub(1);
        self
    }

    /// Takes the next bytes, cut anywhere, and returns all that they complete.
    pub fn push(&mut self, chunk: &[u8]) -> Vec<Piece> {
        self.decode(chunk, false);
        std::mem::take(&mut self.router.pieces)
    }

    /// Says that no more input is at hand for now, and returns what was only waiting to see
    /// whether another line follows.
    pub fn pause(&mut self) -> Vec<Piece> {
        if self.lines.is_between_lines() {
            self.router.release_plain();
            let items = self.router.reader.pause();
            self.router.add_items(items);
        }
        std::mem::take(&mut self.router.pieces)
    }

    /// Ends the input, and returns what was still open.
    pub fn finish(&mut self) -> Vec<Piece> {
        self.decode(&[], true);
        let router = &mut self.router;
        self.lines.finish(&mut |number, line| router.route(number, line));
        router.release_plain();
        router.reader.finish();
        router.release_items();
        std::mem::take(&mut router.pieces)
    }

    /// What was joined or left out so far: the first case of each kind.
    pub fn notes(&self) -> &[Message] {
        &self.router.reader.found.notes
    }

    /// The lines of words that were passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.router.reader.take_skipped()
    }

    fn decode(&mut self, chunk: &[u8], is_last: bool) {
        let Self { decoder, lines, router } = self;
        let text = decoder.decode(chunk, is_last);
        // Two lines take the usual way: one may have begun earlier, and one shows whether the
        // reader is idle. The bare lines that follow them need not be cut one by one.
        let head = text.match_indices('\n').nth(1).map_or(text.len(), |(end, _)| end + 1);
        lines.push(&text[..head], &mut |number, line| router.route(number, line));
        let count = router.take_bare_lines(lines.count, &text.as_bytes()[head..]);
        lines.count += count;
        let rest = &text[head + count * RECORD..];
        lines.push(rest, &mut |number, line| router.route(number, line));
    }
}

/// A plain line's number and cells.
type Record = (usize, [u8; 81]);

/// Keeps plain lines away from the reader, which is many times slower.
struct Router {
    reader: Reader,
    pieces: Vec<Piece>,
    last_plain: Option<Record>,
    /// A plain line that the reader holds, in case the lines after it add to it.
    lent: Option<Record>,
}

impl Router {
    fn route(&mut self, number: usize, line: Line) {
        if let Line::Whole(text) = line
            && let Some(cells) = one_line::plain(text)
            && self.reader.skip_plain_line()
        {
            if !self.reader.found.items.is_empty() {
                self.release_items();
            }
            self.release_plain();
            self.last_plain = Some((number, *cells));
            return;
        }
        if let Some((line, cells)) = self.last_plain.take() {
            let record = Piece::Plain { line, text: cells.to_vec() };
            self.reader.found.items.extend(record.into_items());
            self.lent = Some((line, cells));
        }
        self.reader.line(number, line);
        let items = self.reader.take_settled();
        self.add_items(items);
    }

    /// If line `before` was plain, takes the bare lines that the text starts with, and counts them.
    fn take_bare_lines(&mut self, before: usize, text: &[u8]) -> usize {
        if self.last_plain.is_none_or(|(number, _)| number != before) {
            return 0;
        }
        let records = text.as_chunks::<RECORD>().0;
        let is_taken = |record: &&_| one_line::is_bare(record) && self.reader.skip_plain_line();
        let count = records.iter().take_while(is_taken).count();
        let Some((last, others)) = records[..count].split_last() else { return 0 };
        self.release_plain();
        if let Some(Piece::Plain { text, .. }) = self.pieces.last_mut() {
            text.extend_from_slice(others.as_flattened());
        }
        self.last_plain = last.first_chunk().map(|cells| (before + count, *cells));
        count
    }

    fn release_plain(&mut self) {
        if let Some(record) = &self.last_plain {
            add_plain(record, &mut self.pieces);
        }
        self.last_plain = None;
    }

    fn release_items(&mut self) {
        let items = std::mem::take(&mut self.reader.found.items);
        self.add_items(items);
    }

    fn add_items(&mut self, items: Vec<Item>) {
        for item in items {
            let is_unchanged =
                |(_, cells): &Record| item.reading.as_ref() == Ok(&reading_of(cells));
            match (self.lent.take().filter(is_unchanged), self.pieces.last_mut()) {
                (Some(record), _) => add_plain(&record, &mut self.pieces),
                (None, Some(Piece::Items(earlier))) => earlier.push(item),
                (None, _) => self.pieces.push(Piece::Items(vec![item])),
            }
        }
    }
}

fn add_plain((number, cells): &Record, pieces: &mut Vec<Piece>) {
    match pieces.last_mut() {
        Some(Piece::Plain { line, text }) if *line + text.len() / RECORD == *number => {
            text.extend_from_slice(cells);
            text.push(b'\n');
        }
        _ => pieces.push(Piece::Plain { line: *number, text: [cells, &b"\n"[..]].concat() }),
    }
}
