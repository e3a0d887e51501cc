//! Finned fish: a fish but for a few more places in its base lines, the fins. Either a fin is
//! true or the fish is, so what both rule out goes. It is sashimi if, without the fins, a base
//! line would have just one place.

use super::fish;
use crate::explain::kit::*;

const X_WINGS: [Technique; 2] =
    [Technique::new("finned_x_wing", 42), Technique::new("sashimi_x_wing", 43)];
const SWORDFISH: [Technique; 2] =
    [Technique::new("finned_swordfish", 52), Technique::new("sashimi_swordfish", 53)];
const JELLYFISH: [Technique; 2] =
    [Technique::new("finned_jellyfish", 56), Technique::new("sashimi_jellyfish", 57)];

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&X_WINGS, |board, search| find(board, search, X_WINGS, 2)).off_the_ladder(),
        Method::new(&SWORDFISH, |board, search| find(board, search, SWORDFISH, 3)).off_the_ladder(),
        Method::new(&JELLYFISH, |board, search| find(board, search, JELLYFISH, 4)).off_the_ladder(),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyFinnedFish, LineWithoutFins } }

struct Fish {
    digit: Digit,
    bases: Vec<HouseId>,
    covers: Vec<HouseId>,
    fins: Vec<Candidate>,
    remove: Vec<Candidate>,
}

fn find(board: &Board, search: &mut Search, techniques: [Technique; 2], count: usize) -> Flow {
    // A target lies on a cover and shares a box with every fin, which limits the fins' lines.
    let most_fin_lines = (board.size().isqrt() - 1).max(2);
    for digit in board.all_digits() {
        for (lines, crossing) in fish::orientations(board) {
            let spots = |index: usize| board.spots(lines[index], digit);
            for fin_lines in 1..=most_fin_lines {
                for set in Subsets::new((0..lines.len()).map(spots), count, count + fin_lines) {
                    search.spend(count * 8)?;
                    let parts = parts_of(set.union, fin_lines).into_iter();
                    for outside in parts.filter(|part| part.count_ones() as usize == fin_lines) {
                        let inside =
                            bits(set.chosen).map(|base| (spots(base) & !outside).count_ones());
                        let fewest = inside.min().unwrap_or(0);
                        let technique = techniques[usize::from(fewest == 1)];
                        if fewest > 0
                            && search.wants(technique.rating)
                            && let Some(fish) = Fish::new(
                                board,
                                digit,
                                [lines, crossing],
                                set.chosen,
                                set.union & !outside,
                            )
                        {
                            search.offer(fish.step(board, technique));
                        }
                    }
                }
            }
        }
    }
    GO_ON
}

impl Fish {
    /// The fish on the lines and the crossing lines with these indexes, if it removes anything.
    fn new(
        board: &Board,
        digit: Digit,
        [lines, crossing]: [&[HouseId]; 2],
        bases: u32,
        covers: u32,
    ) -> Option<Self> {
        let sees_fins = |cell: Cell| {
            bits(bases).all(|base| {
                board.geometry.sees_all(
                    cell,
                    lines[base],
                    board.spots(lines[base], digit) & !covers,
                )
            })
        };
        let mut remove = Vec::new();
        for cover in bits(covers).map(|index| crossing[index]) {
            let cells = bits(board.spots(cover, digit) & !bases)
                .map(|spot| board.geometry.cells(cover)[spot]);
            remove.extend(
                cells.filter(|&cell| sees_fins(cell)).map(|cell| Candidate { cell, digit }),
            );
        }
        (!remove.is_empty()).then_some(())?;
        let bases: Vec<HouseId> = bits(bases).map(|index| lines[index]).collect();
        let fins = bases.iter().flat_map(|&base| board.at(base, !covers, digit)).collect();
        Some(Self {
            digit,
            bases,
            covers: bits(covers).map(|index| crossing[index]).collect(),
            fins,
            remove,
        })
    }

    fn step(&self, board: &Board, technique: Technique) -> Step {
        let Self { digit, ref bases, ref covers, ref fins, ref remove } = *self;
        let about = |code| fish::about(board, code, digit, bases, covers);
        let places: Vec<Choice> = bases.iter().map(|&base| Choice::Place(base, digit)).collect();
        let (mut proof, gone) = (Proof::default(), || Claim::NoneOf(remove.clone()));
        let with = proof.suppose(Claim::OneOf(fins.clone()));
        let with = proof.add(gone(), Reason::Rivals, &[], &[with]);
        proof.end_branch();
        let without = proof.suppose(Claim::NoneOf(fins.clone()));
        let without =
            proof.add(gone(), Reason::Pattern(about(Words::LineWithoutFins)), &places, &[without]);
        proof.end_branch();
        proof.add(gone(), Reason::Cases, &[], &[with, without]);
        let reason = about(Words::WhyFinnedFish).with("fins", board.names(&cells_of(fins)));
        let body: Vec<Candidate> = places.iter().flat_map(|&place| board.members(place)).collect();
        let step = fish::drawn(Step::new(technique, reason), board, digit, bases, covers);
        step.marking(fins, Role::Fin).marking(&body, Role::Pattern).removing(remove).proving(proof)
    }
}
