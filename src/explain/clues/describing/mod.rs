//! The words and the drawing for a step that follows from one clue.
//!
//! Searches find far more of these than are ever shown, so they report drafts. A draft is described
//! on the board that it is shown on, by the fewest facts that bear it out.

mod by_combinations;
mod by_rule;

use super::Clue;
use super::words::ClueCode::{self, *};
use super::words::{all_of, briefly};
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, cells_of, digits_of, push_new};
use crate::explain::step::{Role, ShapeRole, Step};
use crate::explain::sums::Source;
use crate::explain::words::ExplainCode;
use crate::grid::{Cell, DigitSet};
use crate::message::{Arg, Message};
use std::borrow::Cow;

/// The most clauses in a conclusion that says what cells can still hold.
const MOST_CLAUSES: usize = 5;

struct Describer<'a> {
    board: &'a Board<'a>,
    clue: &'a Clue<'a>,
    open: Vec<usize>,
    bare: Vec<DigitSet>,
    /// The candidates that the step rules out in the clue's cells, and outside them.
    inner: Vec<Candidate>,
    outer: Vec<Candidate>,
    /// The options, with only those digits missing that the words so far count on.
    known: Vec<DigitSet>,
    name: Option<ClueCode>,
}

impl Step {
    /// The step with its words and its drawing, on the board that it applies on.
    pub fn described<'s>(&'s self, board: &Board) -> Cow<'s, Self> {
        if !self.is_draft {
            return Cow::Borrowed(self);
        }
        let clue = &board.geometry.clues[self.clues[0]];
        let (mut inner, outer): (Vec<_>, Vec<_>) =
            self.remove.iter().partition(|it| clue.cells.contains(&it.cell));
        for placed in &self.place {
            inner.extend(
                board.among(
                    &[placed.cell],
                    DigitSet::all(board.size()) - DigitSet::only(placed.digit),
                ),
            );
        }
        let (open, bare) = (clue.open(board), clue.bare_options(board));
        let outer = if self.clues.len() > 1 { Vec::new() } else { outer };
        let mut describer =
            Describer { board, clue, open, known: bare.clone(), bare, inner, outer, name: None };
        Cow::Owned(describer.describe(self.clone()))
    }
}

