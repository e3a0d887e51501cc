//! Digits rise along a thermometer, from the bulb, which is its first cell.

use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::path::{circle, through};
use crate::drawing::{Canvas, GREY, Pen, layer};
use crate::grid::DigitSet;
use crate::layout::LayoutBuilder;
use crate::message::Message;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("thermo"), Form::on(Place::Path).directed(), compile)
};

fn compile(thermo: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (size, usual) = (rules.size(), layout.origin.reason.clone());
    // The pairs imply these bounds, but a player counts the cells and sees them at once.
    for (before, &cell) in thermo.cells.iter().enumerate() {
        let after = thermo.cells.len() - 1 - before;
        let code = match (before, after) {
            (0, _) => "why_thermo_bulb",
            (_, 0) => "why_thermo_tip",
            _ => "why_thermo_room",
        };
        layout.because(Message::new(code).number("before", before).number("after", after));
        let has_room = |digit| digit as usize > before && digit as usize + after <= size;
        layout.digits(cell, DigitSet::such_that(size, has_room));
    }
    layout.because(usual).pairs(&thermo.steps_apart(1), &|lower, higher| lower < higher);
    layout.distinct(&thermo.cells);
}

/// A grey line with a round bulb, unless it branches off another.
const LOOK: Look = Look { draw, has_advice: true, ..Look::LINES };

fn draw(thermo: &Constraint, canvas: &mut Canvas) {
    let bulb = thermo.cells[0];
    let has_fork = |it: &Constraint| it.rule == thermo.rule && it.cells.iter().skip(1).any(|&cell| cell == bulb);
    canvas.figure(through(&thermo.cells, canvas.grid), Pen::line(layer::BAND, GREY, 0.3));
    if !canvas.clues.iter().any(has_fork) {
        canvas.figure(circle(canvas.centre(bulb), 0.39), Pen::fill(layer::BAND, GREY));
    }
}
