use super::{Boxes, Cage, Cell, Digit, DigitSet, PuzzleCode, Rules};
use crate::message::Message;
use serde::Serialize;
use std::sync::{Arc, OnceLock};

/// Rules compiled for searching: houses, cages, and which cells see each other.
#[derive(Debug)]
pub struct Layout {
    rules: Rules,
    houses: Vec<House>,
    houses_of: Vec<Vec<usize>>,
    cage_of: Vec<Option<usize>>,
    peers: Vec<Vec<Cell>>,
    /// A square table: whether the cell of the row is a peer of the cell of the column.
    sees: Vec<bool>,
}

/// Cells that hold every digit once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct House {
    pub kind: HouseKind,
    /// Its place among the houses of its kind, counted from 0.
    pub index: usize,
    /// In rising order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
}

impl House {
    /// A phrase such as "row 3", to nest in a sentence.
    pub fn name(&self) -> Message {
        let code = match self.kind {
            HouseKind::Row => PuzzleCode::Row,
            HouseKind::Column => PuzzleCode::Column,
            HouseKind::Box => PuzzleCode::Box,
            HouseKind::Window => PuzzleCode::Window,
            HouseKind::Diagonal if self.index == 0 => return PuzzleCode::Diagonal.message(),
            HouseKind::Diagonal => return PuzzleCode::AntiDiagonal.message(),
            HouseKind::Region => {
                return PuzzleCode::Region.message().cell("cell", self.cells[0], self.cells.len());
            }
        };
        code.message().number("number", self.index + 1)
    }
}

impl Rules {
    /// Rows, then columns, then boxes or regions, diagonals and windows.
    pub fn houses(&self) -> Vec<House> {
        let size = self.size;
        let mut houses = Vec::new();
        let mut add = |kind, count: usize, holds: &dyn Fn(usize, Cell) -> bool| {
            for index in 0..count {
                let cells: Vec<Cell> = (0..size * size).filter(|&c| holds(index, c)).collect();
                if !cells.is_empty() {
                    houses.push(House { kind, index, cells });
                }
            }
        };
        add(HouseKind::Row, size, &|row, cell| cell / size == row);
        add(HouseKind::Column, size, &|column, cell| cell % size == column);
        if let Some(regions) = self.boxes.regions(size) {
            let jigsaw = matches!(self.boxes, Boxes::Regions(_));
            let kind = if jigsaw { HouseKind::Region } else { HouseKind::Box };
            let count = regions.iter().max().map_or(0, |&last| usize::from(last) + 1);
            add(kind, count, &|region, cell| usize::from(regions[cell]) == region);
        }
        if self.diagonal {
            add(HouseKind::Diagonal, 2, &|which, cell| {
                cell / size == [cell % size, size - 1 - cell % size][which]
            });
        }
        let windows = self.windows();
        add(HouseKind::Window, windows.len(), &|window, cell| windows[window].contains(&cell));
        houses
    }
}

impl Layout {
    /// Compiles the rules, or names their first flaw.
    pub fn compile(rules: &Rules) -> Result<Arc<Self>, Message> {
        if rules.is_classic_9x9() {
            static CLASSIC: OnceLock<Arc<Layout>> = OnceLock::new();
            return Ok(CLASSIC.get_or_init(|| Arc::new(Self::unchecked(rules))).clone());
        }
        match rules.flaws().into_iter().next() {
            Some(flaw) => Err(flaw.message),
            None => Ok(Arc::new(Self::unchecked(rules))),
        }
    }

    /// Compiles rules that may be flawed. The result is fit to draw, and not to search.
    pub fn unchecked(rules: &Rules) -> Self {
        let count = rules.cell_count();
        let houses = rules.houses();
        let mut houses_of = vec![Vec::new(); count];
        for (index, house) in houses.iter().enumerate() {
            house.cells.iter().for_each(|&cell| houses_of[cell].push(index));
        }
        let mut cage_of = vec![None; count];
        for (index, cage) in rules.cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| cage_of[cell] = Some(index));
        }
        let mut sees = vec![false; count * count];
        for cell in 0..count {
            let in_houses = houses_of[cell].iter().map(|&house| &houses[house].cells);
            let in_cage = cage_of[cell].map(|cage| &rules.cages[cage].cells);
            for &other in in_houses.chain(in_cage).flatten() {
                sees[cell * count + other] = other != cell;
            }
        }
        let peers = sees.chunks(count).map(|row| (0..count).filter(|&c| row[c]).collect());
        Self { rules: rules.clone(), houses, houses_of, cage_of, peers: peers.collect(), sees }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn size(&self) -> usize {
        self.rules.size
    }

    pub fn cell_count(&self) -> usize {
        self.rules.cell_count()
    }

    /// Rows, then columns, then boxes or regions, diagonals and windows.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cell's houses, as indexes into [`Self::houses`].
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.houses_of[cell]
    }

    pub fn cages(&self) -> &[Cage] {
        &self.rules.cages
    }

    /// The cell's cage, as an index into [`Self::cages`].
    pub fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of[cell]
    }

    /// The other cells of the cell's houses and cage, in rising order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell]
    }

    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.sees[cell * self.peers.len() + other]
    }

    /// Each pair of peers that hold the same digit, in reading order.
    pub fn conflicts(&self, digits: &[Digit]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for (cell, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            let later = self.peers(cell).iter().filter(|&&peer| peer > cell);
            pairs.extend(later.filter(|&&peer| digits[peer] == digit).map(|&peer| [cell, peer]));
        }
        pairs
    }

    /// The digits that none of the cell's peers holds.
    pub fn allowed(&self, digits: &[Digit], cell: Cell) -> DigitSet {
        let taken = self.peers(cell).iter().map(|&peer| digits[peer]).filter(|&digit| digit != 0);
        DigitSet::all(self.size()) - taken.collect()
    }

    /// The cages that are full and have the wrong sum.
    pub fn wrong_cages<'a>(&'a self, digits: &'a [Digit]) -> impl Iterator<Item = &'a Cage> {
        self.cages().iter().filter(|cage| {
            let held = cage.cells.iter().map(|&cell| u32::from(digits[cell]));
            held.clone().all(|digit| digit != 0) && held.sum::<u32>() != cage.sum
        })
    }

    /// Whether the grid is full and obeys every rule.
    pub fn is_solution(&self, digits: &[Digit]) -> bool {
        !digits.contains(&0)
            && self.conflicts(digits).is_empty()
            && self.wrong_cages(digits).next().is_none()
    }
}
