//! ALS-XY-Wing: an almost locked set that cannot share X with a second set, nor Y with a third.
//! It holds X or Y, so the second set or the third holds all its other digits.

use super::almost_locked::{self, Als};
use crate::explain::kit::*;
use crate::explain::techniques::chains::sight::{Ends, Smallest};

const ALS_XY_WING: Technique = Technique::new("als_xy_wing", 62);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[ALS_XY_WING], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyAlsXyWing } }

fn find(board: &Board, search: &mut Search) -> Flow {
    let mut ends = Ends::new(board);
    let sets = almost_locked::all(board, usize::MAX, &mut ends);
    // For each set, those that cannot share a digit with it, and that digit.
    let mut wings: Vec<Vec<(usize, Digit)>> = vec![Vec::new(); sets.len()];
    for (index, one) in sets.iter().enumerate() {
        search.spend(index)?;
        for (earlier, other) in sets[..index].iter().enumerate() {
            for digit in one.exclusive_with(other, &ends).iter() {
                wings[index].push((earlier, digit));
                wings[earlier].push((index, digit));
            }
        }
    }
    let (mut smallest, mut targets) = (Smallest::default(), Vec::new());
    for (pivot, wings) in wings.iter().enumerate() {
        search.spend(wings.len() * wings.len() / 4)?;
        for (rank, &(first, x)) in wings.iter().enumerate() {
            let (one, size) = (&sets[first], sets[pivot].cells.len() + sets[first].cells.len());
            for &(last, y) in wings[..rank].iter().filter(|&&(last, y)| last != first && y != x) {
                let digits = one.digits - DigitSet::only(x) - DigitSet::only(y);
                one.add_targets(&sets[last], digits, &ends, &mut targets);
                if !targets.is_empty() {
                    let size = size + sets[last].cells.len();
                    let pattern = || vec![first, pivot, last, x.index(), y.index()];
                    smallest.offer(&mut targets, size, || {
                        is_proper([one, &sets[pivot], &sets[last]], board).then(pattern)
                    });
                }
            }
        }
    }
    smallest.report(search, &|pattern, targets| {
        let three = [0, 1, 2].map(|rank| &sets[pattern[rank]]);
        step(board, three, [3, 4].map(|at| Digit::from_index(pattern[at])), targets)
    })
}

/// No set lies within another, and they are more than an XY-Wing or a naked subset.
fn is_proper(sets: [&Als; 3], board: &Board) -> bool {
    let is_within =
        |a: usize, b: usize| sets[a].cells.iter().all(|cell| sets[b].cells.contains(cell));
    let cells = sets.map(|set| &set.cells[..]).concat();
    cells.len() > 3
        && (0..3).all(|a| (0..3).all(|b| a == b || !is_within(a, b)))
        && board.geometry.houses_with(&cells).next().is_none()
}

fn step(board: &Board, sets: [&Als; 3], [x, y]: [Digit; 2], targets: &[Candidate]) -> Step {
    let [first, pivot, last] = sets.map(|set| board.names(&set.cells));
    let reason = Words::WhyAlsXyWing.message().with("first", first).with("pivot", pivot);
    let reason = reason.with("last", last).digit("x", x).digit("y", y);
    let mut step = Step::new(ALS_XY_WING, reason.digits("digits", digits_of(targets)));
    for (wing, joint) in [(sets[0], x), (sets[2], y)] {
        let cells = [&wing.cells[..], &sets[1].cells].concat();
        step = step.marking(&board.among(&cells, DigitSet::only(joint)), Role::Pivot);
        step = step.marking(&board.among(&wing.cells, digits_of(targets)), Role::On);
    }
    let step = almost_locked::drawn(step, board, &sets, DigitSet::EMPTY).removing(targets);
    step.proving(almost_locked::proof(board, &sets, &[x, y], targets))
}
