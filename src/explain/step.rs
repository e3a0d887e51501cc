use super::board::Board;
use super::candidate::{Candidate, Choice, Fact, cells_of, push_new};
use super::clues::ClueId;
use super::proof::{Claim, Proof, Reason};
use super::scale::{Rating, Technique};
use super::words::ExplainCode;
use crate::grid::{Cell, Digit, DigitSet};
use crate::message::Message;
use serde::Serialize;
use std::borrow::Cow;

/// One deduction, with the evidence to check it, to draw it and to put it in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    /// What solvers call this form of the technique, if it has a name of its own.
    pub(super) name: Option<Message>,
    /// The clues that it follows from at a glance.
    pub(super) clues: Vec<ClueId>,
    /// Whether it still lacks its words and its drawing, which [`Self::described`] adds.
    pub(super) is_draft: bool,
    /// Where to look, giving little away.
    pub look: Message,
    /// The reasoning in brief, up to its conclusion.
    pub reason: Message,
    /// A conclusion that says more than the list of its removals would.
    pub(super) ending: Option<Message>,
    /// The cells that `look` points to.
    pub area: Vec<Cell>,
    /// The cells that a solver would pencil in for it, besides those that have marks.
    pub(super) pencilled: Vec<Cell>,
    /// The candidates whose absence it counts on, where `bases` would say too many.
    pub(super) leans_on: Vec<Candidate>,
    /// For a pattern that is seen at a glance, the choices whose few options make it.
    pub bases: Vec<Choice>,
    /// Whether to point out the filled cells that leave them so few.
    pub shows_blockers: bool,
    /// What to draw besides the proof's own candidates and links.
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    pub shapes: Vec<Shape>,
    /// Empty where `bases` and `reason` are the whole proof.
    long_proof: Proof,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mark {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    pub digit: Digit,
    pub role: Role,
}

/// What a candidate is in the reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// Supposed true, or of the first of two colours.
    On,
    /// Supposed false, or of the second colour.
    Off,
    /// One of those that make the pattern.
    Pattern,
    /// It keeps a fish from being a plain one.
    Fin,
    /// It is in the cell that a wing turns on.
    Pivot,
}

/// A strong link makes `to` true when `from` is false. A weak one rules `to` out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub strong: bool,
}

/// Cells that act as one in a pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shape {
    pub role: ShapeRole,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    pub digits: Vec<Digit>,
}

/// What a group of cells is in the reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ShapeRole {
    /// A house that must have the digit within the pattern.
    Base,
    /// A house whose digit the pattern uses up.
    Cover,
    /// Places of one digit that are a single node of a chain.
    Group,
    /// An almost locked set.
    Set,
}

impl Step {
    /// A step with the technique's own rating, and no evidence or effect yet.
    pub(super) fn new(technique: Technique, reason: Message) -> Self {
        Self {
            technique,
            rating: technique.rating,
            name: None,
            clues: Vec::new(),
            is_draft: false,
            ending: None,
            pencilled: Vec::new(),
            leans_on: Vec::new(),
            look: ExplainCode::LookCells.message(),
            reason,
            area: Vec::new(),
            bases: Vec::new(),
            shows_blockers: false,
            marks: Vec::new(),
            links: Vec::new(),
            shapes: Vec::new(),
            long_proof: Proof::default(),
            place: Vec::new(),
            remove: Vec::new(),
        }
    }

    pub(super) fn named(self, name: Option<Message>) -> Self {
        Self { name, ..self }
    }

    pub fn name(&self) -> Message {
        self.name.clone().unwrap_or_else(|| self.technique.message())
    }

    pub(super) fn looking(mut self, look: Message, area: &[Cell]) -> Self {
        self.look = look;
        self.shading(area)
    }

    pub(super) fn looking_at_digit(self, digit: Digit) -> Self {
        self.looking(ExplainCode::LookDigit.message().digit("digit", digit), &[])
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
        add_marks(&mut self.marks, candidates, role);
        self
    }

