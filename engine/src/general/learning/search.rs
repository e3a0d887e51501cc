//! The search loop: decide, propagate, learn, restart.
//!
//! Solutions are enumerated by walking a path of decisions as plain search would, which needs no
//! memory for those already given. Where that stalls, the path is turned into a few clauses and
//! the search is free again.

use super::Solver;
use super::trail::{Conflict, Lit, Reason};
use crate::{Budget, OutOfBudget};

#[derive(Clone, Copy)]
pub struct Decision {
    pub lit: Lit,
    /// Whether the branch with the opposite literal is finished.
    pub flipped: bool,
}

/// Restarts come after multiples of this many conflicts.
const RESTART_UNIT: u32 = 100;

/// Clauses are weeded after this many conflicts, and a little later each time.
const FIRST_WEEDING: u32 = 1000;
const WEEDING_DELAY: u32 = 50;

/// Conflicts left until each periodic chore.
pub struct Schedule {
    until_restart: u32,
    restarts: u32,
    until_weeding: u32,
    weedings: u32,
}

impl Schedule {
    pub fn new() -> Self {
        Self { until_restart: RESTART_UNIT, restarts: 1, until_weeding: FIRST_WEEDING, weedings: 0 }
    }

    fn count_conflict(&mut self) {
        self.until_restart = self.until_restart.saturating_sub(1);
        self.until_weeding = self.until_weeding.saturating_sub(1);
    }

    fn is_restart_due(&self) -> bool {
        self.until_restart == 0 || self.until_weeding == 0
    }

    /// Sets the next restart, and tells whether this one is to weed the clauses.
    fn restart(&mut self) -> bool {
        self.restarts += 1;
        self.until_restart = RESTART_UNIT * luby(self.restarts);
        let weeds = self.until_weeding == 0;
        if weeds {
            self.weedings += 1;
            self.until_weeding = FIRST_WEEDING + WEEDING_DELAY * self.weedings;
        }
        weeds
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, 1, ... of Luby, Sinclair and Zuckerman, from index 1.
fn luby(index: u32) -> u32 {
    let power = 1 << index.ilog2();
    if index == 2 * power - 1 { power } else { luby(index + 1 - power) }
}

impl Solver {
    /// Finds an assignment that has not been given before, and tells whether there is one.
    pub fn next_solution(&mut self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        if std::mem::take(&mut self.at_solution) {
            self.leave_solution();
        }
        while !self.exhausted && !self.at_solution {
            self.pay(budget)?;
            match self.propagate() {
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.schedule.is_restart_due() => self.restart(),
                Ok(()) => self.decide(),
            }
        }
        Ok(self.at_solution)
    }

    /// Takes back every decision, so that constraints can be added. No solution is given twice.
    fn rewind(&mut self) {
        if std::mem::take(&mut self.at_solution) {
            self.leave_solution();
        }
        self.undo_to(0);
        let path = std::mem::take(&mut self.path);
        self.exclude_before(&path);
    }

    /// Rules out every branch that the path has finished with. No decision may stand.
    pub fn exclude_before(&mut self, path: &[Decision]) {
        let mut clause = Vec::new();
        for step in path {
            if step.flipped {
                self.at_least_one(&[&[step.lit], &clause[..]].concat());
            } else {
                clause.push(!step.lit);
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            self.trail.crown_victors()?;
            if let Some(&lit) = self.trail.lits.get(self.trail.propagated) {
                self.trail.propagated += 1;
                self.numbers.notice(lit, self.trail.level());
                self.clauses.propagate(lit, &mut self.trail)?;
            } else if !self.trail.force_last_member()?
                && !self.numbers.propagate(&mut self.trail)?
            {
                return Ok(());
            }
        }
    }

    fn decide(&mut self) {
        let level = self.trail.level();
        if let Some(step) = self.path.get(level) {
            if self.is_true(!step.lit) {
                self.path.truncate(level + 1);
                self.next_branch();
            } else {
                self.trail.decide(step.lit);
            }
        } else if let Some(lit) = self.activity.choose(&mut self.trail) {
            self.trail.decide(lit);
        } else {
            self.at_solution = true;
        }
    }

    fn learn(&mut self, conflict: Conflict) {
        if self.trail.level() == 0 {
            self.exhausted = true;
            return;
        }
        let glue = self.analyse(conflict);
        let latest = self.analysis.learnt.get(1);
        self.undo_to(latest.map_or(0, |&lit| self.trail.level_of(lit)));
        let learnt = &self.analysis.learnt;
        let reason =
            if learnt.len() > 1 { self.clauses.add(learnt, glue) } else { Reason::Decision };
        self.trail.assign(learnt[0], reason);
        self.activity.fade();
        self.schedule.count_conflict();
    }

    fn restart(&mut self) {
        if self.trail.level() > 0 {
            // The caller comes back once what was learnt at the root has been propagated.
            return self.undo_to(0);
        }
        if self.schedule.restart() {
            self.clauses.weed(&mut self.trail);
        }
        self.rewind();
    }

    fn leave_solution(&mut self) {
        for level in self.path.len()..self.trail.level() {
            self.path
                .push(Decision { lit: self.trail.lits[self.trail.end_of(level)], flipped: false });
        }
        self.schedule.until_restart = self.schedule.until_restart.max(RESTART_UNIT);
        self.next_branch();
    }

    /// Moves on from a path that has no solution left.
    fn next_branch(&mut self) {
        while self.path.pop_if(|step| step.flipped).is_some() {}
        let Some(step) = self.path.last_mut() else {
            self.exhausted = true;
            return;
        };
        *step = Decision { lit: !step.lit, flipped: true };
        self.undo_to(self.path.len() - 1);
    }

    fn undo_to(&mut self, level: usize) {
        if level < self.trail.level() {
            self.trail.undo_to(level, |lit| self.activity.release(lit));
            self.numbers.undo_to(level);
        }
    }
}
