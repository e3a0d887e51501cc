//! Cells that hold odd digits, or even ones.

use super::{Form, Place, Rule, named};
use crate::grid::DigitSet;
use crate::message::{Arg, Message};

const FORM: Form = Form::on(Place::Cells).with_kinds(&["odd", "even"]);

pub static RULE: Rule = Rule {
    rewrites: |mark, _| mark.with_kinds(),
    printed: |mark| Arg::Message(Message::new(if mark.kind == Some("odd") { "mark_odd" } else { "mark_even" })),
    ..Rule::new(named!("odd-even"), FORM, |mark, rules, layout| {
        let remainder = u32::from(mark.kind == Some("odd"));
        let digits = DigitSet::such_that(rules.size(), |digit| digit % 2 == remainder);
        mark.cells.iter().for_each(|&cell| layout.digits(cell, digits));
    })
};
