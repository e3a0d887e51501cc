//! The lines of a batch, in and out.

use super::{ALL, Grid, digit};
use crate::message::Message;
use crate::puzzle::PuzzleCode;

/// A line's 81 cells, each one of `1`-`9`, `.` and `0`.
pub type Line = [u8; 81];

/// Splits a batch into its lines, or names the first that is not a puzzle.
#[inline(always)]
pub fn split(bytes: &[u8]) -> Result<Vec<&Line>, Message> {
    let mut lines = Vec::with_capacity(bytes.len() / 82 + 1);
    let mut rest = bytes;
    while rest.iter().any(|byte| !b"\r\n".contains(byte)) {
        match rest.split_first_chunk() {
            Some((line, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] | after @ []))
                if is_cells(line) =>
            {
                lines.push(line);
                rest = after;
            }
            _ => return Err(refuse(rest, lines.len() + 1)),
        }
    }
    Ok(lines)
}

#[inline(always)]
fn is_cells(line: &Line) -> bool {
    // No early exit, so that it is vectorised.
    line.iter().fold(true, |good, &byte| good & is_cell(byte))
}

#[inline(always)]
fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// Says what is wrong with the first line of `rest`.
#[cold]
fn refuse(rest: &[u8], number: usize) -> Message {
    let cells = rest.iter().take_while(|&&byte| is_cell(byte)).count();
    let message = match &rest[cells..] {
        [] | [b'\n', ..] | [b'\r', b'\n', ..] => {
            PuzzleCode::BatchLength.message().number("found", cells)
        }
        _ => PuzzleCode::BatchCharacter.message().number("position", cells + 1),
    };
    message.number("line", number)
}

#[inline(always)]
pub fn read(line: &Line) -> Grid {
    line.map(|byte| if byte > b'0' { 1 << (byte - b'1') } else { ALL })
}

#[inline(always)]
pub fn write(solution: &Grid, line: &mut [u8]) {
    for (byte, &set) in line.iter_mut().zip(solution) {
        *byte = b'0' + digit(set);
    }
}
