//! Empty rectangle: a digit's places in a box lie on one row and one column of it. A line with
//! just two places for the digit has one of them on that row or column.

use crate::explain::kit::*;
use crate::explain::techniques::chains::proof::Strong;

const EMPTY_RECTANGLE: Technique = Technique::new("empty_rectangle", 42);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[EMPTY_RECTANGLE], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyEmptyRectangle } }

/// The digit's places in `house` lie on these two lines, and on neither alone.
#[derive(Clone, Copy)]
struct Cross {
    digit: Digit,
    house: HouseId,
    lines: [HouseId; 2],
}

fn find(board: &Board, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    for house in board.houses().filter(|&house| geometry.is_box(house)) {
        for [rows, columns] in &geometry.lattices {
            for digit in board.all_digits().filter(|&digit| has_several(board.spots(house, digit)))
            {
                let spots = board.spots(house, digit);
                let on = |line: HouseId| spots & geometry.overlap(house, line);
                let is_partial = |line: &&HouseId| on(**line) != 0 && on(**line) != spots;
                for &row in rows.iter().filter(is_partial) {
                    let completes = |column: &&HouseId| on(row) | on(**column) == spots;
                    for &column in columns.iter().filter(is_partial).filter(completes) {
                        Cross { digit, house, lines: [row, column] }
                            .report(board, columns, search)?;
                        Cross { digit, house, lines: [column, row] }.report(board, rows, search)?;
                    }
                }
            }
        }
    }
    GO_ON
}

impl Cross {
    /// Tries each of the lines that cross the first arm outside the box.
    fn report(self, board: &Board, crossing: &[HouseId], search: &mut Search) -> Flow {
        let (geometry, Self { digit, house, lines: [arm, other_arm] }) = (board.geometry, self);
        let in_box = Strong::in_house(board, house, digit, geometry.overlap(house, arm));
        for &line in crossing.iter().filter(|&&line| geometry.overlap(line, house) == 0) {
            let spots = board.spots(line, digit);
            let far = spots & !geometry.overlap(line, arm);
            if spots.count_ones() != 2 || !has_one(far) {
                continue;
            }
            let pair = Strong::in_house(board, line, digit, far);
            let mut targets =
                board.seeing(&cells_of(&[&pair.from[..], &in_box.to].concat()), digit);
            targets.retain(|target| geometry.layout.houses_of(target.cell).contains(&other_arm));
            if targets.is_empty() {
                continue;
            }
            let reason = board
                .about_house(Words::WhyEmptyRectangle, house)
                .digit("digit", digit)
                .nested("line", board.house_name(line))
                .nested("other", board.house_name(other_arm))
                .with("far", board.name(pair.from[0].cell))
                .with("near", board.name(pair.to[0].cell));
            let step = Step::new(EMPTY_RECTANGLE, reason).looking_at_digit(digit);
            let step = step.shading(geometry.cells(house)).shading(geometry.cells(line));
            search.report(step.chained(board, &[pair, in_box.clone()], &targets))?;
        }
        GO_ON
    }
}
