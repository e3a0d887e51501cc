//! The general engine's methods, each by itself, so that none can hide another's fault.

use shudu::internals::grid::DigitSet;
use shudu::internals::puzzle::Layout;
use shudu::internals::solve::{Budget, Found, Goal, general};

/// Plain search, clause learning, the lanes where the layout fits, and those two by turns.
pub fn by_each_method(layout: &Layout, start: &[DigitSet], goal: Goal) -> Vec<Found> {
    let with_patience = |patience| {
        general::search_with_patience(
            &layout.problem(),
            start,
            goal,
            patience,
            &mut Budget::unlimited(),
        )
    };
    let mut all =
        vec![with_patience(u64::MAX), general::search_by_learning(&layout.problem(), start, goal)];
    all.extend(general::search_in_lanes(&layout.problem(), start, goal));
    all.push(with_patience(0));
    all
}
