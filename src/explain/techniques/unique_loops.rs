//! Unique rectangles and loops: cells that could swap two digits and give a second solution.

use super::escapes::{Extras, Way};
use crate::explain::ExplainCode::WhyUniqueLoop;
use crate::explain::step::keep_easier;
use crate::explain::{Board, Rating, Step, Technique};
use crate::puzzle::{Cell, DigitSet};
use crate::solve::Budget;

/// No loop of a 9x9 grid is longer.
const LONGEST: usize = 18;

/// Cells of two colours, one for each digit. They are a loop when every house that has one of
/// them has one of each colour.
struct Search<'a> {
    board: &'a Board<'a>,
    pair: DigitSet,
    cells: Vec<Cell>,
    /// For each house, the colours that it has, as two bits.
    colours: Vec<u8>,
    best: Option<Step>,
}

pub fn find(board: &Board, budget: &mut Budget) -> Option<Step> {
    let colours = vec![0; board.houses().len()];
    let mut search =
        Search { board, pair: DigitSet::EMPTY, cells: Vec::new(), colours, best: None };
    for start in board.cells().filter(|&cell| board.candidates(cell).len() == 2) {
        search.pair = board.candidates(start);
        search.add(start, 1, budget);
    }
    search.best
}

impl Search<'_> {
    fn add(&mut self, cell: Cell, colour: u8, budget: &mut Budget) {
        let houses = self.board.geometry.layout.houses_of(cell);
        if houses.iter().any(|&house| self.colours[house] & colour != 0) || budget.spend(4).is_err()
        {
            return;
        }
        self.cells.push(cell);
        houses.iter().for_each(|&house| self.colours[house] ^= colour);
        if self.has_few_extras() {
            self.close(budget);
        }
        houses.iter().for_each(|&house| self.colours[house] ^= colour);
        self.cells.pop();
    }

    /// Tries each partner for a cell that is alone in one of its houses.
    fn close(&mut self, budget: &mut Budget) {
        let board = self.board;
        let mut houses = self.cells.iter().flat_map(|&cell| board.geometry.layout.houses_of(cell));
        let Some(&house) = houses.find(|&&house| self.colours[house] != 3) else {
            let step = self.step();
            return keep_easier(&mut self.best, step);
        };
        for &cell in board.geometry.cells(house) {
            let digits = board.candidates(cell);
            // A loop is found from the first of its cells that have no extras.
            let is_new =
                (digits != self.pair || cell > self.cells[0]) && !self.cells.contains(&cell);
            if digits & self.pair == self.pair && is_new && self.cells.len() < LONGEST {
                self.add(cell, self.colours[house] ^ 3, budget);
            }
        }
    }

    /// Whether the extras are still in two cells, or all one digit.
    fn has_few_extras(&self) -> bool {
        let extras = self.cells.iter().map(|&cell| self.board.candidates(cell) - self.pair);
        extras.clone().filter(|extra| !extra.is_empty()).count() <= 2
            || extras.fold(DigitSet::EMPTY, |all, extra| all | extra).len() == 1
    }

    fn step(&self) -> Option<Step> {
        let (technique, floor) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let describe = |way, escape| {
            // A naked subset counts as the hidden one beside it, where that is smaller.
            let added = match way {
                Way::Subset { partners, others } => partners.min(others - 1),
                Way::OneCell | Way::OneDigit => 0,
            };
            let reason =
                WhyUniqueLoop.message().digits("digits", self.pair).nested("escape", escape);
            (technique, Rating(floor + added), reason)
        };
        let extras = self.board.among(&self.cells, DigitSet::all(self.board.size()) - self.pair);
        Extras::new(self.board, &extras).easiest(&describe, &self.cells)
    }
}
