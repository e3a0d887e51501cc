//! All dots are given: neighbours with none are not consecutive, nor a digit and its double.

use super::{Rule, kropki, named};

pub static RULE: Rule = Rule::switch(named!("kropki-negative"), |_, rules, layout| {
    layout.pairs(&kropki::undotted(rules), &|a, b| a.abs_diff(b) != 1 && !kropki::is_ratio(a, b, 2));
});
