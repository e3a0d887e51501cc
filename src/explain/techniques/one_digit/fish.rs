//! Fish: in some rows, a digit is confined to as many columns, or the other way round.

use crate::explain::kit::*;
use crate::explain::techniques::houses::confinement::Confinement;

const X_WING: Technique = Technique::new("x_wing", 32);
const SWORDFISH: Technique = Technique::new("swordfish", 38);
const JELLYFISH: Technique = Technique::new("jellyfish", 52);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[X_WING], |board, search| find(board, search, X_WING, 2)),
        Method::new(&[SWORDFISH], |board, search| find(board, search, SWORDFISH, 3)),
        Method::new(&[JELLYFISH], |board, search| find(board, search, JELLYFISH, 4)),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyFish } }

fn find(board: &Board, search: &mut Search, technique: Technique, count: usize) -> Flow {
    for Confinement { bases, covers, remove, .. } in confinements(board, count) {
        let digit = remove[0].digit;
        let lines: Vec<_> =
            board.houses().filter(|&h| bases.contains(&Choice::Place(h, digit))).collect();
        let step = Step::new(technique, about(board, Words::WhyFish, digit, &lines, &covers));
        let step = drawn(step, board, digit, &lines, &covers);
        search.report(step.resting_on(board, &bases).removing(&remove))?;
    }
    GO_ON
}

pub fn about(
    board: &Board,
    code: impl Into<&'static str>,
    digit: Digit,
    bases: &[HouseId],
    covers: &[HouseId],
) -> Message {
    let message = Message::new(code.into()).digit("digit", digit).number("count", bases.len());
    message.with("bases", board.house_names(bases)).with("covers", board.house_names(covers))
}

pub fn drawn(
    step: Step,
    board: &Board,
    digit: Digit,
    bases: &[HouseId],
    covers: &[HouseId],
) -> Step {
    let mut step = step.looking_at_digit(digit);
    for (role, houses) in [(ShapeRole::Base, bases), (ShapeRole::Cover, covers)] {
        for &house in houses {
            step = step.outlining(role, board.geometry.cells(house), DigitSet::only(digit));
        }
    }
    bases.iter().fold(step, |step, &base| step.shading(board.geometry.cells(base)))
}

/// The lines to take as bases, and those that cross them, both ways round in each grid.
pub fn orientations<'a>(board: &Board<'a>) -> impl Iterator<Item = (&'a [HouseId], &'a [HouseId])> {
    let lattices = board.geometry.lattices.iter();
    lattices.flat_map(|[rows, columns]| [(&rows[..], &columns[..]), (columns, rows)])
}

/// All that remove something.
pub fn confinements(board: &Board, count: usize) -> Vec<Confinement> {
    let mut found = Vec::new();
    for digit in board.all_digits() {
        for (lines, crossing) in orientations(board) {
            for fish in
                Subsets::new(lines.iter().map(|&line| board.spots(line, digit)), count, count)
            {
                let covers = bits(fish.union).map(|index| crossing[index]);
                let outside = |cover| board.at(cover, !fish.chosen, digit);
                let remove: Vec<Candidate> = covers.clone().flat_map(outside).collect();
                if !remove.is_empty() {
                    let bases = bits(fish.chosen).map(|index| Choice::Place(lines[index], digit));
                    found.push(Confinement {
                        bases: bases.collect(),
                        covers: covers.collect(),
                        remove,
                    });
                }
            }
        }
    }
    found
}
