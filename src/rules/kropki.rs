//! A white dot joins consecutive digits, and a black one a digit and its double. A value takes
//! the place of that difference of 1, or that ratio of 2.

use super::{Constraint, Form, Look, Place, Rule, Rules, consecutive, named};
use crate::drawing::path::{amid, circle};
use crate::drawing::{Canvas, INK, PAPER, Paint, Pen, layer};
use crate::grid::Cell;
use crate::message::{Arg, Message};

pub static RULE: Rule = Rule {
    look: &LOOK,
    printed: |dot| Arg::Message(Message::new(if is_black(dot) { "mark_black" } else { "mark_white" })),
    ..Rule::new(named!("kropki"), FORM, |dot, _, layout| {
        let value = dot.value.unwrap_or(if is_black(dot) { 2 } else { 1 });
        let code = if is_black(dot) { "why_kropki_black" } else { "why_kropki" };
        layout.because(Message::new(code).number("value", value as usize));
        layout.pairs(&dot.steps_apart(1), &|one, other| match is_black(dot) {
            true => is_ratio(one, other, value),
            false => one.abs_diff(other) == value,
        });
    })
};

const FORM: Form = Form::on(Place::Edge).with_kinds(&["white", "black"]).with_optional_value();

fn is_black(dot: &Constraint) -> bool {
    dot.kind == Some("black")
}

pub(super) fn is_ratio(one: u32, other: u32, ratio: u32) -> bool {
    one.min(other).saturating_mul(ratio) == one.max(other)
}

/// The neighbours with no dot between them, of either colour.
pub(super) fn undotted(rules: &Rules) -> Vec<[Cell; 2]> {
    rules.unmarked_edges(&[&RULE, &consecutive::RULE])
}

/// A dot with an unusual value is a larger ring with that value.
const LOOK: Look = Look { draw, variety, ..Look::MARKS };

fn is_plain(dot: &Constraint) -> bool {
    dot.value.is_none_or(|value| value == if is_black(dot) { 2 } else { 1 })
}

fn variety(dot: &Constraint) -> Option<&'static str> {
    if is_plain(dot) { dot.kind } else { Some(if is_black(dot) { "black_valued" } else { "white_valued" }) }
}

fn draw(dot: &Constraint, canvas: &mut Canvas) {
    let (at, pen) = (amid(&dot.cells, canvas.grid), Pen::line(layer::MARK, INK, 0.03));
    if is_plain(dot) {
        // The dots keep their own colours in the dark theme, since the rule is stated by them.
        canvas.figure(circle(at, 0.125), pen.filled(Paint::of(if is_black(dot) { 0 } else { 0xffffff }, 100)));
    } else {
        canvas.figure(circle(at, 0.19), pen.filled(PAPER));
        canvas.label(&[if is_black(dot) { "×" } else { "" }, &dot.caption()].concat(), at, 0.23);
    }
}
