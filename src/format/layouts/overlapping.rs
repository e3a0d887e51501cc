//! Samurai and the other boards of overlapping 9x9 grids, in rows or on one line.
//!
//! The holes may be spaces, or be left out, or be written like blanks. No file names its board,
//! so the board is the one whose cells hold all the givens.

use crate::format::model::words::is_separator;
use crate::format::model::{Outcome, Reading, alphabet};
use crate::grid::{Cell, Digit, GridShape};
use crate::puzzle::{Puzzle, Rules};
use crate::rules::OVERLAPPING;

/// The cells of a butterfly.
const SMALLEST_BOARD: usize = 144;
/// A grid with so many cells of its own has a given among them.
const SURELY_CLUED: usize = 27;

/// The cells of each line that has only cells, with 0 for a blank or a hole.
fn rows(text: &str) -> Vec<Vec<Digit>> {
    let digit = |symbol: char| match symbol {
        '0'..='9' => Some(Digit::from_ascii(symbol as u8)),
        _ => (alphabet::is_blank(symbol) || matches!(symbol, 'x' | 'X' | '#'))
            .then_some(Digit::BLANK),
    };
    let row = |line: &str| -> Option<Vec<Digit>> {
        let is_frame = line.contains(['+', '='])
            || line.contains("--|") && !line.contains(|c: char| c.is_ascii_digit());
        let mark = ['\t', ',', ';'].into_iter().find(|&mark| line.matches(mark).count() >= 8);
        let field = |field: &str| {
            field
                .trim_matches(is_separator)
                .parse()
                .ok()
                .or(Some('.').filter(|_| field.chars().all(is_separator)))
        };
        let cells: Option<Vec<Digit>> = match mark {
            Some(mark) => line.split(mark).map(|text| digit(field(text)?)).collect(),
            None => line.chars().filter(|&c| !is_separator(c)).map(digit).collect(),
        };
        cells.filter(|cells| cells.len() >= 9 && !is_frame)
    };
    text.lines().filter_map(row).collect()
}

/// The givens, if the rows are those of this board.
fn lay(rows: &[Vec<Digit>], grid: &GridShape) -> Option<Vec<Digit>> {
    let mut givens = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let columns: Vec<usize> =
            (0..grid.width()).filter(|&at| grid.cell_at(index, at).is_some()).collect();
        if row.len() == columns.len() {
            givens.extend(row);
            continue;
        }
        let is_placed = |(at, &digit): (usize, &Digit)| digit.is_blank() || columns.contains(&at);
        let fits = (columns.last()? + 1..=grid.width()).contains(&row.len())
            && row.iter().enumerate().all(is_placed);
        givens.extend(fits.then(|| columns.iter().map(|&at| row[at]))?);
    }
    Some(givens)
}

/// The puzzle that the rows start with, if it is on this board, and how many rows it takes.
fn on_board(rows: &[Vec<Digit>], corners: &[(usize, usize)]) -> Option<(Reading, usize)> {
    let grid = GridShape::overlapping(9, corners)?;
    let (height, width) = (grid.height(), grid.width());
    let (givens, taken) = match rows.first()? {
        line if line.len() == grid.cell_count() => (line.clone(), 1),
        line if line.len() == height * width => {
            (lay(&line.chunks(width).map(Vec::from).collect::<Vec<_>>(), &grid)?, 1)
        }
        _ => (lay(rows.get(..height)?, &grid)?, height),
    };
    let covers = |&(top, left): &(usize, usize), cell| {
        let (row, column) = grid.position(cell);
        (top..top + 9).contains(&row) && (left..left + 9).contains(&column)
    };
    let mut is_sure = true;
    for corner in corners {
        let is_own =
            |&cell: &Cell| corners.iter().all(|other| covers(other, cell) == (other == corner));
        let own: Vec<Cell> = grid.cells().filter(is_own).collect();
        if !own.is_empty() && own.iter().all(|&cell| givens[cell].is_blank()) {
            is_sure = (own.len() < SURELY_CLUED).then_some(false)?;
        }
    }
    let mut reading = Reading::from(Puzzle::new(Rules::on(grid), givens));
    if !is_sure {
        reading.leave_unread("grids");
    }
    Some((reading, taken))
}

/// Every puzzle of the text, if all its rows belong to one.
fn puzzles(text: &str) -> Option<Vec<Outcome>> {
    let (all, mut found) = (rows(text), Vec::new());
    let mut rest = Some(&all[..]).filter(|rows| rows.concat().len() >= SMALLEST_BOARD)?;
    while !rest.is_empty() {
        let boards = OVERLAPPING.iter().filter_map(|(_, corners)| on_board(rest, corners));
        // Of two boards that hold the givens, the smaller has no cells that were never clued.
        let (reading, taken) = boards
            .min_by_key(|(reading, taken)| (usize::MAX - taken, reading.puzzle.givens.len()))?;
        rest = &rest[taken..];
        let earlier = found.last_mut().and_then(|last: &mut Outcome| last.as_mut().ok());
        match earlier.filter(|_| !reading.puzzle.givens.contains(&Digit::BLANK)) {
            Some(earlier) if earlier.puzzle.rules == reading.puzzle.rules => {
                earlier.puzzle.solution = Some(reading.puzzle.givens)
            }
            _ => found.push(Ok(reading)),
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

pub fn recognise(text: &str) -> bool {
    puzzles(text).is_some()
}

pub fn read(text: &str) -> Vec<Outcome> {
    puzzles(text).unwrap_or_default()
}
