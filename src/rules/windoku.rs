//! Shaded windows, each a box in size and one cell from the next, hold every digit once.

use super::{Constraint, Look, Rule, RuleCode, Rules, named};
use crate::drawing::Paint;
use crate::grid::{Cell, GridShape};
use crate::layout::{HouseKind, LayoutBuilder};

pub static RULE: Rule = Rule {
    look: &LOOK,
    flaw: |_, rules| {
        let message = || RuleCode::NoWindows.message().number("size", rules.size());
        windows(&rules.grid).is_empty().then(message)
    },
    ..Rule::switch(named!("windoku"), compile)
};

/// Only square sizes have any.
pub fn windows(grid: &GridShape) -> Vec<Vec<Cell>> {
    let side = grid.size().isqrt();
    let across = if side * side == grid.size() { side - 1 } else { 0 };
    let start = move |index: usize| 1 + index * (side + 1);
    let of_square = |&(top, left): &(usize, usize)| {
        let corner = move |index| (top + start(index / across), left + start(index % across));
        (0..across * across).map(move |index| grid.rectangle(corner(index), side, side))
    };
    grid.corners().iter().flat_map(of_square).collect()
}

fn compile(_: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let windows = windows(&rules.grid);
    if rules.grid.is_square() && !windows.is_empty() {
        implied_windows(rules.size()).for_each(|cells| layout.implied_house(cells));
    }
    for (index, cells) in windows.into_iter().enumerate() {
        layout.house(HouseKind::Extra, cells, RuleCode::Window.message().number("number", index + 1));
    }
}

/// The rows that run through some windows hold each digit once more than those windows do, so
/// the rest of those rows is a house. So it is for columns, and for the cells left after that.
fn implied_windows(size: usize) -> impl Iterator<Item = Vec<Cell>> {
    let side = size.isqrt();
    let strip = move |line: usize| if line.is_multiple_of(side + 1) { 0 } else { line / (side + 1) + 1 };
    let crossing = move |strips: (usize, usize)| {
        let is_inside = |at: &usize| (strip(at / size), strip(at % size)) == strips;
        (0..size * size).filter(is_inside).map(Cell::new).collect()
    };
    (0..side).map(|row| (row, 0)).chain((1..side).map(|column| (0, column))).map(crossing)
}

const LOOK: Look = Look {
    draw: |_, canvas| canvas.shade(&windows(canvas.grid).concat(), Paint::ink(12)),
    ..Look::COMMON
};
