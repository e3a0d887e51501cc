use serde::{Serialize, Serializer};
use std::fmt;

/// A cell's index among the cells that its grid has, counted row by row from 0.
pub type Cell = usize;

/// A row and a column, counted from 0.
pub type Position = (usize, usize);

/// A cell as people name it: `r1c1` is at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub struct CellName {
    row: u8,
    column: u8,
}

impl CellName {
    pub fn at((row, column): Position) -> Self {
        Self { row: row as u8 + 1, column: column as u8 + 1 }
    }

    /// The position that a name such as `r1c2` stands for.
    pub fn position(name: &str) -> Option<Position> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        Some((index(row)?, index(column)?))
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
