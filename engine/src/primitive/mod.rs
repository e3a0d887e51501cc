//! What every rule is made of, beside houses. Engines, diagnosis and hints know only these.

mod automaton;
mod relation;

pub use automaton::{Automaton, Paths, State, Subtotal};
pub use relation::Relation;

use crate::grid::{Cell, Digit, DigitSet};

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

impl Primitive {
    /// Whether `cells` are all filled, with digits that break it. Equal digits in cells that must
    /// differ are left to [`crate::Peers`].
    pub fn is_broken(&self, cells: &[Cell], digits: &[Digit]) -> bool {
        let held = cells.iter().map(|&cell| digits[cell]);
        held.clone().all(|digit| !digit.is_blank())
            && !match self {
                Self::Digits(allowed) => allowed.contains(digits[cells[0]]),
                Self::Distinct => true,
                Self::Pair(relation) => relation.holds(digits[cells[0]], digits[cells[1]]),
                Self::Sum { weights, total } => {
                    held.zip(weights).map(|(digit, weight)| i32::from(digit) * weight).sum::<i32>()
                        == *total
                }
                Self::Combination(sets) => sets.contains(&held.collect()),
                Self::Sequence(automaton) => automaton.accepts(held),
            }
    }

    /// Strikes out what this primitive alone rules out. There is a set for each of its cells.
    pub fn narrow(&self, candidates: &mut [DigitSet], paths: &mut Paths) {
        match self {
            Self::Digits(allowed) => candidates[0] &= *allowed,
            Self::Distinct => {}
            Self::Pair(relation) => {
                candidates[1] &= relation.partners(0, candidates[0]);
                candidates[0] &= relation.partners(1, candidates[1]);
            }
            Self::Sum { weights, total } => narrow_to_bounds(weights, *total, candidates),
            Self::Combination(sets) => {
                let fits =
                    |set: &&DigitSet| candidates.iter().all(|&own| !(own & **set).is_empty());
                let usable = sets.iter().filter(fits).fold(DigitSet::EMPTY, |all, &set| all | set);
                candidates.iter_mut().for_each(|own| *own &= usable);
            }
            Self::Sequence(automaton) => automaton.narrow(candidates, paths),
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
