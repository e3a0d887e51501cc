//! Neighbours with no dot between them, of either colour, are not consecutive.

use super::{Look, Rule, kropki, named};

pub static RULE: Rule = Rule {
    look: &Look::MARKS,
    ..Rule::negative(named!("consecutive-negative"), |_, rules, layout| {
        layout.pairs(&kropki::undotted(rules), &|one, other| one.abs_diff(other) != 1);
    })
};
