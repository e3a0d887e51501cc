//! What each rule means, said straight and with no primitives. The oracle judges by this.

use shudu::internals::grid::{ByCell, Cell, Digit};
use shudu::internals::puzzle::{Boxes, Constraint, Rules};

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

    pub fn same_box(&self, a: Cell, b: Cell) -> bool {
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
pub fn differ(board: &Board, a: Cell, b: Cell) -> bool {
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
        "anti-king" => (from.0 - to.0).abs() == 1 && (from.1 - to.1).abs() == 1,
        "one-diagonal" if it.kind == Some("rising") => both(&|(r, c)| r + c == n - 1),
        "one-diagonal" => both(&|(r, c)| r == c),
        "disjoint" => match board.rules.boxes {
            Boxes::Shape { height, width } => {
                let spot = |place: Place| (place.0 % height as i32, place.1 % width as i32);
                board.in_one_square(from, to, |a, b| spot(a) == spot(b))
            }
            _ => false,
        },
        "killer" | "sumless-cage" | "extra-region" => {
            it.cells.contains(&a) && it.cells.contains(&b)
        }
        _ => false,
    };
    board.in_one_square(from, to, |a, b| a.0 == b.0 || a.1 == b.1)
        || board.same_box(a, b)
        || board.rules.constraints.iter().any(by)
}

/// Whether a constraint lets a cell keep its digit. What has blanks may be left unjudged.
pub fn allows(board: &Board, it: &Constraint, grid: &[Digit], cell: Cell) -> bool {
    let name = it.rule.name;
    if name.ends_with("-negative") || ["non-consecutive", "fortress"].contains(&name) {
        let (row, column) = board.places[cell];
        let beside = |other: &Cell| {
            (board.places[*other].0 - row).abs() + (board.places[*other].1 - column).abs() == 1
        };
        let mut neighbours = grid.cells().filter(|&other| !grid[other].is_blank()).filter(beside);
        return neighbours.all(|other| {
            allows_neighbours(board, it, grid, [cell, other])
                && allows_neighbours(board, it, grid, [other, cell])
        });
    }
    if name == "indexing" {
        return it.cells.iter().all(|&marked| indexes(board, it, grid, marked));
    }
    if !it.cells.contains(&cell) {
        return true;
    }
    let held: Vec<i32> = it.cells.iter().map(|&cell| grid[cell].into()).collect();
    match name {
        "odd-even" => (grid[cell].value() % 2 == 1) == (it.kind == Some("odd")),
        "killer" if held.contains(&0) => held.iter().sum::<i32>() < it.value.unwrap() as i32,
        _ => held.contains(&0) || holds(board, it, &held),
    }
}

fn allows_neighbours(board: &Board, it: &Constraint, grid: &[Digit], [a, b]: [Cell; 2]) -> bool {
    let (one, other) = (i32::from(grid[a]), i32::from(grid[b]));
    let all = &board.rules.constraints;
    let marked = |names: &[&str]| {
        all.iter().any(|mark| {
            names.contains(&mark.rule.name) && mark.cells.contains(&a) && mark.cells.contains(&b)
        })
    };
    let dotted = || marked(&["kropki", "consecutive"]);
    let same_mark = || {
        all.iter()
            .any(|mark| (mark.rule, mark.kind) == (it.rule, it.kind) && mark.cells.contains(&b))
    };
    match it.rule.name {
        "non-consecutive" => one != other + 1,
        "consecutive-negative" => one != other + 1 || dotted(),
        "ratio-negative" => one != 2 * other || dotted(),
        "kropki-negative" => (one != other + 1 && one != 2 * other) || dotted(),
        "xv-negative" => (one + other != 5 && one + other != 10) || marked(&["xv"]),
        _ if !it.cells.contains(&a) || same_mark() => true,
        _ if it.kind == Some("maximum") => one > other,
        _ => one < other,
    }
}

fn indexes(board: &Board, it: &Constraint, grid: &[Digit], marked: Cell) -> bool {
    let ((row, column), index) = (board.places[marked], i32::from(grid[marked]) - 1);
    let (place, due) = if it.kind == Some("column") {
        ((row, index), column + 1)
    } else {
        ((index, column), row + 1)
    };
    let target = board.places.iter().position(|&other| other == place);
    target.is_none_or(|target| [0, due].contains(&grid[target].into()))
}

