//! An `scf` link, which holds a 9x9 with few rules.

use crate::format::model::run::read_run;
use crate::format::model::{Outcome, ReadCode, damaged};
use crate::format::programs::address::Link;
use crate::format::programs::exchange;

pub fn find(link: &Link) -> Option<&str> {
    super::id(link).strip_prefix("scf").filter(|data| data.len() > 12)
}

/// Reads the givens in Sudoku Exchange's short form, and then a letter for each rule or remark.
pub fn read(data: &str, _: &Link) -> Outcome {
    let fills_the_grid =
        |&end: &usize| data.get(..end).and_then(exchange::expand).is_some_and(|it| it.len() >= 81);
    let end = data.find('*').or_else(|| (1..=81).find(fills_the_grid)).unwrap_or(data.len());
    let cells = exchange::expand(&data[..end]).ok_or_else(damaged)?;
    // SudokuPad would take missing cells for blanks, but so a link that was cut short goes unnoticed.
    if cells.len() != 81 {
        return Err(ReadCode::BrokenLink.message().number("found", cells.len()));
    }
    let mut reading = read_run(&cells, None)?;
    let (puzzle, mut letters) = (&mut reading.puzzle, data[end..].chars().peekable());
    while let Some(letter) = letters.next() {
        // Words run to the next star that is not doubled.
        let mut words = || {
            let next =
                || letters.next().filter(|&it| it != '*' || letters.next_if_eq(&'*').is_some());
            Some(std::iter::from_fn(next).collect::<String>()).filter(|words| !words.is_empty())
        };
        match letter {
            'x' => puzzle.rules.add_named("diagonal")?,
            'w' => puzzle.rules.add_named("windoku")?,
            't' => puzzle.title = words(),
            'a' => puzzle.author = words(),
            _ => {}
        }
    }
    Ok(reading)
}
