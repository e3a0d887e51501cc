//! The engine for any layout. docs/engine.md tells how it works.
//!
//! Plain search settles most puzzles before anything stronger could be set up. Where it stalls, a
//! small grid with clues goes to the lanes, and any other to clause learning.

mod agenda;
mod backtrack;
mod choice;
mod digit_symmetry;
mod encode;
mod lanes;
mod learning;
mod matching;
mod model;
mod propagate;
mod race;
mod sums;
mod tally;
mod totals;

use super::{Budget, End, Found, Goal, OutOfBudget};
use crate::puzzle::{DigitSet, Layout};
use backtrack::Backtracker;
use digit_symmetry::Twins;
use encode::Encoding;
use fearless_simd::{Level, dispatch};
use model::Model;
use propagate::{Contradiction, Propagator};
use tally::Tally;

/// The work that plain search may do without finding a solution.
const PATIENCE: u64 = 100_000;

/// The lanes are soon set up, so they take over after this share of it.
const HASTE_FOR_LANES: u64 = 30;

pub fn search(layout: &Layout, candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    search_with_patience(layout, candidates, goal, PATIENCE, budget)
}

/// [`search`], with a choice of how soon plain search gives way.
pub fn search_with_patience(
    layout: &Layout,
    candidates: &[DigitSet],
    goal: Goal,
    patience: u64,
    budget: &mut Budget,
) -> Found {
    from_the_root(layout, candidates, goal, budget, |propagator, root, tally, budget| {
        explore(propagator, root, patience, tally, budget)
    })
}

/// Plain search alone, for the picture reader, which has no need or room for more.
#[cfg(feature = "pictures")]
pub fn search_plainly(
    layout: &Layout,
    candidates: &[DigitSet],
    goal: Goal,
    budget: &mut Budget,
) -> Found {
    from_the_root(layout, candidates, goal, budget, |mut propagator, root, tally, budget| {
        let mut plain = Backtracker::new(propagator.model, &root);
        plain.run(&mut propagator, u64::MAX, tally, budget).map(|_| ())
    })
}

/// The lanes alone, for tests. Nothing, if the layout does not fit in them.
#[cfg(feature = "internals")]
pub fn search_in_lanes(layout: &Layout, candidates: &[DigitSet], goal: Goal) -> Option<Found> {
    let mut fits = true;
    let explore = |propagator: Propagator, root: Vec<_>, tally: &mut _, budget: &mut Budget| {
        let Some(plan) = lanes::Plan::new(propagator.model, &root) else {
            fits = false;
            return Ok(());
        };
        dispatch!(Level::new(), simd => {
            lanes::Search::new(simd, &plan, &root, propagator.failures).run(u64::MAX, tally, budget)
        })
        .map(|_| ())
    };
    let found = from_the_root(layout, candidates, goal, &mut Budget::unlimited(), explore);
    fits.then_some(found)
}

/// Clause learning alone, for tests.
#[cfg(feature = "internals")]
pub fn search_by_learning(layout: &Layout, candidates: &[DigitSet], goal: Goal) -> Found {
    let budget = &mut Budget::unlimited();
    from_the_root(layout, candidates, goal, budget, |propagator, root, tally, budget| {
        Encoding::new(propagator.model, &root, budget)?.tally_all(tally, budget)
    })
}

/// Settles the candidates, and unless that fails has `explore` tally every solution.
fn from_the_root(
    layout: &Layout,
    candidates: &[DigitSet],
    goal: Goal,
    budget: &mut Budget,
    explore: impl FnOnce(Propagator, Vec<DigitSet>, &mut Tally, &mut Budget) -> Result<(), End>,
) -> Found {
    let twins = Twins::find(layout, candidates, goal);
    let mut tally = Tally::new(goal, twins.digits);
    let end = Model::new(layout, twins, budget).map_err(End::from).and_then(|model| {
        let (mut propagator, mut root) = (Propagator::new(&model), candidates.to_vec());
        let is_consistent = propagator.settle_all(&mut root).is_ok();
        budget.spend(propagator.take_work())?;
        if is_consistent { explore(propagator, root, &mut tally, budget) } else { Ok(()) }
    });
    tally.into_found(end.err().unwrap_or(End::Exhausted))
}

fn explore(
    mut propagator: Propagator,
    mut root: Vec<DigitSet>,
    patience: u64,
    tally: &mut Tally,
    budget: &mut Budget,
) -> Result<(), End> {
    let model = propagator.model;
    let suits_lanes = model.has_conditions() && model.size <= lanes::LARGEST;
    let first_try = if suits_lanes { patience / HASTE_FOR_LANES } else { patience };
    let mut plain = Backtracker::new(model, &root);
    if plain.run(&mut propagator, first_try, tally, budget)? {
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
    if suits_lanes && let Some(plan) = lanes::Plan::new(model, &root) {
        let start = (&plan, &root[..], propagator.failures);
        return dispatch!(Level::new(), simd => race::run(simd, start, patience, tally, budget));
    }
    let mut learner = Encoding::new(model, &root, budget)?;
    learner.exclude_explored(&plain.path);
    learner.tally_all(tally, budget)
}

impl From<OutOfBudget> for End {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}
