//! A line's digits form one run, in any order.

use super::{Form, Place, Rule, named};
use crate::grid::DigitSet;

pub static RULE: Rule = Rule::new(named!("renban"), Form::on(Place::Path), |line, rules, layout| {
    let cells = line.open_path();
    let run = |below: usize| DigitSet::all(below + cells.len()) - DigitSet::all(below);
    layout.combination(cells, (0..(rules.size() + 1).saturating_sub(cells.len())).map(run).collect());
});
