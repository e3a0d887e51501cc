use super::Position;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::str::FromStr;

/// A cell as people name it, by its row and its column: `r1c1` is at the top left.
///
/// It parses from that name, displays as it, and sorts in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(type = "string", rename = "CellName"))]
pub struct Cell {
    row: u8,
    column: u8,
}

/// The text is not a cell's name, such as `r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected the name of a cell, such as r1c2")]
#[non_exhaustive]
pub struct ParseCellError;

impl Cell {
    /// The cell in this row and this column, each counted from 1.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Counted from 1.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Counted from 1.
    pub const fn column(self) -> u8 {
        self.column
    }

    #[doc(hidden)]
    pub fn at((row, column): Position) -> Self {
        Self { row: row as u8 + 1, column: column as u8 + 1 }
    }

    /// The position that a name such as `r1c2` stands for.
    #[doc(hidden)]
    pub fn position(name: &str) -> Option<Position> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        Some((index(row)?, index(column)?))
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, ParseCellError> {
        let fits = |&(row, column): &Position| row.max(column) < u8::MAX.into();
        Self::position(name).filter(fits).map(Self::at).ok_or(ParseCellError)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "r{}c{}", self.row, self.column)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map_err(de::Error::custom)
    }
}
