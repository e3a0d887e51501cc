//! Digits that nothing tells apart, such as those that no given uses.
//!
//! Any solution gives others by relabelling them, so the search takes only the one where they rise
//! along one house. Otherwise an empty grid with no solution would be refuted 9! times over.

use crate::Goal;
use crate::Problem;
use crate::grid::{Cell, DigitSet};

/// An open-ended count uses no more twins than this, so that it cannot soon overflow.
const MOST_WHEN_COUNTING: usize = 9;

#[derive(Default)]
pub struct Twins {
    pub digits: DigitSet,
    /// The cells of one house that can hold them, in the order in which they must rise.
    pub cells: Vec<Cell>,
}

impl Twins {
    pub fn find(problem: &Problem, candidates: &[DigitSet], goal: Goal) -> Self {
        let all = DigitSet::all(problem.size());
        // A cell with few candidates tells those from the rest, and one with many the other way.
        let larger_side = |twins: DigitSet, &held: &DigitSet| match (twins & held, twins - held) {
            (inside, outside) if inside.len() >= outside.len() => inside,
            (_, outside) => outside,
        };
        let digits = candidates.iter().fold(all, larger_side);
        if digits.len() < 2 || !problem.treats_digits_alike() {
            return Self::default();
        }
        let most = if goal.limit > u32::MAX.into() { MOST_WHEN_COUNTING } else { usize::MAX };
        let digits: DigitSet = digits.iter().take(most).collect();
        let places = problem.houses.iter().map(|house| -> Vec<Cell> {
            house.cells.iter().copied().filter(|&c| !(candidates[c] & digits).is_empty()).collect()
        });
        Self { digits, cells: places.min_by_key(Vec::len).unwrap_or_default() }
    }
}
