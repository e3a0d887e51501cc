//! Every X and V is given: neighbours with neither do not add up to 10 or to 5.

use super::{Look, Rule, named, xv};

pub static RULE: Rule = Rule {
    look: &Look::MARKS,
    ..Rule::negative(named!("xv-negative"), |_, rules, layout| {
        layout.pairs(&rules.unmarked_edges(&[&xv::RULE]), &|one, other| ![5, 10].contains(&(one + other)));
    })
};
