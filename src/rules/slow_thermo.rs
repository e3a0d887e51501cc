//! Digits rise or stay equal from the bulb, which is the first cell.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::{circle, through};
use crate::drawing::{Canvas, PAPER, Paint, Pen, layer};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("slow-thermo"), Form::on(Place::Path).directed(), |thermo, _, layout| {
        layout.pairs(&thermo.steps_apart(1), &|lower, higher| lower <= higher);
    })
};

/// A thermometer that is drawn hollow.
const LOOK: Look = Look { draw, has_advice: true, ..Look::LINES };

fn draw(thermo: &Constraint, canvas: &mut Canvas) {
    let (stem, bulb) = (through(&thermo.cells, canvas.grid), canvas.centre(thermo.cells[0]));
    for (layer, paint, width, radius) in [(layer::BAND, Paint::ink(48), 0.3, 0.41), (layer::LINE, PAPER, 0.22, 0.37)] {
        canvas.figure(stem.clone(), Pen::line(layer, paint, width));
        canvas.figure(circle(bulb, radius), Pen::fill(layer, paint));
    }
}
