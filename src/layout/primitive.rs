//! What every rule is made of, beside houses. Engines, diagnosis and hints know only these.

use super::{Automaton, Paths, Relation};
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::message::Message;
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
}

#[derive(Clone, Debug)]
pub enum Primitive {
    /// The one cell holds one of these.
    Digits(DigitSet),
    /// The cells all differ.
    Distinct,
    /// The two cells stand in this relation.
    Pair(Relation),
    /// The digits, each times its weight, add up to `total`.
    Sum { weights: Vec<i32>, total: i32 },
    /// The cells all differ, and between them hold one of these sets.
    Combination(Vec<DigitSet>),
    /// The digits, in the order of the cells, spell a path.
    Sequence(Automaton),
}

/// Cells with different digits that add up to `sum`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    pub sum: u32,
    pub cells: Vec<Cell>,
}

impl Cage {
    /// If the cages cover a square: what they add up to, and what its digits do.
    pub fn totals(cages: &[Self], grid: &Grid) -> Option<[u32; 2]> {
        let caged: usize = cages.iter().map(|cage| cage.cells.len()).sum();
        let due = (caged * (grid.size() + 1) / 2) as u32;
        (grid.is_square() && caged == grid.cell_count())
            .then(|| [cages.iter().map(|cage| cage.sum).sum(), due])
    }
}

impl Condition {
    /// What its rule asks of these cells, as a sentence.
    pub fn reason(&self, grid: &Grid) -> Message {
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
        let held = self.cells.iter().map(|&cell| digits[cell]);
        held.clone().all(|digit| !digit.is_blank())
            && !match &self.primitive {
                Primitive::Digits(allowed) => allowed.contains(digits[self.cells[0]]),
                Primitive::Distinct => true,
                Primitive::Pair(relation) => {
                    relation.holds(digits[self.cells[0]], digits[self.cells[1]])
                }
                Primitive::Sum { weights, total } => {
                    held.zip(weights).map(|(digit, weight)| i32::from(digit) * weight).sum::<i32>()
                        == *total
                }
                Primitive::Combination(sets) => sets.contains(&held.collect()),
                Primitive::Sequence(automaton) => automaton.accepts(held),
            }
    }

    /// Strikes out what this condition alone rules out. There is a set for each of its cells.
    pub fn narrow(&self, candidates: &mut [DigitSet]) {
        match &self.primitive {
            Primitive::Digits(allowed) => candidates[0] &= *allowed,
            Primitive::Distinct => {}
            Primitive::Pair(relation) => {
                candidates[1] &= relation.partners(0, candidates[0]);
                candidates[0] &= relation.partners(1, candidates[1]);
            }
            Primitive::Sum { weights, total } => narrow_to_bounds(weights, *total, candidates),
            Primitive::Combination(sets) => {
                let fits =
                    |set: &&DigitSet| candidates.iter().all(|&own| !(own & **set).is_empty());
                let usable = sets.iter().filter(fits).fold(DigitSet::EMPTY, |all, &set| all | set);
                candidates.iter_mut().for_each(|own| *own &= usable);
            }
            Primitive::Sequence(automaton) => automaton.narrow(candidates, &mut Paths::default()),
        }
    }
}

/// Keeps each term within what the least and the most of the others leave.
fn narrow_to_bounds(weights: &[i32], total: i32, candidates: &mut [DigitSet]) {
    let bounds = |digits: DigitSet, weight: i32| {
        let ends = [digits.lowest(), digits.highest()]
            .map(|end| i32::from(end.unwrap_or(Digit::BLANK)) * weight);
        (ends[0].min(ends[1]), ends[0].max(ends[1]))
    };
    let all = candidates.iter().zip(weights).map(|(&digits, &weight)| bounds(digits, weight));
    let (least, most) = all.fold((0, 0), |(least, most), (low, high)| (least + low, most + high));
    for (digits, &weight) in candidates.iter_mut().zip(weights) {
        let (low, high) = bounds(*digits, weight);
        let rest = least - low..=most - high;
        *digits =
            digits.iter().filter(|&d| rest.contains(&(total - i32::from(d) * weight))).collect();
    }
}
