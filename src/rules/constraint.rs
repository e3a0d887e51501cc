//! A rule, and one use of it in a puzzle.

use super::{Form, Place, Rules};
use crate::grid::{Cell, Digit};
use crate::layout::LayoutBuilder;
use crate::message::Message;
use serde::Serialize;
use std::fmt;

pub struct Rule {
    /// As documents and links spell it.
    pub name: &'static str,
    pub form: Form,
    pub compile: fn(&Constraint, &Rules, &mut LayoutBuilder),
    /// Why no grid could obey the constraint, if that is plain without a search. Constraints with
    /// a flaw are drawn, so that they can be mended, and are never searched.
    pub flaw: fn(&Constraint, &Rules) -> Option<Message>,
    /// What the constraint may have been before it was copied wrongly.
    pub rewrites: fn(&Constraint, &Rules) -> Vec<Constraint>,
}

impl Rule {
    pub const fn new(
        name: &'static str,
        form: Form,
        compile: fn(&Constraint, &Rules, &mut LayoutBuilder),
    ) -> Self {
        Self { name, form, compile, flaw: |_, _| None, rewrites: |_, _| Vec::new() }
    }

    /// A rule of the whole grid, which its name turns on.
    pub const fn switch(
        name: &'static str,
        compile: fn(&Constraint, &Rules, &mut LayoutBuilder),
    ) -> Self {
        Self::new(name, Form::on(Place::Grid), compile)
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
}

impl Constraint {
    pub fn new(rule: &'static Rule, cells: Vec<Cell>) -> Self {
        Self { rule, cells, value: None, kind: None, digits: Vec::new() }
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

    /// The constraint with each of these values in turn.
    pub fn with_values(&self, values: impl Iterator<Item = u32>) -> Vec<Self> {
        values.map(|value| self.clone().valued(value)).collect()
    }
}

/// What is wrong with the rules, and the cells to mark.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Flaw {
    pub message: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
}
