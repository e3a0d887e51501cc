//! HoDoKu's library line, `:technique:digits:grid:deleted:…`, where `+5` is the player's digit.

use crate::format::model::run::read_run;
use crate::format::model::{Outcome, Reading};
use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::puzzle::Layout;

/// The line from its grid on. Other programs leave out what stands before the grid.
pub fn find(line: &str) -> Option<&str> {
    let line = line.trim_ascii();
    let Some(fields) = line.strip_prefix(':') else {
        let grid = line.split([':', ' ', '\t']).next()?;
        let cells = grid.bytes().filter(|byte| matches!(byte, b'.' | b'0'..=b'9')).count();
        let entries = grid.as_bytes().windows(2).filter(|it| matches!(it, [b'+', b'1'..=b'9']));
        return (cells == 81 && grid.len() > 81 && grid.len() == 81 + entries.count())
            .then_some(line);
    };
    let rest = fields.splitn(3, ':').nth(2)?;
    let grid = rest.split(':').next()?;
    (grid.len() > 25 && !grid.contains(' ') && grid.contains(|c: char| c.is_ascii_digit()))
        .then_some(rest)
}

pub fn read(rest: &str) -> Outcome {
    let mut fields = rest.split(':');
    let grid = fields.next().and_then(|field| field.split([' ', '\t']).next()).unwrap_or_default();
    let mut puzzle = read_run(&grid.replace('+', ""), None)?.puzzle;
    let shown = puzzle.givens.clone();
    for (signs_before, (at, _)) in grid.match_indices('+').enumerate() {
        if let Some(given) = puzzle.givens.get_mut(at - signs_before) {
            *given = Digit::BLANK;
        }
    }
    let deleted = fields.next().filter(|deleted| !deleted.is_empty() && puzzle.size() == 9);
    let marks = deleted.map(|deleted| marks(&Layout::outline(&puzzle.rules), &shown, deleted));
    Ok(Reading::with_work(puzzle, shown, marks.unwrap_or_default()))
}

/// The candidates of each open cell, less those that are listed as digit, row and column.
fn marks(layout: &Layout, shown: &[Digit], deleted: &str) -> Vec<DigitSet> {
    let open = |cell: Cell| {
        if shown[cell].is_blank() { layout.allowed(shown, cell) } else { DigitSet::EMPTY }
    };
    let mut marks: Vec<DigitSet> = shown.cells().map(open).collect();
    for triple in deleted.split(' ') {
        if let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple.as_bytes() {
            let cell = usize::from(row - b'1') * 9 + usize::from(column - b'1');
            marks[cell] -= DigitSet::only(Digit::from_ascii(digit));
        }
    }
    marks
}
