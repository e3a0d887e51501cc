//! Each row and each column of each square holds every digit once. A Latin square asks no more.

use super::{Boxes, RuleCode, Rules};
use crate::layout::{HouseKind, LayoutBuilder};

/// The name that takes a puzzle's boxes away.
pub const NAME: &str = "latin";

pub(super) fn compile(layout: &mut LayoutBuilder) {
    let (grid, size) = (layout.grid.clone(), layout.size());
    let kinds = [
        (HouseKind::Row, RuleCode::Row, RuleCode::RowFrom),
        (HouseKind::Column, RuleCode::Column, RuleCode::ColumnFrom),
    ];
    for (kind, numbered, placed) in kinds {
        for &(top, left) in grid.corners() {
            for line in 0..size {
                let cells = match kind {
                    HouseKind::Row => grid.rectangle((top + line, left), 1, size),
                    _ => grid.rectangle((top, left + line), size, 1),
                };
                // Where squares overlap, one row of the board holds several houses.
                let name = match grid.is_square() {
                    true => numbered.message().number("number", line + 1),
                    false => placed.message().cell("cell", cells[0], &grid),
                };
                layout.house(kind, cells, name);
            }
        }
    }
}

impl Rules {
    pub fn latin(size: usize) -> Self {
        Self::classic(size).without_boxes()
    }

    pub fn without_boxes(self) -> Self {
        Self { boxes: Boxes::None, ..self }
    }
}
