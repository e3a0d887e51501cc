//! Cells a knight's move apart differ.

use super::{Look, Rule, named};

pub static RULE: Rule = Rule {
    look: &Look::GRID,
    ..Rule::switch(named!("anti-knight"), |_, rules, layout| {
        for pair in rules.grid.pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
            layout.distinct(&pair);
        }
    })
};
