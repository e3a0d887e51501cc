//! One puzzle a line.

use super::{ReadCode, Reading, cells};
use crate::message::Message;
use crate::puzzle::Symbols;

/// The cells of the commonest line: 81 digits and dots, alone or before a comment.
pub fn plain(line: &[u8]) -> Option<&[u8; 81]> {
    let (run, rest) = line.split_first_chunk::<81>()?;
    let is_cell = |&byte: &u8| byte.is_ascii_digit() | (byte == b'.');
    let ends = matches!(rest, [] | [b' ' | b'\t' | b',' | b';' | b'#' | b':', ..]);
    (ends && run.iter().fold(true, |all, byte| all & is_cell(byte))).then_some(run)
}

/// Reads a run of cells, whose length gives the size.
pub fn read_run(run: &str, symbols: Option<Symbols>) -> Result<Reading, Message> {
    let found = run.chars().count();
    let wrong = || ReadCode::CellCount.message().number("found", found).number("needed", 81);
    Ok(cells::from_characters(run, cells::size_of(found).ok_or_else(wrong)?, symbols)?.into())
}
