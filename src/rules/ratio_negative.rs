//! Neighbours with no dot between them, of either colour, are not a digit and its double.

use super::{Look, Rule, kropki, named};

pub static RULE: Rule = Rule {
    look: &Look::MARKS,
    ..Rule::negative(named!("ratio-negative"), |_, rules, layout| {
        layout.pairs(&kropki::undotted(rules), &|one, other| !kropki::is_ratio(one, other, 2));
    })
};
