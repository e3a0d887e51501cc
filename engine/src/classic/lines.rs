//! The lines of a batch, in and out.

use super::boxes::{each, each_cell};
use super::kernel::Kernel;
use super::lanes::{Lanes, Sets};
use super::{ALL, digit};
use crate::grid::DigitSet;
use fearless_simd::Simd;

/// A line's 81 cells, each one of `1`-`9`, `.` and `0`.
pub type Line = [u8; 81];

/// Why a line of a batch is no puzzle. Lines and positions are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    Length { line: usize, found: usize },
    Character { line: usize, position: usize },
}

/// Splits a batch into its lines, or names the first that is not a puzzle.
#[inline(always)]
pub fn split(bytes: &[u8]) -> Result<Vec<&Line>, BadLine> {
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
    // Eight bytes at a time, since the build for size vectorises no loop. For a byte below 128,
    // adding `128 - n` sets its top bit if it is at least `n`, and carries nothing into the next.
    const EACH: u64 = u64::from_ne_bytes([1; 8]);
    let (words, last) = line.as_chunks();
    let good = words.iter().fold(u64::MAX, |good, &bytes| {
        let word = u64::from_ne_bytes(bytes);
        let from = |byte: u8| word.wrapping_add(EACH * u64::from(128 - byte));
        good & !word & (from(b'0') & !from(b':') | from(b'.') & !from(b'/'))
    });
    !good & (EACH << 7) == 0 && is_cell(last[0])
}

#[inline(always)]
fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// Says what is wrong with the first line of `rest`.
#[cold]
fn refuse(rest: &[u8], line: usize) -> BadLine {
    let cells = rest.iter().take_while(|&&byte| is_cell(byte)).count();
    match &rest[cells..] {
        [] | [b'\n', ..] | [b'\r', b'\n', ..] => BadLine::Length { line, found: cells },
        _ => BadLine::Character { line, position: cells + 1 },
    }
}

/// The candidates for each character of a line.
static CANDIDATES: [u16; 256] = {
    let mut sets = [ALL; 256];
    let mut digit = 0;
    while digit < 9 {
        sets[b'1' as usize + digit] = 1 << digit;
        digit += 1;
    }
    sets
};

/// Each cell's candidates, if the text is just a line's cells.
pub fn candidates(text: &[u8]) -> Option<[DigitSet; 81]> {
    let line: &Line = text.as_array().filter(|line| is_cells(line))?;
    Some(line.map(|byte| DigitSet::from_bits(CANDIDATES[usize::from(byte)].into())))
}

/// Puts a line's puzzle in a lane.
#[inline(always)]
pub fn read<S: Simd, V: Sets<S>>(line: &Line, lanes: &mut Lanes<S, V>, lane: usize) {
    lanes.load(lane, |cell| CANDIDATES[usize::from(line[cell])]);
}

/// Writes a solved lane over a line, and leaves its ending.
#[inline(always)]
pub fn write<S: Simd, V: Sets<S>>(lanes: &Lanes<S, V>, lane: usize, line: &mut [u8; 82]) {
    each_cell!(cell => line[cell] = b'0' + digit(lanes.get(lane, cell)));
}
