//! The first cell's digit is larger than its neighbour's. With no boxes, this is futoshiki.

use super::{Form, Place, Rule, named};

pub static RULE: Rule = Rule {
    rewrites: |sign, _| sign.reversed(),
    ..Rule::new(named!("greater-than"), Form::on(Place::Edge), |sign, _, layout| {
        layout.pairs(&sign.steps_apart(1), &|larger, smaller| larger > smaller);
    })
};
