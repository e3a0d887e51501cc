//! Which digits can make up a sum.

use crate::explain::sums::{Source, Sum};
use crate::explain::{Board, Candidate};
use crate::puzzle::{Cell, Digit, DigitSet, Layout};

/// The tries that one question may take. Past them the answer is "it may be possible", which is
/// always safe. Only large cages in large grids get there.
const MOST_TRIES: usize = 5000;

/// The open cells of a sum, with the digits that each may take and what they must add up to.
#[derive(Clone)]
pub struct Addends<'a> {
    layout: &'a Layout,
    pub cells: Vec<Cell>,
    pub options: Vec<DigitSet>,
    pub left: usize,
    all_differ: bool,
}

impl<'a> Addends<'a> {
    pub fn new(board: &Board<'a>, sum: &Sum) -> Self {
        let cells: Vec<Cell> =
            sum.cells.iter().copied().filter(|&c| board.digits()[c] == 0).collect();
        let filled: usize = sum.cells.iter().map(|&cell| usize::from(board.digits()[cell])).sum();
        Self {
            layout: board.geometry.layout,
            options: cells.iter().map(|&cell| board.candidates(cell)).collect(),
            cells,
            left: sum.total.saturating_sub(filled),
            all_differ: sum.source == Source::Cage,
        }
    }

    /// The options that are in no way of making the sum.
    pub fn useless(&self) -> Vec<Candidate> {
        let mut useless = Vec::new();
        let mut used = vec![DigitSet::EMPTY; self.cells.len()];
        let mut trial = self.clone();
        for (index, &cell) in self.cells.iter().enumerate() {
            for digit in self.options[index].iter() {
                trial.options[index] = DigitSet::only(digit);
                if !used[index].contains(digit) && !trial.is_possible(&mut used) {
                    useless.push(Candidate { cell, digit });
                }
            }
            trial.options[index] = self.options[index];
        }
        useless
    }

    /// The digits that are in no way of making the sum, where all cells have the same options.
    pub fn useless_anywhere(&self) -> DigitSet {
        let mut used = vec![DigitSet::EMPTY; self.cells.len()];
        let mut trial = self.clone();
        let is_useless = |&digit: &Digit| {
            trial.options[0] = DigitSet::only(digit);
            used.iter().all(|set| !set.contains(digit)) && !trial.is_possible(&mut used)
        };
        self.options[0].iter().filter(is_useless).collect()
    }

    /// Whether every way of making the sum has this digit.
    pub fn needs(&self, digit: Digit) -> bool {
        let mut without = self.clone();
        without.options.iter_mut().for_each(|options| *options -= DigitSet::only(digit));
        !without.is_possible(&mut vec![DigitSet::EMPTY; self.cells.len()])
    }

    /// Looks for one way to make the sum, and adds its digits to `used`.
    fn is_possible(&self, used: &mut [DigitSet]) -> bool {
        let mut options = [DigitSet::EMPTY; 25];
        options[..self.cells.len()].copy_from_slice(&self.options);
        let mut tries = MOST_TRIES;
        self.fill(0, &options, self.left, used, &mut tries)
    }

    fn fill(
        &self,
        index: usize,
        options: &[DigitSet; 25],
        left: usize,
        used: &mut [DigitSet],
        tries: &mut usize,
    ) -> bool {
        let count = self.cells.len();
        if !self.is_in_range(&options[index..count], left) {
            return false;
        }
        if index == count || *tries == 0 {
            return true;
        }
        *tries -= 1;
        for digit in options[index].iter().take_while(|&digit| usize::from(digit) <= left) {
            let mut rest = *options;
            for (later, &cell) in rest.iter_mut().zip(&self.cells).skip(index + 1) {
                if self.layout.sees(self.cells[index], cell) {
                    *later -= DigitSet::only(digit);
                }
            }
            if self.fill(index + 1, &rest, left - usize::from(digit), used, tries) {
                used[index] |= DigitSet::only(digit);
                return true;
            }
        }
        false
    }

    /// Whether `left` lies between the least and the most that cells with these options make.
    fn is_in_range(&self, options: &[DigitSet], left: usize) -> bool {
        let (mut least, mut most, mut pool) = (0, 0, DigitSet::EMPTY);
        for &set in options {
            let Some(lowest) = set.lowest() else { return false };
            least += usize::from(lowest);
            most += set.bits().ilog2() as usize + 1;
            pool |= set;
        }
        if self.all_differ {
            let Some(spare) = pool.len().checked_sub(options.len()) else { return false };
            least = least.max(pool.iter().take(options.len()).map(usize::from).sum());
            most = most.min(pool.iter().skip(spare).map(usize::from).sum());
        }
        (least..=most).contains(&left)
    }
}
