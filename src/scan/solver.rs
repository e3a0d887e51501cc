//! All that reading a picture asks of the solver.

use crate::puzzle::{Boxes, Digit, Layout, Puzzle, Rules};
use crate::solve::{self, Budget, Verdict};
use std::sync::Arc;

/// Far more than any classic puzzle of these sizes needs.
const WORK_FOR_A_VERDICT: u64 = 2_000_000;

pub struct Solver {
    rules: Rules,
    layout: Arc<Layout>,
}

impl Solver {
    /// For a classic grid with boxes of this height and width.
    pub fn new((height, width): (usize, usize)) -> Option<Self> {
        let boxes = Boxes::Shape { height, width };
        let rules = Rules { boxes, ..Rules::classic(height * width) };
        Some(Self { layout: Layout::compile(&rules).ok()?, rules })
    }

    pub fn puzzle(&self, givens: Vec<Digit>) -> Puzzle {
        Puzzle::new(self.rules.clone(), givens)
    }

    pub fn verdict(&self, givens: &[Digit]) -> Verdict {
        let (puzzle, mut budget) = (
            self.puzzle(givens.into()),
            Budget::for_engine(solve::general::search_plainly, WORK_FOR_A_VERDICT),
        );
        solve::verdict(&self.layout, &puzzle, &mut budget)
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self, givens: &[Digit]) -> Option<Vec<Digit>> {
        match self.verdict(givens) {
            Verdict::Unique(solution) => Some(solution),
            _ => None,
        }
    }
}
