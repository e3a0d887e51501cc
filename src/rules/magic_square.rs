//! A 3×3 square of different digits, whose rows, columns and two diagonals have one total.

use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::path::outline;
use crate::drawing::{Canvas, FINE, Paint};
use crate::grid::{Cell, GridShape};
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule { look: &LOOK, ..Rule::new(named!("magic-square"), FORM, compile) };

const FORM: Form = Form::on(Place::Cells).such_that(|clue, grid| {
    let square = square(clue, grid);
    [square.len(), clue.cells.len()] == [9; 2] && square.iter().all(|it| clue.cells.contains(it))
});

/// The rows, the columns and the diagonals, by their places in the square.
const LINES: [[usize; 3]; 8] =
    [[3, 4, 5], [1, 4, 7], [0, 4, 8], [2, 4, 6], [0, 1, 2], [6, 7, 8], [0, 3, 6], [2, 5, 8]];

/// The square that starts at the clue's first cell, row by row.
fn square(clue: &Constraint, grid: &GridShape) -> Vec<Cell> {
    clue.anchor().map(|first| grid.rectangle(grid.position(first), 3, 3)).unwrap_or_default()
}

/// The four lines through the middle hold it four times and each other cell once. So the total is
/// three times the middle digit, which is how a player begins.
fn compile(clue: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let Ok(cells) = <[Cell; 9]>::try_from(square(clue, &rules.grid)) else { return };
    layout.distinct(&cells);
    for line in LINES {
        layout.sum(&line.map(|place| cells[place]), &[cells[4]; 3], 0);
    }
}

/// A shaded square with a star in its corner.
const LOOK: Look = Look { draw, fewest: |_| 9, has_advice: true, ..Look::SUMS };

fn draw(clue: &Constraint, canvas: &mut Canvas) {
    canvas.shade(&clue.cells, Paint::of(0x9a86f5, 28));
    canvas.figure(outline(&clue.cells, canvas.grid, 0.07, None), FINE);
    canvas.tag("★", clue.cells.iter().fold(clue.cells[0], |last, &cell| last.max(cell)));
}
