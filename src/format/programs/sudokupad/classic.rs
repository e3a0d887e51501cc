//! An `scf` link, which holds a 9x9 with few rules.

use crate::format::model::run::read_run;
use crate::format::model::{Outcome, ReadCode, damaged, unsupported};
use crate::format::programs::address::Link;
use crate::format::programs::exchange;

pub fn find(link: &Link) -> Option<&str> {
    link.packed(&["/scf", "=scf"])
        .filter(|_| link.has("sudokupad") || link.has("crackingthecryptic"))
}

/// Reads the givens in Sudoku Exchange's short form, and then a letter for each rule or remark.
pub fn read(data: &str, _: &Link) -> Outcome {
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
            't' | 'a' => {
                let (words, after) = rest.split_once('*').unwrap_or((rest, ""));
                let part = if letter == 't' {
                    &mut reading.puzzle.title
                } else {
                    &mut reading.puzzle.author
                };
                (*part, rest) = (Some(words.to_owned()).filter(|words| !words.is_empty()), after);
            }
            '*' => {}
            _ => return Err(unsupported(&format!("*{letter}"))),
        }
    }
    Ok(reading)
}
