use crate::grid::{Digit, DigitSet};
use std::sync::Arc;

/// Which digits two cells may hold together.
#[derive(Clone, Debug)]
pub struct Relation {
    /// For each side and each digit there, the digits that the other side may hold.
    partners: [Arc<[DigitSet]>; 2],
}

impl Relation {
    pub fn new(size: usize, holds: &dyn Fn(u32, u32) -> bool) -> Self {
        let side = |flipped: bool| {
            let fits = |own, other| if flipped { holds(other, own) } else { holds(own, other) };
            (1..=size as u32)
                .map(|own| DigitSet::such_that(size, |other| fits(own, other)))
                .collect()
        };
        Self { partners: [false, true].map(side) }
    }

    pub fn holds(&self, first: Digit, second: Digit) -> bool {
        self.partners(0, DigitSet::only(first)).contains(second)
    }

    /// What the other cell may hold while the cell on `side` holds one of `digits`.
    #[inline]
    pub fn partners(&self, side: usize, digits: DigitSet) -> DigitSet {
        let table = &self.partners[side];
        digits.iter().fold(DigitSet::EMPTY, |all, digit| all | table[digit.index()])
    }
}
