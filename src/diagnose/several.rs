//! A puzzle with several solutions: how many, and where they differ.

use super::{Detail, Diagnosis, symmetry, trial};
use crate::puzzle::{ByCell, Cell, Digit, DigitSet, Layout, Puzzle};
use crate::solve::{self, Budget, End, Goal, OutOfBudget};

/// Counting stops at this many solutions.
pub const COUNT_CAP: u64 = 1000;

impl Diagnosis {
    pub(super) fn survey_solutions(
        &mut self,
        layout: &Layout,
        puzzle: &Puzzle,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let candidates = puzzle.starting_candidates();
        let goal = Goal { limit: COUNT_CAP, keep: COUNT_CAP as usize };
        let found = solve::search(layout, &candidates, goal, budget);
        self.count = found.count.max(2);
        self.capped = found.end != End::Exhausted;
        self.missing = symmetry::missing_given(puzzle);
        self.unfinished = self.capped && self.missing.is_none() && looks_unfinished(puzzle);
        if found.end == End::OutOfBudget {
            return Err(OutOfBudget);
        }
        if self.unfinished && detail == Detail::Live {
            return Ok(());
        }
        let mut survey =
            Survey { layout, seen: vec![DigitSet::EMPTY; candidates.len()], candidates };
        found.solutions.iter().for_each(|solution| survey.record(solution));
        if self.capped {
            survey.widen(2, budget)?;
        }
        self.open = survey.seen.cells().filter(|&cell| survey.seen[cell].len() > 1).collect();
        if detail == Detail::Live {
            if self.capped {
                survey.widen(layout.size(), budget)?;
            }
            self.possible = survey.seen;
        }
        Ok(())
    }
}

/// Too few givens for any real puzzle, or none yet in the last row.
fn looks_unfinished(puzzle: &Puzzle) -> bool {
    let last_row = &puzzle.givens[puzzle.givens.len() - puzzle.size()..];
    puzzle.given_count() < puzzle.givens.len() / 5 || last_row.iter().all(|&given| given.is_blank())
}

/// The digits that each cell has held in the solutions found so far.
struct Survey<'a> {
    layout: &'a Layout,
    candidates: Vec<DigitSet>,
    seen: Vec<DigitSet>,
}

impl Survey<'_> {
    fn record(&mut self, solution: &[Digit]) {
        for (seen, &digit) in self.seen.iter_mut().zip(solution) {
            *seen |= DigitSet::only(digit);
        }
    }

    /// Looks for solutions until each cell has shown `enough` digits, or all that it can hold.
    fn widen(&mut self, enough: usize, budget: &mut Budget) -> Result<(), OutOfBudget> {
        for cell in self.seen.cells() {
            while self.seen[cell].len() < enough && self.seen[cell] != self.candidates[cell] {
                self.try_unseen_digits(cell, budget)?;
            }
        }
        Ok(())
    }

    fn try_unseen_digits(&mut self, cell: Cell, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut candidates = self.candidates.clone();
        candidates[cell] -= self.seen[cell];
        match trial::search(self.layout, &candidates, Goal::ANY, budget)?.solutions.first() {
            Some(solution) => self.record(solution),
            None => self.candidates[cell] = self.seen[cell],
        }
        Ok(())
    }
}
