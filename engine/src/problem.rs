//! What the general engine is asked to solve: a puzzle's rules, with no words and no givens.

use crate::Peers;
use crate::grid::{Cell, GridShape};
use crate::primitive::Primitive;
use serde::Serialize;

pub struct Problem<'a> {
    pub grid: &'a GridShape,
    /// Rows, then columns, then boxes or regions, then any others.
    pub houses: Vec<House<'a>>,
    /// For each cell, its houses as indexes into `houses`.
    pub memberships: &'a [Vec<usize>],
    /// Houses that follow from the others.
    pub implied_houses: &'a [Vec<Cell>],
    pub conditions: Vec<Condition<'a>>,
    pub peers: &'a Peers,
}

/// Cells that hold every digit once.
pub struct House<'a> {
    pub kind: HouseKind,
    pub cells: &'a [Cell],
}

/// A primitive on its cells.
pub struct Condition<'a> {
    pub cells: &'a [Cell],
    pub primitive: &'a Primitive,
}

impl Problem<'_> {
    pub(crate) fn size(&self) -> usize {
        self.grid.size()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.memberships.len()
    }

    pub(crate) fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.memberships[cell]
    }

    /// Whether relabelling the digits of a solution always gives another.
    pub(crate) fn treats_digits_alike(&self) -> bool {
        self.conditions.iter().all(|it| matches!(it.primitive, Primitive::Distinct))
    }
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

impl HouseKind {
    /// Whether the houses of this kind tile the grid, beside the rows and columns.
    pub fn is_tile(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }
}
