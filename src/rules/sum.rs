//! Cells that add up to a total. Digits may repeat.

use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::{Canvas, Paint, Pen, layer};
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("sum"), Form::on(Place::Cells).with_number(|size| size.pow(3)).scattered(), compile)
};

pub(super) fn compile(clue: &Constraint, _: &Rules, layout: &mut LayoutBuilder) {
    layout.sum(&clue.cells, &[], clue.number());
}

/// Its outline is solid, and lies inside a dashed one.
const LOOK: Look = Look { draw, ..Look::SUMS };

fn draw(sum: &Constraint, canvas: &mut Canvas) {
    canvas.cage(&sum.cells, &sum.caption(), 0.15, Pen::line(layer::RULING, Paint::ink(60), 0.025));
}
