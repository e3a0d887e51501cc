//! The first cell's digit is larger than its neighbour's. With no boxes, this is futoshiki.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::{amid, chevron, circle, heading, moved};
use crate::drawing::{Canvas, ERASER, INK, Pen, layer};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("greater-than"), Form::on(Place::Edge).directed(), |sign, _, layout| {
        layout.pairs(&sign.steps_apart(1), &|larger, smaller| larger > smaller);
    })
};

/// A sign on an edge, which points at the smaller digit.
const LOOK: Look = Look { draw, ..Look::MARKS };

fn draw(sign: &Constraint, canvas: &mut Canvas) {
    let at = amid(&sign.cells, canvas.grid);
    let way = heading(canvas.centre(sign.cells[0]), at);
    canvas.figure(circle(at, 0.19), ERASER);
    canvas.figure(chevron(moved(at, way, 0.085), way, 0.21, 0.62), Pen::line(layer::MARK, INK, 0.045));
}
