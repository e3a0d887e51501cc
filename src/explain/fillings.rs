//! The ways to fill a clue's cells.

use super::board::Board;
use crate::layout::{Condition, Layout};
use crate::puzzle::{Cell, Digit, DigitSet};

/// With no more open cells than this, a player can try the ways out, and so sees which cells must
/// differ. With more, only the clue's own bounds are used.
const MOST_TRIED: usize = 5;

/// Past so many tries, what has not been ruled out is kept.
const MOST_TRIES: usize = 3000;

/// For each of a clue's cells, the digits that some filling may have there.
pub struct Fillings<'a> {
    cells: &'a [Cell],
    digits: Vec<DigitSet>,
}

impl<'a> Fillings<'a> {
    /// Given the digits in the clue's cells, and nothing else.
    pub fn by_digits(board: &Board, condition: &'a Condition) -> Self {
        Self::new(board, condition, &|_| DigitSet::all(board.size()))
    }

    pub fn by_candidates(board: &Board, condition: &'a Condition) -> Self {
        Self::new(board, condition, &|cell| board.candidates(cell))
    }

    /// Whether every filling puts the digit in an open cell.
    pub fn need(board: &Board, condition: &'a Condition, digit: Digit) -> bool {
        let without =
            Self::new(board, condition, &|cell| board.candidates(cell) - DigitSet::only(digit));
        without.digits.contains(&DigitSet::EMPTY)
    }

    pub fn at(&self, cell: Cell) -> DigitSet {
        self.cells.iter().position(|&own| own == cell).map_or(DigitSet::EMPTY, |at| self.digits[at])
    }

    fn new(board: &Board, condition: &'a Condition, open: &dyn Fn(Cell) -> DigitSet) -> Self {
        let cells = &condition.cells[..];
        let held = |&cell: &Cell| match board.digits()[cell] {
            Digit::BLANK => open(cell),
            digit => DigitSet::only(digit),
        };
        let mut digits: Vec<DigitSet> = cells.iter().map(held).collect();
        let mut trial = Trial { layout: board.geometry.layout, condition, tries_left: MOST_TRIES };
        if !trial.narrow(&mut digits) {
            digits.fill(DigitSet::EMPTY);
        } else if cells.iter().filter(|&&cell| board.digits()[cell].is_blank()).count()
            <= MOST_TRIED
        {
            digits = trial.usable(&digits);
        }
        Self { cells, digits }
    }
}

struct Trial<'a> {
    layout: &'a Layout,
    condition: &'a Condition,
    tries_left: usize,
}

impl Trial<'_> {
    /// Strikes each settled digit from the cells that see it, and then what the clue rules out.
    fn narrow(&self, digits: &mut [DigitSet]) -> bool {
        let cells = &self.condition.cells;
        loop {
            let before = digits.to_vec();
            for (&cell, &own) in cells.iter().zip(&before).filter(|(_, own)| own.len() == 1) {
                for (&other, theirs) in cells.iter().zip(&mut *digits) {
                    if other == cell {
                        *theirs &= own;
                    } else if self.layout.sees(cell, other) {
                        *theirs -= own;
                    }
                }
            }
            self.condition.narrow(digits);
            if digits.contains(&DigitSet::EMPTY) || digits == before {
                return !digits.contains(&DigitSet::EMPTY);
            }
        }
    }

    fn usable(&mut self, digits: &[DigitSet]) -> Vec<DigitSet> {
        let mut usable = vec![DigitSet::EMPTY; digits.len()];
        for at in 0..digits.len() {
            for digit in digits[at].iter() {
                if !usable[at].contains(digit) {
                    let filling = self.with(digits, at, digit).unwrap_or_default();
                    usable.iter_mut().zip(filling).for_each(|(all, own)| *all |= own);
                }
            }
        }
        usable
    }

    /// A filling with this digit in this place; or, once the tries are used up, what may hold one.
    fn with(&mut self, digits: &[DigitSet], at: usize, digit: Digit) -> Option<Vec<DigitSet>> {
        let mut digits = digits.to_vec();
        digits[at] = DigitSet::only(digit);
        self.tries_left = self.tries_left.saturating_sub(1);
        self.narrow(&mut digits).then_some(())?;
        match digits.iter().position(|own| own.len() > 1).filter(|_| self.tries_left > 0) {
            Some(next) => digits[next].iter().find_map(|digit| self.with(&digits, next, digit)),
            None => Some(digits),
        }
    }
}
