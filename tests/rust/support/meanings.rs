//! What each rule means, said straight and with no primitives. The oracle judges by this.

use shudu::internals::puzzle::{Boxes, Constraint, Digit, Rules};

/// A row and a column.
pub type Place = (i32, i32);

pub struct Board<'a> {
    pub rules: &'a Rules,
    pub n: i32,
    corners: Vec<Place>,
    /// For each cell.
    pub places: Vec<Place>,
}

impl<'a> Board<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let corners = rules.grid.corners().iter().map(|&(top, left)| (top as i32, left as i32));
        let mut board =
            Self { rules, n: rules.size() as i32, corners: corners.collect(), places: vec![] };
        let all = (0..rules.grid.height() as i32)
            .flat_map(|r| (0..rules.grid.width() as i32).map(move |c| (r, c)));
        board.places =
            all.filter(|&place| board.in_one_square(place, place, |_, _| true)).collect();
        board
    }

    /// Whether some square holds both, at places within it that pass the test.
    fn in_one_square(&self, a: Place, b: Place, test: impl Fn(Place, Place) -> bool) -> bool {
        self.corners.iter().any(|(top, left)| {
            let [a, b] = [a, b].map(|(row, column)| (row - top, column - left));
            [a.0, a.1, b.0, b.1].iter().all(|at| (0..self.n).contains(at)) && test(a, b)
        })
    }

    pub fn same_box(&self, a: usize, b: usize) -> bool {
        match self.rules.boxes {
            Boxes::None => false,
            Boxes::Regions(ref regions) => regions[a] == regions[b],
            Boxes::Shape { height, width } => {
                let box_of = |place: Place| (place.0 / height as i32, place.1 / width as i32);
                self.in_one_square(self.places[a], self.places[b], |a, b| box_of(a) == box_of(b))
            }
        }
    }
}

/// Whether two different cells must hold different digits.
pub fn differ(board: &Board, a: usize, b: usize) -> bool {
    let (n, from, to) = (board.n, board.places[a], board.places[b]);
    let both =
        |test: &dyn Fn(Place) -> bool| board.in_one_square(from, to, |a, b| test(a) && test(b));
    let period = n.isqrt() + 1;
    let same_strip = |x: i32, y: i32| x / period == y / period && (x % period).min(y % period) > 0;
    let by = |it: &Constraint| match it.rule.name {
        "diagonal" => both(&|(r, c)| r == c) || both(&|(r, c)| r + c == n - 1),
        "windoku" => {
            board.in_one_square(from, to, |a, b| same_strip(a.0, b.0) && same_strip(a.1, b.1))
        }
        "anti-knight" => (from.0 - to.0).abs() * (from.1 - to.1).abs() == 2,
        "killer" => it.cells.contains(&a) && it.cells.contains(&b),
        _ => false,
    };
    board.in_one_square(from, to, |a, b| a.0 == b.0 || a.1 == b.1)
        || board.same_box(a, b)
        || board.rules.constraints.iter().any(by)
}

/// Whether a constraint lets a cell keep its digit. What has blanks may be left unjudged.
pub fn allows(_board: &Board, it: &Constraint, grid: &[Digit], cell: usize) -> bool {
    if !it.cells.contains(&cell) {
        return true;
    }
    let held: Vec<i32> = it.cells.iter().map(|&cell| grid[cell].into()).collect();
    let (value, total) = (it.value.unwrap_or(0) as i32, held.iter().sum::<i32>());
    match it.rule.name {
        "killer" if held.contains(&0) => total < value,
        _ if held.contains(&0) => true,
        "killer" => total == value,
        "thermo" => held.is_sorted_by(|a, b| a < b),
        name => panic!("the oracle does not know {name}"),
    }
}
