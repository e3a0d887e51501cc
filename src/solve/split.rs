//! Cuts one search into parts that share no solution and together have them all.
//!
//! The largest part is cut again and again, by giving one of its cells each digit in turn. Sizes
//! are estimates: they decide how even the parts are, never whether they are right.

use super::{Budget, End, Goal, search};
use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::puzzle::{Layout, Puzzle};
use std::collections::BinaryHeap;

/// The work spent on finding out whether a part has no solution, or only one.
const PROBE_WORK: u64 = 20_000;
const SCALING_ROUNDS: usize = 12;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    /// Its estimated share of the solutions, out of `u64::MAX`; 0 once it is not worth cutting.
    share: u64,
    givens: Vec<Digit>,
}

/// About `wanted` parts, largest first; fewer if solutions or budget run short.
/// A puzzle that cannot be cut is its own only part.
pub fn split(layout: &Layout, puzzle: &Puzzle, wanted: usize, budget: &mut Budget) -> Vec<Puzzle> {
    let mut cutter = Cutter { layout, marks: puzzle.starting_candidates(), budget };
    let mut parts = BinaryHeap::from_iter(cutter.probe(puzzle.givens.clone(), u64::MAX));
    while parts.len() < wanted
        && parts.peek().is_some_and(|largest| largest.share > 0)
        && !cutter.budget.is_spent()
    {
        let largest = parts.pop().expect("it was just seen");
        parts.extend(cutter.cut(largest, wanted - parts.len()));
    }
    if parts.len() < 2 {
        return vec![puzzle.clone()];
    }
    std::iter::from_fn(|| parts.pop())
        .map(|part| Puzzle { givens: part.givens, ..puzzle.clone() })
        .collect()
}

struct Cutter<'a, 'b> {
    layout: &'a Layout,
    marks: Vec<DigitSet>,
    budget: &'a mut Budget<'b>,
}

impl Cutter<'_, '_> {
    fn candidates(&self, givens: &[Digit]) -> Vec<DigitSet> {
        let of_cell = |(cell, &given): (Cell, &Digit)| match given {
            Digit::BLANK => self.marks[cell] & self.layout.allowed(givens, cell),
            digit => DigitSet::only(digit),
        };
        givens.by_cell().map(of_cell).collect()
    }

    /// The part with these givens, unless it is soon seen to have no solution.
    fn probe(&mut self, givens: Vec<Digit>, share: u64) -> Option<Part> {
        let candidates = self.candidates(&givens);
        let count = |budget: &mut Budget| search(self.layout, &candidates, Goal::count(2), budget);
        let found = self.budget.lend(PROBE_WORK, count);
        match found.end {
            End::Exhausted => (found.count > 0).then_some(Part { share: 0, givens }),
            End::Limit | End::OutOfBudget => Some(Part { share: share.max(1), givens }),
        }
    }

    /// Cuts the part at its most even cell, into no more than `room` pieces if it can.
    fn cut(&mut self, part: Part, room: usize) -> Vec<Part> {
        let candidates = self.candidates(&part.givens);
        let chances = chances(self.layout, &candidates);
        let chances_of =
            |cell: Cell| &chances[cell.index() * self.layout.size()..][..self.layout.size()];
        let cost = |&cell: &Cell| {
            let pieces = candidates[cell].len();
            let likeliest = chances_of(cell).iter().copied().fold(0.0, f64::max);
            // Few pieces are preferred, since each can still be cut where that suits it best.
            let unevenness = likeliest * pieces as f64 + 0.1 * pieces as f64;
            (pieces.saturating_sub(room), (unevenness * 1000.0) as u32)
        };
        let open = candidates.cells().filter(|&cell| candidates[cell].len() > 1);
        let Some(cell) = open.min_by_key(cost) else {
            return vec![Part { share: 0, ..part }];
        };
        let chance = |digit: Digit| chances_of(cell)[digit.index()];
        let piece = |digit| {
            let mut givens = part.givens.clone();
            givens[cell] = digit;
            self.probe(givens, (part.share as f64 * chance(digit)) as u64)
        };
        let mut pieces: Vec<Part> = candidates[cell].iter().filter_map(piece).collect();
        // What was expected of the pieces that came to nothing goes to the others.
        let left: f64 = pieces.iter().map(|piece| piece.share as f64).sum();
        for piece in pieces.iter_mut().filter(|piece| piece.share > 0) {
            piece.share = ((part.share as f64 * piece.share as f64 / left) as u64).max(1);
        }
        pieces
    }
}

/// For each cell and digit, about what share of the solutions has the digit there.
///
/// In the true shares, each cell adds up to 1, and so does each digit over each house. Scaling
/// to one of these sums after another (Sinkhorn's method) comes near them.
fn chances(layout: &Layout, candidates: &[DigitSet]) -> Vec<f64> {
    let size = layout.size();
    let digits = |set: DigitSet| Digit::all(size).map(move |digit| f64::from(set.contains(digit)));
    let mut chances: Vec<f64> = candidates.iter().copied().flat_map(digits).collect();
    let mut sums = vec![0.0; size];
    for _ in 0..SCALING_ROUNDS {
        for house in layout.houses() {
            sums.fill(f64::MIN_POSITIVE);
            for &cell in &house.cells {
                sums.iter_mut()
                    .zip(&chances[cell.index() * size..])
                    .for_each(|(sum, chance)| *sum += chance);
            }
            for &cell in &house.cells {
                chances[cell.index() * size..]
                    .iter_mut()
                    .zip(&sums)
                    .for_each(|(chance, sum)| *chance /= sum);
            }
        }
        for of_cell in chances.chunks_mut(size) {
            let sum = of_cell.iter().sum::<f64>() + f64::MIN_POSITIVE;
            of_cell.iter_mut().for_each(|chance| *chance /= sum);
        }
    }
    chances
}
