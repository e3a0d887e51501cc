//! A choice with one option left.

use crate::explain::ExplainCode::*;
use crate::explain::geometry::HouseId;
use crate::explain::masks::has_one;
use crate::explain::{Board, Candidate, Choice, Rating, Step, Technique};
use crate::message::Message;
use crate::puzzle::Digit;

pub fn last_digit(board: &Board) -> Option<Step> {
    let house = board.houses().find(|&house| has_one(board.open_spots(house)))?;
    let cell = board.geometry.first_cell(house, board.open_spots(house));
    let placed = Candidate { cell, digit: board.candidates(cell).single()? };
    let reason = board.about(WhyLastDigit, placed).nested("house", board.house_name(house));
    let step = Step::new(Technique::LastDigit, Rating(10), reason);
    Some(in_house(step, board, board.about_house(LookLastDigit, house), house).placing(placed))
}

/// A hidden single in a house of the kind that has this rating.
pub fn hidden(board: &Board, rating: Rating) -> Option<Step> {
    let houses = board.houses().filter(|&house| hidden_rating(board, house) == rating);
    let (house, index) = houses.into_iter().find_map(|house| {
        Some((house, board.spots_by_digit(house).iter().position(|&spots| has_one(spots))?))
    })?;
    let base = Choice::Place(house, index as Digit + 1);
    let placed = board.members(base).next()?;
    let reason = board.about(WhyHiddenSingle, placed).nested("house", board.house_name(house));
    let step = Step::new(Technique::HiddenSingle, rating, reason).resting_on(board, &[base]);
    Some(in_house(step, board, board.about_house(LookHiddenSingle, house), house).placing(placed))
}

/// Lines are harder to scan than boxes, except in a Latin square, where they are all there is.
fn hidden_rating(board: &Board, house: HouseId) -> Rating {
    let has_boxes = board.geometry.layout.has_boxes();
    Rating(if has_boxes && board.geometry.is_line(house) { 15 } else { 12 })
}

pub fn naked(board: &Board) -> Option<Step> {
    let cell = board.cells().find(|&cell| has_one(board.candidates(cell).bits()))?;
    let placed = Candidate { cell, digit: board.candidates(cell).lowest()? };
    let houses = board.geometry.layout.houses_of(cell).iter().copied();
    let fullest = houses.min_by_key(|&house| board.open_spots(house).count_ones())?;
    let step = Step::new(Technique::NakedSingle, Rating(23), board.about(WhyNakedSingle, placed));
    let step = step.resting_on(board, &[Choice::Cell(cell)]).placing(placed);
    Some(in_house(step, board, board.about_house(LookNakedSingle, fullest), fullest))
}

/// Places the singles that one pass meets, and says whether there were any.
pub fn place_all(board: &mut Board) -> bool {
    let mut placed = false;
    for cell in board.cells() {
        if let Some(digit) = board.candidates(cell).single() {
            board.place(Candidate { cell, digit });
            placed = true;
        }
    }
    for house in board.houses() {
        for digit in board.all_digits() {
            let spots = board.spots(house, digit);
            if has_one(spots) {
                board.place(Candidate { cell: board.geometry.first_cell(house, spots), digit });
                placed = true;
            }
        }
    }
    placed
}

fn in_house(step: Step, board: &Board, look: Message, house: HouseId) -> Step {
    Step { look, area: board.geometry.cells(house).to_vec(), ..step }
}
