//! Cells that hold odd digits, or even ones.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::{circle, square};
use crate::drawing::{Canvas, GREY, Pen, layer};
use crate::grid::DigitSet;
use crate::message::{Arg, Message};

const FORM: Form = Form::on(Place::Cells).marks().exclusive().with_kinds(&["odd", "even"]);

pub static RULE: Rule = Rule {
    look: &LOOK,
    printed: |mark| Arg::Message(Message::new(if mark.kind == Some("odd") { "mark_odd" } else { "mark_even" })),
    ..Rule::new(named!("odd-even"), FORM, |mark, rules, layout| {
        let remainder = u32::from(mark.kind == Some("odd"));
        let digits = DigitSet::such_that(rules.size(), |digit| digit % 2 == remainder);
        mark.cells.iter().for_each(|&cell| layout.digits(cell, digits));
    })
};

/// A grey disc for an odd digit, and a grey square for an even one.
const LOOK: Look = Look { draw, ..Look::MARKS };

fn draw(marks: &Constraint, canvas: &mut Canvas) {
    let shape = |at| if marks.kind == Some("odd") { circle(at, 0.39) } else { square(at, 0.74) };
    let path = marks.cells.iter().map(|&cell| shape(canvas.centre(cell))).collect();
    canvas.figure(path, Pen::fill(layer::BAND, GREY));
}
