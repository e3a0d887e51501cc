//! Neighbours with no dot between them, of either colour, are not consecutive.

use super::{Rule, kropki, named};

pub static RULE: Rule = Rule::switch(named!("consecutive-negative"), |_, rules, layout| {
    layout.pairs(&kropki::undotted(rules), &|one, other| one.abs_diff(other) != 1);
});
