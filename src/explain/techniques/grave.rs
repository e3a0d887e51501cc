//! The bivalue universal grave: if every choice had two options, the solutions would come in
//! pairs, each taking the options that the other leaves.

use super::escapes::{Extras, Way};
use crate::explain::ExplainCode::WhyGrave;
use crate::explain::masks::bits;
use crate::explain::step::push_new;
use crate::explain::{Board, Candidate, Rating, Step, Technique};

pub fn find(board: &Board) -> Option<Step> {
    let extras = extras(board)?;
    let mut rest = board.clone();
    extras.iter().for_each(|&extra| rest.remove(extra));
    let cells_are_pairs =
        board.cells().all(|c| board.digits()[c] != 0 || rest.candidates(c).len() == 2);
    let spots_are_pairs = board.houses().all(|house| {
        let mut spots = board.spots_by_digit(house).iter().zip(rest.spots_by_digit(house));
        spots.all(|(&before, after)| before == 0 || after.count_ones() == 2)
    });
    if !cells_are_pairs || !spots_are_pairs {
        return None;
    }
    let describe = |way, escape| {
        let rating = match way {
            Way::OneCell => 56,
            Way::OneDigit => 57,
            Way::Subset { partners, .. } => 57 + partners,
        };
        let reason = WhyGrave.message().nested("escape", escape);
        (Technique::BivalueUniversalGrave, Rating(rating), reason)
    };
    let cells: Vec<_> = extras.iter().map(|extra| extra.cell).collect();
    Extras::new(board, &extras).easiest(&describe, &cells)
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
