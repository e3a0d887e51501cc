//! Any three cells in a row on a line, or as many as its value, leave different remainders.

use super::{Form, Place, Rule, entropic, named};
use crate::message::Message;

const FORM: Form = Form::on(Place::Path).with_optional_value().such_that(|line, grid| {
    line.value.is_none_or(|modulus| (2..=grid.size() as u32).contains(&modulus))
});

pub static RULE: Rule = Rule::new(named!("modular"), FORM, |line, _, layout| {
    let modulus = line.value.unwrap_or(3);
    layout.because(Message::new("why_modular").number("value", modulus as usize));
    entropic::take_turns(line, modulus as usize, &|digit| digit % modulus, layout);
});
