use super::options::whole_limit;
use crate::Count;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::{self, Budget, End, Goal};
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct CountOptions {
    /// The most solutions to look for.
    pub limit: Option<f64>,
}

impl Count {
    pub(super) fn new(puzzle: &Puzzle, count: u64, end: End) -> Self {
        Self { count, exact: end == End::Exhausted, unread: puzzle.doubts() }
    }
}

/// Counts the solutions on the calling thread.
pub fn count(
    puzzle: &Puzzle,
    options: &CountOptions,
    budget: &mut Budget,
) -> Result<Count, Message> {
    count_up_to(puzzle, whole_limit(options.limit)?.unwrap_or(u64::MAX), budget)
}

pub fn count_up_to(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Result<Count, Message> {
    let (layout, goal) = (puzzle.layout()?, Goal::count(limit.max(1)));
    let found = solve::search(&layout, &puzzle.starting_candidates(), goal, budget);
    Ok(Count::new(puzzle, found.count.min(limit), found.end))
}
