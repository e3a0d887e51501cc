//! Any three cells in a row on a line, or as many as its value, leave different remainders.

use super::{Constraint, Form, Look, Place, Rule, entropic, named};
use crate::drawing::{Canvas, Paint};
use crate::message::Message;

const USUAL_MODULUS: u32 = 3;

const FORM: Form = Form::on(Place::Path).with_optional_value().such_that(|line, grid| {
    line.value.is_none_or(|modulus| (2..=grid.size() as u32).contains(&modulus))
});

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("modular"), FORM, |line, _, layout| {
        let modulus = line.value.unwrap_or(USUAL_MODULUS);
        layout.because(Message::new("why_modular").number("value", modulus as usize));
        entropic::take_turns(line, modulus as usize, &|digit| digit % modulus, layout);
    })
};

/// A teal line. Its letter has the modulus beside it, unless that is the usual one.
const LOOK: Look = Look { draw, usual: Some(|_| USUAL_MODULUS), ..Look::LINES };

fn draw(line: &Constraint, canvas: &mut Canvas) {
    let letter = line.value.filter(|&it| it != USUAL_MODULUS).map_or("M".into(), |it| format!("M{it}"));
    canvas.coloured_line(line, Paint::of(0x12b0a5, 50), &letter);
}
