//! A line's ends differ by at least its value, or 4, and its inner digits lie outside their range.

use super::{Form, Place, Rule, between, named};
use crate::message::Message;

const FORM: Form = Form::on(Place::Path).with_optional_value();

pub static RULE: Rule = Rule::new(named!("lockout"), FORM, |line, _, layout| {
    let gap = line.value.unwrap_or(4);
    layout.because(Message::new("why_lockout").number("value", gap as usize));
    between::by_ends(line, layout, &|low, high| high - low >= gap, &|low, high, d| d < low || high < d);
});
