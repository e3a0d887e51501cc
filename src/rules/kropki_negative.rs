//! All dots are given: neighbours with none are not consecutive, nor a digit and its double.

use super::{Look, Rule, kropki, named};

pub static RULE: Rule = Rule {
    look: &Look::MARKS,
    ..Rule::negative(named!("kropki-negative"), |_, rules, layout| {
        layout.pairs(&kropki::undotted(rules), &|a, b| a.abs_diff(b) != 1 && !kropki::is_ratio(a, b, 2));
    })
};
