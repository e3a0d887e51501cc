//! No two digits anywhere on a line are equal or consecutive.

use super::{Form, Look, Place, Rule, named};
use crate::drawing::Paint;
use crate::grid::{Digit, DigitSet};

/// With more sets of digits than this, the pairs alone say it better.
const MOST_SETS: usize = 200;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("nabner"), Form::on(Place::Path), |line, rules, layout| {
        let cells = line.open_path();
        let mut sets = Vec::new();
        list_sets(DigitSet::EMPTY, rules.size() as i32, cells.len() as i32, &mut sets);
        if sets.len() <= MOST_SETS {
            layout.combination(cells, sets.clone());
        }
        if !sets.is_empty() {
            let pairs = (0..cells.len()).flat_map(|at| cells[..at].iter().map(move |&other| [other, cells[at]]));
            layout.pairs(&pairs.collect::<Vec<_>>(), &|one, other| one.abs_diff(other) > 1);
        }
    })
};

/// Lists the ways to extend `chosen` by `count` digits up to `highest`, until there are too many.
fn list_sets(chosen: DigitSet, highest: i32, count: i32, sets: &mut Vec<DigitSet>) {
    if count == 0 {
        sets.push(chosen);
    } else if highest >= 2 * count - 1 && sets.len() <= MOST_SETS {
        list_sets(chosen | DigitSet::only(Digit::new(highest as u8)), highest - 2, count - 1, sets);
        list_sets(chosen, highest - 1, count, sets);
    }
}

/// A yellow line.
const LOOK: Look = Look {
    draw: |line, canvas| canvas.coloured_line(line, Paint::of(0xd9b500, 55), "N"),
    ..Look::LINES
};
