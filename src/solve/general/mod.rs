//! The engine for any layout: plain search and clause learning, by turns.
//!
//! Plain search settles most puzzles before a learning solver could be set up, and it counts
//! fastest. Each time that it stalls, the learning solver tries what is left of the search tree.

mod agenda;
mod backtrack;
mod choice;
mod encode;
mod learning;
mod matching;
mod model;
mod propagate;
mod sums;
mod tally;
mod totals;
mod twins;

use super::{Budget, End, Found, Goal, OutOfBudget};
use crate::puzzle::{DigitSet, Layout};
use backtrack::Backtracker;
use encode::Encoding;
use model::Model;
use propagate::{Contradiction, Propagator};
use tally::Tally;

/// The work that plain search may do without finding a solution.
const PATIENCE: u64 = 100_000;

/// On a small grid with clues, plain search is the faster more often than not, and gets this many
/// times the work that clause learning does. Elsewhere it gets no second turn.
const PLAIN_SHARE: u64 = 2;
const SMALL: usize = 9;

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

/// [`search`] without clause learning, which the picture reader has no need or room for.
#[cfg(feature = "pictures")]
pub fn search_plainly(
    layout: &Layout,
    candidates: &[DigitSet],
    goal: Goal,
    budget: &mut Budget,
) -> Found {
    let twins = twins::Twins::find(layout, candidates, goal);
    let mut tally = Tally::new(goal, twins.digits);
    let end = Model::new(layout, twins, budget).map_err(End::from).and_then(|model| {
        let (mut propagator, mut root) = (Propagator::new(&model), candidates.to_vec());
        if propagator.settle_all(&mut root).is_ok() {
            Backtracker::new(&model, &root).run(&mut propagator, u64::MAX, &mut tally, budget)?;
        }
        Ok(())
    });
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
    let mut plain = Backtracker::new(model, &root);
    if plain.run(&mut propagator, patience, tally, budget)? {
        return Ok(());
    }
    loop {
        budget.spend(propagator.take_work() + (root.len() * model.size) as u64)?;
        match matching::narrow(model, &mut propagator, &mut root) {
            Ok(true) => {}
            Ok(false) => break,
            Err(Contradiction) => return Ok(()),
        }
    }
    let mut encoding = Encoding::new(model, &root, budget)?;
    let mut turn = patience.saturating_add(1);
    loop {
        encoding.exclude_explored(&plain.path);
        // Plain search would meet again what clause learning has found.
        let takes_turns = |tally: &Tally| {
            model.has_conditions() && model.size <= SMALL && tally.can_start_again()
        };
        loop {
            let work = if takes_turns(tally) { turn } else { u64::MAX };
            match budget.lend(work, |part| encoding.next_solution(part)) {
                Ok(Some(solution)) => tally.record(&solution, budget)?,
                Ok(None) => return Ok(()),
                Err(OutOfBudget) => break budget.spend(0)?,
            }
        }
        if plain.run(&mut propagator, turn.saturating_mul(PLAIN_SHARE), tally, budget)? {
            return Ok(());
        }
        turn = turn.saturating_add(turn / 2 + 1);
    }
}

impl From<OutOfBudget> for End {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}
