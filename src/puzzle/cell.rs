use serde::{Serialize, Serializer};
use std::fmt;

/// A cell's index, counted row by row from 0.
pub type Cell = usize;

/// The cells that share a side with this one.
pub fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell / size, cell % size);
    let up = (row > 0).then(|| cell - size);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < size).then_some(cell + 1);
    let down = (row + 1 < size).then_some(cell + size);
    [up, left, right, down].into_iter().flatten()
}

/// A cell as people name it: `r1c1` is at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub struct CellName {
    row: u8,
    column: u8,
}

impl CellName {
    pub fn of(cell: Cell, size: usize) -> Self {
        Self { row: (cell / size + 1) as u8, column: (cell % size + 1) as u8 }
    }

    /// The cell that `name` stands for, if a grid of this size has it.
    pub fn parse(name: &str, size: usize) -> Option<Cell> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&i| i < size);
        Some(index(row)? * size + index(column)?)
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "r{}c{}", self.row, self.column)
    }
}

impl Serialize for CellName {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
