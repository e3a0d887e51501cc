//! Both long diagonals hold every digit once.

use super::{Look, Rule, RuleCode, named};
use crate::drawing::path::polyline;
use crate::drawing::{Canvas, Paint, Pen, layer};
use crate::layout::{HouseKind, LayoutBuilder};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::switch(named!("diagonal"), |_, _, layout| {
        add_diagonal(false, layout);
        add_diagonal(true, layout);
    })
};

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

const LOOK: Look = Look {
    draw: |_, canvas| [true, false].into_iter().for_each(|is_rising| draw_diagonal(is_rising, canvas)),
    ..Look::COMMON
};

pub(super) fn draw_diagonal(is_rising: bool, canvas: &mut Canvas) {
    let side = canvas.grid.size() as f64;
    let [start, end] = if is_rising { [side, 0.0] } else { [0.0, side] };
    let across = |&(top, left): &(usize, usize)| {
        polyline(&[[left as f64, top as f64 + start], [left as f64 + side, top as f64 + end]])
    };
    canvas.figure(canvas.grid.corners().iter().map(across).collect(), Pen::line(layer::LINE, Paint::ink(30), 0.03));
}
