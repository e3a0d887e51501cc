//! A bar or a dot joins consecutive digits.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::{amid, heading, moved, polyline};
use crate::drawing::{Canvas, INK, PAPER, Pen, layer};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("consecutive"), Form::on(Place::Edge), |bar, _, layout| {
        layout.pairs(&bar.steps_apart(1), &|one, other| one.abs_diff(other) == 1);
    })
};

/// A short bar along an edge.
const LOOK: Look = Look { draw, ..Look::MARKS };

fn draw(bar: &Constraint, canvas: &mut Canvas) {
    let at = amid(&bar.cells, canvas.grid);
    let along = heading(canvas.centre(bar.cells[0]), at) + std::f64::consts::FRAC_PI_2;
    let path = polyline(&[-0.2, 0.2].map(|way| moved(at, along, way)));
    canvas.figure(path.clone(), Pen::line(layer::MARK, INK, 0.17));
    canvas.figure(path, Pen::line(layer::MARK, PAPER, 0.11));
}
