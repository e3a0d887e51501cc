//! Cells that add up to a total. Digits may repeat.

use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    rewrites: other_totals,
    ..Rule::new(named!("sum"), Form::on(Place::Cells).with_value(), compile)
};

pub(super) fn compile(clue: &Constraint, _: &Rules, layout: &mut LayoutBuilder) {
    layout.sum(&clue.cells, &[], clue.number());
}

pub(super) fn other_totals(clue: &Constraint, rules: &Rules) -> Vec<Constraint> {
    let count = clue.cells.len() as u32;
    clue.with_values(count..=count * rules.size() as u32)
}
