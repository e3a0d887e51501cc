//! Cells that touch at a corner differ.

use super::{Rule, named};

pub static RULE: Rule = Rule::switch(named!("anti-king"), |_, rules, layout| {
    for pair in rules.grid.pairs(&[(1, -1), (1, 1)]) { layout.distinct(&pair); }
});
