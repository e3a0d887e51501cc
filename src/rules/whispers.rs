//! Digits next to each other on a line differ by at least its value, or half the size.

use super::{Form, Place, Rule, named};
use crate::message::Message;

const FORM: Form = Form::on(Place::Path).with_optional_value();

pub static RULE: Rule = Rule::new(named!("whispers"), FORM, |line, rules, layout| {
    let gap = line.value.unwrap_or(rules.size().div_ceil(2) as u32);
    layout.because(Message::new("why_whispers").number("value", gap as usize));
    layout.pairs(&line.steps_apart(1), &|one, other| one.abs_diff(other) >= gap);
});
