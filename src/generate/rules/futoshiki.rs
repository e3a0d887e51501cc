//! A Latin square with signs between some of its cells.

use super::{Draft, Setter};
use crate::puzzle::Constraint;
use crate::rules::greater_than;

pub static SETTER: Setter = Setter { draw, ..Setter::latin("futoshiki") };

fn draw(draft: &mut Draft) -> Option<()> {
    for mut edge in draft.some_edges(25..45) {
        if draft.solution[edge[0]] < draft.solution[edge[1]] {
            edge.reverse();
        }
        draft.rules.insert(Constraint::new(&greater_than::RULE, edge.to_vec()));
    }
    Some(())
}
