//! Dots. Up to medium, all of them are given, as in magazines.

use super::{Draft, Setter};
use crate::explain::Level;
use crate::puzzle::Constraint;
use crate::rules::{kropki, kropki_negative};

pub static SETTER: Setter = Setter { draw, ..Setter::named("kropki") };

fn draw(draft: &mut Draft) -> Option<()> {
    let gives_all = draft.recipe.floor() < Level::Hard.floor();
    for edge in draft.some_edges(if gives_all { 100..101 } else { 40..80 }) {
        let [one, other] = edge.map(|cell| draft.solution[cell].value());
        let kinds =
            [("white", one.abs_diff(other) == 1), ("black", one.max(other) == 2 * one.min(other))];
        let kinds: Vec<_> = kinds.into_iter().filter(|kind| kind.1).collect();
        if let Some((kind, _)) = kinds.get(draft.random.below(kinds.len())) {
            draft.rules.insert(Constraint::new(&kropki::RULE, edge.to_vec()).of_kind(kind));
        }
    }
    if gives_all {
        draft.rules.add(Constraint::new(&kropki_negative::RULE, Vec::new())).ok()?;
    }
    Some(())
}
