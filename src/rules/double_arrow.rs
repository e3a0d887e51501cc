//! The digits between two circles add up to the two circled digits together.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::circle;
use crate::drawing::{Canvas, FINE, Pen};

const FORM: Form = Form::on(Place::Path).such_that(|line, _| line.cells.len() > 2);

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("double-arrow"), FORM, |line, _, layout| {
        let last = line.cells.len() - 1;
        layout.sum(&[line.cells[0], line.cells[last]], &line.cells[1..last], 0);
    })
};

/// A dashed line between two rings, which tells it from a between line.
const LOOK: Look = Look { draw, fewest: |_| 3, starts_in_a_ring: true, ..Look::SUMS };

fn draw(line: &Constraint, canvas: &mut Canvas) {
    canvas.dumbbell(line, Pen { width: 0.07, dashes: Some([0.14, 0.09]), ..FINE }, |at| circle(at, 0.4));
}
