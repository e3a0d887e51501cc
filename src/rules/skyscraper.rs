//! How many digits of a row or column are larger than all before them.

use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    rewrites: |clue, rules| clue.with_values(1..=rules.size() as u32),
    ..Rule::new(named!("skyscraper"), Form::on(Place::Line).with_value(), compile)
};

fn compile(clue: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    layout.sequence(&clue.cells, &|[tallest, seen, _], index, digit| {
        let next = [tallest.max(digit), seen + u32::from(digit > tallest), 0];
        // The digits so far all differ, so the tallest is at least their count.
        let is_possible = digit != tallest && next[0] as usize > index;
        (is_possible && (index + 1 < rules.size() || next[1] == clue.number())).then_some(next)
    });
}
