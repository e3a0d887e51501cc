//! Rectangular boxes, each of which holds every digit once, and what may stand in their place.

use super::{Constraint, Flaw, RuleCode, Rules, jigsaw, latin};
use crate::grid::{ByCell, Cell, GridShape};
use crate::layout::{HouseKind, LayoutBuilder};
use crate::message::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Boxes {
    None,
    Shape {
        height: usize,
        width: usize,
    },
    /// A jigsaw: each cell's region, counted from 0.
    Regions(Vec<u8>),
}

impl Boxes {
    /// The squarest boxes that are no higher than wide. A prime size has none.
    pub fn usual(size: usize) -> Self {
        match (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height)) {
            Some(height) => Self::Shape { height, width: size / height },
            None => Self::None,
        }
    }

    /// "latin", "jigsaw", or a height and a width such as "2x3".
    pub fn name(&self) -> String {
        match self {
            Self::None => latin::NAME.into(),
            Self::Shape { height, width } => format!("{height}x{width}"),
            Self::Regions(_) => "jigsaw".into(),
        }
    }

    /// Boxes from a shape such as `2x3`: the height, then the width.
    pub fn parse_shape(shape: &str, size: usize) -> Result<Self, Message> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (2..size).contains(side));
        match shape.split_once(['x', 'X', '×']).map(|(high, wide)| (side(high), side(wide))) {
            Some((Some(height), Some(width))) if height * width == size => {
                Ok(Self::Shape { height, width })
            }
            _ => Err(RuleCode::BadBoxes.message().text("shape", shape).number("size", size)),
        }
    }

    /// Boxes from each cell's region. Regions that are just rectangular boxes become a shape,
    /// however they are numbered.
    pub fn from_regions(regions: Vec<u8>, size: usize) -> Self {
        let is_same = |boxes: Vec<u8>| {
            let first_of =
                |numbers: &[u8], cell: Cell| numbers.iter().position(|&n| n == numbers[cell]);
            boxes.len() == regions.len()
                && boxes.cells().all(|cell| first_of(&boxes, cell) == first_of(&regions, cell))
        };
        let heights = (2..size).filter(|&height| size.is_multiple_of(height));
        let mut shapes = heights.map(|height| Self::Shape { height, width: size / height });
        let shape = shapes.find(|shape| shape.regions(size).is_some_and(is_same));
        shape.unwrap_or(Self::Regions(regions))
    }

    /// Each cell's box or region in a single square, counted from 0.
    pub fn regions(&self, size: usize) -> Option<Vec<u8>> {
        self.regions_on(&GridShape::square(size))
    }

    pub fn regions_on(&self, grid: &GridShape) -> Option<Vec<u8>> {
        match *self {
            Self::None => None,
            Self::Shape { height, width } => {
                let (mut regions, mut next) = (vec![0; grid.cell_count()], 0_u8);
                for cell in grid.cells() {
                    let (row, column) = grid.position(cell);
                    let corner = grid.cell_at(row - row % height, column - column % width);
                    regions[cell] = match corner.filter(|&corner| corner != cell) {
                        Some(corner) => regions[corner],
                        None => {
                            next = next.wrapping_add(1);
                            next.wrapping_sub(1)
                        }
                    };
                }
                Some(regions)
            }
            Self::Regions(ref regions) => Some(regions.clone()),
        }
    }

    pub(super) fn flaws(&self, grid: &GridShape) -> Vec<Flaw> {
        if let Self::Regions(regions) = self { jigsaw::flaws(regions, grid) } else { Vec::new() }
    }

    pub(super) fn compile(&self, layout: &mut LayoutBuilder) {
        match *self {
            Self::None => {}
            Self::Shape { height, width } => compile_shape(height, width, layout),
            Self::Regions(ref regions) => jigsaw::compile(regions, layout),
        }
    }
}

/// The flaw of a constraint that needs boxes or regions, where there are none.
pub(super) fn flaw_unless_tiled(constraint: &Constraint, rules: &Rules) -> Option<Message> {
    let message = || RuleCode::NeedsBoxes.message().nested("clue", constraint.phrase(&rules.grid));
    (rules.boxes == Boxes::None).then(message)
}

fn compile_shape(height: usize, width: usize, layout: &mut LayoutBuilder) {
    let grid = layout.grid.clone();
    for &(top, left) in grid.corners() {
        for index in 0..grid.size() {
            let corner = (top + index / height * height, left + index % height * width);
            let cells = grid.rectangle(corner, height, width);
            let name = match grid.is_square() {
                true => RuleCode::Box.message().number("number", index + 1),
                false => RuleCode::BoxAt.message().cell("cell", cells[0], &grid),
            };
            layout.house(HouseKind::Box, cells, name);
        }
    }
}
