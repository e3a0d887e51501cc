//! Which of a player's digits are wrong.

use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, End, Goal, OutOfBudget};

/// A player's digits in a puzzle that has a solution.
pub struct Attempt<'a> {
    pub layout: &'a Layout,
    pub puzzle: &'a Puzzle,
    /// The givens, with the player's digits in their blanks.
    pub digits: Vec<Digit>,
    /// The solution, if there is only one. It checks the player's work, and gives no step.
    pub solution: Option<Vec<Digit>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistakes {
    /// No solution has any one of these entries.
    Each(Vec<Cell>),
    /// No solution has all of these entries, though some solution has each.
    Together(Vec<Cell>),
}

impl Attempt<'_> {
    /// The entries that keep the puzzle from being finished, if any do.
    pub fn mistakes(&self, budget: &mut Budget) -> Result<Option<Mistakes>, OutOfBudget> {
        if let Some(solution) = self.puzzle.setters_solution() {
            let mut wrong = self.entries();
            wrong.retain(|&cell| self.digits[cell] != solution[cell]);
            if !wrong.is_empty() {
                return Ok(Some(Mistakes::Each(wrong)));
            }
        }
        self.blame(self.entries(), &|cells| self.with_entries(cells), budget)
    }

    /// Whether the work in these cells is wrong even if the puzzle was misread.
    pub fn is_sure_of(&self, cells: &[Cell], are_entries: bool) -> bool {
        let refutes = |solution: &[Digit]| cells.iter().all(|&at| self.digits[at] != solution[at]);
        !self.puzzle.is_in_doubt()
            || are_entries && self.puzzle.setters_solution().is_some_and(refutes)
    }

    /// The cells that have lost a digit which the puzzle cannot be finished without.
    pub fn wrongly_struck(
        &self,
        struck: &[DigitSet],
        budget: &mut Budget,
    ) -> Result<Option<Mistakes>, OutOfBudget> {
        let all = self.with_entries(&self.entries());
        let narrowed = |cells: &[Cell]| {
            let mut candidates = all.clone();
            cells.iter().for_each(|&cell| candidates[cell] -= struck[cell]);
            candidates
        };
        self.blame(
            struck.cells().filter(|&cell| !struck[cell].is_empty()).collect(),
            &narrowed,
            budget,
        )
    }

    /// `narrowed` gives the candidates as the player's work in some of these cells leaves them.
    fn blame(
        &self,
        mut cells: Vec<Cell>,
        narrowed: &dyn Fn(&[Cell]) -> Vec<DigitSet>,
        budget: &mut Budget,
    ) -> Result<Option<Mistakes>, OutOfBudget> {
        if self.has_solution(&narrowed(&cells), budget)? {
            return Ok(None);
        }
        let mut wrong = Vec::new();
        for &cell in &cells {
            if !self.has_solution(&narrowed(&[cell]), budget)? {
                wrong.push(cell);
            }
        }
        if !wrong.is_empty() {
            return Ok(Some(Mistakes::Each(wrong)));
        }
        for index in (0..cells.len()).rev() {
            let cell = cells.remove(index);
            if self.has_solution(&narrowed(&cells), budget)? {
                cells.insert(index, cell);
            }
        }
        Ok(Some(Mistakes::Together(cells)))
    }

    /// The candidates, less what earlier hints removed. If any of that is in a solution, it was all worked
    /// out for some other position, and none of it is used.
    pub fn candidates(
        &self,
        removed: &[u32],
        budget: &mut Budget,
    ) -> Result<Vec<DigitSet>, OutOfBudget> {
        let candidates = self.with_entries(&self.entries());
        let mut narrowed = candidates.clone();
        for cell in
            removed.cells().filter(|&cell| removed[cell] != 0 && self.digits[cell].is_blank())
        {
            let gone = DigitSet::from_bits(removed[cell]);
            narrowed[cell] = candidates[cell] & gone;
            if self.has_solution(&narrowed, budget)? {
                return Ok(candidates);
            }
            narrowed[cell] = candidates[cell] - gone;
        }
        Ok(narrowed)
    }

    fn entries(&self) -> Vec<Cell> {
        self.digits.cells().filter(|&cell| self.digits[cell] != self.puzzle.givens[cell]).collect()
    }

    /// The puzzle's candidates, narrowed to the player's digit in these cells.
    fn with_entries(&self, cells: &[Cell]) -> Vec<DigitSet> {
        let mut candidates = self.puzzle.starting_candidates();
        cells.iter().for_each(|&cell| candidates[cell] &= DigitSet::only(self.digits[cell]));
        candidates
    }

    fn has_solution(
        &self,
        candidates: &[DigitSet],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        if let Some(solution) = &self.solution {
            return Ok(candidates.iter().zip(solution).all(|(set, &digit)| set.contains(digit)));
        }
        match solve::search(self.layout, candidates, Goal::ANY, budget) {
            found if found.end == End::OutOfBudget => Err(OutOfBudget),
            found => Ok(found.count > 0),
        }
    }
}
