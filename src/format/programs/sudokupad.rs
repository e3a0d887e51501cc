//! SudokuPad's own links: `scf` for a 9x9 with few rules, and `scl` for a drawing.

use super::address::Link;
use super::exchange;
use crate::format::model::run::read_run;
use crate::format::model::{Outcome, ReadCode, damaged, unsupported};

pub fn find_classic<'a>(link: &'a Link) -> Option<&'a str> {
    link.packed(&["/scf", "=scf"])
        .filter(|_| link.has("sudokupad") || link.has("crackingthecryptic"))
}

/// Reads the givens in Sudoku Exchange's short form, and then a letter for each rule or remark.
pub fn read_classic(data: &str, _: &Link) -> Outcome {
    let (givens, mut rest) = data.split_once('*').unwrap_or((data, ""));
    let cells = exchange::expand(givens).ok_or_else(damaged)?;
    if cells.len() != 81 {
        return Err(ReadCode::BrokenLink.message().number("found", cells.len()));
    }
    let mut reading = read_run(&cells, None)?;
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        match letter {
            'x' => reading.puzzle.rules.add_named("diagonal")?,
            'w' => reading.puzzle.rules.add_named("windoku")?,
            't' | 'a' => rest = rest.split_once('*').map_or("", |(_, after)| after),
            '*' => {}
            _ => return Err(unsupported(&format!("*{letter}"))),
        }
    }
    Ok(reading)
}

pub fn find_drawing<'a>(link: &'a Link) -> Option<&'a str> {
    link.packed(&["/scl", "/ctc", "=scl", "=ctc"]).filter(|data| data.len() > 40)
}

pub fn read_drawing(_: &str, _: &Link) -> Outcome {
    Err(ReadCode::UnknownLink.message().text("name", "SudokuPad (scl)"))
}
