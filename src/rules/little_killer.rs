//! The total of a whole diagonal, written in the margin. Digits may repeat.

use super::{Constraint, Form, Look, Place, Rule, named, sum};
use crate::drawing::path::{chevron, moved, polyline};
use crate::drawing::{Canvas, INK, Pen, layer};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("little-killer"), Form::on(Place::Slant).with_number(|size| size * size), sum::compile)
};

/// A number in the margin, with an arrow along its diagonal.
const LOOK: Look = Look { draw, ..Look::SUMS };

fn draw(clue: &Constraint, canvas: &mut Canvas) {
    let (at, way) = canvas.margin_spot(&clue.cells);
    let tip = moved(at, way, 0.62);
    let path = polyline(&[moved(at, way, 0.34), tip]) + &chevron(tip, way, 0.15, 0.7);
    canvas.figure(path, Pen::line(layer::MARK, INK, 0.035));
    canvas.label(&clue.caption(), at, 0.42).weight = 600;
}
