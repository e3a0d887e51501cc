//! Cells that touch at a corner differ.

use super::{Look, Rule, named};

pub static RULE: Rule = Rule {
    look: &Look::GRID,
    ..Rule::switch(named!("anti-king"), |_, rules, layout| {
        for pair in rules.grid.pairs(&[(1, -1), (1, 1)]) { layout.distinct(&pair); }
    })
};
