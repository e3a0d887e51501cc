//! A primitive on its cells, with the words for the rule that it came from.

use super::Primitive;
use crate::grid::{Cell, Digit, DigitSet, GridShape};
use crate::message::{Arg, Message};
use std::sync::Arc;

/// A condition on some cells, with the rule that it came from.
#[derive(Clone, Debug)]
pub struct Condition {
    pub cells: Vec<Cell>,
    pub primitive: Primitive,
    pub origin: Arc<Origin>,
}

/// The words for the rule behind a condition.
#[derive(Clone, Debug)]
pub struct Origin {
    /// A phrase such as "the cage at r1c1".
    pub clue: Message,
    /// A sentence that says what the rule asks. Whoever shows it adds the condition's `cells`, and
    /// the `first` and the `last` of them.
    pub reason: Message,
    /// What is printed in its corner, if it is drawn as a cage. Solvers list a cage's combinations.
    pub cage: Option<Arg>,
}

impl Condition {
    /// What its rule asks of these cells, as a sentence.
    pub fn reason(&self, grid: &GridShape) -> Message {
        let reason = self.origin.reason.clone().cells("cells", &self.cells, grid);
        reason.cell("first", self.cells[0], grid).cell(
            "last",
            self.cells[self.cells.len() - 1],
            grid,
        )
    }

    /// Whether its cells are all filled, with digits that break it. Equal digits in cells that
    /// must differ are left to [`super::Layout::conflicts`].
    pub fn is_broken(&self, digits: &[Digit]) -> bool {
        self.primitive.is_broken(&self.cells, digits)
    }

    /// Its total, if it is a sum that only adds.
    pub fn plain_sum(&self) -> Option<u32> {
        let Primitive::Sum { weights, total } = &self.primitive else { return None };
        weights.iter().all(|&weight| weight == 1).then_some(*total as u32)
    }

    /// Strikes out what this condition alone rules out. There is a set for each of its cells.
    pub fn narrow(&self, candidates: &mut [DigitSet]) {
        self.primitive.narrow(candidates, &mut Default::default());
    }
}
