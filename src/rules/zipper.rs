//! Cells equally far from a line's middle have one total, which is the middle digit if there is one.

use super::{Form, Place, Rule, named};

pub static RULE: Rule = Rule::new(named!("zipper"), Form::on(Place::Path), |line, _, layout| {
    let (cells, last) = (&line.cells, line.cells.len() - 1);
    let teeth = |at: usize| if at == last - at { vec![cells[at]] } else { vec![cells[at], cells[last - at]] };
    layout.equal_sums(&(0..=last / 2).map(teeth).collect::<Vec<_>>());
});
