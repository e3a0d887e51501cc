//! Cages, each in one piece and with no digit twice. Daily puzzles rest on `cages` as it is.

use crate::generate::random::Random;
use crate::grid::{ByCell, Cell, Digit, DigitSet, GridShape};

/// Cages that cover `grid`, made by joining lone cells to neighbours. They grow to `usual` cells,
/// and then by one more where that takes in a cell that is still alone.
pub fn cages(
    board: &GridShape,
    grid: &[Digit],
    usual: usize,
    symmetric: bool,
    random: &mut Random,
) -> Vec<Vec<Cell>> {
    let count = grid.len();
    // Each cell's cage, by one of its cells.
    let mut cage_of: Vec<Cell> = grid.cells().collect();
    let members = |cage_of: &[Cell], cell: Cell| -> Vec<Cell> {
        grid.cells().filter(|&other| cage_of[other] == cage_of[cell]).collect()
    };
    let pairs =
        grid.cells().flat_map(|cell| board.neighbours(cell).map(move |other| (cell, other)));
    let pairs = random.shuffled(pairs);
    let rounds = [usual, usual + 1].map(|largest| pairs.iter().map(move |&pair| (pair, largest)));
    for ((lone, host), largest) in rounds.into_iter().flatten() {
        if members(&cage_of, lone).len() > 1 {
            continue;
        }
        let joins = [(lone, host), (lone.opposite(count), host.opposite(count))];
        let joins = &joins[..if symmetric { 2 } else { 1 }];
        let mut joined = cage_of.clone();
        for &(lone, host) in joins {
            members(&joined, lone).into_iter().for_each(|cell| joined[cell] = joined[host]);
        }
        let is_fit = |&(lone, _): &(Cell, Cell)| {
            let cells = members(&joined, lone);
            let digits: DigitSet = cells.iter().map(|&cell| grid[cell]).collect();
            cells.len() <= largest && digits.len() == cells.len()
        };
        if joins.iter().all(is_fit) {
            cage_of = joined;
        }
    }
    let cages = grid.cells().map(|cell| (cell, members(&cage_of, cell)));
    cages.filter(|(cell, cells)| cells[0] == *cell).map(|(_, cells)| cells).collect()
}

/// Printed killers seldom have a larger cage.
const LARGEST_CAGE: usize = 7;

fn cage_holding(cages: &[Vec<Cell>], cell: Cell) -> usize {
    cages.iter().position(|cage| cage.contains(&cell)).expect("the cages cover the grid")
}

/// For each two cages that touch, a cell of each, in a random order. Mirror images count once.
pub fn borders(
    cages: &[Vec<Cell>],
    board: &GridShape,
    symmetric: bool,
    random: &mut Random,
) -> Vec<[Cell; 2]> {
    let count = board.cell_count();
    let sides = |cells: [Cell; 2]| {
        let [one, other] = cells.map(|cell| cage_holding(cages, cell));
        (one.min(other), one.max(other))
    };
    let mut seen = Vec::new();
    let is_new = |&border: &[Cell; 2]| {
        let pair = sides(border);
        let is_new = pair.0 != pair.1 && !seen.contains(&pair);
        seen.push(pair);
        seen.extend(symmetric.then(|| sides(border.map(|cell| cell.opposite(count)))));
        is_new
    };
    let all = board.cells().flat_map(|cell| board.neighbours(cell).map(move |other| [cell, other]));
    random.shuffled(all.filter(is_new))
}

/// The cages without a border, unless that makes one too large or repeats a digit in it.
pub fn joined(
    cages: &[Vec<Cell>],
    border: [Cell; 2],
    grid: &[Digit],
    symmetric: bool,
) -> Option<Vec<Vec<Cell>>> {
    let mut joined = cages.to_vec();
    let mirror = symmetric.then(|| border.map(|cell| cell.opposite(grid.len())));
    for border in [border].into_iter().chain(mirror) {
        let [one, other] = border.map(|cell| cage_holding(&joined, cell));
        if one == other {
            continue;
        }
        let cells = joined.remove(one.max(other));
        let cage = &mut joined[one.min(other)];
        cage.extend(cells);
        cage.sort_unstable();
        let digits: DigitSet = cage.iter().map(|&cell| grid[cell]).collect();
        if cage.len() > digits.len().min(LARGEST_CAGE) {
            return None;
        }
    }
    (joined.len() < cages.len()).then_some(joined)
}
