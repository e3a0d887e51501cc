//! Digits rise or stay equal from the bulb, which is the first cell.

use super::{Form, Place, Rule, named};

pub static RULE: Rule = Rule {
    rewrites: |thermo, _| thermo.reversed(),
    ..Rule::new(named!("slow-thermo"), Form::on(Place::Path), |thermo, _, layout| {
        layout.pairs(&thermo.steps_apart(1), &|lower, higher| lower <= higher);
    })
};
