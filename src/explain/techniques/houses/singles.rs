//! A choice with one option left.

use crate::explain::kit::*;

const LAST_DIGIT: Technique = Technique::new("last_digit", 10);
const IN_BOX: Technique = Technique::new("hidden_single", 12);
const IN_LINE: Technique = IN_BOX.rated(15);
const NAKED: Technique = Technique::new("naked_single", 23);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[LAST_DIGIT], last_digit).placing(),
        Method::new(&[IN_BOX], |board, search| hidden(board, search, IN_BOX)).placing(),
        Method::new(&[IN_LINE], |board, search| hidden(board, search, IN_LINE)).placing(),
        Method::new(&[NAKED], naked).placing(),
    ],
    sentences: Words::VARIANTS,
};

codes! {
    Words {
        LookLastDigit, LookHiddenSingle, LookNakedSingle,
        WhyLastDigit, WhyHiddenSingle, WhyNakedSingle,
    }
}

fn last_digit(board: &Board, search: &mut Search) -> Flow {
    for house in board.houses().filter(|&house| has_one(board.open_spots(house))) {
        let cell = board.geometry.first_cell(house, board.open_spots(house));
        let Some(digit) = board.candidates(cell).single() else { continue };
        let placed = Candidate { cell, digit };
        let reason =
            board.about(Words::WhyLastDigit, placed).nested("house", board.house_name(house));
        let step = Step::new(LAST_DIGIT, reason).placing(placed);
        let step = step.counting_on(&[Choice::Cell(cell)]);
        search.report(in_house(step, board, Words::LookLastDigit, house))?;
    }
    GO_ON
}

/// Lines are harder to scan than boxes, except in a Latin square, where they are all there is.
fn hidden(board: &Board, search: &mut Search, technique: Technique) -> Flow {
    let geometry = board.geometry;
    let houses = geometry.by_ease[usize::from(technique.rating == IN_LINE.rating)].iter().copied();
    for house in houses.filter(|&house| board.spots_by_digit(house).iter().any(|&it| has_one(it))) {
        for (&spots, digit) in board.spots_by_digit(house).iter().zip(board.all_digits()) {
            if has_one(spots) {
                let placed = Candidate { cell: geometry.first_cell(house, spots), digit };
                let reason = board.about(Words::WhyHiddenSingle, placed);
                let step = Step::new(technique, reason.nested("house", board.house_name(house)));
                let step = step.resting_on(board, &[Choice::Place(house, digit)]).placing(placed);
                search.report(in_house(step, board, Words::LookHiddenSingle, house))?;
            }
        }
    }
    GO_ON
}

fn naked(board: &Board, search: &mut Search) -> Flow {
    for cell in board.cells() {
        let Some(digit) = board.candidates(cell).single() else { continue };
        let placed = Candidate { cell, digit };
        let houses = board.geometry.layout.houses_of(cell).iter().copied();
        let fullest = houses.min_by_key(|&house| board.open_spots(house).count_ones());
        let step = Step::new(NAKED, board.about(Words::WhyNakedSingle, placed));
        let step = step.resting_on(board, &[Choice::Cell(cell)]).placing(placed);
        let fullest = fullest.expect("a cell lies in a row");
        search.report(in_house(step, board, Words::LookNakedSingle, fullest))?;
    }
    GO_ON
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

fn in_house(mut step: Step, board: &Board, look: Words, house: HouseId) -> Step {
    step.look = board.about_house(look, house);
    step.area = board.geometry.cells(house).to_vec();
    step
}
