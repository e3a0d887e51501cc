//! The engine for any houses and primitives. It starts with the cheapest method, and moves on when
//! that stalls.
//!
//! 1. The `model` adds what follows from the primitives: whole houses have a known total, so sums
//!    give further sums.
//! 2. Plain search (`backtrack`) settles most puzzles before anything stronger could be set up.
//! 3. `matching` finds counting arguments, such as twelve cells that share eleven digits, for which
//!    the later methods need exponential time.
//! 4. The `lanes` take a grid of up to nine digits that has clues, sixteen branches side by side.
//!    If they stall, sums that get in each other's way are bounded together (`joint`).
//! 5. Clause `learning` takes any other grid, and gets a turn beside the lanes in case they keep
//!    meeting one small contradiction. It knows "exactly one" and sums natively: with a general SAT
//!    library and pairwise clauses, too few hard 25x25 puzzles were proved unique in time.

mod agenda;
mod backtrack;
mod choice;
mod digit_symmetry;
mod encode;
mod joint;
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
use crate::Problem;
use crate::grid::DigitSet;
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

pub fn search(
    problem: &Problem,
    candidates: &[DigitSet],
    goal: Goal,
    budget: &mut Budget,
) -> Found {
    search_with_patience(problem, candidates, goal, PATIENCE, budget)
}

/// [`search`], with a choice of how soon plain search gives way.
pub fn search_with_patience(
    problem: &Problem,
    candidates: &[DigitSet],
    goal: Goal,
    patience: u64,
    budget: &mut Budget,
) -> Found {
    from_the_root(problem, candidates, goal, budget, |propagator, root, tally, budget| {
        explore(propagator, root, patience, tally, budget)
    })
}

/// The lanes alone, for tests. Nothing, if the problem does not fit in them.
pub fn search_in_lanes(problem: &Problem, candidates: &[DigitSet], goal: Goal) -> Option<Found> {
    let mut fits = true;
    let explore = |propagator: Propagator, root: Vec<_>, tally: &mut _, budget: &mut Budget| {
        let joint = joint::find(problem);
        let Some(plan) = lanes::Plan::new(propagator.model, &joint, &root) else {
            fits = false;
            return Ok(());
        };
        dispatch!(Level::new(), simd => {
            lanes::Search::new(simd, &plan, &root, propagator.failures).run(u64::MAX, tally, budget)
        })
        .map(|_| ())
    };
    let found = from_the_root(problem, candidates, goal, &mut Budget::unlimited(), explore);
    fits.then_some(found)
}

/// Clause learning alone, for tests.
pub fn search_by_learning(problem: &Problem, candidates: &[DigitSet], goal: Goal) -> Found {
    let budget = &mut Budget::unlimited();
    from_the_root(problem, candidates, goal, budget, |propagator, root, tally, budget| {
        Encoding::new(propagator.model, &joint::find(problem), &root, budget)?
            .tally_all(tally, budget)
    })
}

/// Settles the candidates, and unless that fails has `explore` tally every solution.
fn from_the_root(
    problem: &Problem,
    candidates: &[DigitSet],
    goal: Goal,
    budget: &mut Budget,
    explore: impl FnOnce(Propagator, Vec<DigitSet>, &mut Tally, &mut Budget) -> Result<(), End>,
) -> Found {
    let twins = Twins::find(problem, candidates, goal);
    let mut tally = Tally::new(goal, twins.digits);
    let end = Model::new(problem, twins, budget).map_err(End::from).and_then(|model| {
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
    if suits_lanes && let Some(plan) = lanes::Plan::new(model, &[], &root) {
        let start = (&plan, &root[..], propagator.failures);
        return dispatch!(Level::new(), simd => race::run(simd, start, patience, tally, budget));
    }
    if !Encoding::fits(model, &root) {
        return plain.run(&mut propagator, u64::MAX, tally, budget).map(|_| ());
    }
    let mut learner = Encoding::new(model, &joint::find(model.problem), &root, budget)?;
    learner.exclude_explored(&plain.path);
    learner.tally_all(tally, budget)
}

impl From<OutOfBudget> for End {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}
