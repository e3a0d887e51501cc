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
#[cfg(feature = "internals")]
pub use model::NESTING_LIMIT;
#[cfg(target_arch = "wasm32")]
pub use model::Skipped;
pub use model::{Contents, Item, Notes, ReadCode, Reading, TEXT_LIMIT};
#[cfg(feature = "internals")]
pub use writers::text::{WriteCode, draw};
pub use writers::{
    link::fragment,
    sudokupad::sudokupad_link,
    text::{Format, draw_cells, one_line, readable, write},
};

use crate::grid::Symbols;
use crate::message::Message;
use crate::puzzle::Puzzle;
use input::decode::Decoder;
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
    read_lines(&Decoder::default().decode(bytes, true), symbols)
}

/// Reads a whole text in any format. `symbols` overrides the guess at its alphabet.
pub fn read_text(text: &str, symbols: Option<Symbols>) -> Contents {
    match text.len() {
        ..=TEXT_LIMIT => read_lines(text.trim_start_matches('\u{FEFF}'), symbols),
        _ => refusal(1, ReadCode::TextTooLong.message()),
    }
}

fn read_lines(text: &str, symbols: Option<Symbols>) -> Contents {
    let (mut reader, mut lines) = (Reader::new(symbols), Lines::default());
    // One link that unpacks past the limit refuses the text, which may hold hundreds more.
    let is_bomb = |item: &Item| packing::is_too_long(&item.reading);
    let mut take = |number, line: Line| {
        if !reader.found.items.last().is_some_and(is_bomb) {
            reader.line(number, line);
        }
    };
    lines.push(text, &mut take);
    lines.finish(&mut take);
    reader.finish();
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
