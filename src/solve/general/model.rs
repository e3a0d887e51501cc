//! A layout's constraints, with those that follow from them and that search would be slow to see.

use super::sums::{self, Sum};
use super::twins::Twins;
use crate::puzzle::{Cell, HouseKind, Layout};
use crate::solve::{Budget, OutOfBudget};

/// A set of indexes into [`Model::houses`]. A 25x25 grid under every rule has 102.
pub type HouseSet = u128;

pub struct Model<'a> {
    pub layout: &'a Layout,
    pub size: usize,
    /// The layout's houses, and then the implied ones.
    pub houses: Vec<Vec<Cell>>,
    pub houses_of: Vec<HouseSet>,
    pub sums: Vec<Sum>,
    pub sums_of: Vec<Vec<usize>>,
    pub twins: Twins,
}

impl<'a> Model<'a> {
    pub fn new(layout: &'a Layout, twins: Twins, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        budget.spend(layout.cell_count() as u64)?;
        let mut houses: Vec<_> = layout.houses().iter().map(|house| house.cells.clone()).collect();
        if layout.rules().windoku {
            houses.extend(implied_windows(layout.size()));
        }
        let mut houses_of = vec![0; layout.cell_count()];
        for (index, house) in houses.iter().enumerate() {
            house.iter().for_each(|&cell| houses_of[cell] |= 1 << index);
        }
        let sums = sums::of_layout(layout, &houses, budget)?;
        let mut sums_of = vec![Vec::new(); layout.cell_count()];
        for (index, sum) in sums.iter().enumerate() {
            sum.terms.iter().for_each(|term| sums_of[term.cell].push(index));
        }
        Ok(Self { layout, size: layout.size(), houses, houses_of, sums, sums_of, twins })
    }

    /// A jigsaw's law of leftovers: some rows or columns hold the same digits as that many regions.
    /// So the cells that only the lines have hold the same digits as those only the regions have.
    pub fn leftovers(&self) -> Vec<[Vec<Cell>; 2]> {
        let size = self.size;
        let regions = self.layout.houses().iter().filter(|house| house.kind == HouseKind::Region);
        let at_cut = |cut: usize| {
            let lines = cut / 2;
            let in_lines = |cell: &Cell| [cell / size, cell % size][cut % 2] < lines;
            let mut left: Vec<&[Cell]> = regions.clone().map(|house| &house.cells[..]).collect();
            let mut sticking_out = Vec::new();
            for _ in 0..lines {
                let overlap = |index: &usize| left[*index].iter().copied().filter(in_lines).count();
                let taken = left.remove((0..left.len()).max_by_key(overlap)?);
                sticking_out.extend(taken.iter().filter(|cell| !in_lines(cell)));
            }
            let sticking_in = left.concat().into_iter().filter(in_lines).collect();
            (sticking_out.len() <= size).then_some([sticking_in, sticking_out])
        };
        (2..2 * size).filter_map(at_cut).collect()
    }
}

/// The rows that run through some windows hold each digit once more than those windows do, so
/// the rest of those rows is a house. So it is for columns, and for the cells left after that.
fn implied_windows(size: usize) -> Vec<Vec<Cell>> {
    let side = size.isqrt();
    let strip = |line: usize| if line.is_multiple_of(side + 1) { 0 } else { line / (side + 1) + 1 };
    let crossing = |strips: (usize, usize)| {
        (0..size * size).filter(|cell| (strip(cell / size), strip(cell % size)) == strips).collect()
    };
    (0..side).map(|row| (row, 0)).chain((1..side).map(|column| (0, column))).map(crossing).collect()
}
