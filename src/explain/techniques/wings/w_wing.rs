//! W-Wing: two cells with the same two candidates. If both took the first, some house would have
//! no place for it, so one of them takes the second.

use crate::explain::kit::*;
use crate::explain::techniques::chains::proof::Strong;

const W_WING: Technique = Technique::new("w_wing", 44);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[W_WING], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyWWing } }

fn find(board: &Board, search: &mut Search) -> Flow {
    let pairs = board.pairs();
    for (index, &first) in pairs.iter().enumerate() {
        search.spend(pairs.len())?;
        let digits = board.candidates(first);
        for &last in pairs[index + 1..].iter().filter(|&&cell| board.candidates(cell) == digits) {
            if board.geometry.layout.sees(first, last) {
                continue;
            }
            for (joint, digit) in digits.iter().zip(digits.iter().skip(1).chain(digits.lowest())) {
                let targets = board.seeing(&[first, last], digit);
                for house in board.houses().filter(|_| !targets.is_empty()) {
                    if let Some(step) = step(board, [first, last], house, [joint, digit], &targets)
                    {
                        search.report(step)?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn step(
    board: &Board,
    cells @ [first, last]: [Cell; 2],
    house: HouseId,
    [joint, digit]: [Digit; 2],
    targets: &[Candidate],
) -> Option<Step> {
    let (geometry, spots) = (board.geometry, board.spots(house, joint));
    let seen =
        bits(spots).map(|index| 1 << index).filter(|&spot| geometry.sees_all(first, house, spot));
    let near: Spots = seen.sum();
    (near != 0 && near != spots && geometry.sees_all(last, house, spots & !near)).then_some(())?;
    let reason = board
        .about_house(Words::WhyWWing, house)
        .with("cells", board.names(&cells))
        .digit("joint", joint)
        .digit("digit", digit);
    let links = [
        Strong::in_cells(board, &[first], digit, joint),
        Strong::in_house(board, house, joint, near),
        Strong::in_cells(board, &[last], joint, digit),
    ];
    let step = Step::new(W_WING, reason).shading(&cells).shading(geometry.cells(house));
    Some(step.chained(board, &links, targets))
}