/// Whether a constraint's cells may hold these digits.
fn holds(board: &Board, it: &Constraint, held: &[i32]) -> bool {
    let (n, count) = (board.n, held.len());
    let sum = |digits: &[i32]| digits.iter().sum::<i32>();
    let value_or = |usual: i32| it.value.map_or(usual, |value| value as i32);
    let (value, first, last) = (value_or(0), held[0], held[count - 1]);
    let (low, high, inner) = (first.min(last), first.max(last), &held[1.min(count - 1)..count - 1]);
    let is_loop = count > 2 && it.cells[0] == it.cells[count - 1];
    let once = &held[..count - usize::from(is_loop)];
    let each_two = |digits: &[i32], test: &dyn Fn(i32, i32) -> bool| {
        (0..digits.len()).all(|at| digits[..at].iter().all(|&other| test(other, digits[at])))
    };
    // Each run of cells along the line, round the end of a loop.
    let take_turns = |length: usize, class: &dyn Fn(i32) -> i32| {
        let length = length.min(once.len());
        let line = [once, if is_loop { &once[..length - 1] } else { &[] }].concat();
        line.windows(length).all(|run| each_two(run, &|a, b| class(a) != class(b)))
    };
    let (least, most) = (*held.iter().min().unwrap(), *held.iter().max().unwrap());
    let product = held.iter().product::<i32>();
    match (it.rule.name, it.kind.unwrap_or("")) {
        ("sumless-cage" | "extra-region", _) => true,
        ("killer" | "sum" | "little-killer", _) | ("calcudoku", "add") => sum(held) == value,
        ("arrow", _) => first == sum(&held[1..]),
        ("pill-arrow", _) => {
            let (pill, shaft) = held.split_at(value as usize);
            pill.iter().fold(0, |number, digit| 10 * number + digit) == sum(shaft)
        }
        ("double-arrow", _) => first + last == sum(inner),
        ("sandwich", _) => held.split(|&d| d == 1 || d == n).nth(1).map(sum) == Some(value),
        ("x-sums", _) => sum(&held[..first as usize]) == value,
        ("skyscraper", _) => {
            (0..count).filter(|&at| held[..at].iter().all(|&d| d < held[at])).count() as i32
                == value
        }
        ("region-sum", _) => {
            let is_border = |at: usize| {
                !board.same_box(it.cells[at], it.cells[(at + once.len() - 1) % once.len()])
            };
            let start =
                if is_loop { (0..once.len()).find(|&at| is_border(at)).unwrap_or(0) } else { 0 };
            let order: Vec<usize> = (start..start + once.len()).map(|at| at % once.len()).collect();
            let stretches = order.chunk_by(|_, &next| !is_border(next));
            let totals: Vec<i32> =
                stretches.map(|stretch| stretch.iter().map(|&at| once[at]).sum()).collect();
            each_two(&totals, &|a, b| a == b)
        }
        ("zipper", _) => {
            let total = if count % 2 == 1 { held[count / 2] } else { first + last };
            (0..count / 2).all(|at| held[at] + held[count - 1 - at] == total)
        }
        ("thermo", _) => held.is_sorted_by(|a, b| a < b),
        ("slow-thermo", _) => held.is_sorted(),
        ("whispers", _) => {
            held.windows(2).all(|two| (two[0] - two[1]).abs() >= value_or((n + 1) / 2))
        }
        ("renban", _) => each_two(once, &|a, b| a != b) && most - least + 1 == once.len() as i32,
        ("nabner", _) => each_two(once, &|a, b| (a - b).abs() > 1),
        ("palindrome", _) => held.iter().eq(held.iter().rev()),
        ("between", _) => inner.iter().all(|&d| low < d && d < high),
        ("lockout", _) => high - low >= value_or(4) && inner.iter().all(|&d| d < low || high < d),
        ("entropic", _) => take_turns(3, &|digit| (digit - 1) / (n / 3)),
        ("modular", _) => take_turns(value_or(3) as usize, &|digit| digit % value_or(3)),
        ("parity", _) => take_turns(2, &|digit| digit % 2),
        ("magic-square", _) => {
            let mut cells: Vec<_> = it.cells.iter().zip(held).collect();
            cells.sort();
            let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
            let totals =
                lines.map(|(first, step)| (0..3).map(|at| cells[first + at * step].1).sum());
            each_two(held, &|a, b| a != b) && each_two(&totals, &|a, b| a == b)
        }
        ("kropki", "black") => high == low * value_or(2),
        ("kropki" | "consecutive", _) => high - low == value_or(1),
        ("xv", kind) => first + last == if kind == "x" { 10 } else { 5 },
        ("greater-than", _) => first > last,
        ("quadruple", _) => it.digits.iter().all(|&digit| {
            let written = it.digits.iter().filter(|&&other| other == digit).count();
            held.iter().filter(|&&other| other == i32::from(digit)).count() >= written
        }),
        ("clone", _) => held[..count / 2] == held[count / 2..],
        ("calcudoku", "subtract") => most - (sum(held) - most) == value,
        ("calcudoku", "multiply") => product == value,
        ("calcudoku", "divide") => most == value * (product / most),
        ("calcudoku", _) => {
            [sum(held), product].contains(&value)
                || (count == 2 && (high - low == value || high == low * value))
        }
        (name, _) => panic!("the oracle does not know {name}"),
    }
}
