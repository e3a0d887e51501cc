//! The true candidates: the digits that each cell holds in some solution.
//!
//! Solutions are never listed. Each search asks for a digit that no solution so far has shown.

use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::puzzle::Layout;
use crate::solve::{self, Budget, End, Goal, OutOfBudget};

/// The work that one search may do in the first round. Each round allows four times the last, so
/// that one hard cell does not hold up the others.
const FIRST_PATIENCE: u64 = 200_000;

pub struct Survey<'a> {
    layout: &'a Layout,
    /// For each cell, the digits that are not ruled out yet.
    pub open: Vec<DigitSet>,
    /// For each cell, the digits that it has held in a solution.
    pub seen: Vec<DigitSet>,
}

impl<'a> Survey<'a> {
    pub fn new(layout: &'a Layout, candidates: Vec<DigitSet>) -> Self {
        let fixed: Vec<Digit> =
            candidates.iter().map(|set| set.single().unwrap_or(Digit::BLANK)).collect();
        let open = |(cell, &set): (Cell, &DigitSet)| set & layout.allowed(&fixed, cell);
        let open: Vec<_> = candidates.by_cell().map(open).collect();
        Self { layout, seen: vec![DigitSet::EMPTY; open.len()], open }
    }

    pub fn record(&mut self, solution: &[Digit]) {
        for (seen, &digit) in self.seen.iter_mut().zip(solution) {
            *seen |= DigitSet::only(digit);
        }
    }

    /// Looks for solutions until each cell has shown `enough` digits, or all that it can hold.
    /// `tell` is called after each search.
    pub fn widen(
        &mut self,
        enough: usize,
        tell: &mut dyn FnMut(&Self),
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let is_unsettled = |survey: &Self, cell: Cell| {
            survey.seen[cell].len() < enough && survey.seen[cell] != survey.open[cell]
        };
        let mut patience = FIRST_PATIENCE;
        while self.seen.cells().any(|cell| is_unsettled(self, cell)) {
            for cell in self.seen.cells() {
                while is_unsettled(self, cell)
                    && budget.lend(patience, |budget| self.try_unseen_digits(cell, budget))
                {
                    tell(self);
                }
                budget.spend(0)?;
            }
            patience = patience.saturating_mul(4);
        }
        Ok(())
    }

    /// Whether the search came to an end.
    fn try_unseen_digits(&mut self, cell: Cell, budget: &mut Budget) -> bool {
        let mut candidates = self.open.clone();
        candidates[cell] -= self.seen[cell];
        let found = solve::search(self.layout, &candidates, Goal::ANY, budget);
        match found.solutions.first() {
            Some(solution) => self.record(solution),
            None if found.end == End::OutOfBudget => return false,
            None => self.open[cell] = self.seen[cell],
        }
        true
    }
}
