use super::{Board, Candidate, Choice, ExplainCode, Fact, Rating, Technique};
use crate::message::Message;
use crate::puzzle::Cell;
use serde::Serialize;

/// One deduction, with the evidence to draw it and to put it in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    /// Where to look, giving little away.
    pub look: Message,
    /// The reasoning, up to its conclusion.
    pub reason: Message,
    /// The cells that `look` points to.
    pub area: Vec<Cell>,
    /// The choices whose few options the reasoning rests on.
    pub bases: Vec<Choice>,
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    /// For a chain, what follows from each assumption, in order.
    pub branches: Vec<Vec<Fact>>,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mark {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    pub digit: crate::puzzle::Digit,
    pub role: Role,
}

/// What a candidate is in the reasoning: supposed true, supposed false, or part of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    On,
    Off,
    Pattern,
}

/// A strong link makes `to` true when `from` is false. A weak one rules `to` out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub strong: bool,
}

impl Step {
    /// A step with no evidence and no effect yet.
    pub(super) fn new(technique: Technique, rating: Rating, reason: Message) -> Self {
        Self {
            technique,
            rating,
            look: ExplainCode::LookCells.message(),
            reason,
            area: Vec::new(),
            bases: Vec::new(),
            marks: Vec::new(),
            links: Vec::new(),
            branches: Vec::new(),
            place: Vec::new(),
            remove: Vec::new(),
        }
    }

    pub(super) fn looking(mut self, look: Message, area: &[Cell]) -> Self {
        self.look = look;
        self.shading(area)
    }

    pub(super) fn shading(mut self, cells: &[Cell]) -> Self {
        cells.iter().for_each(|&cell| push_new(&mut self.area, cell));
        self
    }

    pub(super) fn placing(mut self, candidate: Candidate) -> Self {
        self.place.push(candidate);
        self
    }

    pub(super) fn removing(mut self, candidates: &[Candidate]) -> Self {
        candidates.iter().for_each(|&candidate| push_new(&mut self.remove, candidate));
        self
    }

    pub(super) fn concluding(self, fact: Fact) -> Self {
        match fact.is_on() {
            true => self.placing(fact.candidate()),
            false => self.removing(&[fact.candidate()]),
        }
    }

    /// Marks candidates. One that has a mark already keeps it.
    pub(super) fn marking(mut self, candidates: &[Candidate], role: Role) -> Self {
        for &Candidate { cell, digit } in candidates {
            if !self.marks.iter().any(|mark| (mark.cell, mark.digit) == (cell, digit)) {
                self.marks.push(Mark { cell, digit, role });
            }
        }
        self
    }

    /// Rests the step on choices, and marks their options as its pattern.
    pub(super) fn resting_on(mut self, board: &Board, bases: &[Choice]) -> Self {
        self.bases.extend_from_slice(bases);
        for member in bases.iter().flat_map(|&base| board.members(base)) {
            self = self.marking(&[member], Role::Pattern);
        }
        self
    }

    /// Draws that one fact leads to another.
    pub(super) fn linking(mut self, from: Fact, to: Fact) -> Self {
        let link = Link { from: from.candidate(), to: to.candidate(), strong: to.is_on() };
        push_new(&mut self.links, link);
        for fact in [from, to] {
            let role = if fact.is_on() { Role::On } else { Role::Off };
            self = self.marking(&[fact.candidate()], role);
        }
        self
    }

    /// The cells of the pattern.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.marks.iter().for_each(|mark| push_new(&mut cells, mark.cell));
        cells
    }
}

pub(super) fn push_new<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

/// Keeps the easier of two steps, or the earlier if they rate the same.
pub(super) fn keep_easier(best: &mut Option<Step>, other: Option<Step>) {
    let rating = |step: &Option<Step>| step.as_ref().map_or(Rating::MAX, |step| step.rating);
    if rating(&other) < rating(best) {
        *best = other;
    }
}