    pub(super) fn outlining(mut self, role: ShapeRole, cells: &[Cell], digits: DigitSet) -> Self {
        let shape = Shape { role, cells: cells.to_vec(), digits: digits.iter().collect() };
        push_new(&mut self.shapes, shape);
        self
    }

    pub(super) fn counting_on(mut self, bases: &[Choice]) -> Self {
        self.bases.extend_from_slice(bases);
        self
    }

    /// Counts on choices, marks their options as the pattern, and shows what blocks their others.
    pub(super) fn resting_on(mut self, board: &Board, bases: &[Choice]) -> Self {
        self.bases.extend_from_slice(bases);
        self.shows_blockers = true;
        for member in bases.iter().flat_map(|&base| board.members(base)) {
            add_marks(&mut self.marks, &[member], Role::Pattern);
        }
        self
    }

    pub(super) fn proving(self, long_proof: Proof) -> Self {
        Self { long_proof, ..self }
    }

    /// Proves the step's effect in one line, for a reason other than a pattern.
    pub(super) fn proved_at_once(self, reason: Reason, bases: &[Choice]) -> Self {
        let proof = self.one_line(reason, bases);
        self.proving(proof)
    }

    /// Proves it by these clues, and by the options of these choices.
    pub(super) fn by_clues(mut self, clues: &[ClueId], bases: &[Choice]) -> Self {
        self.clues = clues.to_vec();
        self.proved_at_once(Reason::Clues(clues.to_vec(), ExplainCode::SoRemove.message()), bases)
    }

    fn one_line(&self, reason: Reason, bases: &[Choice]) -> Proof {
        let claim = match self.place.is_empty() {
            true => Claim::NoneOf(self.remove.clone()),
            false => Claim::OneOf(self.place.clone()),
        };
        let mut proof = Proof::default();
        proof.add(claim, reason, bases, &[]);
        proof
    }

    pub fn proof(&self) -> Cow<'_, Proof> {
        match self.long_proof.nodes.is_empty() {
            true => Cow::Owned(self.one_line(Reason::Pattern(self.reason.clone()), &self.bases)),
            false => Cow::Borrowed(&self.long_proof),
        }
    }

    /// How many lines its proof has.
    pub fn length(&self) -> usize {
        self.long_proof.nodes.len().max(1)
    }

    /// Every choice whose options on the board the proof counts on.
    pub(super) fn all_bases(&self) -> impl Iterator<Item = Choice> {
        let in_proof = self.long_proof.nodes.iter().flat_map(|node| &node.bases);
        self.bases.iter().chain(in_proof).copied()
    }

    /// Every candidate that the step speaks of.
    pub(super) fn mentions(&self) -> impl Iterator<Item = Candidate> {
        let in_proof = self.long_proof.nodes.iter().flat_map(|node| node.claim.candidates());
        let marked = self.marks.iter().map(|&Mark { cell, digit, .. }| Candidate { cell, digit });
        in_proof.chain(&self.place).chain(&self.remove).copied().chain(marked)
    }

    /// What the step does, as a sentence. It counts the removals instead of listing them if
    /// that would take more than `most_cells` cells' names with one digit each.
    pub fn conclusion(&self, board: &Board, most_cells: usize) -> Message {
        use ExplainCode::{CellsAreNot, Clauses, SoPlace, SoRemove, SoRemoveMany};
        if let Some(ending) = &self.ending {
            ending.clone()
        } else if let Some(&placed) = self.place.first() {
            board.about(SoPlace, placed)
        } else if (cells_of(&self.remove).len() + self.remove.len()).div_ceil(2) <= most_cells {
            SoRemove
                .message()
                .nested("claim", board.say_clauses(&self.remove, CellsAreNot, Clauses))
        } else {
            SoRemoveMany.message().number("count", self.remove.len())
        }
    }
}

impl Board<'_> {
    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}

pub(super) fn add_marks(marks: &mut Vec<Mark>, candidates: &[Candidate], role: Role) {
    for &Candidate { cell, digit } in candidates {
        if !marks.iter().any(|mark| (mark.cell, mark.digit) == (cell, digit)) {
            marks.push(Mark { cell, digit, role });
        }
    }
}
