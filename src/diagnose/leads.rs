//! The places where a slip may be, and the order in which they are searched.

use super::repair::Findings;
use super::{clue_slips, given_slips};
use crate::grid::Cell;
use crate::puzzle::{HouseKind, Layout, Puzzle};
use crate::solve::{Budget, OutOfBudget};

/// The work that one lead may take in each round. On a hard puzzle it is slow to clear an innocent
/// given or clue, and quick to find a solution without the guilty one, which so need not wait.
const PATIENCE: [u64; 3] = [2_000_000, 16_000_000, u64::MAX];

#[derive(Clone, Copy)]
enum Lead {
    Given(Cell),
    Swap(Cell),
    /// A house, by its index.
    Row(usize),
    /// A constraint, by its index.
    Clue(usize),
    Borders(usize),
    MarksLeftOut,
}

/// What is known of a puzzle that fails.
pub struct Case<'a> {
    pub layout: &'a Layout,
    pub puzzle: &'a Puzzle,
    /// Whether it has several solutions, and not none.
    pub is_solvable: bool,
    /// Whether its clues have no flaw.
    pub is_sound: bool,
    /// If plain sums cover it, each cell once: what they add up to, and what its digits do.
    pub totals: Option<[u32; 2]>,
}

impl Case<'_> {
    pub fn investigate(
        &self,
        found: &mut Findings,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut leads = self.leads();
        // A wrong total leaves each clue one search, which a second round would only repeat.
        let first = if self.has_wrong_total() { PATIENCE.len() - 1 } else { 0 };
        for &patience in &PATIENCE[first..] {
            leads.retain(|&lead| {
                budget.is_spent()
                    || budget.lend(patience, |part| self.follow(lead, found, part)).is_err()
            });
        }
        if leads.is_empty() { Ok(()) } else { Err(OutOfBudget) }
    }

    /// Whether a clue's meaning depends on the others, so that it cannot be tried by itself.
    pub fn is_coupled(&self) -> bool {
        self.puzzle.rules.constraints.iter().any(|it| it.rule.form.is_coupled)
    }

    fn has_wrong_total(&self) -> bool {
        self.totals.is_some_and(|[found, due]| found != due)
    }

    fn leads(&self) -> Vec<Lead> {
        let (puzzle, mut leads) = (self.puzzle, Vec::new());
        let clues = &puzzle.rules.constraints;
        let drawn = (0..clues.len()).filter(|&at| !clues[at].cells.is_empty());
        leads.extend(drawn.clone().map(Lead::Clue));
        // Nothing else can put a wrong total right.
        if self.has_wrong_total() {
            return leads;
        }
        leads.extend(drawn.filter(|&at| clues[at].rule.form.is_exclusive).map(Lead::Borders));
        leads.extend((self.is_coupled() && !self.is_solvable).then_some(Lead::MarksLeftOut));
        if self.is_sound && puzzle.given_count() > 0 {
            let givens = puzzle.grid().cells().filter(|&cell| !puzzle.givens[cell].is_blank());
            leads.extend(givens.clone().map(Lead::Given).chain(givens.map(Lead::Swap)));
            let rows = self.layout.houses().iter().take_while(|it| it.kind == HouseKind::Row);
            leads.extend((0..rows.count()).map(Lead::Row));
        }
        leads
    }

    fn follow(
        &self,
        lead: Lead,
        found: &mut Findings,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        use {clue_slips::Finder as Clues, given_slips::Finder as Givens};
        match lead {
            Lead::Given(cell) => Givens::new(self, found, budget).try_without(cell),
            Lead::Swap(cell) => Givens::new(self, found, budget).try_swaps(cell),
            Lead::Row(index) => {
                let (mut finder, row) =
                    (Givens::new(self, found, budget), &self.layout.houses()[index]);
                finder.try_shifts(&row.cells, true)?;
                finder.try_shifts(&row.cells, false)
            }
            Lead::Clue(index) => Clues { case: self, found, budget }.try_originals(index),
            Lead::Borders(index) => Clues { case: self, found, budget }.try_borders(index),
            Lead::MarksLeftOut => Clues { case: self, found, budget }.try_marks_left_out(),
        }
    }
}
