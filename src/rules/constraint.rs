//! A rule, and one use of it in a puzzle.

use super::{Form, Look, Place, Rules};
use crate::drawing::Colour;
use crate::grid::{Cell, Digit, GridShape};
use crate::layout::{LayoutBuilder, Origin};
use crate::message::{Arg, Message};
use serde::Serialize;
use std::fmt;

/// A rule's name, and the codes of its phrase and its reason in `clues.json`.
macro_rules! named {
    ($name:literal) => {
        [$name, concat!("clue_", $name), concat!("why_", $name)]
    };
}
pub(super) use named;

pub struct Rule {
    /// As documents and links spell it.
    pub name: &'static str,
    pub(super) codes: [&'static str; 2],
    pub form: Form,
    pub look: &'static Look,
    pub compile: fn(&Constraint, &Rules, &mut LayoutBuilder),
    /// Why no grid could obey the constraint, if that is plain without a search. Constraints with
    /// a flaw are drawn, so that they can be mended, and are never searched.
    pub flaw: fn(&Constraint, &Rules) -> Option<Message>,
    /// The numbers that a clue on these cells can have, if its form has one.
    pub numbers: fn(&Constraint, usize) -> Vec<u32>,
    /// What the constraint's clue shows.
    pub printed: fn(&Constraint) -> Arg,
}

impl Rule {
    pub const fn new(
        [name, clue, reason]: [&'static str; 3],
        form: Form,
        compile: fn(&Constraint, &Rules, &mut LayoutBuilder),
    ) -> Self {
        Self {
            name,
            codes: [clue, reason],
            form,
            look: &Look::COMMON,
            compile,
            flaw: |_, _| None,
            numbers: |clue, size| (0..=(clue.cells.len() * size) as u32).collect(),
            printed: |constraint| Arg::Number(constraint.number()),
        }
    }

    /// A rule of the whole grid, which its name turns on.
    pub const fn switch(
        names: [&'static str; 3],
        compile: fn(&Constraint, &Rules, &mut LayoutBuilder),
    ) -> Self {
        Self::new(names, Form::on(Place::Grid), compile)
    }

    /// A rule of the whole grid that binds the neighbours with no mark between them.
    pub const fn negative(
        names: [&'static str; 3],
        compile: fn(&Constraint, &Rules, &mut LayoutBuilder),
    ) -> Self {
        Self::new(names, Form::on(Place::Grid).coupled(), compile)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Rule {}

impl fmt::Debug for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// One use of a rule. The rule's [`Form`] says which parts it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    pub rule: &'static Rule,
    pub cells: Vec<Cell>,
    pub value: Option<u32>,
    pub kind: Option<&'static str>,
    pub digits: Vec<Digit>,
    /// What its setter drew it in, which the written rules may speak of.
    pub colour: Option<Colour>,
}

impl Constraint {
    pub fn new(rule: &'static Rule, cells: Vec<Cell>) -> Self {
        Self { rule, cells, value: None, kind: None, digits: Vec::new(), colour: None }
    }

    pub fn valued(self, value: u32) -> Self {
        Self { value: Some(value), ..self }
    }

    pub fn of_kind(self, kind: &'static str) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// The value of a constraint whose form needs one.
    pub fn number(&self) -> u32 {
        self.value.unwrap_or(0)
    }

    /// The cell by which people find it: where a set's clue is printed, or where a path starts.
    pub fn anchor(&self) -> Option<Cell> {
        match self.rule.form.place {
            Place::Cells | Place::Corner => self.cells.iter().copied().min(),
            _ => self.cells.first().copied(),
        }
    }

    /// A phrase such as "the cage at r1c1".
    pub fn phrase(&self, grid: &GridShape) -> Message {
        let phrase = Message::new(self.rule.codes[0]).cells(
            "cells",
            &self.cells[..self.cells.len().min(2)],
            grid,
        );
        self.anchor().into_iter().fold(phrase, |phrase, cell| phrase.cell("cell", cell, grid))
    }

    pub(super) fn origin(&self, grid: &GridShape) -> Origin {
        let clue = self.phrase(grid);
        let reason = Message::new(self.rule.codes[1]).nested("clue", clue.clone());
        Origin { clue, reason: reason.with("value", (self.rule.printed)(self)), cage: None }
    }

    /// The cells of a path, without the first one's return at the end of a loop.
    pub fn open_path(&self) -> &[Cell] {
        let is_loop = self.cells.len() > 2 && self.cells.first() == self.cells.last();
        &self.cells[..self.cells.len() - usize::from(is_loop)]
    }

    /// Each two cells that are so many steps apart along a path, going on round a loop.
    pub fn steps_apart(&self, steps: usize) -> Vec<[Cell; 2]> {
        let path = self.open_path();
        let starts = if path.len() < self.cells.len() {
            path.len()
        } else {
            path.len().saturating_sub(steps)
        };
        (0..starts).map(|start| [path[start], path[(start + steps) % path.len()]]).collect()
    }
}

/// What is wrong with the rules, and the cells to mark.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Flaw {
    pub message: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    /// The constraint that has it, as an index.
    pub clue: Option<usize>,
}
