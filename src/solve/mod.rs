//! The solver's contract, and the choice of an engine.

mod budget;

pub mod classic;

pub mod general;

pub use budget::{Budget, OutOfBudget};
pub use classic::{Batch, solve_lines};

mod split;
pub use split::split;

use crate::puzzle::{Cell, Digit, DigitSet, Layout, Puzzle};

/// How far to search.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// Stop at this many solutions; at least 1.
    pub limit: u64,
    /// Return this many of them, and only count the rest.
    pub keep: usize,
}

impl Goal {
    pub const ANY: Self = Self { limit: 1, keep: 1 };
    pub const UNIQUENESS: Self = Self { limit: 2, keep: 1 };

    pub const fn count(limit: u64) -> Self {
        Self { limit, keep: 0 }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It found every solution.
    Exhausted,
    Limit,
    OutOfBudget,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub count: u64,
    pub solutions: Vec<Vec<Digit>>,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unique(Vec<Digit>),
    /// One of the solutions.
    Multiple(Vec<Digit>),
    None,
    /// The pairs of givens that clash.
    Conflict(Vec<[Cell; 2]>),
    Unknown,
}

/// Finds the grids that obey the layout and keep each cell within its candidates.
pub fn search(layout: &Layout, candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    if layout.is_classic_9x9() {
        classic::search(candidates, goal, budget)
    } else if let Some(search) = budget.general {
        search(layout, candidates, goal, budget)
    } else {
        Found { count: 0, solutions: Vec::new(), end: End::OutOfBudget }
    }
}

/// Judges a puzzle under `layout`.
pub fn verdict(layout: &Layout, puzzle: &Puzzle, budget: &mut Budget) -> Verdict {
    let conflicts = layout.conflicts(&puzzle.givens);
    if !conflicts.is_empty() {
        return Verdict::Conflict(conflicts);
    }
    let mut found = search(layout, &puzzle.starting_candidates(), Goal::UNIQUENESS, budget);
    match (found.end, found.solutions.pop()) {
        (End::OutOfBudget, _) => Verdict::Unknown,
        (_, None) => Verdict::None,
        (End::Exhausted, Some(solution)) => Verdict::Unique(solution),
        (End::Limit, Some(solution)) => Verdict::Multiple(solution),
    }
}
