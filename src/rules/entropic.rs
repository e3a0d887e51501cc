//! Any three cells in a row on a line hold a low, a middle and a high digit.

use super::{Constraint, Form, Look, Place, Rule, RuleCode, named};
use crate::drawing::Paint;
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    look: &LOOK,
    flaw: |_, rules| {
        (rules.size() % 3 != 0).then(|| RuleCode::NeedsThirds.message().number("size", rules.size()))
    },
    ..Rule::new(named!("entropic"), Form::on(Place::Path), |line, rules, layout| {
        take_turns(line, 3, &|digit| (digit - 1) * 3 / rules.size() as u32, layout);
    })
};

/// Makes each run of `count` cells along the line hold one digit from each of `count` classes.
pub(super) fn take_turns(line: &Constraint, count: usize, class: &dyn Fn(u32) -> u32, layout: &mut LayoutBuilder) {
    for steps in 1..count.min(line.open_path().len()) {
        layout.pairs(&line.steps_apart(steps), &|one, other| class(one) != class(other));
    }
    // This follows, and spares a search from finding it out.
    if line.open_path().len() > count {
        layout.pairs(&line.steps_apart(count), &|one, other| class(one) == class(other));
    }
}

/// A peach line.
const LOOK: Look = Look {
    draw: |line, canvas| canvas.coloured_line(line, Paint::of(0xf58f6c, 50), "E"),
    ..Look::LINES
};
