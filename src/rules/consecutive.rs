//! A bar or a dot joins consecutive digits.

use super::{Form, Place, Rule, named};

pub static RULE: Rule = Rule::new(named!("consecutive"), Form::on(Place::Edge), |bar, _, layout| {
    layout.pairs(&bar.steps_apart(1), &|one, other| one.abs_diff(other) == 1);
});
