//! What a sum allows each of its cells.

use super::sums::{Sum, Term};
use crate::grid::{Digit, DigitSet};

/// With no more open terms than this, every way to make the total is considered.
const MOST_MATCHED: usize = 4;

/// The least that terms which all differ can add up to, as the set of the values that give it.
/// Each term takes the first free value from its own lowest up.
#[derive(Clone, Copy, Default)]
pub struct Floor {
    values: u64,
    pub total: i32,
}

impl Floor {
    #[inline]
    pub fn add(&mut self, lowest: i32) {
        let value = self.first_free(lowest);
        self.values |= 1 << value;
        self.total += value;
    }

    #[inline]
    fn first_free(self, from: i32) -> i32 {
        from + (self.values >> from).trailing_ones() as i32
    }

    /// The most by which the total could fall without a term that has this lowest value.
    #[inline]
    pub fn share(self, lowest: i32) -> i32 {
        self.first_free(lowest) - 1
    }
}

/// Room to work in, and the result: for each open term, its index and the values that it may keep.
#[derive(Default)]
pub struct Totals {
    pub kept: Vec<(usize, DigitSet)>,
    floors: Vec<[Floor; 2]>,
}

impl Totals {
    /// Tells whether the total can still be made.
    pub fn narrow(&mut self, sum: &Sum, grid: &[DigitSet], size: usize) -> bool {
        let span = size as i32 + 1;
        self.kept.clear();
        self.floors.clear();
        let (mut least, mut most, mut left) = (0, 0, sum.total);
        let mut start = 0;
        for &end in &sum.ends {
            let mut floors = [Floor::default(); 2];
            for (index, term) in (start..).zip(&sum.terms[start..end]) {
                let values = term.view(grid[term.cell], size);
                let (low, high) = (lowest(values), highest(values));
                floors[0].add(low);
                floors[1].add(span - high);
                if low == high {
                    left -= term.weight * low
                } else {
                    self.kept.push((index, values))
                }
            }
            let weight = sum.terms[start].weight;
            least += weight * floors[0].total;
            most += weight * ((end - start) as i32 * span - floors[1].total);
            self.floors.push(floors);
            start = end;
        }
        let (room_above, room_below) = (sum.total - least, most - sum.total);
        if room_above < 0 || room_below < 0 {
            return false;
        }
        let mut run = 0;
        for (index, values) in &mut self.kept {
            while sum.ends[run] <= *index {
                run += 1;
            }
            let ([rising, falling], weight) = (self.floors[run], sum.terms[*index].weight);
            let steps = |room: i32| if weight == 1 { room } else { room / weight };
            let high = (rising.share(lowest(*values)) + steps(room_above)).min(size as i32);
            let low = (span - falling.share(span - highest(*values)) - steps(room_below)).max(1);
            *values &= DigitSet::all(high as usize) - DigitSet::all(low as usize - 1);
        }
        let is_plain = |kept: &(usize, DigitSet)| sum.terms[kept.0].weight == 1;
        if self.kept.len() <= MOST_MATCHED && left < 64 && self.kept.iter().all(is_plain) {
            self.match_exactly(left);
        }
        true
    }

    /// Keeps the values with which the other open terms can make up what is `left`.
    fn match_exactly(&mut self, left: i32) {
        // Sets of totals, with bit 0 for a total of 0.
        let mut before = [1_u64; MOST_MATCHED + 1];
        for (index, (_, values)) in self.kept.iter().enumerate().take(self.kept.len().max(1) - 1) {
            before[index + 1] =
                values.iter().map(Digit::value).fold(0, |all, value| all | before[index] << value);
        }
        let mut due = 1_u64 << left;
        for (index, (_, values)) in self.kept.iter_mut().enumerate().rev() {
            let (mut usable, mut due_before) = (0, 0);
            for value in values.iter().map(Digit::value) {
                usable |= u32::from(due >> value & before[index] != 0) << (value - 1);
                due_before |= due >> value;
            }
            (*values, due) = (DigitSet::from_bits(usable), due_before);
        }
    }
}

impl Term {
    /// Turns the cell's digits into the term's values, or back.
    #[inline]
    pub fn view(self, digits: DigitSet, size: usize) -> DigitSet {
        if self.mirrored {
            DigitSet::from_bits(digits.bits().reverse_bits() >> (32 - size))
        } else {
            digits
        }
    }
}

#[inline]
fn lowest(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

#[inline]
fn highest(digits: DigitSet) -> i32 {
    32 - digits.bits().leading_zeros() as i32
}
