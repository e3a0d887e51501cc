//! Text in and out.
//!
//! [`input`] turns bytes into lines, and hands each to one of the [`layouts`] of text or to the
//! format of one of the [`programs`]. All of them build on the [`model`]. A pasted text and a
//! streamed batch go through the same reader.

mod input;
mod layouts;
mod model;
mod programs;
mod writers;

pub use crate::puzzle::PuzzleDocument;
pub use model::{Contents, Item, ReadCode, Reading, TEXT_LIMIT};
#[cfg(feature = "internals")]
pub use model::{LINE_LIMIT, NESTING_LIMIT};
#[cfg(feature = "internals")]
pub use writers::text::WriteCode;
pub use {
    input::stream::{Piece, RECORD, Splitter},
    programs::shudu_link::fragment,
    writers::text::{Format, draw, one_line, write},
};

use crate::message::Message;
use crate::puzzle::{Puzzle, Symbols};
use input::lines::{Line, Lines};
use input::reader::Reader;
use programs::packing;

/// Reads a whole text in any format. `symbols` overrides the guess at its alphabet.
pub fn read(bytes: &[u8], symbols: Option<Symbols>) -> Contents {
    let refusal = |item| Contents { items: vec![item], notes: Vec::new() };
    if bytes.len() > TEXT_LIMIT {
        return refusal(Item { line: 1, reading: Err(ReadCode::TextTooLong.message()) });
    }
    let (mut reader, mut lines) = (Reader::new(symbols), Lines::new(TEXT_LIMIT));
    // One link that unpacks past the limit refuses the text, which may hold hundreds more.
    let is_bomb = |item: &Item| packing::is_too_long(&item.reading);
    let mut take = |number, line: Line| {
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

/// Reads a text that holds exactly one puzzle.
pub fn read_one(text: &str) -> Result<Puzzle, Message> {
    Ok(read(text.as_bytes(), None).into_only()?.puzzle)
}
