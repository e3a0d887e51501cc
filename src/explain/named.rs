//! Techniques chosen by name, whatever else is on the ladder.

use super::ladder::{LADDER, Reasoner};
use super::method::{Method, Wanted};
use super::scale::Technique;
use super::step::Step;
use super::techniques::methods;
use crate::solve::{Budget, OutOfBudget};
use crate::sorting::sort_by_number;

/// The rungs of the ladder whose easiest technique has one of some codes.
pub struct Repertoire(Vec<&'static Method>);

impl Repertoire {
    pub fn of(codes: &[&str]) -> Self {
        let is_named = |method: &&Method| codes.contains(&method.techniques[0].code);
        Self(LADDER.iter().copied().filter(is_named).collect())
    }
}

impl Technique {
    /// The technique with this [`Technique::id`].
    pub fn with_id(id: &str) -> Option<Self> {
        methods().flat_map(|method| method.techniques).copied().find(|it| it.id() == id)
    }
}

impl Reasoner<'_> {
    pub fn next_of(
        &mut self,
        repertoire: &Repertoire,
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        Ok(self.first_of(&repertoire.0, budget)?.map(|(_, step)| step))
    }

    /// The steps of one technique that apply here, easiest first.
    pub fn instances(
        &mut self,
        technique: Technique,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, OutOfBudget> {
        let mut steps = Vec::new();
        for method in methods().filter(|method| method.techniques.contains(&technique)) {
            let wanted = if method.finds_all { Wanted::Every } else { Wanted::Easiest };
            steps.extend(self.find(method, wanted, budget)?);
        }
        steps.retain(|step| step.technique == technique);
        sort_by_number(&mut steps, Step::length);
        sort_by_number(&mut steps, |step| step.rating.0.into());
        Ok(steps)
    }
}
