//! Techniques and steps chosen by name, whatever else is on the ladder.

use super::board::Board;
use super::candidate::{Candidate, Choice};
use super::ladder::{LADDER, Reasoner, TEACHING};
use super::method::{Method, Needs, Wanted};
use super::scale::Technique;
use super::step::Step;
use super::techniques::methods;
use crate::solve::{Budget, OutOfBudget};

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

impl Step {
    /// Its technique and first effect, and then a figure that differs with all that it rests on.
    pub fn address(&self, board: &Board) -> String {
        let first = self.place.iter().chain(&self.remove).next().expect("a step does something");
        let cell = board.geometry.layout.grid().name(first.cell);
        format!("{}:{}{cell}:{:x}", self.technique.id(), first.digit, self.fingerprint(board))
    }

    pub fn fingerprint(&self, board: &Board) -> u32 {
        let bases = self.all_bases().map(|base| match base {
            Choice::Cell(cell) => cell.index(),
            Choice::Place(house, digit) => {
                Candidate { cell: board.geometry.cells(house)[0], digit }.slot() + house
            }
        });
        let clues = self.clues.iter().flat_map(|&id| &board.geometry.clues[id].cells);
        let cells = clues.chain(&self.area).map(|cell| cell.index());
        let facts = self.mentions().map(Candidate::slot).chain(bases).chain(cells);
        facts.fold(0_u32, |sum, fact| sum.wrapping_mul(16_777_619) ^ (fact as u32 + 1)) >> 8
    }
}

impl Reasoner<'_> {
    /// The steps that reason from clues and change this candidate, easiest first. Which of those
    /// techniques a deduction falls under is a matter of words, which a later release may change.
    pub fn clue_steps_at(
        &mut self,
        target: Candidate,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, OutOfBudget> {
        let changes = |step: &Step| {
            step.remove.contains(&target) || step.place.iter().any(|it| it.cell == target.cell)
        };
        for method in TEACHING
            .iter()
            .filter(|it| matches!(it.needs, Needs::Clues | Needs::CluesAndOneSolution))
        {
            let mut steps = self.find_at(method, Some(target), budget)?;
            steps.retain(changes);
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        Ok(Vec::new())
    }

    /// What a method finds. One that cannot list all its steps looks at the target, if it can.
    fn find_at(
        &mut self,
        method: &Method,
        target: Option<Candidate>,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, OutOfBudget> {
        let technique = method.techniques[0];
        let like = target.map(|it| Step::new(technique, technique.message()).removing(&[it]));
        let wanted =
            if method.finds_all || method.can_focus { Wanted::Every } else { Wanted::Easiest };
        self.find_like(method, wanted, like.as_ref(), budget)
    }

    pub fn next_of(
        &mut self,
        repertoire: &Repertoire,
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        Ok(self.first_of(&repertoire.0, budget)?.map(|(_, step)| step))
    }

    /// The steps of one technique that apply here, easiest first. They include any on the target.
    pub fn instances(
        &mut self,
        technique: Technique,
        target: Option<Candidate>,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, OutOfBudget> {
        let mut steps = Vec::new();
        for method in methods().filter(|method| method.techniques.contains(&technique)) {
            steps.extend(self.find_at(method, target, budget)?);
        }
        steps.retain(|step| step.technique == technique);
        steps.sort_by_cached_key(Step::length);
        steps.sort_by_cached_key(|step| step.rating);
        Ok(steps)
    }
}
