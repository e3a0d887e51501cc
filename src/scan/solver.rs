//! All that reading a picture asks of the solver.

use super::Deadline;
use crate::grid::Digit;
use crate::puzzle::{Layout, Puzzle, Rules};
use crate::solve::{self, Budget, Verdict};
use std::sync::Arc;

/// Far more than a published puzzle needs.
const WORK_FOR_A_VERDICT: u64 = 20_000_000;
/// For each of the other readings that are tried, and for all of them.
const WORK_FOR_A_TRY: u64 = 3_000_000;
const WORK_FOR_ALL_TRIES: u64 = 15_000_000;
/// About what it takes to compile a grid's cages.
const WORK_TO_COMPILE: u64 = 50_000;

pub struct Solver<'a> {
    deadline: Deadline<'a>,
    tries: Budget<'a>,
    /// The last rules, which are often the next too. They have no layout if they are flawed.
    compiled: Option<(Rules, Option<Arc<Layout>>)>,
}

impl<'a> Solver<'a> {
    pub fn new(deadline: Deadline<'a>) -> Self {
        Self { deadline, tries: Budget::of_work(WORK_FOR_ALL_TRIES), compiled: None }
    }

    pub fn verdict(&mut self, rules: &Rules, givens: &[Digit]) -> Verdict {
        let Some(layout) = self.layout(rules) else { return Verdict::None };
        let puzzle = Puzzle::new(rules.clone(), givens.into());
        let judge = |budget: &mut Budget| solve::verdict(&layout, &puzzle, budget);
        Budget::until(self.deadline).lend(WORK_FOR_A_VERDICT, judge)
    }

    /// The verdict on one of many readings, which share their budget.
    pub fn try_out(&mut self, rules: &Rules, givens: &[Digit]) -> Verdict {
        if self.is_spent() {
            return Verdict::Unknown;
        }
        let Some(layout) = self.layout(rules) else { return Verdict::None };
        let puzzle = Puzzle::new(rules.clone(), givens.into());
        self.tries.lend(WORK_FOR_A_TRY, |budget| solve::verdict(&layout, &puzzle, budget))
    }

    pub fn is_spent(&self) -> bool {
        self.tries.is_spent() || (self.deadline)()
    }

    fn layout(&mut self, rules: &Rules) -> Option<Arc<Layout>> {
        if self.compiled.as_ref().is_none_or(|(known, _)| known != rules) {
            self.tries.spend(WORK_TO_COMPILE).ok();
            self.compiled = Some((rules.clone(), Layout::compile(rules).ok()));
        }
        self.compiled.as_ref()?.1.clone()
    }
}
