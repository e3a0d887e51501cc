//! A small conflict-driven clause-learning solver that knows "exactly one" and sums natively.
//!
//! It stands in place of a library. With batsat 0.6 and pairwise clauses, too few hard 25x25
//! puzzles were proved unique in time, and sums would have had to be spelt out as clauses.
//!
//! Tried, and no faster: variables for where a box crosses a line, replacing each level's literals
//! by a single one, always deciding that a candidate is true, preferring candidates with few
//! rivals, deciding by a group's activity, shortening learnt clauses by trial, and other rates of
//! decay.

mod activity;
mod analyse;
mod clauses;
mod groups;
mod numbers;
mod search;
mod trail;

pub use groups::LARGEST_GROUP;
pub use search::Decision;
pub use trail::Lit;

use crate::{Budget, OutOfBudget};
use activity::Activity;
use analyse::Analysis;
use clauses::Clauses;
use numbers::Numbers;
use search::Schedule;
use trail::{Reason, Trail};

/// Constraints are added first, and then solutions are asked for one by one.
pub struct Solver {
    trail: Trail,
    clauses: Clauses,
    numbers: Numbers,
    activity: Activity,
    analysis: Analysis,
    schedule: Schedule,
    /// The branch that is being searched. Every solution before it has been given.
    path: Vec<Decision>,
    /// Whether the assignment is a solution that has been given.
    at_solution: bool,
    exhausted: bool,
}

impl Solver {
    pub fn new() -> Self {
        let mut solver = Self {
            trail: Trail::default(),
            clauses: Clauses::default(),
            numbers: Numbers::default(),
            activity: Activity::new(),
            analysis: Analysis::default(),
            schedule: Schedule::new(),
            path: Vec::new(),
            at_solution: false,
            exhausted: false,
        };
        let truth = solver.new_lit();
        solver.trail.assign(truth, Reason::Decision);
        solver
    }

    pub fn new_lit(&mut self) -> Lit {
        self.clauses.add_variable();
        self.numbers.add_variable();
        self.activity.add_variable();
        self.analysis.add_variable();
        self.trail.add_variable()
    }

    pub fn is_true(&self, lit: Lit) -> bool {
        self.trail.is_true(lit)
    }

    /// Pays for the work done so far.
    pub fn pay(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        budget.spend(1 + std::mem::take(&mut self.trail.steps) as u64 / 4)
    }

    pub fn at_least_one(&mut self, lits: &[Lit]) {
        self.trail.steps += 4 * lits.len();
        if lits.iter().any(|&lit| self.is_true(lit)) {
            return;
        }
        match self.not_false(lits)[..] {
            [] => self.exhausted = true,
            [only] => self.trail.assign(only, Reason::Decision),
            ref open => _ = self.clauses.add(open, 0),
        }
    }

    /// Takes at most [`LARGEST_GROUP`] literals.
    pub fn exactly_one(&mut self, lits: &[Lit]) {
        self.trail.steps += 4 * lits.len();
        let mut open = self.not_false(lits);
        if let Some(winner) = open.iter().position(|&lit| self.is_true(lit)) {
            open.remove(winner);
            open.iter().for_each(|&lit| self.at_least_one(&[!lit]));
        } else if open.len() < 2 {
            self.at_least_one(&open);
        } else {
            self.trail.groups.add(&open);
        }
    }

    fn not_false(&self, lits: &[Lit]) -> Vec<Lit> {
        lits.iter().copied().filter(|&lit| !self.is_true(!lit)).collect()
    }
}
