//! Every step that applies in a position.

use super::candidate::Candidate;
use super::ladder::{Reasoner, TEACHING};
use super::method::Wanted;
use super::scale::Rating;
use super::step::Step;
use crate::solve::{Budget, OutOfBudget};
use std::collections::BTreeSet;

impl Reasoner<'_> {
    /// The steps, grouped by technique and easiest first. Of forcing chains, which abound in any
    /// position, there is only the easiest, and only where nothing else applies.
    pub fn every_step(&mut self, budget: &mut Budget) -> Result<Vec<Step>, OutOfBudget> {
        let (mut steps, mut seen) = (Vec::new(), BTreeSet::new());
        for &method in TEACHING.iter().filter(|method| method.finds_all) {
            let found = self.find(method, Wanted::Every, budget)?;
            steps.extend(found.into_iter().filter(|step| seen.insert(identity(step))));
        }
        if steps.is_empty() {
            steps.extend(self.next_lesson(budget)?);
        }
        let mut groups: Vec<Vec<Step>> = Vec::new();
        steps.sort_by_cached_key(ease);
        for step in steps {
            match groups.iter_mut().find(|group| group[0].technique == step.technique) {
                Some(group) => group.push(step),
                None => groups.push(vec![step]),
            }
        }
        Ok(groups.into_iter().flatten().collect())
    }
}

fn ease(step: &Step) -> (Rating, usize) {
    (step.rating, step.length())
}

/// A search may meet one pattern from either end, or in two houses. And a digit that one technique
/// places is listed once, in however many houses it does so.
fn identity(step: &Step) -> (&'static str, BTreeSet<Candidate>, BTreeSet<Candidate>) {
    let effect = step.place.iter().chain(&step.remove).copied().collect();
    (step.technique.code, effect, step.mentions().filter(|_| step.place.is_empty()).collect())
}
