//! Which digits can make up a sum.

use super::board::Board;
use super::candidate::Candidate;
use super::sums::Sum;
use crate::puzzle::{Cell, Digit, DigitSet, Layout};

/// The tries that one question may take. Past them the answer is "it may be possible", which is
/// always safe. Only large cages in large grids get there.
const MOST_TRIES: usize = 5000;

/// The leftovers of houses say too little to be worth working out with more open cells than this.
pub const MOST_OPEN: usize = 4;

impl Board<'_> {
    pub(super) fn open_count(&self, sum: &Sum) -> usize {
        sum.cells.iter().filter(|&&cell| self.digits()[cell].is_blank()).count()
    }

    /// Whether any technique works with this sum.
    pub(super) fn is_telling(&self, sum: &Sum) -> bool {
        sum.is_cage() || self.open_count(sum) <= MOST_OPEN
    }
}

/// Room for the digits that each cell of the largest sum may take.
type Options = [DigitSet; 25];

/// The open cells of a sum, with the digits that each may take and what they must add up to.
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
            sum.cells.iter().copied().filter(|&c| board.digits()[c].is_blank()).collect();
        let filled: usize = sum.cells.iter().map(|&cell| usize::from(board.digits()[cell])).sum();
        Self {
            layout: board.geometry.layout,
            options: cells.iter().map(|&cell| board.candidates(cell)).collect(),
            cells,
            left: sum.total.saturating_sub(filled),
            all_differ: sum.is_cage(),
        }
    }

    /// The options that are in no way of making the sum.
    pub fn useless(&self) -> Vec<Candidate> {
        let mut useless = Vec::new();
        let mut used = vec![DigitSet::EMPTY; self.cells.len()];
        for (index, &cell) in self.cells.iter().enumerate() {
            for digit in self.options[index].iter() {
                if !used[index].contains(digit) && !self.is_possible_with(index, digit, &mut used) {
                    useless.push(Candidate { cell, digit });
                }
            }
        }
        useless
    }

    /// The digits that are in no way of making the sum, where all cells have the same options.
    pub fn useless_anywhere(&self) -> DigitSet {
        let mut used = vec![DigitSet::EMPTY; self.cells.len()];
        let is_useless = |&digit: &Digit| {
            used.iter().all(|set| !set.contains(digit))
                && !self.is_possible_with(0, digit, &mut used)
        };
        self.options[0].iter().filter(is_useless).collect()
    }

    /// Whether every way of making the sum has this digit.
    pub fn needs(&self, digit: Digit) -> bool {
        let mut options = self.copy_of_options();
        options.iter_mut().for_each(|options| *options -= DigitSet::only(digit));
        !self.fill(0, &options, self.left, &mut [DigitSet::EMPTY; 25], &mut { MOST_TRIES })
    }

    /// Looks for one way to make the sum with this digit in this cell, and adds it to `used`.
    fn is_possible_with(&self, index: usize, digit: Digit, used: &mut [DigitSet]) -> bool {
        let mut options = self.copy_of_options();
        self.strike(digit, index, 0, &mut options);
        options[index] = DigitSet::only(digit);
        self.fill(0, &options, self.left, used, &mut { MOST_TRIES })
    }

    fn copy_of_options(&self) -> Options {
        let mut options = [DigitSet::EMPTY; 25];
        options[..self.cells.len()].copy_from_slice(&self.options);
        options
    }

    /// Takes the digit from the cells that see the one at `index`, from `first` on.
    fn strike(&self, digit: Digit, index: usize, first: usize, options: &mut Options) {
        for (other, &cell) in options[first..].iter_mut().zip(&self.cells[first..]) {
            if self.all_differ || self.layout.sees(self.cells[index], cell) {
                *other -= DigitSet::only(digit);
            }
        }
    }

    fn fill(
        &self,
        index: usize,
        options: &Options,
        left: usize,
        used: &mut [DigitSet],
        tries: &mut usize,
    ) -> bool {
        let count = self.cells.len();
        if let [one, other] = options[index..count] {
            let differ =
                self.all_differ || self.layout.sees(self.cells[index], self.cells[index + 1]);
            let Some(pair) = pair_making(left, one, other, differ) else { return false };
            used[index] |= DigitSet::only(pair.0);
            used[index + 1] |= DigitSet::only(pair.1);
            return true;
        }
        if !self.is_in_range(&options[index..count], left) {
            return false;
        }
        if index == count || *tries == 0 {
            return true;
        }
        *tries -= 1;
        // Digits that no way has used yet come first, so that one way answers several questions.
        let choices = [options[index] - used[index], options[index] & used[index]];
        for digit in choices.into_iter().flat_map(DigitSet::iter) {
            let Some(left) = left.checked_sub(digit.into()) else { continue };
            let mut rest = *options;
            self.strike(digit, index, index + 1, &mut rest);
            if self.fill(index + 1, &rest, left, used, tries) {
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

/// A digit from each set, such that the two add up to `total`.
fn pair_making(
    total: usize,
    one: DigitSet,
    other: DigitSet,
    differ: bool,
) -> Option<(Digit, Digit)> {
    // Reversing the bits and sliding them turns each digit of `other` into `total` less that digit.
    let slide = 65_usize.checked_sub(total).filter(|&slide| slide < 64)?;
    let partners = DigitSet::from_bits((u64::from(other.bits()).reverse_bits() >> slide) as u32);
    let pair = |digit: Digit| (digit, Digit::new(total as u8 - digit.value()));
    (one & partners).iter().map(pair).find(|(first, second)| !differ || first != second)
}
