//! Odd and even digits take turns along a line.

use super::{Form, Look, Place, Rule, named};
use crate::drawing::Paint;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("parity"), Form::on(Place::Path), |line, _, layout| {
        super::entropic::take_turns(line, 2, &|digit| digit % 2, layout);
    })
};

/// A red line.
const LOOK: Look = Look {
    draw: |line, canvas| canvas.coloured_line(line, Paint::of(0xe5484d, 50), "OE"),
    ..Look::LINES
};
