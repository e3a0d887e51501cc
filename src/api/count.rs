use super::options::whole_limit;
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, End, Goal};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct CountOptions {
    /// The most solutions to look for.
    pub limit: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CountReply {
    /// In decimal, since a JavaScript number cannot hold every count.
    pub count: String,
    /// If false, the count stopped at its limit or ran out of time: there are at least this many.
    pub exact: bool,
}

impl CountReply {
    pub fn new(count: u64, end: End) -> Self {
        Self { count: count.to_string(), exact: end == End::Exhausted }
    }
}

/// Counts the solutions on the calling thread.
pub fn count(
    puzzle: &Puzzle,
    options: &CountOptions,
    budget: &mut Budget,
) -> Result<CountReply, Message> {
    let goal = Goal::count(whole_limit(options.limit)?.unwrap_or(u64::MAX));
    let layout = Layout::compile(&puzzle.rules)?;
    let found = solve::search(&layout, &puzzle.starting_candidates(), goal, budget);
    Ok(CountReply::new(found.count, found.end))
}
