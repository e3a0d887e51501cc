//! The digits between two circles add up to the two circled digits together.

use super::{Form, Place, Rule, named};

const FORM: Form = Form::on(Place::Path).such_that(|line, _| line.cells.len() > 2);

pub static RULE: Rule = Rule::new(named!("double-arrow"), FORM, |line, _, layout| {
    let last = line.cells.len() - 1;
    layout.sum(&[line.cells[0], line.cells[last]], &line.cells[1..last], 0);
});
