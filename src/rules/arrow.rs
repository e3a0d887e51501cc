//! The digits along an arrow add up to the digit in its circle, which is its first cell.

use super::{Form, Place, Rule, named};

pub static RULE: Rule = Rule::new(named!("arrow"), Form::on(Place::Path), |arrow, _, layout| {
    let (circle, shaft) = arrow.cells.split_at(1);
    layout.sum(circle, shaft, 0);
});
