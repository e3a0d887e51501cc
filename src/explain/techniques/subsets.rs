//! Naked and hidden subsets: in one house, some cells and as many digits belong to each other.

use super::Lock;
use crate::explain::ExplainCode::{self, *};
use crate::explain::geometry::{HouseId, Spots};
use crate::explain::masks::{Subset, Subsets, bits, has_one};
use crate::explain::{Board, Candidate, Choice, Rating, Role, Step, Technique};
use crate::message::Message;
use crate::puzzle::DigitSet;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The cells can hold no other digits.
    Naked,
    /// The digits can go in no other cells.
    Hidden,
}

struct Found {
    house: HouseId,
    spots: Spots,
    digits: DigitSet,
    lock: Lock,
}

pub fn naked(board: &Board, count: usize) -> Option<Step> {
    use Technique::{NakedPair, NakedQuad, NakedTriple};
    let (technique, rating) = [(NakedPair, 30), (NakedTriple, 36), (NakedQuad, 50)][count - 2];
    let found = all(board, Kind::Naked, count).into_iter().next()?;
    let step = Step::new(technique, Rating(rating), found.about(board, WhyNakedSubset));
    Some(found.show(step, board).removing(&found.lock.remove))
}

pub fn hidden(board: &Board, count: usize) -> Option<Step> {
    use Technique::{HiddenPair, HiddenQuad, HiddenTriple};
    let (technique, rating) = [(HiddenPair, 34), (HiddenTriple, 40), (HiddenQuad, 54)][count - 2];
    let found = all(board, Kind::Hidden, count).into_iter().next()?;
    let step = Step::new(technique, Rating(rating), found.about(board, WhyHiddenSubset));
    Some(found.show(step, board).removing(&found.lock.remove))
}

/// A hidden subset that leaves another digit one spot in its house.
pub fn direct(board: &Board, count: usize) -> Option<Step> {
    use Technique::{DirectHiddenPair, DirectHiddenTriple};
    let (technique, rating) = [(DirectHiddenPair, 20), (DirectHiddenTriple, 25)][count - 2];
    for found in all(board, Kind::Hidden, count) {
        let left = |digit| board.spots(found.house, digit) & !found.spots;
        let Some(gone) = found.lock.remove.iter().find(|gone| has_one(left(gone.digit))) else {
            continue;
        };
        let digit = gone.digit;
        let cell = board.geometry.first_cell(found.house, left(digit));
        let cells = board.geometry.cells_at(found.house, found.spots);
        let reason = found.about(board, WhyDirectHidden).digit("digit", digit);
        let step = Step::new(technique, Rating(rating), reason)
            .marking(&board.among(&cells, DigitSet::only(digit)), Role::Off);
        let step = found.show(step, board).resting_on(board, &[Choice::Place(found.house, digit)]);
        return Some(step.placing(Candidate { cell, digit }));
    }
    None
}

pub fn locks(board: &Board, kind: Kind, count: usize) -> Vec<Lock> {
    all(board, kind, count).into_iter().map(|found| found.lock).collect()
}

/// All that remove something, with those in boxes first.
fn all(board: &Board, kind: Kind, count: usize) -> Vec<Found> {
    let mut found = Vec::new();
    for house in board.houses().rev() {
        if board.open_spots(house).count_ones() as usize <= count {
            continue;
        }
        let subsets = match kind {
            Kind::Naked => Subsets::new(board.digits_by_spot(house), count, count),
            Kind::Hidden => Subsets::new(board.spots_by_digit(house).iter().copied(), count, count),
        };
        found.extend(subsets.filter_map(|subset| Found::new(board, house, kind, subset)));
    }
    found
}

impl Found {
    fn new(board: &Board, house: HouseId, kind: Kind, subset: Subset) -> Option<Self> {
        let (spots, digits) = match kind {
            Kind::Naked => (subset.chosen, DigitSet::from_bits(subset.union)),
            Kind::Hidden => (subset.union, DigitSet::from_bits(subset.chosen)),
        };
        let (losers, lost) = match kind {
            Kind::Naked => (board.open_spots(house) & !spots, digits),
            Kind::Hidden => (spots, DigitSet::all(board.size()) - digits),
        };
        let cells = board.geometry.cells(house);
        bits(losers).find(|&index| !(board.candidates(cells[index]) & lost).is_empty())?;
        let bases = match kind {
            Kind::Naked => bits(spots).map(|index| Choice::Cell(cells[index])).collect(),
            Kind::Hidden => digits.iter().map(|digit| Choice::Place(house, digit)).collect(),
        };
        let remove = board.among(&board.geometry.cells_at(house, losers), lost);
        Some(Self { house, spots, digits, lock: Lock { bases, covers: vec![house], remove } })
    }

    fn about(&self, board: &Board, code: ExplainCode) -> Message {
        let cells = board.geometry.cells_at(self.house, self.spots);
        let message = board.about_house(code, self.house).digits("digits", self.digits);
        message.cells("cells", &cells, board.size())
    }

    fn show(&self, step: Step, board: &Board) -> Step {
        step.looking(board.about_house(LookHouse, self.house), board.geometry.cells(self.house))
            .resting_on(board, &self.lock.bases)
    }
}
