//! Text in and out.
//!
//! [`input`] turns bytes into lines, and hands each to one of the [`layouts`] of text or to a
//! format in the [`list`] of other [`programs`]. All of them build on the [`model`]. A pasted text
//! and a streamed batch go through the same reader.

mod input;
mod layouts;
mod list;
mod model;
mod programs;
mod writers;

pub use crate::puzzle::PuzzleDocument;
pub use input::stream::{Piece, RECORD, Splitter};
pub use model::{Contents, Item, ReadCode, Reading, TEXT_LIMIT};
#[cfg(feature = "internals")]
pub use model::{LINE_LIMIT, NESTING_LIMIT, Skipped};
#[cfg(feature = "internals")]
pub use writers::text::WriteCode;
pub use writers::{
    link::fragment,
    sudokupad::sudokupad_link,
    svg::svg,
    text::{Format, draw, one_line, write},
};

use crate::message::Message;
use crate::puzzle::{Puzzle, Symbols};
use input::decode::{Decoder, Flow};
use input::lines::{Line, Lines};
use input::reader::Reader;
use programs::packing;

fn refusal(line: usize, error: Message) -> Contents {
    Contents { items: vec![Item { line, reading: Err(error) }], notes: Vec::new() }
}

/// Reads a whole file, in any encoding and any format.
pub fn read(bytes: &[u8], symbols: Option<Symbols>) -> Contents {
    if bytes.len() > TEXT_LIMIT {
        return refusal(1, ReadCode::TextTooLong.message());
    }
    let (mut text, mut decoder) = (String::new(), Decoder::default());
    match decoder.push(bytes, Flow::Ends, &mut |decoded| text += decoded) {
        Ok(()) => read_lines(&text, Reader::new(symbols), decoder.guess),
        Err(error) => refusal(1, error.number("line", 1)),
    }
}

/// Reads a whole text in any format. `symbols` overrides the guess at its alphabet.
pub fn read_text(text: &str, symbols: Option<Symbols>) -> Contents {
    read_within_limit(text, Reader::new(symbols))
}

/// As [`read_text`], with HTML tables left as they are.
pub fn read_text_but_tables(text: &str, symbols: Option<Symbols>) -> Contents {
    read_within_limit(text, Reader::without_tables(symbols))
}

fn read_within_limit(text: &str, reader: Reader) -> Contents {
    match text.len() {
        ..=TEXT_LIMIT => read_lines(text.trim_start_matches('\u{FEFF}'), reader, None),
        _ => refusal(1, ReadCode::TextTooLong.message()),
    }
}

fn read_lines(text: &str, mut reader: Reader, encoding: Option<&str>) -> Contents {
    let mut lines = Lines::new(text.len());
    // One link that unpacks past the limit refuses the text, which may hold hundreds more.
    let is_bomb = |item: &Item| packing::is_too_long(&item.reading);
    let mut take = |number, line: Line| {
        if !reader.found.items.last().is_some_and(is_bomb) {
            reader.line(number, line);
        }
    };
    lines.push(text, &mut take);
    lines.finish(&mut take);
    reader.finish(encoding);
    let mut items = reader.found.items;
    match items.iter().position(is_bomb) {
        Some(index) => Contents { items: vec![items.swap_remove(index)], notes: Vec::new() },
        None => Contents { items, notes: reader.found.notes },
    }
}

/// Reads a text that holds exactly one puzzle.
pub fn read_one(text: &str) -> Result<Puzzle, Message> {
    Ok(read_text(text, None).into_only()?.puzzle)
}
