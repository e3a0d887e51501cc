//! Rules that no grid could obey, whatever its givens.

use super::{Boxes, Cage, Cell, PuzzleCode, Rules};
use crate::message::Message;
use serde::Serialize;
use std::ops::RangeInclusive;

/// What is wrong with the rules, and the cells to mark.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Flaw {
    pub message: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
}

impl Cage {
    /// The first cell in reading order, where the sum is printed.
    pub fn corner(&self) -> Cell {
        self.cells.iter().copied().min().unwrap_or(0)
    }

    /// The sums that so many different digits can have.
    pub fn possible_sums(&self, size: usize) -> RangeInclusive<u32> {
        let count = self.cells.len();
        let least = count * (count + 1) / 2;
        least as u32..=(least + count * size.saturating_sub(count)) as u32
    }
}

impl Rules {
    /// What all the digits of a solution add up to.
    pub fn grid_sum(&self) -> u32 {
        (self.cell_count() * (self.size + 1) / 2) as u32
    }

    /// What the cages add up to, if they cover the grid.
    pub fn total_of_covering_cages(&self) -> Option<u32> {
        let caged: usize = self.cages.iter().map(|cage| cage.cells.len()).sum();
        (caged == self.cell_count()).then(|| self.cages.iter().map(|cage| cage.sum).sum())
    }

    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        if self.windoku && self.windows().is_empty() {
            let message = PuzzleCode::NoWindows.message().number("size", self.size);
            flaws.push(Flaw { message, cells: Vec::new() });
        }
        self.find_region_flaws(&mut flaws);
        self.find_cage_flaws(&mut flaws);
        flaws
    }

    // Regions in several pieces are allowed: some printed puzzles wrap them round the edges.
    fn find_region_flaws(&self, flaws: &mut Vec<Flaw>) {
        let Boxes::Regions(regions) = &self.boxes else { return };
        for region in 0..=regions.iter().copied().max().unwrap_or(0) {
            let cells: Vec<Cell> = (0..regions.len()).filter(|&c| regions[c] == region).collect();
            if !cells.is_empty() && cells.len() != self.size {
                let message = PuzzleCode::RegionSize
                    .message()
                    .cell("cell", cells[0], self.size)
                    .number("found", cells.len())
                    .number("size", self.size);
                flaws.push(Flaw { message, cells });
            }
        }
    }

    fn find_cage_flaws(&self, flaws: &mut Vec<Flaw>) {
        let mut caged = vec![false; self.cell_count()];
        for cage in &self.cages {
            let count = cage.cells.len();
            let shared = cage.cells.iter().filter(|&&c| std::mem::replace(&mut caged[c], true));
            let about = |code: PuzzleCode| {
                code.message().cell("cell", cage.corner(), self.size).number("count", count)
            };
            let message = if let Some(&cell) = shared.min() {
                PuzzleCode::CageOverlap.message().cell("cell", cell, self.size)
            } else if count > self.size {
                about(PuzzleCode::CageTooLarge).number("size", self.size)
            } else {
                let sums = cage.possible_sums(self.size);
                if sums.contains(&cage.sum) {
                    continue;
                }
                let message = about(PuzzleCode::CageSum).number("sum", cage.sum as usize);
                message.number("least", *sums.start() as usize).number("most", *sums.end() as usize)
            };
            flaws.push(Flaw { message, cells: cage.cells.clone() });
        }
    }
}
