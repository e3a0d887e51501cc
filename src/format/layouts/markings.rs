//! What a drawn grid may say with its blanks and bars, beyond its digits.

use super::line_kind::Row;
use crate::format::model::words::is_separator;
use crate::format::model::{Outcome, Reading};
use crate::grid::{ByCell, Cell};

/// A few odd blanks are slips of the hand. So many were meant.
const LEAST_MARKED: usize = 4;

/// Applies or reports the cells that are marked, and bars that may outline regions.
pub fn account(mut reading: Reading, tokens: &[&str], rows: &[Row]) -> Outcome {
    let size = reading.puzzle.size();
    let blanks = || tokens.cells().filter(|&cell| reading.puzzle.givens[cell].is_blank());
    let count = |sign: &str| blanks().filter(|&cell| tokens[cell] == sign).count();
    let mut signs = vec![".", "_", "*", "-", "x", "X"];
    signs.retain(|sign| count(sign) >= LEAST_MARKED);
    // Tatham's Solo copies a Sudoku X so.
    let is_diagonal = |cell: Cell| {
        let (row, column) = (cell.index() / size, cell.index() % size);
        row == column || row + column == size - 1
    };
    if signs == [".", "_"] && blanks().all(|cell| (tokens[cell] == "_") == is_diagonal(cell)) {
        reading.puzzle.rules.add_named("diagonal")?;
    } else if signs.len() > 1 {
        reading.leave_unread(&signs.join(" "));
    }
    if has_crooked_bars(rows) {
        reading.leave_unread("|");
    }
    Ok(reading)
}

/// Whether the rows have as many characters each, yet their bars stand in many different places.
fn has_crooked_bars(rows: &[Row]) -> bool {
    let stretches = |row: &Row| -> Vec<usize> {
        let cells = |part: &str| part.chars().filter(|&c| !is_separator(c)).count();
        row.text.split('|').map(cells).filter(|&count| count > 0).collect()
    };
    let patterns: Vec<Vec<usize>> = rows.iter().map(stretches).collect();
    let total = |pattern: &Vec<usize>| pattern.iter().sum::<usize>();
    let are_even = patterns.iter().all(|pattern| total(pattern) == rows.len());
    let is_new = |&row: &usize| !patterns[..row].contains(&patterns[row]);
    are_even && (0..rows.len()).filter(is_new).nth(3).is_some()
}
