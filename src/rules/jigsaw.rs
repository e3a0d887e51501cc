//! Irregular regions in place of the boxes. A region may be in several pieces, since some printed
//! puzzles wrap them round the edges.

use super::{Flaw, RuleCode};
use crate::grid::{ByCell, Cell, GridShape};
use crate::layout::{HouseKind, LayoutBuilder};

/// The cells of each region that has any.
fn shapes(regions: &[u8]) -> impl Iterator<Item = Vec<Cell>> {
    let cells_of = |region| regions.cells().filter(|&cell| regions[cell] == region).collect();
    let last = regions.iter().copied().max().unwrap_or(0);
    (0..=last).map(cells_of).filter(|cells: &Vec<Cell>| !cells.is_empty())
}

pub(super) fn flaws(regions: &[u8], grid: &GridShape) -> Vec<Flaw> {
    let flaw = |cells: Vec<Cell>| {
        let message = RuleCode::RegionSize.message().cell("cell", cells[0], grid);
        Flaw {
            message: message.number("found", cells.len()).number("size", grid.size()),
            cells,
            clue: None,
        }
    };
    shapes(regions).filter(|cells| cells.len() != grid.size()).map(flaw).collect()
}

pub(super) fn compile(regions: &[u8], layout: &mut LayoutBuilder) {
    for cells in shapes(regions) {
        let name = RuleCode::Region.message().cell("cell", cells[0], &layout.grid);
        layout.house(HouseKind::Region, cells, name);
    }
}
