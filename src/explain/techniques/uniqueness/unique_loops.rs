//! Unique rectangles and loops: cells that could swap two digits and give a second solution.

use super::deadly_patterns::{self, Extras, Way};
use crate::explain::kit::*;

pub const RECTANGLE: Technique = Technique::new("unique_rectangle", 45);
const LOOP: Technique = Technique::new("unique_loop", 46);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[RECTANGLE, LOOP], find).needing(Needs::Uniqueness)],
    sentences: &[],
};

/// No loop of a 9x9 grid is longer.
const LONGEST: usize = 18;

/// Cells of two colours, one for each digit. They are a loop when every house that has one of
/// them has one of each colour.
struct Loop<'a> {
    board: &'a Board<'a>,
    pair: DigitSet,
    cells: Vec<Cell>,
    /// For each house, the colours that it has, as two bits.
    colours: Vec<u8>,
}

fn find(board: &Board, search: &mut Search) -> Flow {
    let colours = vec![0; board.houses().len()];
    let mut path = Loop { board, pair: DigitSet::EMPTY, cells: Vec::new(), colours };
    for start in board.pairs() {
        path.pair = board.candidates(start);
        path.add(start, 1, search);
    }
    GO_ON
}

impl Loop<'_> {
    fn add(&mut self, cell: Cell, colour: u8, search: &mut Search) {
        let houses = self.board.geometry.layout.houses_of(cell);
        if houses.iter().any(|&house| self.colours[house] & colour != 0)
            || search.spend(4).is_break()
        {
            return;
        }
        self.cells.push(cell);
        houses.iter().for_each(|&house| self.colours[house] ^= colour);
        if self.has_few_extras() {
            self.close(search);
        }
        houses.iter().for_each(|&house| self.colours[house] ^= colour);
        self.cells.pop();
    }

    /// Tries each partner for a cell that is alone in one of its houses.
    fn close(&mut self, search: &mut Search) {
        let board = self.board;
        let mut houses = self.cells.iter().flat_map(|&cell| board.geometry.layout.houses_of(cell));
        let Some(&house) = houses.find(|&&house| self.colours[house] != 3) else {
            return self.offer(search);
        };
        for &cell in board.geometry.cells(house) {
            let digits = board.candidates(cell);
            // A loop is found from the first of its cells that have no extras.
            let is_new =
                (digits != self.pair || cell > self.cells[0]) && !self.cells.contains(&cell);
            if digits & self.pair == self.pair && is_new && self.cells.len() < LONGEST {
                self.add(cell, self.colours[house] ^ 3, search);
            }
        }
    }

    /// Whether the extras are still in two cells, or all one digit.
    fn has_few_extras(&self) -> bool {
        let extras = self.cells.iter().map(|&cell| self.board.candidates(cell) - self.pair);
        extras.clone().filter(|extra| !extra.is_empty()).count() <= 2
            || extras.fold(DigitSet::EMPTY, |all, extra| all | extra).len() == 1
    }

    fn offer(&self, search: &mut Search) {
        let technique = match self.cells.len() {
            4 => RECTANGLE,
            6 => LOOP,
            8 => LOOP.rated(47),
            _ => LOOP.rated(50),
        };
        // A naked subset counts as the hidden one beside it, where that is smaller.
        let rate = |way| match way {
            Way::Subset { partners, others } => {
                technique.rated(technique.rating.0 + partners.min(others - 1))
            }
            Way::OneCell | Way::OneDigit => technique,
        };
        let board = self.board;
        let extras = board.among(&self.cells, DigitSet::all(board.size()) - self.pair);
        let danger = || deadly_patterns::swap_words(board, &self.cells, self.pair);
        Extras::new(board, &self.cells, &extras).offer(&rate, &danger, search);
    }
}
