//! Locked candidates: all of a digit's spots in one house lie in another house.

use super::Lock;
use crate::explain::ExplainCode::{self, *};
use crate::explain::geometry::HouseId;
use crate::explain::masks::{has_one, has_several};
use crate::explain::{Board, Candidate, Choice, Rating, Role, Step, Technique};
use crate::message::Message;
use crate::puzzle::{Digit, DigitSet};

/// `digit` must go where `base` crosses `cover`, so it leaves the rest of `cover`.
#[derive(Clone, Copy)]
struct Locked {
    digit: Digit,
    base: HouseId,
    cover: HouseId,
}

pub fn find(board: &Board) -> Option<Step> {
    let locked = *all(board).first()?;
    let (technique, rating) = match board.geometry.is_line(locked.base) {
        false => (Technique::Pointing, 26),
        true => (Technique::Claiming, 28),
    };
    let step = Step::new(technique, Rating(rating), locked.about(board, WhyLocked));
    Some(show(step, board, locked.base, locked.digit).removing(&locked.removals(board)))
}

/// Locked candidates that leave the digit one spot in another house of the base's kind.
pub fn direct(board: &Board) -> Option<Step> {
    let geometry = board.geometry;
    for locked @ Locked { digit, base, cover } in all(board) {
        for house in board.houses().filter(|&house| geometry.kind(house) == geometry.kind(base)) {
            let lost = geometry.overlap(house, cover) & !geometry.overlap(house, base);
            let spots = board.spots(house, digit);
            if spots & lost == 0 || !has_one(spots & !lost) {
                continue;
            }
            let (technique, rating) = match geometry.is_line(base) {
                false => (Technique::DirectPointing, 17),
                true => (Technique::DirectClaiming, 19),
            };
            let cell = geometry.first_cell(house, spots & !lost);
            let reason =
                locked.about(board, WhyDirectLocked).nested("other", board.house_name(house));
            let crossed =
                board.among(&geometry.cells_at(house, spots & lost), DigitSet::only(digit));
            let step = Step::new(technique, Rating(rating), reason).marking(&crossed, Role::Off);
            let step =
                show(step, board, base, digit).resting_on(board, &[Choice::Place(house, digit)]);
            return Some(step.placing(Candidate { cell, digit }));
        }
    }
    None
}

/// A cell that sees all of a digit's spots in a house, though by way of different houses.
pub fn common_peer(board: &Board) -> Option<Step> {
    for house in board.houses() {
        for digit in board.all_digits().filter(|&digit| has_several(board.spots(house, digit))) {
            let remove = board.seeing_spots(house, board.spots(house, digit), digit);
            if !remove.is_empty() {
                let reason = board.about_house(WhyCommonPeer, house).digit("digit", digit);
                let step = Step::new(Technique::CommonPeer, Rating(29), reason);
                return Some(show(step, board, house, digit).removing(&remove));
            }
        }
    }
    None
}

pub fn locks(board: &Board) -> Vec<Lock> {
    let lock = |locked: Locked| Lock {
        bases: vec![Choice::Place(locked.base, locked.digit)],
        covers: vec![locked.cover],
        remove: locked.removals(board),
    };
    all(board).into_iter().map(lock).collect()
}

/// All that remove something, with those based on boxes first.
fn all(board: &Board) -> Vec<Locked> {
    let geometry = board.geometry;
    let (mut pointing, mut claiming) = (Vec::new(), Vec::new());
    for base in board.houses() {
        let found = if geometry.is_line(base) { &mut claiming } else { &mut pointing };
        for (&spots, digit) in board.spots_by_digit(base).iter().zip(1..) {
            if !has_several(spots) {
                continue;
            }
            for &cover in geometry.layout.houses_of(geometry.first_cell(base, spots)) {
                if spots & !geometry.overlap(base, cover) == 0
                    && board.spots(cover, digit) & !geometry.overlap(cover, base) != 0
                {
                    found.push(Locked { digit, base, cover });
                }
            }
        }
    }
    pointing.append(&mut claiming);
    pointing
}

fn show(step: Step, board: &Board, house: HouseId, digit: Digit) -> Step {
    let look = board.about_house(LookDigitInHouse, house).digit("digit", digit);
    step.looking(look, board.geometry.cells(house))
        .resting_on(board, &[Choice::Place(house, digit)])
}

impl Locked {
    fn removals(self, board: &Board) -> Vec<Candidate> {
        let outside =
            board.spots(self.cover, self.digit) & !board.geometry.overlap(self.cover, self.base);
        board.among(&board.geometry.cells_at(self.cover, outside), DigitSet::only(self.digit))
    }

    fn about(self, board: &Board, code: ExplainCode) -> Message {
        let message = board.about_house(code, self.base).digit("digit", self.digit);
        message.nested("cover", board.house_name(self.cover))
    }
}
