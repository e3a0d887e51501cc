use crate::grid::Cell;
use crate::message::Message;
use serde::Serialize;

/// Cells that hold every digit once.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct House {
    pub kind: HouseKind,
    /// Its place among the houses of its kind, counted from 0.
    pub index: usize,
    /// In rising order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    #[serde(skip)]
    pub(super) name: Message,
}

/// A house's shape, which decides the patterns that it can be part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HouseKind {
    Row,
    Column,
    /// One of the rectangles that tile the grid.
    Box,
    /// One of the irregular shapes that tile it.
    Region,
    /// A straight line that is no row or column.
    Slant,
    Extra,
}

impl House {
    /// A phrase such as "row 3", to nest in a sentence.
    pub fn name(&self) -> Message {
        self.name.clone()
    }
}

impl HouseKind {
    /// Whether the houses of this kind tile the grid, beside the rows and columns.
    pub fn is_tile(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }
}
