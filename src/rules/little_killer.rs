//! The total of a whole diagonal, written in the margin. Digits may repeat.

use super::{Form, Place, Rule, named, sum};

pub static RULE: Rule = Rule {
    rewrites: sum::other_totals,
    ..Rule::new(named!("little-killer"), Form::on(Place::Slant).with_value(), sum::compile)
};
