//! Sudoku Exchange's `s=`: 81 digits, or a short form.

use super::address::{self, Link};
use crate::format::model::run::read_run;
use crate::format::model::{Outcome, ReadCode};

pub fn find(link: &Link) -> Option<&str> {
    link.parameter("s").filter(|_| link.has("sudokuexchange")).map(address::cells)
}

pub fn read(board: &str, _: &Link) -> Outcome {
    match expand(board.trim_end_matches('.')) {
        Some(cells) if cells.len() == 81 => read_run(&cells, None),
        Some(cells) if board.len() != 81 => {
            Err(ReadCode::BrokenLink.message().number("found", cells.len()))
        }
        _ => read_run(board, None),
    }
}

/// The cells of the short form, in which a character is a digit and up to six blanks after it.
pub fn expand(short: &str) -> Option<String> {
    let mut cells = String::new();
    for character in short.bytes().take(200) {
        let number = match character {
            b'0'..=b'9' => character - b'0',
            b'A'..=b'Z' => character - b'A' + 10,
            b'a'..=b'z' => character - b'a' + 36,
            _ => return None,
        };
        cells.push(char::from(b'0' + number % 10));
        cells += &"000000"[..usize::from(number / 10)];
    }
    Some(cells)
}
