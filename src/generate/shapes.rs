//! Jigsaw regions and killer cages, each in one piece.

use super::random::Random;
use crate::puzzle::{Cage, Cell, Digit, DigitSet, neighbours};

/// Regions for a prime size, which has no boxes: bands of rows that are cut up column by column,
/// and one row left over. The grid `row + height * column` obeys them, so they can be filled.
pub fn bands(size: usize) -> Vec<u8> {
    let height = (2..=size.isqrt()).rfind(|height| size % height == 1).unwrap_or(2);
    let region = |cell: Cell| match (cell / size, cell % size) {
        (row, _) if row == size - 1 => row,
        (row, column) => row - row % height + (column * height + row % height) / size,
    };
    (0..size * size).map(|cell| region(cell) as u8).collect()
}

/// Lets neighbouring regions trade cells that have the same digit in `grid`.
pub fn bend(regions: &mut [u8], grid: &[Digit], random: &mut Random) {
    let size = regions.len().isqrt();
    let mut trades = regions.len();
    for _ in 0..regions.len() * 100 {
        let cell = random.below(regions.len());
        let own = regions[cell];
        let across = neighbours(cell, size).nth(random.below(4)).map(|across| regions[across]);
        let Some(other) = across.filter(|&other| other != own) else { continue };
        let fits = |&mate: &Cell| regions[mate] == other && grid[mate] == grid[cell];
        let mates: Vec<Cell> = (0..regions.len()).filter(fits).collect();
        let Some(&mate) = mates.get(random.below(mates.len())) else { continue };
        regions.swap(cell, mate);
        if !is_one_piece(regions, cell) || !is_one_piece(regions, mate) {
            regions.swap(cell, mate);
        } else if trades == 0 {
            return;
        } else {
            trades -= 1;
        }
    }
}

/// Whether the cell's region is connected.
fn is_one_piece(regions: &[u8], start: Cell) -> bool {
    let size = regions.len().isqrt();
    let in_region = |&cell: &Cell| regions[cell] == regions[start];
    reachable(start, |cell| neighbours(cell, size).filter(in_region)).len() == size
}

/// All the cells to which `steps` leads from `start`, itself included.
pub fn reachable<Steps: Iterator<Item = Cell>>(
    start: Cell,
    steps: impl Fn(Cell) -> Steps,
) -> Vec<Cell> {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for other in steps(cell) {
            if !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached
}

/// Cages that cover `grid`, made by joining lone cells to neighbours. They grow to `usual` cells,
/// and then by one more where that takes in a cell that is still alone.
pub fn cages(grid: &[Digit], usual: usize, symmetric: bool, random: &mut Random) -> Vec<Cage> {
    let (count, size) = (grid.len(), grid.len().isqrt());
    // Each cell's cage, by the number of one of its cells.
    let mut cage_of: Vec<Cell> = (0..count).collect();
    let members = |cage_of: &[Cell], cell: Cell| -> Vec<Cell> {
        (0..count).filter(|&other| cage_of[other] == cage_of[cell]).collect()
    };
    let pairs = (0..count).flat_map(|cell| neighbours(cell, size).map(move |other| (cell, other)));
    let pairs = random.shuffled(pairs);
    let rounds = [usual, usual + 1].map(|largest| pairs.iter().map(move |&pair| (pair, largest)));
    for ((lone, host), largest) in rounds.into_iter().flatten() {
        if members(&cage_of, lone).len() > 1 {
            continue;
        }
        let joins = [(lone, host), (count - 1 - lone, count - 1 - host)];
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
    let cages = (0..count).map(|cell| (cell, members(&cage_of, cell)));
    let cage = |cells: Vec<Cell>| Cage {
        sum: cells.iter().map(|&cell| u32::from(grid[cell])).sum(),
        cells,
    };
    cages.filter(|(cell, cells)| cells[0] == *cell).map(|(_, cells)| cage(cells)).collect()
}

/// Printed killers seldom have a larger cage.
const LARGEST_CAGE: usize = 7;

fn cage_holding(cages: &[Cage], cell: Cell) -> usize {
    cages.iter().position(|cage| cage.cells.contains(&cell)).expect("the cages cover the grid")
}

/// For each two cages that touch, a cell of each, in a random order. Mirror images count once.
pub fn borders(
    cages: &[Cage],
    size: usize,
    symmetric: bool,
    random: &mut Random,
) -> Vec<[Cell; 2]> {
    let last = size * size - 1;
    let sides = |cells: [Cell; 2]| {
        let [one, other] = cells.map(|cell| cage_holding(cages, cell));
        (one.min(other), one.max(other))
    };
    let mut seen = Vec::new();
    let is_new = |&border: &[Cell; 2]| {
        let pair = sides(border);
        let is_new = pair.0 != pair.1 && !seen.contains(&pair);
        seen.push(pair);
        seen.extend(symmetric.then(|| sides(border.map(|cell| last - cell))));
        is_new
    };
    let all = (0..=last).flat_map(|cell| neighbours(cell, size).map(move |other| [cell, other]));
    random.shuffled(all.filter(is_new))
}

/// The cages without a border, unless that makes one too large or repeats a digit in it.
pub fn joined(
    cages: &[Cage],
    border: [Cell; 2],
    grid: &[Digit],
    symmetric: bool,
) -> Option<Vec<Cage>> {
    let mut joined = cages.to_vec();
    let mirror = symmetric.then(|| border.map(|cell| grid.len() - 1 - cell));
    for border in [border].into_iter().chain(mirror) {
        let [one, other] = border.map(|cell| cage_holding(&joined, cell));
        if one == other {
            continue;
        }
        let Cage { sum, cells } = joined.remove(one.max(other));
        let cage = &mut joined[one.min(other)];
        cage.sum += sum;
        cage.cells.extend(cells);
        cage.cells.sort_unstable();
        let digits: DigitSet = cage.cells.iter().map(|&cell| grid[cell]).collect();
        if cage.cells.len() > digits.len().min(LARGEST_CAGE) {
            return None;
        }
    }
    (joined.len() < cages.len()).then_some(joined)
}
