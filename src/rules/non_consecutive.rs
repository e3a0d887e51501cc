//! No two neighbours are consecutive.

use super::{Look, Rule, named};

pub static RULE: Rule = Rule {
    look: &Look::GRID,
    ..Rule::switch(named!("non-consecutive"), |_, rules, layout| {
        layout.pairs(&rules.grid.edges(), &|one, other| one.abs_diff(other) != 1);
    })
};
