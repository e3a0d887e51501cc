//! The digits in a ring all stand in the cells round it, each as often as it is written.

use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::grid::Digit;
use crate::layout::LayoutBuilder;
use crate::message::Arg;

pub static RULE: Rule = Rule {
    rewrites,
    printed: |ring| Arg::List(ring.digits.iter().map(|&digit| Arg::Digit { digit }).collect()),
    ..Rule::new(named!("quadruple"), Form { needs_digits: true, ..Form::on(Place::Corner) }, compile)
};

/// The state has a bit for each of the ring's digits that has been met.
fn compile(ring: &Constraint, _: &Rules, layout: &mut LayoutBuilder) {
    layout.sequence(&ring.cells, &|[met, ..], index, digit| {
        let is_new = |&at: &usize| u32::from(ring.digits[at]) == digit && met >> at & 1 == 0;
        let met = (0..ring.digits.len()).find(is_new).map_or(met, |at| met | 1 << at);
        let missing = ring.digits.len() - met.count_ones() as usize;
        (missing < ring.cells.len() - index).then_some([met, 0, 0])
    });
}

fn rewrites(ring: &Constraint, rules: &Rules) -> Vec<Constraint> {
    let with = |at: usize, digit| {
        let mut ring = ring.clone();
        ring.digits[at] = digit;
        ring
    };
    let at_place = |at| Digit::all(rules.size()).map(move |digit| with(at, digit));
    (0..ring.digits.len()).flat_map(at_place).collect()
}
