//! Plain depth-first search, which pauses once it stalls.

use super::model::Model;
use super::propagate::Propagator;
use super::tally::Tally;
use crate::grid::{Cell, Digit, DigitSet};
use crate::{Budget, End};

/// A step from the root of the search tree.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: Cell,
    pub digit: Digit,
    /// Whether the side where the cell holds the digit is finished, and the path takes the other.
    pub explored: bool,
}

/// Each solution earns this share of the first patience, so that a fruitful count carries on.
const PATIENCE_PER_SOLUTION: u64 = 100;

/// The first guesses are made before any failure is known. So after this many dead ends, and a
/// quarter more each time, the search starts again unless it is well on its way.
const FIRST_RESTART: u32 = 100;

/// It is well on its way once one of so many guesses from the root has been settled.
const NEAR_THE_ROOT: usize = 3;

pub struct Backtracker<'a> {
    model: &'a Model<'a>,
    grid: Vec<DigitSet>,
    /// The grid as it was before each branch that is not yet explored.
    saved: Vec<DigitSet>,
    /// Every solution before this path has been tallied.
    pub path: Vec<Branch>,
    dead_ends: u32,
    restart_after: u32,
}

impl<'a> Backtracker<'a> {
    /// Takes a settled grid.
    pub fn new(model: &'a Model, root: &[DigitSet]) -> Self {
        let restart_after = if model.has_conditions() { FIRST_RESTART } else { u32::MAX };
        Self {
            model,
            grid: root.to_vec(),
            saved: Vec::new(),
            path: Vec::new(),
            dead_ends: 0,
            restart_after,
        }
    }

    /// Tallies solutions until its patience runs out. Tells whether it has found them all.
    pub fn run(
        &mut self,
        propagator: &mut Propagator,
        patience: u64,
        tally: &mut Tally,
        budget: &mut Budget,
    ) -> Result<bool, End> {
        let mut patience_left = patience;
        let mut consistent = true;
        loop {
            let work = propagator.take_work() + self.grid.len() as u64 / 16;
            budget.spend(work)?;
            if !consistent {
                let branch = self.path[self.path.len() - 1];
                propagator
                    .failures
                    .blame_guess(branch.cell, (!branch.explored).then_some(branch.digit));
                if tally.can_start_again() && self.restart() {
                    consistent = true;
                    continue;
                }
            } else if let Some((cell, digit)) =
                propagator.failures.choose(&self.grid, &self.model.houses)
            {
                if patience_left < work {
                    return Ok(false);
                }
                patience_left -= work;
                self.saved.extend_from_slice(&self.grid);
                self.path.push(Branch { cell, digit, explored: false });
                consistent = propagator.assume(&mut self.grid, cell, DigitSet::only(digit)).is_ok();
                continue;
            } else {
                tally.record(&self.grid, budget)?;
                patience_left = patience_left.saturating_add(patience / PATIENCE_PER_SOLUTION);
            }
            patience_left = patience_left.saturating_sub(work);
            while self.path.pop_if(|branch| branch.explored).is_some() {}
            let Some(branch) = self.path.last_mut() else { return Ok(true) };
            branch.explored = true;
            let start = self.saved.len() - self.grid.len();
            self.grid.copy_from_slice(&self.saved[start..]);
            self.saved.truncate(start);
            let others = self.grid[branch.cell] - DigitSet::only(branch.digit);
            consistent = propagator.assume(&mut self.grid, branch.cell, others).is_ok();
        }
    }

    /// Counts a dead end, and tells whether that has taken the search back to its first open guess.
    fn restart(&mut self) -> bool {
        self.dead_ends = self.dead_ends.saturating_add(1);
        if self.dead_ends <= self.restart_after {
            return false;
        }
        (self.dead_ends, self.restart_after) =
            (0, self.restart_after.saturating_add(self.restart_after / 4));
        let Some(first) = self.path.iter().position(|branch| !branch.explored) else {
            return false;
        };
        if self.path[first..].iter().take(NEAR_THE_ROOT).any(|branch| branch.explored) {
            return false;
        }
        self.path.truncate(first);
        self.saved.truncate(self.grid.len());
        self.grid.copy_from_slice(&self.saved);
        self.saved.clear();
        true
    }
}
