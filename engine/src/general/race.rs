//! The lanes and clause learning, by turns. Each looks for every solution by itself, and the first
//! to finish gives the answer.
//!
//! The lanes win nearly always. Clause learning is there for a small contradiction in a sparse
//! grid, which they can meet again and again, and for balances, whose totals only it can guess.

use super::choice::Failures;
use super::encode::Encoding;
use super::joint;
use super::lanes::{Plan, Search};
use super::sums::Sum;
use super::tally::Tally;
use crate::grid::DigitSet;
use crate::{Budget, End};
use fearless_simd::Simd;

/// The lanes get this many times the work that clause learning does. With a long balance, they get
/// the same.
const LANES_SHARE: u64 = 10;

/// `first_turn` is the work of the lanes' first turn. The better tally is left in `tally`.
pub fn run<S: Simd>(
    simd: S,
    (plan, root, failures): (&Plan, &[DigitSet], Failures),
    first_turn: u64,
    tally: &mut Tally,
    budget: &mut Budget,
) -> Result<(), End> {
    let (mut by_lanes, mut by_learning) = (tally.afresh(), tally.afresh());
    let take_turns = || {
        let mut lanes = Search::new(simd, plan, root, failures);
        if lanes.run(first_turn, &mut by_lanes, budget)? {
            return Ok(());
        }
        let (model, joint) = (plan.model, joint::find(plan.model.problem));
        let is_worth_it = !joint.is_empty() && by_lanes.can_start_again();
        let stronger = is_worth_it.then(|| Plan::new(model, &joint, root)).flatten();
        let mut lanes = match &stronger {
            Some(plan) => lanes.under(plan, &joint),
            None => lanes,
        };
        if !Encoding::fits(model, root) {
            return lanes.run(u64::MAX, &mut by_lanes, budget).map(|_| ());
        }
        let (mut turn, mut learner) = (first_turn, Encoding::new(model, &joint, root, budget)?);
        let share = if model.balances().any(has_long_side) { 1 } else { LANES_SHARE };
        loop {
            match budget.lend(turn / share, |part| learner.tally_all(&mut by_learning, part)) {
                Err(End::OutOfBudget) => budget.spend(0)?,
                outcome => return outcome,
            }
            turn = turn.saturating_add(turn / 4 + 1);
            if lanes.run(turn, &mut by_lanes, budget)? {
                return Ok(());
            }
        }
    };
    let outcome = take_turns();
    tally.keep_the_fuller(by_lanes);
    tally.keep_the_fuller(by_learning);
    outcome
}

/// With no more than two cells a side, bounds do nearly as well as totals.
fn has_long_side(balance: &Sum) -> bool {
    let subtracted = balance.terms.iter().filter(|term| term.mirrored).count();
    subtracted.max(balance.terms.len() - subtracted) > 2
}
