//! A quick way to see that cages leave a second solution, which most random ones do.

use crate::generate::reachable::reachable;
use crate::grid::{ByCell, Cell, Digit};
use crate::puzzle::Layout;

/// The sets of cells in which two digits can trade places, and every house stays sound.
pub struct Swaps<'a> {
    grid: &'a [Digit],
    sets: Vec<Vec<Cell>>,
}

impl<'a> Swaps<'a> {
    pub fn new(layout: &Layout, grid: &'a [Digit]) -> Self {
        let mut sets = Vec::new();
        for (start, &own) in grid.by_cell() {
            for other in Digit::all(layout.size()).filter(|&other| other > own) {
                let set = linked(layout, grid, start, [own, other]);
                // Each set is met from every cell of its lower digit, and kept from the first.
                if set.iter().all(|&cell| cell >= start || grid[cell] == other) {
                    sets.push(set);
                }
            }
        }
        Self { grid, sets }
    }

    /// Whether some swap keeps every sum, because each cage has both of its digits or neither.
    pub fn fit(&self, cages: &[Vec<Cell>]) -> bool {
        let mut cage_of = vec![None; self.grid.len()];
        for cage in cages {
            cage.iter().for_each(|&cell| cage_of[cell] = Some(cage));
        }
        self.sets.iter().any(|set| {
            let is_mate = |cell: Cell, mate: &Cell| *mate != cell && set.contains(mate);
            set.iter().all(|&cell| {
                cage_of[cell].is_none_or(|cage| cage.iter().any(|mate| is_mate(cell, mate)))
            })
        })
    }
}

/// The cells with these digits that lead to `start` from house to house.
fn linked(layout: &Layout, grid: &[Digit], start: Cell, digits: [Digit; 2]) -> Vec<Cell> {
    let has_one_of_them = |&cell: &Cell| digits.contains(&grid[cell]);
    reachable(start, |cell| layout.peers(cell).iter().copied().filter(has_one_of_them))
}
