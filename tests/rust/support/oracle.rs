//! A plain solver that shares no code with the engines, nor their compiled layout.

use super::meanings::{self, Board};
use shudu::internals::grid::{ByCell, Cell, Digit};
use shudu::internals::puzzle::{Puzzle, Rules};

/// For each cell, the others that must hold a different digit.
pub fn peers(rules: &Rules) -> Vec<Vec<Cell>> {
    let board = Board::new(rules);
    let cells = board.places.cells();
    let of = |a| cells.clone().filter(|&b| a != b && meanings::differ(&board, a, b)).collect();
    cells.clone().map(of).collect()
}

/// Whether `grid` is full, keeps the givens and pencil marks, and obeys the rules.
pub fn is_solution(puzzle: &Puzzle, grid: &[Digit]) -> bool {
    let oracle = Oracle::new(puzzle);
    grid.len() == puzzle.givens.len()
        && grid.cells().all(|cell| {
            (1..=puzzle.size()).contains(&grid[cell].into())
                && [Digit::BLANK, grid[cell]].contains(&puzzle.givens[cell])
        })
        && grid.cells().all(|cell| oracle.fits(grid, cell))
}

/// Whether a full grid obeys the constraints, whatever it does in rows, columns and boxes.
pub fn obeys_constraints(rules: &Rules, grid: &[Digit]) -> bool {
    let board = Board::new(rules);
    rules.constraints.iter().all(|it| {
        let differs = |a: Cell| {
            it.cells
                .iter()
                .all(|&b| a == b || grid[a] != grid[b] || !meanings::differ(&board, a, b))
        };
        it.cells.iter().all(|&cell| differs(cell))
            && grid.cells().all(|cell| meanings::allows(&board, it, grid, cell))
    })
}

/// Up to `limit` of the puzzle's solutions.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<Digit>> {
    let oracle = Oracle::new(puzzle);
    let mut grid = puzzle.givens.clone();
    let mut found = Vec::new();
    if grid.cells().all(|cell| grid[cell].is_blank() || oracle.fits(&grid, cell)) {
        oracle.fill(&mut grid, limit, &mut found);
    }
    found
}

struct Oracle<'a> {
    puzzle: &'a Puzzle,
    board: Board<'a>,
    peers: Vec<Vec<Cell>>,
}

impl<'a> Oracle<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, board: Board::new(&puzzle.rules), peers: peers(&puzzle.rules) }
    }

    /// Whether the cell's digit breaks nothing.
    fn fits(&self, grid: &[Digit], cell: Cell) -> bool {
        let (puzzle, digit) = (self.puzzle, grid[cell]);
        // Under a given, an empty list says nothing.
        let is_silent = |marks: &[shudu::internals::grid::DigitSet]| {
            marks[cell].is_empty() && !puzzle.givens[cell].is_blank()
        };
        let marked =
            puzzle.candidates.iter().all(|marks| marks[cell].contains(digit) || is_silent(marks));
        marked
            && self.peers[cell].iter().all(|&peer| grid[peer] != digit)
            && puzzle
                .rules
                .constraints
                .iter()
                .all(|it| meanings::allows(&self.board, it, grid, cell))
    }

    fn choices(&self, grid: &mut [Digit], cell: Cell) -> Vec<Digit> {
        let fits = |&digit: &Digit| {
            grid[cell] = digit;
            self.fits(grid, cell)
        };
        let digits = Digit::all(self.puzzle.size()).filter(fits).collect();
        grid[cell] = Digit::BLANK;
        digits
    }

    fn fill(&self, grid: &mut [Digit], limit: usize, found: &mut Vec<Vec<Digit>>) {
        let blanks: Vec<Cell> = grid.cells().filter(|&cell| grid[cell].is_blank()).collect();
        let choices = blanks.into_iter().map(|cell| (cell, self.choices(grid, cell)));
        let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
            return found.push(grid.to_vec());
        };
        for digit in digits {
            if found.len() < limit {
                grid[cell] = digit;
                self.fill(grid, limit, found);
            }
        }
        grid[cell] = Digit::BLANK;
    }
}
