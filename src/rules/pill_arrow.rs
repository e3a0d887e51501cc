//! An arrow whose first cells, as many as its value says, are read as one decimal number.

use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule::new(named!("pill-arrow"), FORM, compile);

const FORM: Form = Form::on(Place::Path).with_value().such_that(|arrow, _| {
    (2..=3).contains(&arrow.number()) && arrow.cells.len() > arrow.number() as usize
});

fn compile(arrow: &Constraint, _: &Rules, layout: &mut LayoutBuilder) {
    let weight = |index: u32| arrow.number().checked_sub(index + 1).map_or(-1, |place| 10_i32.pow(place));
    let terms: Vec<_> = arrow.cells.iter().zip(0..).map(|(&cell, index)| (cell, weight(index))).collect();
    layout.weighted_sum(&terms, 0);
}
