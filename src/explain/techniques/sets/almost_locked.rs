//! Almost locked sets: cells of one house with just one digit too many. If they lose any digit,
//! they hold all the others.

use crate::explain::kit::*;
use crate::explain::masks::LARGEST_SUBSET;
use crate::explain::techniques::chains::proof::{self, Strong};
use crate::explain::techniques::chains::sight::{EndId, Ends};

/// Sets in a large grid are far too many to pair up, beyond this size.
const LARGEST_IN_LARGE_GRID: usize = 3;

pub struct Als {
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
    /// The places of each of those digits, in their order.
    ends: Vec<EndId>,
}

impl Als {
    #[inline]
    pub fn end(&self, digit: Digit) -> EndId {
        self.ends[(self.digits.bits() & (DigitSet::only(digit).bits() - 1)).count_ones() as usize]
    }

    /// The digits that cannot be in both sets.
    #[inline]
    pub fn exclusive_with(&self, other: &Self, ends: &Ends) -> DigitSet {
        let common = (self.digits & other.digits).iter();
        common.filter(|&digit| ends.are_rivals(self.end(digit), other.end(digit))).collect()
    }

    /// Adds the candidates for these digits that see all their places in both sets.
    #[inline]
    pub fn add_targets(
        &self,
        other: &Self,
        digits: DigitSet,
        ends: &Ends,
        targets: &mut Vec<Candidate>,
    ) {
        for digit in (self.digits & other.digits & digits).iter() {
            ends.add_targets(self.end(digit), other.end(digit), targets);
        }
    }
}

/// Every set of up to `largest` cells, once, and the smallest first.
pub fn all(board: &Board, largest: usize, ends: &mut Ends) -> Vec<Als> {
    let geometry = board.geometry;
    let most = if board.size() > 9 { LARGEST_IN_LARGE_GRID } else { LARGEST_SUBSET };
    let mut sets = Vec::new();
    for count in 1..=largest.min(most) {
        for house in board.houses().filter(|&h| board.open_spots(h).count_ones() as usize > count) {
            for subset in Subsets::new(board.digits_by_spot(house), count, count + 1) {
                let cells = geometry.cells_at(house, subset.chosen);
                if geometry.houses_with(&cells).next() == Some(house) {
                    let digits = DigitSet::from_bits(subset.union);
                    let places = digits.iter().map(|digit| ends.add(house, subset.chosen, digit));
                    sets.push(Als { cells, digits, ends: places.collect() });
                }
            }
        }
    }
    sets
}

/// Shades and outlines the sets, and marks their digits: those in `certain` as the ones to watch.
pub fn drawn(mut step: Step, board: &Board, sets: &[&Als], certain: DigitSet) -> Step {
    for set in sets {
        step = step.shading(&set.cells).outlining(ShapeRole::Set, &set.cells, set.digits);
        step = step.marking(&board.among(&set.cells, certain), Role::On);
        step = step.marking(&board.all_among(&set.cells), Role::Pattern);
    }
    step
}

/// Proves, for each digit among the targets, the chain that enters the first set by that digit,
/// passes from set to set by `joints`, and leaves the last set by that digit again.
pub fn proof(board: &Board, sets: &[&Als], joints: &[Digit], targets: &[Candidate]) -> Proof {
    let mut proof = Proof::default();
    for digit in digits_of(targets).iter() {
        let digits = [&[digit], joints, &[digit]].concat();
        let link =
            |(set, pair): (&&Als, &[Digit])| Strong::in_cells(board, &set.cells, pair[0], pair[1]);
        let links: Vec<Strong> = sets.iter().zip(digits.windows(2)).map(link).collect();
        let own: Vec<Candidate> = targets.iter().copied().filter(|c| c.digit == digit).collect();
        proof::write(&links, &own, board, &mut proof);
    }
    proof
}
