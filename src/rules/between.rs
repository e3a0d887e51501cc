//! A line's inner digits lie strictly between those at its ends.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::circle;
use crate::drawing::FINE;
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("between"), Form::on(Place::Path), |line, _, layout| {
        by_ends(line, layout, &|_, _| true, &|low, high, digit| low < digit && digit < high);
    })
};

/// Reads both ends first, and then judges each inner digit by the lower and the higher of them.
pub(super) fn by_ends(
    line: &Constraint,
    layout: &mut LayoutBuilder,
    ends_fit: &dyn Fn(u32, u32) -> bool,
    inner_fits: &dyn Fn(u32, u32, u32) -> bool,
) {
    let mut cells = line.cells.clone();
    cells.rotate_right(1);
    layout.sequence(&cells, &|[low, high, _], index, digit| match index {
        0 => Some([digit, 0, 0]),
        1 => Some([low.min(digit), low.max(digit), 0]).filter(|ends| ends_fit(ends[0], ends[1])),
        _ => inner_fits(low, high, digit).then_some([low, high, 0]),
    });
}

/// A line between two rings.
const LOOK: Look = Look {
    draw: |line, canvas| canvas.dumbbell(line, FINE, |at| circle(at, 0.4)),
    fewest: |_| 3,
    ..Look::LINES
};
