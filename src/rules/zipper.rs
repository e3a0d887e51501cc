//! Cells equally far from a line's middle have one total, which is the middle digit if there is one.

use super::{Form, Look, Place, Rule, named};
use crate::drawing::Paint;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("zipper"), Form::on(Place::Path), |line, _, layout| {
        let (cells, last) = (&line.cells, line.cells.len() - 1);
        let teeth = |at: usize| if at == last - at { vec![cells[at]] } else { vec![cells[at], cells[last - at]] };
        layout.equal_sums(&(0..=last / 2).map(teeth).collect::<Vec<_>>());
    })
};

/// A lavender line.
const LOOK: Look = Look {
    draw: |line, canvas| canvas.coloured_line(line, Paint::of(0x9a86f5, 50), "Z"),
    ..Look::SUMS
};
