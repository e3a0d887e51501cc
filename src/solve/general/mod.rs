//! The engine for any layout: a brief plain search, then clause learning.
//!
//! Plain search settles most puzzles before a learning solver could be set up, and it counts
//! fastest. Once it stalls, the learning solver takes over what is left of the search tree.

mod agenda;
mod backtrack;
mod encode;
mod learning;
mod matching;
mod model;
mod propagate;
mod sums;
mod tally;
mod twins;

use super::{Budget, End, Found, Goal, OutOfBudget};
use crate::puzzle::{DigitSet, Layout};
use model::Model;
use propagate::{Contradiction, Propagator};
use tally::Tally;

/// The work that plain search may do without finding a solution.
const PATIENCE: u64 = 100_000;

pub fn search(layout: &Layout, candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    search_with_patience(layout, candidates, goal, PATIENCE, budget)
}

/// [`search`], with a choice of how soon clause learning takes over.
pub fn search_with_patience(
    layout: &Layout,
    candidates: &[DigitSet],
    goal: Goal,
    patience: u64,
    budget: &mut Budget,
) -> Found {
    let twins = twins::Twins::find(layout, candidates, goal);
    let mut tally = Tally::new(goal, twins.digits);
    let end = Model::new(layout, twins, budget)
        .map_err(End::from)
        .and_then(|model| explore(&model, candidates, patience, &mut tally, budget));
    tally.into_found(end.err().unwrap_or(End::Exhausted))
}

/// Tallies every solution, unless something ends the search early.
fn explore(
    model: &Model,
    candidates: &[DigitSet],
    patience: u64,
    tally: &mut Tally,
    budget: &mut Budget,
) -> Result<(), End> {
    let mut propagator = Propagator::new(model);
    let mut root = candidates.to_vec();
    let consistent = propagator.settle_all(&mut root).is_ok();
    budget.spend(propagator.take_work())?;
    if !consistent {
        return Ok(());
    }
    let Some(path) = backtrack::search(&mut propagator, &root, patience, tally, budget)? else {
        return Ok(());
    };
    loop {
        budget.spend(propagator.take_work() + (root.len() * model.size) as u64)?;
        match matching::narrow(model, &mut propagator, &mut root) {
            Ok(true) => {}
            Ok(false) => break,
            Err(Contradiction) => return Ok(()),
        }
    }
    let mut encoding = encode::Encoding::new(model, &root, budget)?;
    encoding.exclude_explored(&path);
    while let Some(solution) = encoding.next_solution(budget)? {
        tally.record(&solution)?;
    }
    Ok(())
}

impl From<OutOfBudget> for End {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}