impl Describer<'_> {
    fn describe(&mut self, mut step: Step) -> Step {
        let (board, clue) = (self.board, self.clue);
        let (look, mut area) = clue.look(board);
        let mut reason = self.by_combinations(&mut step).unwrap_or_else(|| self.by_rule(&step));
        if let Some(more) = step.place.first().and_then(|&placed| self.only_open(placed)) {
            reason = reason.then(more);
        }
        if !self.outer.is_empty() {
            self.widen(&|options| self.outer.iter().all(|&gone| clue.rules_out(options, gone)))
                .clone_into(&mut self.known);
            match self.must_have() {
                Ok(ending) => step.ending = Some(ending),
                Err(more) => reason = reason.then(more),
            }
            let kept = clue.narrowed(&clue.options(board));
            let mut places = board.among(&clue.cells, digits_of(&self.outer));
            places
                .retain(|it| clue.place_of(it.cell).is_some_and(|at| kept[at].contains(it.digit)));
            step = step.marking(&places, Role::Pattern);
        } else if step.clues.len() > 1 {
            reason = reason.then(SameForAll.message().number("count", step.clues.len() - 1));
            let others: Vec<Cell> =
                step.clues.iter().flat_map(|&id| board.geometry.clues[id].cells.clone()).collect();
            step = step.shading(&others);
        } else if step.place.is_empty() && step.ending.is_none() {
            step.ending = self.what_is_left();
        }
        let open = clue.cells_at(&self.open);
        if let Some(leftover) = clue.leftover() {
            step = step.outlining(ShapeRole::Set, &clue.cells, DigitSet::EMPTY);
            let cages = leftover.taken.iter().map(|it| &board.geometry.layout.conditions()[it.0]);
            if leftover.source >= Source::Difference
                || cages.clone().any(|it| it.origin.cage.is_none())
            {
                area = cages.flat_map(|it| it.cells.clone()).chain(open.clone()).collect();
            }
        }
        let lost = |&at: &usize| {
            (self.bare[at] - self.known[at])
                .iter()
                .map(move |digit| Candidate { cell: clue.cells[at], digit })
        };
        step.leans_on = self.open.iter().flat_map(lost).collect();
        if step.clues.len() > 1 {
            step.pencilled = cells_of(&step.remove);
        } else if open.len() > 1 || step.place.is_empty() {
            step.pencilled = open;
        }
        step.name = self
            .name
            .filter(|_| clue.leftover().is_none() && self.outer.is_empty())
            .map(ClueCode::message);
        (step.reason, step.is_draft) = (reason, false);
        step.looking(look, &area)
    }

    /// Says so if the words so far allow the cell other digits, which it has lost already.
    fn only_open(&mut self, placed: Candidate) -> Option<Message> {
        let at = self.clue.place_of(placed.cell)?;
        let allowed = self.clue.narrowed(&self.known)[at];
        self.known[at] -= allowed - DigitSet::only(placed.digit);
        (allowed.len() > 1)
            .then(|| self.board.about(OnlyOpen, placed).with("digits", briefly(allowed)))
    }

    /// The widest options, within those known so far, for which something still holds.
    fn widen(&self, holds: &dyn Fn(&[DigitSet]) -> bool) -> Vec<DigitSet> {
        let mut options = self.clue.options(self.board);
        let mut try_with = |more: &dyn Fn(usize) -> DigitSet| {
            let wider: Vec<DigitSet> =
                (0..options.len()).map(|at| options[at] | more(at) & self.known[at]).collect();
            if wider != options && holds(&wider) {
                options = wider;
            }
        };
        let all = DigitSet::all(self.board.size());
        let in_cell =
            |place: usize, digits| move |at| if at == place { digits } else { DigitSet::EMPTY };
        try_with(&|_| all);
        // A digit that no cell can hold is the easiest to say, so it is the last to be let back in.
        let present = self.board.digits_in(&self.clue.cells);
        try_with(&|_| present);
        self.open.iter().for_each(|&place| try_with(&in_cell(place, all)));
        all.iter().for_each(|digit| try_with(&|_| DigitSet::only(digit)));
        for &place in &self.open {
            present.iter().for_each(|digit| try_with(&in_cell(place, DigitSet::only(digit))));
        }
        options
    }

    fn has_effect(&self, options: &[DigitSet]) -> bool {
        let kept = self.clue.narrowed(options);
        self.inner
            .iter()
            .all(|it| self.clue.place_of(it.cell).is_none_or(|at| !kept[at].contains(it.digit)))
    }

    /// Counts on as little more as it takes, and says what that is, if it is short.
    fn count_on(&mut self, options: Vec<DigitSet>) -> Option<Arg> {
        let before = std::mem::replace(&mut self.known, options);
        self.clue.say_given(self.board, &before, &self.known)
    }

    /// A rule's sentence, and the digits in its cells unless it has counted them in.
    fn with_digits(&self, rule: Message) -> Message {
        let (board, clue) = (self.board, self.clue);
        let filled = clue.cells.iter().map(|&cell| Candidate { cell, digit: board.digits()[cell] });
        let filled: Vec<Candidate> = filled.filter(|it| !it.digit.is_blank()).collect();
        if filled.is_empty() || filled.len() > 3 || clue.states_digits() {
            return rule;
        }
        let facts = filled.iter().map(|&it| board.say_one_of(&[it]));
        rule.then(GivenFilled.message().with("given", all_of(facts.collect())))
    }

    /// The conclusion, if whole houses lose the digits. Otherwise, a last sentence for the reason.
    fn must_have(&self) -> Result<Message, Message> {
        let (board, digits) = (self.board, digits_of(&self.outer));
        let mut houses = Vec::new();
        for gone in &self.outer {
            let mut cells = cells_of(&board.among(&self.clue.cells, DigitSet::only(gone.digit)));
            cells.retain(|&cell| !self.inner.contains(&Candidate { cell, digit: gone.digit }));
            cells.push(gone.cell);
            push_new(&mut houses, board.geometry.houses_with(&cells).next());
        }
        let about = |code: ClueCode| code.message().digits("digits", digits);
        let is_cleared = |&house: &usize| {
            let is_gone =
                |it: &Candidate| self.clue.cells.contains(&it.cell) || self.outer.contains(it);
            board.among(board.geometry.cells(house), digits).iter().all(is_gone)
        };
        match houses.into_iter().collect::<Option<Vec<_>>>() {
            Some(houses) if houses.iter().all(is_cleared) => {
                Ok(about(MustHaveInHouse).with("houses", board.house_names(&houses)))
            }
            _ => Err(about(MustHave)),
        }
    }

    /// "So r1c1 can only be 7 or 9", where that is shorter than what it cannot be.
    fn what_is_left(&self) -> Option<Message> {
        let board = self.board;
        let mut left = board.all_among(&cells_of(&self.inner));
        left.retain(|it| !self.inner.contains(it));
        let digits = |cell: Cell| {
            left.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect::<DigitSet>()
        };
        let (cells, mut sets) = (cells_of(&left), Vec::new());
        cells.iter().for_each(|&cell| push_new(&mut sets, digits(cell)));
        let length =
            |&set: &DigitSet| if let Arg::List(all) = briefly(set) { all.len() } else { 2 };
        let is_shorter =
            cells.iter().map(|&cell| length(&digits(cell))).sum::<usize>() <= self.inner.len() + 1;
        let clause = |set: DigitSet| {
            let alike: Vec<Cell> =
                cells.iter().copied().filter(|&cell| digits(cell) == set).collect();
            GivenOnly.message().with("cells", board.names(&alike)).with("digits", briefly(set))
        };
        let join = |first, rest| {
            ExplainCode::Clauses.message().nested("first", first).nested("rest", rest)
        };
        let claim = (is_shorter && cells.len() <= MOST_CLAUSES)
            .then(|| sets.into_iter().map(clause).reduce(join))??;
        Some(ExplainCode::SoRemove.message().nested("claim", claim))
    }
}
