//! SudokuWiki's `bd=`: a line, or two digits a cell. The page or a header names the rules.

use super::address::Link;
use crate::format::model::run::read_run;
use crate::format::model::words::numbers;
use crate::format::model::{Outcome, Reading, damaged, unsupported};
use crate::grid::{Digit, DigitSet};
use crate::puzzle::{Puzzle, Rules};

/// Pages for rules that the links to them do not spell out.
const OTHER_PAGES: [&str; 5] = ["jigsaw", "killer", "colour", "kenken", "str8ts"];

pub fn find(link: &Link) -> Option<&str> {
    let bare = Some(link.text()).filter(|text| is_packed(text));
    link.parameter("bd").or(bare).map(super::address::cells)
}

/// Whether the word is two digits for each cell, in base 32 or after a header such as `S9B`.
pub fn is_packed(word: &str) -> bool {
    match word.as_bytes() {
        [b'A'..=b'Z', b'9', b'B', ..] => matches!(word.len(), 165 | 166),
        digits => {
            digits.len() == 162
                && digits.iter().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'v'))
                && digits.iter().any(|&digit| digit > b'f')
        }
    }
}

pub fn read(board: &str, link: &Link) -> Outcome {
    let page = link.text().split("bd=").next().unwrap_or_default().to_ascii_lowercase();
    let page = if is_packed(link.text()) { "" } else { &page };
    // `jigmap` is a map of regions, which is taken with the other parameters.
    let is_spelt_out = |name| name == "jigsaw" && link.parameter("jigmap").is_some();
    if let Some(name) =
        OTHER_PAGES.into_iter().find(|&name| page.contains(name) && !is_spelt_out(name))
    {
        return Err(unsupported(name));
    } else if link.parameter("shape").is_some() && !is_spelt_out("jigsaw") {
        return Err(unsupported("jigsaw"));
    }
    let mut reading = match board.as_bytes() {
        [b'S' | b'X', b'9', b'B', ..] => packed_cells(&board[3..], 36, |number| match number {
            0..=9 => (true, number, 0),
            10..=18 => (false, number - 9, 0),
            _ => (false, 0, number - 18),
        })?,
        [b'A'..=b'Z', b'0'..=b'9', b'B', ..] => return Err(unsupported(&board[..3])),
        _ if board.len() > 120 => packed_cells(board, 32, |number| {
            let digit = DigitSet::from_bits(number >> 1).single().map_or(0, u32::from);
            (number & 1 == 1, digit, if digit == 0 { number >> 1 } else { 0 })
        })?,
        _ => read_run(board, None)?,
    };
    if page.contains("sudokux") || board.starts_with("X9B") {
        reading.puzzle.rules.add_named("diagonal")?;
    }
    if page.contains("windoku") {
        reading.puzzle.rules.add_named("windoku")?;
    }
    Ok(reading)
}

/// Reads two digits a cell. `unpack` gives whether it is a given, its digit, and its marks.
fn packed_cells(text: &str, radix: u32, unpack: fn(u32) -> (bool, u32, u32)) -> Outcome {
    let cells = numbers(text, radix, 2).filter(|cells| cells.len() == 81).ok_or_else(damaged)?;
    let (mut givens, mut entries, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for (is_given, digit, mask) in cells.into_iter().map(unpack) {
        if mask >> 9 != 0 || is_given && mask != 0 {
            return Err(damaged());
        }
        let digit = Digit::new(digit as u8);
        givens.push(if is_given { digit } else { Digit::BLANK });
        entries.push(digit);
        marks.push(DigitSet::from_bits(mask));
    }
    Ok(Reading::with_work(Puzzle::new(Rules::classic(9), givens), entries, marks))
}
