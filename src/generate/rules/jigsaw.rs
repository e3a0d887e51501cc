//! Irregular regions, each in one piece. Daily puzzles rest on `fill_daily`, `bands` and `bend`
//! as they are.

use super::Setter;
use crate::generate::random::Random;
use crate::generate::reachable::reachable;
use crate::generate::{Failure, GenerateCode, SMALL, daily, solution};
use crate::grid::{ByCell, Cell, Digit, GridShape};
use crate::puzzle::{Boxes, Rules};
use crate::solve::Budget;

pub static SETTER: Setter = Setter {
    prepare: |rules| {
        let is_boxless = rules.boxes == Boxes::None && Boxes::usual(rules.size()) != Boxes::None;
        if is_boxless {
            Err(GenerateCode::JigsawAndLatin.message())
        } else {
            super::on_one_square(rules)
        }
    },
    fill: Some(fill),
    fill_daily: Some(fill_daily),
    ..Setter::named("jigsaw")
};

fn fill(rules: &mut Rules, random: &mut Random, budget: &mut Budget) -> Option<Vec<Digit>> {
    let size = rules.size();
    let mut regions = rules.boxes.regions(size).unwrap_or_else(|| bands(size));
    // Large irregular regions are very hard to fill, so those are bent after they are filled.
    if size <= SMALL {
        bend(&mut regions, &vec![Digit::BLANK; size * size], random);
    }
    rules.boxes = Boxes::from_regions(regions.clone(), size);
    let grid = solution::fill(rules, random, budget)?;
    if size > SMALL {
        bend(&mut regions, &grid, random);
        rules.boxes = Boxes::from_regions(regions, size);
    }
    matches!(rules.boxes, Boxes::Regions(_)).then_some(grid)
}

/// Bends the regions round a full grid, since whether given regions can be filled is slow to learn.
fn fill_daily(
    rules: &mut Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Digit>, Failure> {
    let size = rules.size();
    let straight = rules.boxes.regions(size).unwrap_or_else(|| bands(size));
    for _ in 0..100 {
        let mut regions = straight.clone();
        rules.boxes = Boxes::from_regions(regions.clone(), size);
        let grid = daily::first_grid(rules, random, budget)?;
        bend(&mut regions, &grid, random);
        rules.boxes = Boxes::from_regions(regions, size);
        if matches!(rules.boxes, Boxes::Regions(_)) {
            return Ok(grid);
        }
    }
    Err(Failure::NoGrid)
}

/// Regions for a prime size, which has no boxes: bands of rows that are cut up column by column,
/// and one row left over. The grid `row + height * column` obeys them, so they can be filled.
fn bands(size: usize) -> Vec<u8> {
    let height = (2..=size.isqrt()).rfind(|height| size % height == 1).unwrap_or(2);
    let region = |cell| match GridShape::square(size).position(cell) {
        (row, _) if row == size - 1 => row,
        (row, column) => row - row % height + (column * height + row % height) / size,
    };
    Cell::all(size * size).map(|cell| region(cell) as u8).collect()
}

/// Lets neighbouring regions trade cells that have the same digit in `grid`.
fn bend(regions: &mut [u8], grid: &[Digit], random: &mut Random) {
    let size = regions.len().isqrt();
    let mut trades = regions.len();
    for _ in 0..regions.len() * 100 {
        let cell = Cell::new(random.below(regions.len()));
        let own = regions[cell];
        let across = GridShape::square(size)
            .neighbours(cell)
            .nth(random.below(4))
            .map(|across| regions[across]);
        let Some(other) = across.filter(|&other| other != own) else { continue };
        let fits = |&mate: &Cell| regions[mate] == other && grid[mate] == grid[cell];
        let mates: Vec<Cell> = regions.cells().filter(fits).collect();
        let Some(&mate) = mates.get(random.below(mates.len())) else { continue };
        regions.swap(cell.index(), mate.index());
        if !is_one_piece(regions, cell) || !is_one_piece(regions, mate) {
            regions.swap(cell.index(), mate.index());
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
    reachable(start, |cell| GridShape::square(size).neighbours(cell).filter(in_region)).len()
        == size
}
