//! The proof checker's part for clues. It tries every digit in every cell, and works out each
//! innie and outie again from the houses and the conditions that it is said to come from.

use super::proof_checker::Checker;
use shudu::internals::explain::{Board, Candidate, Choice, Node};
use shudu::internals::grid::{Cell, Digit, DigitSet};
use shudu::internals::layout::{Condition, Primitive};
use std::collections::{BTreeMap, BTreeSet};

/// Other tests hold `is_broken` to the oracle.
pub enum Demand<'a> {
    Condition(&'a Condition),
    Sum(BTreeMap<Cell, i32>, i32),
}

type Options = BTreeMap<Cell, DigitSet>;

pub fn cells_of(demands: &[Demand]) -> BTreeSet<Cell> {
    let cells = |demand: &Demand| match demand {
        Demand::Condition(condition) => condition.cells.clone(),
        Demand::Sum(terms, _) => terms.keys().copied().collect(),
    };
    demands.iter().flat_map(cells).collect()
}

/// An empty cell may hold any digit, unless the line counts on its candidates.
pub fn counted_on(cell: Cell, node: &Node, board: &Board) -> DigitSet {
    match board.digits()[cell] {
        Digit::BLANK if node.bases.contains(&Choice::Cell(cell)) => board.candidates(cell),
        Digit::BLANK => DigitSet::all(board.size()),
        digit => DigitSet::only(digit),
    }
}

impl Checker {
    pub(super) fn demands(&self, clue: usize, board: &Board) -> Vec<Demand<'_>> {
        let clue = &board.geometry.clues[clue];
        let Some(leftover) = clue.leftover() else {
            let demand = |index: usize| match self.conditions[index].primitive {
                Primitive::Sum { .. } => {
                    let (terms, total) = self.equation(index);
                    Demand::Sum(terms.into_iter().collect(), total)
                }
                _ => Demand::Condition(&self.conditions[index]),
            };
            return clue.conditions().map(demand).collect();
        };
        let (mut terms, mut total) = (BTreeMap::new(), 0);
        for &house in &leftover.zone {
            self.houses[house].iter().for_each(|&cell| *terms.entry(cell).or_insert(0) += 1);
            total += (1..=self.size as i32).sum::<i32>();
        }
        for &(index, sign) in &leftover.taken {
            let (own, own_total) = self.equation(index);
            own.into_iter()
                .for_each(|(cell, weight)| *terms.entry(cell).or_insert(0) -= sign * weight);
            total -= sign * own_total;
        }
        terms.retain(|_, weight| *weight != 0);
        vec![Demand::Sum(terms, total)]
    }

    fn equation(&self, condition: usize) -> (Vec<(Cell, i32)>, i32) {
        let Condition { cells, primitive, .. } = &self.conditions[condition];
        match primitive {
            Primitive::Sum { weights, total } => {
                (cells.iter().copied().zip(weights.clone()).collect(), *total)
            }
            Primitive::Pair(relation) => {
                let pairs =
                    Digit::all(self.size).flat_map(|a| Digit::all(self.size).map(move |b| (a, b)));
                let totals = pairs
                    .filter(|&(a, b)| relation.holds(a, b))
                    .map(|(a, b)| i32::from(a) + i32::from(b));
                let totals: Vec<i32> = totals.collect::<BTreeSet<_>>().into_iter().collect();
                assert_eq!(totals.len(), 1, "a pair is taken for a sum");
                (vec![(cells[0], 1), (cells[1], 1)], totals[0])
            }
            _ => panic!("a condition is taken for a sum"),
        }
    }

    /// Whether some filling meets the demands, has no digit twice in sight, and is accepted.
    pub(super) fn can_fill(
        &self,
        demands: &[Demand],
        options: Options,
        accepts: &mut dyn FnMut(&[Digit]) -> bool,
    ) -> bool {
        self.fill(demands, options, &mut vec![Digit::BLANK; self.sees.len()], accepts)
    }

    fn fill(
        &self,
        demands: &[Demand],
        mut options: Options,
        digits: &mut [Digit],
        accepts: &mut dyn FnMut(&[Digit]) -> bool,
    ) -> bool {
        let may_hold = |demand: &Demand| match demand {
            Demand::Condition(condition) => !condition.is_broken(digits),
            Demand::Sum(terms, total) => {
                let (mut least, mut most) = (0, 0);
                for (&cell, weight) in terms {
                    let own =
                        options.get(&cell).copied().unwrap_or_else(|| DigitSet::only(digits[cell]));
                    let [low, high] =
                        [own.lowest(), own.highest()].map(|it| it.map_or(0, i32::from) * weight);
                    (least, most) = (least + low.min(high), most + low.max(high));
                }
                (least..=most).contains(total)
            }
        };
        if !demands.iter().all(may_hold) {
            return false;
        }
        let Some((&cell, &own)) = options.iter().min_by_key(|(_, own)| own.len()) else {
            return accepts(digits);
        };
        options.remove(&cell);
        let is_filled = own.iter().any(|digit| {
            let mut rest = options.clone();
            rest.iter_mut()
                .filter(|(other, _)| self.sees[cell][**other])
                .for_each(|(_, own)| *own -= DigitSet::only(digit));
            digits[cell] = digit;
            self.fill(demands, rest, digits, accepts)
        });
        digits[cell] = Digit::BLANK;
        is_filled
    }

    /// Whether the zone can have its total with this candidate, each clue being filled by itself.
    pub(super) fn can_total(
        &self,
        zone: &[usize],
        clues: &[usize],
        prime: Option<u8>,
        truth: Candidate,
        node: &Node,
        board: &Board,
    ) -> bool {
        let amount = |digit: Digit| match prime {
            None => u32::from(digit),
            Some(prime) => {
                let divided = |n: &u8| n.is_multiple_of(prime).then(|| n / prime);
                std::iter::successors(Some(digit.value()), divided).count() as u32 - 1
            }
        };
        let options = |cell: Cell| match cell == truth.cell {
            true => DigitSet::only(truth.digit),
            false => counted_on(cell, node, board),
        };
        let mut loose: Vec<Cell> =
            zone.iter().flat_map(|&house| self.houses[house].clone()).collect();
        let mut parts: Vec<BTreeSet<u32>> = Vec::new();
        for demands in clues.iter().map(|&clue| self.demands(clue, board)) {
            let (cells, mut amounts) = (cells_of(&demands), BTreeSet::new());
            let inside: Vec<Cell> = loose.extract_if(.., |cell| cells.contains(cell)).collect();
            self.can_fill(
                &demands,
                cells.iter().map(|&cell| (cell, options(cell))).collect(),
                &mut |digits| {
                    amounts.insert(inside.iter().map(|&cell| amount(digits[cell])).sum());
                    false
                },
            );
            parts.push(amounts);
        }
        parts.extend(loose.into_iter().map(|cell| options(cell).iter().map(amount).collect()));
        let add = |all: BTreeSet<u32>, part: &BTreeSet<u32>| {
            all.iter().flat_map(|a| part.iter().map(move |b| a + b)).collect()
        };
        let total = zone.len() as u32 * Digit::all(self.size).map(amount).sum::<u32>();
        parts.iter().fold(BTreeSet::from([0]), add).contains(&total)
    }
}
