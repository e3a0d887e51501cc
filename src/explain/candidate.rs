use super::masks::HouseId;
use crate::grid::{Cell, Digit, DigitSet};
use serde::Serialize;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Candidate {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    pub digit: Digit,
}

/// The cells of these candidates, each once.
pub fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells = Vec::new();
    candidates.iter().for_each(|candidate| push_new(&mut cells, candidate.cell));
    cells
}

pub fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

pub fn push_new<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

/// The claim that a candidate is true ("on") or false ("off"), packed for use as an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u32);

impl Fact {
    #[inline]
    pub fn on(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.index() as u32) << 6 | u32::from(digit) << 1 | 1)
    }

    #[inline]
    pub fn off(candidate: Candidate) -> Self {
        Self::on(candidate).opposite()
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn candidate(self) -> Candidate {
        Candidate {
            cell: Cell::new((self.0 >> 6) as usize),
            digit: Digit::new((self.0 >> 1 & 31) as u8),
        }
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Candidate {
    /// Its place in a table of [`super::Board::slot_count`] entries.
    #[inline]
    pub fn slot(self) -> usize {
        self.cell.index() << 5 | usize::from(self.digit)
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Which digit a cell holds.
    Cell(Cell),
    /// Where a digit goes in a house.
    Place(HouseId, Digit),
}

pub fn cell_choices(cells: &[Cell]) -> Vec<Choice> {
    cells.iter().map(|&cell| Choice::Cell(cell)).collect()
}
