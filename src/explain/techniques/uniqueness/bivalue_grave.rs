//! The bivalue universal grave: if every choice had two options, the solutions would come in
//! pairs, each taking the options that the other leaves.

use super::deadly_patterns::{Extras, Way};
use crate::explain::kit::*;

const GRAVE: Technique = Technique::new("bivalue_universal_grave", 56);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[GRAVE], find).needing(Needs::Uniqueness)],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyGrave } }

fn find(board: &Board, search: &mut Search) -> Flow {
    let Some(extras) = extras(board) else { return GO_ON };
    let mut rest = board.clone();
    extras.iter().for_each(|&extra| rest.remove(extra));
    let cells_are_pairs =
        board.cells().all(|c| !board.digits()[c].is_blank() || rest.candidates(c).len() == 2);
    let spots_are_pairs = board.houses().all(|house| {
        let mut spots = board.spots_by_digit(house).iter().zip(rest.spots_by_digit(house));
        spots.all(|(&before, after)| before == 0 || after.count_ones() == 2)
    });
    if cells_are_pairs && spots_are_pairs {
        let rate = |way| match way {
            Way::OneCell => GRAVE,
            Way::OneDigit => GRAVE.rated(57),
            Way::Subset { partners, .. } => GRAVE.rated(57 + partners),
        };
        let open = cells_of(&board.all_candidates());
        Extras::new(board, &open, &extras).offer(&rate, &|| Words::WhyGrave.message(), search);
    }
    GO_ON
}

/// The candidates that must be extra: each is a digit's third spot in a house, and the only one
/// of them in a cell with three candidates or more.
fn extras(board: &Board) -> Option<Vec<Candidate>> {
    let mut extras = Vec::new();
    for house in board.houses() {
        for digit in board.all_digits().filter(|&digit| board.spots(house, digit).count_ones() > 2)
        {
            let cells =
                bits(board.spots(house, digit)).map(|index| board.geometry.cells(house)[index]);
            let mut crowded = cells.filter(|&cell| board.candidates(cell).len() > 2);
            let cell = crowded.next()?;
            if crowded.next().is_none() {
                push_new(&mut extras, Candidate { cell, digit });
            }
        }
    }
    Some(extras)
}
