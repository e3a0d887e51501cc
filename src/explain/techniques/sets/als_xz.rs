//! ALS-XZ: two almost locked sets that cannot both hold the digit X. One of them goes without it
//! and holds all its other digits, so any other digit Z that they share is in one of them.

use super::almost_locked::{self, Als};
use crate::explain::kit::*;
use crate::explain::techniques::chains::sight::{Ends, Smallest};

const ALS_XZ: Technique = Technique::new("als_xz", 61);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[ALS_XZ], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyAlsXz, WhyAlsRing } }

fn find(board: &Board, search: &mut Search) -> Flow {
    let mut ends = Ends::new(board);
    let sets = almost_locked::all(board, usize::MAX, &mut ends);
    let (mut smallest, mut targets) = (Smallest::default(), Vec::new());
    for (index, one) in sets.iter().enumerate() {
        search.spend(index)?;
        for (earlier, other) in sets[..index].iter().enumerate() {
            if (one.digits & other.digits).len() < 2 || one.cells.len() == 1 {
                continue;
            }
            let exclusive = one.exclusive_with(other, &ends);
            match exclusive.len() {
                1 => one.add_targets(other, one.digits - exclusive, &ends, &mut targets),
                // Each set goes without one of the two, and so holds all its other digits.
                2 => {
                    one.add_targets(other, exclusive, &ends, &mut targets);
                    for set in [one, other] {
                        set.add_targets(set, set.digits - exclusive, &ends, &mut targets);
                    }
                }
                _ => continue,
            }
            smallest.offer(&mut targets, one.cells.len() + other.cells.len(), || {
                // Within one house, they are no more than a naked subset.
                let cells = [&one.cells[..], &other.cells].concat();
                board.geometry.houses_with(&cells).next().is_none().then(|| vec![earlier, index])
            });
        }
    }
    smallest.report(search, &|pair, targets| {
        step(board, [&sets[pair[0]], &sets[pair[1]]], &ends, targets)
    })
}

fn step(board: &Board, sets @ [one, other]: [&Als; 2], ends: &Ends, targets: &[Candidate]) -> Step {
    let exclusive = one.exclusive_with(other, ends);
    let code = if exclusive.len() == 1 { Words::WhyAlsXz } else { Words::WhyAlsRing };
    let reason = code
        .message()
        .with("first", board.names(&one.cells))
        .with("second", board.names(&other.cells))
        .digits("shared", exclusive)
        .digits("digits", digits_of(targets));
    let step = Step::new(ALS_XZ, reason).removing(targets);
    let cells = [&one.cells[..], &other.cells].concat();
    let step = step.marking(&board.among(&cells, exclusive), Role::Pivot);
    let step = almost_locked::drawn(step, board, &sets, digits_of(targets));
    match exclusive.single() {
        Some(joint) => step.proving(almost_locked::proof(board, &sets, &[joint], targets)),
        None => step.counting_on(&cell_choices(&cells)),
    }
}
