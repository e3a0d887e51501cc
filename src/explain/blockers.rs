//! The filled cells that a step leans on.

use super::board::Board;
use super::candidate::Candidate;
use super::step::Step;
use crate::grid::Cell;

pub struct Blockers {
    pub cells: Vec<Cell>,
    /// The options that are gone by earlier steps, and not by any digit on the board.
    pub unexplained: Vec<Candidate>,
}

impl Step {
    /// A few filled cells that between them block every option which the step's bases lack.
    pub fn blockers(&self, board: &Board) -> Blockers {
        let mut unexplained = self.missing_options(board);
        let mut cells = Vec::new();
        let blocks = |blocker: Cell, option: &Candidate| {
            board.digits()[blocker] == option.digit
                && board.geometry.layout.sees(blocker, option.cell)
        };
        while !unexplained.is_empty() {
            let reach = |&cell: &Cell| unexplained.iter().filter(|o| blocks(cell, o)).count();
            // Among equals, a digit in the area that the player is looking at is easiest to see.
            let widest = board.cells().max_by_key(|cell| (reach(cell), self.area.contains(cell)));
            let Some(blocker) = widest.filter(|cell| reach(cell) > 0) else { break };
            unexplained.retain(|option| !blocks(blocker, option));
            cells.push(blocker);
        }
        Blockers { cells, unexplained }
    }

    fn missing_options(&self, board: &Board) -> Vec<Candidate> {
        let mut missing = self.leans_on.clone();
        for &base in self.bases.iter().filter(|_| self.shows_blockers) {
            for option in (0..board.size()).map(|index| board.option(base, index)) {
                if board.digits()[option.cell].is_blank() && !board.has(option.cell, option.digit) {
                    missing.push(option);
                }
            }
        }
        missing
    }
}
