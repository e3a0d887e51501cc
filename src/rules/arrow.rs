//! The digits along an arrow add up to the digit in its circle, which is its first cell.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::circle;
use crate::drawing::{Canvas, HOLLOW};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("arrow"), Form::on(Place::Path).directed(), |arrow, _, layout| {
        let (circle, shaft) = arrow.cells.split_at(1);
        layout.sum(circle, shaft, 0);
    })
};

/// A thin arrow from a ring.
const LOOK: Look = Look { draw, has_advice: true, starts_in_a_ring: true, ..Look::SUMS };

fn draw(arrow: &Constraint, canvas: &mut Canvas) {
    canvas.shaft(&arrow.cells);
    canvas.figure(circle(canvas.centre(arrow.cells[0]), 0.4), HOLLOW);
}
