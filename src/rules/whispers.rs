//! Digits next to each other on a line differ by at least its value, or half the size.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::{Canvas, Paint};
use crate::message::Message;

const FORM: Form = Form::on(Place::Path).with_optional_value();

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("whispers"), FORM, |line, rules, layout| {
        let gap = line.value.unwrap_or(usual_gap(rules.size() as u32));
        layout.because(Message::new("why_whispers").number("value", gap as usize));
        layout.pairs(&line.steps_apart(1), &|one, other| one.abs_diff(other) >= gap);
    })
};

/// A green line for the usual gap, and an orange one for any other. Its badge is the gap.
const LOOK: Look = Look {
    draw,
    usual: Some(usual_gap),
    values: |size| vec![None, Some(usual_gap(size) - 1)],
    ..Look::LINES
};

fn usual_gap(size: u32) -> u32 {
    size.div_ceil(2)
}

fn draw(line: &Constraint, canvas: &mut Canvas) {
    let usual = usual_gap(canvas.grid.size() as u32);
    let gap = line.value.unwrap_or(usual);
    canvas.coloured_line(line, Paint::of(if gap == usual { 0x2fb344 } else { 0xf08c00 }, 52), &format!("W{gap}"));
}
