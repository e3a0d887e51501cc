use super::options::whole_limit;
use crate::grid::Digit;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use crate::trace::{Move, Order, Trace, TraceStatus};
use crate::{Grid, SearchStatus, Searched};
use serde::{Deserialize, Serialize};

/// Some orders would never finish, so a search with no limit and no timeout stops here.
const DEFAULT_PLACEMENTS: u64 = 100_000_000;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct SearchOptions {
    /// What to fill in next.
    pub order: Option<String>,
    /// The seed of the order `random`.
    pub seed: Option<u32>,
    /// The most placements to make.
    pub limit: Option<f64>,
    /// Seconds. With a timeout and no limit, only the time ends the search.
    pub timeout: Option<f64>,
}

/// Where a watched search stands. Cells are indexes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TraceState {
    pub grid: Vec<Digit>,
    pub last: Option<Move>,
    pub placements: u64,
    pub backtracks: u64,
    pub status: TraceStatus,
}

fn order(options: &SearchOptions) -> Result<Order, Message> {
    options.order.as_deref().map_or(Ok(Order::default()), Order::named)
}

pub fn start_trace(puzzle: &Puzzle, options: &SearchOptions) -> Result<Trace, Message> {
    Trace::new(puzzle, order(options)?, options.seed.unwrap_or(0))
}

/// Makes up to `moves` moves.
pub fn advance_trace(trace: &mut Trace, moves: usize) -> TraceState {
    trace.take(moves).for_each(drop);
    TraceState {
        grid: trace.digits().to_vec(),
        last: trace.last,
        placements: trace.placements,
        backtracks: trace.backtracks,
        status: trace.status(),
    }
}

/// Runs the plain backtracker to its first solution.
pub fn search(
    puzzle: &Puzzle,
    options: &SearchOptions,
    budget: &mut Budget,
) -> Result<Searched, Message> {
    let default = if options.timeout.is_some() { u64::MAX } else { DEFAULT_PLACEMENTS };
    let limit = whole_limit(options.limit)?.unwrap_or(default);
    let mut trace = start_trace(puzzle, options)?;
    let within_limit = |trace: &Trace| trace.placements < limit || !trace.is_about_to_place();
    while within_limit(&trace)
        && budget.spend(puzzle.size() as u64).is_ok()
        && trace.next().is_some()
    {}
    let status = match trace.status() {
        TraceStatus::Solved => SearchStatus::Solved,
        TraceStatus::Exhausted => SearchStatus::Exhausted,
        TraceStatus::Running => SearchStatus::Stopped,
    };
    Ok(Searched {
        order: order(options)?,
        status,
        solution: (status == SearchStatus::Solved)
            .then(|| Grid::new(puzzle, trace.digits().to_vec())),
        placements: trace.placements,
        backtracks: trace.backtracks,
        unread: puzzle.doubts(),
    })
}
