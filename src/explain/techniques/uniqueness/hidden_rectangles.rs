//! Rectangles that a digit's few places make deadly: the hidden rectangle, and type 6.

use super::deadly_patterns::{self, Escape, Extras};
use super::unique_loops::RECTANGLE;
use crate::explain::kit::*;

const TYPE_SIX: Technique = RECTANGLE.rated(46);
const HIDDEN: Technique = Technique::new("hidden_rectangle", 47);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[TYPE_SIX, HIDDEN], find).needing(Needs::Uniqueness).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { EscapeHidden, EscapeDiagonal } }

/// `near` has just the pair's digits. `far` is across from it, and shares a line with each side.
struct Rectangle {
    pair: DigitSet,
    near: Cell,
    sides: [Cell; 2],
    far: Cell,
    near_lines: [HouseId; 2],
    far_lines: [HouseId; 2],
}

fn find(board: &Board, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    for [rows, columns] in &geometry.lattices {
        let at = |row: usize, column: usize| geometry.cells(rows[row])[column];
        let places =
            || (0..rows.len()).flat_map(|row| (0..rows.len()).map(move |column| (row, column)));
        for (row, column) in places().filter(|&(r, c)| board.candidates(at(r, c)).len() == 2) {
            search.spend(board.cells().len())?;
            for (far_row, far_column) in places().filter(|&(r, c)| r != row && c != column) {
                let rectangle = Rectangle {
                    pair: board.candidates(at(row, column)),
                    near: at(row, column),
                    sides: [at(far_row, column), at(row, far_column)],
                    far: at(far_row, far_column),
                    near_lines: [columns[column], rows[row]],
                    far_lines: [rows[far_row], columns[far_column]],
                };
                if rectangle.could_swap(board) {
                    rectangle.pair.iter().for_each(|digit| rectangle.offer(board, digit, search));
                }
            }
        }
    }
    GO_ON
}

impl Rectangle {
    fn corners(&self) -> [Cell; 4] {
        [self.near, self.sides[0], self.far, self.sides[1]]
    }

    /// Whether every corner has both digits, and a neighbour in each of its houses.
    fn could_swap(&self, board: &Board) -> bool {
        let (corners, layout) = (self.corners(), board.geometry.layout);
        let has_partner = |index: usize, house: &HouseId| {
            let is_in = |turn: usize| layout.houses_of(corners[(index + turn) % 4]).contains(house);
            is_in(1) != is_in(3) && !is_in(2)
        };
        corners.iter().all(|&cell| board.candidates(cell) & self.pair == self.pair)
            && (0..4)
                .all(|index| layout.houses_of(corners[index]).iter().all(|h| has_partner(index, h)))
    }

    fn offer(&self, board: &Board, digit: Digit, search: &mut Search) {
        let is_confined = |lines: [HouseId; 2]| {
            lines.iter().all(|&line| board.spots(line, digit).count_ones() == 2)
        };
        let has_extras = |cell: Cell| board.candidates(cell) != self.pair;
        let other = self.pair - DigitSet::only(digit);
        let mut offer =
            |technique, code, lines: [HouseId; 2], bivalue: &[Cell], remove: Vec<Candidate>| {
                let words = board
                    .about_all(code, &remove)
                    .with("houses", board.house_names(&lines))
                    .with("sides", board.names(&self.sides))
                    .with("pairs", board.names(bivalue))
                    .digit("digit", digit)
                    .digits("other", other);
                let places = lines.map(|line| Choice::Place(line, digit));
                let escape =
                    Escape { words, bases: [&places[..], &cell_choices(bivalue)].concat(), remove };
                let corners = self.corners();
                let extras = board.among(&corners, DigitSet::all(board.size()) - self.pair);
                let danger = deadly_patterns::swap_words(board, &corners, self.pair);
                search.offer(Extras::new(board, &corners, &extras).step(technique, danger, escape));
            };
        if self.sides.into_iter().any(has_extras) && is_confined(self.far_lines) {
            let remove = board.among(&[self.far], other);
            offer(HIDDEN, Words::EscapeHidden, self.far_lines, &[self.near], remove);
        }
        let [rows, columns] =
            [[self.near_lines[1], self.far_lines[0]], [self.near_lines[0], self.far_lines[1]]];
        if self.near < self.far
            && !has_extras(self.far)
            && self.sides.into_iter().all(has_extras)
            && let Some(lines) = [rows, columns].into_iter().find(|&lines| is_confined(lines))
        {
            let remove = board.among(&self.sides, DigitSet::only(digit));
            offer(TYPE_SIX, Words::EscapeDiagonal, lines, &[self.near, self.far], remove);
        }
    }
}
