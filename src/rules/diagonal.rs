//! Both long diagonals hold every digit once.

use super::{Rule, RuleCode, named};
use crate::layout::{HouseKind, LayoutBuilder};

pub static RULE: Rule = Rule::switch(named!("diagonal"), |_, _, layout| {
    add_diagonal(false, layout);
    add_diagonal(true, layout);
});

/// Adds one diagonal of each square.
pub(super) fn add_diagonal(is_rising: bool, layout: &mut LayoutBuilder) {
    let (grid, size) = (layout.grid.clone(), layout.size());
    let code = if is_rising { RuleCode::AntiDiagonal } else { RuleCode::Diagonal };
    for &(top, left) in grid.corners() {
        let column = |row| if is_rising { size - 1 - row } else { row };
        let cells = (0..size).filter_map(|row| grid.cell_at(top + row, left + column(row)));
        layout.house(HouseKind::Slant, cells.collect(), code.message());
    }
}
