//! Searches whose only outcomes are an answer and an error, so that `?` can end a diagnosis.

use crate::puzzle::{ByCell, DigitSet, Layout, Puzzle};
use crate::solve::{self, Budget, End, Found, Goal, OutOfBudget};

pub fn search(
    layout: &Layout,
    candidates: &[DigitSet],
    goal: Goal,
    budget: &mut Budget,
) -> Result<Found, OutOfBudget> {
    let found = solve::search(layout, candidates, goal, budget);
    if found.end == End::OutOfBudget { Err(OutOfBudget) } else { Ok(found) }
}

/// How many solutions the puzzle has, up to `limit`.
pub fn count(
    layout: &Layout,
    puzzle: &Puzzle,
    limit: u64,
    budget: &mut Budget,
) -> Result<u64, OutOfBudget> {
    budget.spend(layout.cell_count() as u64)?;
    // Most edits that are tried make a clash, and this is far cheaper than setting up a search.
    let givens = &puzzle.givens;
    let repeated = |cell| layout.peers(cell).iter().any(|&peer| givens[peer] == givens[cell]);
    if givens.cells().any(|cell| !givens[cell].is_blank() && repeated(cell)) {
        return Ok(0);
    }
    Ok(search(layout, &puzzle.starting_candidates(), Goal::count(limit), budget)?.count)
}
