//! Jigsaw regions and killer cages, each in one piece.

use super::random::Random;
use crate::puzzle::{Cage, Cell, Digit, DigitSet};

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell / size, cell % size);
    let up = (row > 0).then(|| cell - size);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < size).then_some(cell + 1);
    let down = (row + 1 < size).then_some(cell + size);
    [up, left, right, down].into_iter().flatten()
}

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
    let mut reached = vec![start];
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        for neighbour in neighbours(cell, size) {
            if regions[neighbour] == regions[start] && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    reached.len() == size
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
