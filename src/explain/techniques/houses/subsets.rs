//! Naked and hidden subsets: in one house, some cells and as many digits belong to each other.

use super::confinement::Confinement;
use crate::explain::kit::*;
use crate::explain::masks::Subset;

const DIRECT_PAIR: Technique = Technique::new("direct_hidden_pair", 20);
const DIRECT_TRIPLE: Technique = Technique::new("direct_hidden_triple", 25);
const NAKED_PAIR: Technique = Technique::new("naked_pair", 30);
const NAKED_TRIPLE: Technique = Technique::new("naked_triple", 36);
const NAKED_QUAD: Technique = Technique::new("naked_quad", 50);
const HIDDEN_PAIR: Technique = Technique::new("hidden_pair", 34);
const HIDDEN_TRIPLE: Technique = Technique::new("hidden_triple", 40);
const HIDDEN_QUAD: Technique = Technique::new("hidden_quad", 54);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[DIRECT_PAIR], |b, s| direct(b, s, DIRECT_PAIR, 2)).placing(),
        Method::new(&[DIRECT_TRIPLE], |b, s| direct(b, s, DIRECT_TRIPLE, 3)).placing(),
        Method::new(&[NAKED_PAIR], |b, s| find(b, s, NAKED_PAIR, Kind::Naked, 2)),
        Method::new(&[NAKED_TRIPLE], |b, s| find(b, s, NAKED_TRIPLE, Kind::Naked, 3)),
        Method::new(&[NAKED_QUAD], |b, s| find(b, s, NAKED_QUAD, Kind::Naked, 4)),
        Method::new(&[HIDDEN_PAIR], |b, s| find(b, s, HIDDEN_PAIR, Kind::Hidden, 2)),
        Method::new(&[HIDDEN_TRIPLE], |b, s| find(b, s, HIDDEN_TRIPLE, Kind::Hidden, 3)),
        Method::new(&[HIDDEN_QUAD], |b, s| find(b, s, HIDDEN_QUAD, Kind::Hidden, 4)),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { LookHouse, WhyNakedSubset, WhyHiddenSubset, WhyDirectHidden } }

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
    confinement: Confinement,
}

fn find(
    board: &Board,
    search: &mut Search,
    technique: Technique,
    kind: Kind,
    count: usize,
) -> Flow {
    let code = if kind == Kind::Naked { Words::WhyNakedSubset } else { Words::WhyHiddenSubset };
    let mut all = all(board, kind, count);
    if search.wanted == Wanted::Every {
        all = merged(all);
    }
    for found in all {
        let houses = board.house_names(&found.confinement.covers);
        let step = Step::new(technique, found.about(board, code).with("houses", houses));
        search.report(found.show(step, board).removing(&found.confinement.remove))?;
    }
    GO_ON
}

/// Cells that lie in a box and in a line are one naked subset, with the removals of both.
fn merged(all: Vec<Found>) -> Vec<Found> {
    let mut merged: Vec<Found> = Vec::new();
    for mut found in all {
        match merged.iter_mut().find(|known| known.confinement.bases == found.confinement.bases) {
            Some(known) => {
                known.confinement.covers.push(found.house);
                known.confinement.remove.append(&mut found.confinement.remove);
            }
            None => merged.push(found),
        }
    }
    merged
}

/// A hidden subset that leaves another digit one spot in its house.
fn direct(board: &Board, search: &mut Search, technique: Technique, count: usize) -> Flow {
    for found in all(board, Kind::Hidden, count) {
        let left = |digit| board.spots(found.house, digit) & !found.spots;
        let mut digits = Vec::new();
        found.confinement.remove.iter().for_each(|gone| push_new(&mut digits, gone.digit));
        for digit in digits.into_iter().filter(|&digit| has_one(left(digit))) {
            let cell = board.geometry.first_cell(found.house, left(digit));
            let reason = found.about(board, Words::WhyDirectHidden).digit("digit", digit);
            let step = Step::new(technique, reason)
                .marking(&board.at(found.house, found.spots, digit), Role::Off);
            let step = found.show(step, board);
            let step = step.resting_on(board, &[Choice::Place(found.house, digit)]);
            search.report(step.placing(Candidate { cell, digit }))?;
        }
    }
    GO_ON
}

pub fn confinements(board: &Board, kind: Kind, count: usize) -> Vec<Confinement> {
    all(board, kind, count).into_iter().map(|found| found.confinement).collect()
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
        Some(Self {
            house,
            spots,
            digits,
            confinement: Confinement { bases, covers: vec![house], remove },
        })
    }

    fn about(&self, board: &Board, code: Words) -> Message {
        let cells = board.geometry.cells_at(self.house, self.spots);
        let message = board.about_house(code, self.house).digits("digits", self.digits);
        message.with("cells", board.names(&cells)).number("count", cells.len())
    }

    fn show(&self, step: Step, board: &Board) -> Step {
        step.looking(
            board.about_house(Words::LookHouse, self.house),
            board.geometry.cells(self.house),
        )
        .resting_on(board, &self.confinement.bases)
    }
}
