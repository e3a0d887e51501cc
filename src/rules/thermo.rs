//! Digits rise along a thermometer, from the bulb, which is its first cell.

use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::grid::DigitSet;
use crate::layout::LayoutBuilder;
use crate::message::Message;

pub static RULE: Rule = Rule {
    rewrites: |thermo, _| thermo.reversed(),
    ..Rule::new(named!("thermo"), Form::on(Place::Path), compile)
};

fn compile(thermo: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (size, usual) = (rules.size(), layout.origin.reason.clone());
    // The pairs imply these bounds, but a player counts the cells and sees them at once.
    for (before, &cell) in thermo.cells.iter().enumerate() {
        let after = thermo.cells.len() - 1 - before;
        let code = match (before, after) {
            (0, _) => "why_thermo_bulb",
            (_, 0) => "why_thermo_tip",
            _ => "why_thermo_room",
        };
        layout.because(Message::new(code).number("before", before).number("after", after));
        let has_room = |digit| digit as usize > before && digit as usize + after <= size;
        layout.digits(cell, DigitSet::such_that(size, has_room));
    }
    layout.because(usual).pairs(&thermo.steps_apart(1), &|lower, higher| lower < higher);
    layout.distinct(&thermo.cells);
}
