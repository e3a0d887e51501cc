//! An X joins digits that add up to 10, and a V digits that add up to 5.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::{amid, circle};
use crate::drawing::{Canvas, ERASER};
use crate::message::{Arg, Message};

pub static RULE: Rule = Rule {
    look: &LOOK,
    printed: |mark| Arg::Text(mark.kind.unwrap_or_default().to_ascii_uppercase()),
    ..Rule::new(named!("xv"), Form::on(Place::Edge).with_kinds(&["x", "v"]), |mark, _, layout| {
        let total = if mark.kind == Some("x") { 10 } else { 5 };
        layout.because(Message::new("why_xv").number("value", total as usize));
        layout.pairs(&mark.steps_apart(1), &|one, other| one + other == total);
    })
};

const LOOK: Look = Look { draw, ..Look::MARKS };

fn draw(mark: &Constraint, canvas: &mut Canvas) {
    let at = amid(&mark.cells, canvas.grid);
    canvas.figure(circle(at, 0.18), ERASER);
    canvas.label(&mark.kind.unwrap_or_default().to_ascii_uppercase(), at, 0.34);
}
