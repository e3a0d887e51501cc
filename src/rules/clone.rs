//! Two shapes match cell for cell. The first half of the cells is one shape.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::outline;
use crate::drawing::{Canvas, FINE, Paint, Pen};

const FORM: Form = Form::on(Place::Cells).scattered().such_that(|shapes, _| shapes.cells.len() % 2 == 0);

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("clone"), FORM, |shapes, _, layout| {
        let (shape, copy) = shapes.cells.split_at(shapes.cells.len() / 2);
        let pairs: Vec<_> = shape.iter().zip(copy).map(|(&one, &other)| [one, other]).collect();
        layout.pairs(&pairs, &|one, other| one == other);
    })
};

/// Two shaded shapes with the same letter.
const LOOK: Look = Look { draw, finish: Some(finish), has_advice: true, ..Look::MARKS };

fn draw(shapes: &Constraint, canvas: &mut Canvas) {
    let (letter, (shape, copy)) = (canvas.next_letter(b'A'), shapes.cells.split_at(shapes.cells.len() / 2));
    for half in [shape, copy].into_iter().filter(|half| !half.is_empty()) {
        canvas.shade(half, Paint::of(0xc98f1f, 26));
        canvas.figure(outline(half, canvas.grid, 0.04, None), Pen { width: 0.025, ..FINE });
        canvas.tag(&letter, half[0]);
    }
}

fn finish(mut shapes: Constraint) -> Option<Constraint> {
    let half = shapes.cells.len() / 2;
    shapes.cells[..half].sort_unstable();
    shapes.cells[half..].sort_unstable();
    (shapes.cells.len() == 2 * half).then_some(shapes)
}
