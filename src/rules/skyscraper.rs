//! How many digits of a row or column are larger than all before them.

use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::path::square;
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("skyscraper"), Form::on(Place::Line).with_number(|size| size).directed(), compile)
};

fn compile(clue: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    layout.sequence(&clue.cells, &|[tallest, seen, _], index, digit| {
        let next = [tallest.max(digit), seen + u32::from(digit > tallest), 0];
        // The digits so far all differ, so the tallest is at least their count.
        let is_possible = digit != tallest && next[0] as usize > index;
        (is_possible && (index + 1 < rules.size() || next[1] == clue.number())).then_some(next)
    });
}

const LOOK: Look = Look {
    draw: |clue, canvas| canvas.margin_number(clue, |at| square(at, 0.62)),
    ..Look::MARKS
};
