//! Locked candidates: all of a digit's spots in one house lie in another house.

use super::confinement::Confinement;
use crate::explain::kit::*;

const DIRECT_POINTING: Technique = Technique::new("direct_pointing", 17);
const DIRECT_CLAIMING: Technique = Technique::new("direct_claiming", 19);
const POINTING: Technique = Technique::new("pointing", 26);
const CLAIMING: Technique = Technique::new("claiming", 28);
const COMMON_PEER: Technique = Technique::new("common_peer", 29);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[DIRECT_POINTING, DIRECT_CLAIMING], direct).placing(),
        Method::new(&[POINTING, CLAIMING], find),
        Method::new(&[COMMON_PEER], common_peer).needing(Needs::OtherSight),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyLocked, WhyDirectLocked, WhyCommonPeer } }

/// `digit` must go where `base` crosses `cover`, so it leaves the rest of `cover`.
#[derive(Clone, Copy)]
struct Locked {
    digit: Digit,
    base: HouseId,
    cover: HouseId,
}

fn find(board: &Board, search: &mut Search) -> Flow {
    for locked in all(board) {
        let technique = if board.geometry.is_line(locked.base) { CLAIMING } else { POINTING };
        let step = Step::new(technique, locked.about(board, Words::WhyLocked));
        let step = show(step, board, locked.base, locked.digit);
        search.report(step.removing(&locked.removals(board)))?;
    }
    GO_ON
}

/// Locked candidates that leave the digit one spot in another house of the base's kind.
fn direct(board: &Board, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    for locked @ Locked { digit, base, cover } in all(board) {
        for house in board.houses().filter(|&house| geometry.kind(house) == geometry.kind(base)) {
            let lost = geometry.overlap(house, cover) & !geometry.overlap(house, base);
            let spots = board.spots(house, digit);
            if spots & lost == 0 || !has_one(spots & !lost) {
                continue;
            }
            let technique = if geometry.is_line(base) { DIRECT_CLAIMING } else { DIRECT_POINTING };
            let cell = geometry.first_cell(house, spots & !lost);
            let reason = locked.about(board, Words::WhyDirectLocked);
            let step = Step::new(technique, reason.nested("other", board.house_name(house)))
                .marking(&board.at(house, lost, digit), Role::Off);
            let step =
                show(step, board, base, digit).resting_on(board, &[Choice::Place(house, digit)]);
            search.report(step.placing(Candidate { cell, digit }))?;
        }
    }
    GO_ON
}

/// A cell that sees all of a digit's spots in a house, though by way of different houses.
fn common_peer(board: &Board, search: &mut Search) -> Flow {
    for house in board.houses() {
        for digit in board.all_digits().filter(|&digit| has_several(board.spots(house, digit))) {
            let spots = board.spots(house, digit);
            let remove = board.seeing_spots(house, spots, digit);
            if !remove.is_empty() {
                let reason = board.about_house(Words::WhyCommonPeer, house).digit("digit", digit);
                let places = board.names(&board.geometry.cells_at(house, spots));
                let step = Step::new(COMMON_PEER, reason.with("cells", places));
                search.report(show(step, board, house, digit).removing(&remove))?;
            }
        }
    }
    GO_ON
}

pub fn confinements(board: &Board) -> Vec<Confinement> {
    let confinement = |locked: Locked| Confinement {
        bases: vec![Choice::Place(locked.base, locked.digit)],
        covers: vec![locked.cover],
        remove: locked.removals(board),
    };
    all(board).into_iter().map(confinement).collect()
}

/// All that remove something, with those based on boxes first.
fn all(board: &Board) -> Vec<Locked> {
    let geometry = board.geometry;
    let (mut pointing, mut claiming) = (Vec::new(), Vec::new());
    for base in board.houses() {
        let found = if geometry.is_line(base) { &mut claiming } else { &mut pointing };
        for (&spots, digit) in board.spots_by_digit(base).iter().zip(board.all_digits()) {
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

    fn about(self, board: &Board, code: Words) -> Message {
        let message = board.about_house(code, self.base).digit("digit", self.digit);
        let places = board.geometry.cells_at(self.base, board.spots(self.base, self.digit));
        message.nested("cover", board.house_name(self.cover)).with("cells", board.names(&places))
    }
}
