//! The rules as the editors know them. Cells are indexes, and a clue may be half drawn.

use crate::drawing::Colour;
use crate::generate::SETTERS;
use crate::grid::{Cell, CellName, Digit};
use crate::message::Message;
use crate::puzzle::{Boxes, Constraint};
use crate::rules::{self, ALL, OVERLAPPING, Place, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RuleBook {
    pub rules: Vec<RuleEntry>,
    /// The boards of overlapping 9x9 grids, each with the top left cells of its grids.
    pub layouts: Vec<(&'static str, Vec<CellName>)>,
    /// The names that the generator takes besides the rules of the whole grid.
    pub generated: Vec<&'static str>,
    /// The usual boxes, by [`Boxes::name`].
    pub boxes: String,
}

/// One rule on a grid of one size. Its `Form` and its `Look` explain the keys.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleEntry {
    pub name: &'static str,
    pub gesture: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<&'static str>,
    pub choices: Vec<Choice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub largest: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usual: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signs: Option<&'static str>,
    pub has_advice: bool,
    pub is_exclusive: bool,
    pub is_scattered: bool,
    pub is_directed: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
}

pub fn rule_book(size: u32) -> RuleBook {
    let entry = |&&Rule { name, form, look, .. }: &&Rule| {
        let hidden = (!form.kinds.is_empty() && !form.needs_kind).then_some(None);
        let kinds = form.kinds.iter().copied().map(Some).chain(hidden);
        let values = (look.values)(size).into_iter().map(|value| Choice { kind: None, value });
        RuleEntry {
            name,
            gesture: form.gesture(),
            group: look.group,
            choices: kinds.map(|kind| Choice { kind, value: None }).chain(values).collect(),
            largest: form.largest.map(|largest| largest(size)),
            usual: look.usual.map(|usual| usual(size)),
            signs: look.keys,
            has_advice: look.has_advice,
            is_exclusive: form.is_exclusive,
            is_scattered: form.is_scattered,
            is_directed: form.is_directed,
        }
    };
    let named =
        |(name, corners): (_, &[_])| (name, corners.iter().map(|&at| CellName::at(at)).collect());
    RuleBook {
        rules: ALL.iter().map(entry).collect(),
        layouts: OVERLAPPING.map(named).into(),
        generated: SETTERS.iter().map(|setter| setter.name).collect(),
        boxes: Boxes::usual(size as usize).name(),
    }
}

/// A constraint of the document, with its cells as indexes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Clue {
    /// The rule's name.
    #[serde(rename = "type")]
    pub rule: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digits: Option<Vec<Digit>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub colour: Option<Colour>,
}

impl From<&Constraint> for Clue {
    fn from(clue: &Constraint) -> Self {
        Self {
            rule: clue.rule.name.into(),
            cells: clue.cells.clone(),
            value: clue.value,
            kind: clue.kind.map(String::from),
            digits: (!clue.digits.is_empty()).then(|| clue.digits.clone()),
            colour: clue.colour,
        }
    }
}

impl Clue {
    pub(super) fn to_constraint(&self) -> Result<Constraint, Message> {
        let rule = rules::find(&self.rule)?;
        Ok(Constraint {
            rule,
            cells: self.cells.clone(),
            value: self.value,
            kind: rule.form.kinds.iter().copied().find(|&kind| Some(kind) == self.kind.as_deref()),
            digits: self.digits.clone().unwrap_or_default(),
            colour: self.colour,
        })
    }
}

/// What a rule's `Look` says of one clue.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ClueFacts {
    /// Which of the rule's sentences describe it.
    pub variety: Option<&'static str>,
    /// Its number as it is printed.
    pub caption: String,
    pub fewest: usize,
    /// The clue as a document has it, unless its cells make none yet.
    pub finished: Option<Clue>,
}

pub fn clue_facts(clue: &Clue) -> Result<ClueFacts, Message> {
    let drawn = clue.to_constraint()?;
    let Rule { form, look, .. } = drawn.rule;
    let in_order = |mut clue: Constraint| {
        if form.place == Place::Cells {
            clue.cells.sort_unstable();
        }
        clue
    };
    let fewest = if matches!(form.place, Place::Path | Place::Edge) { 2 } else { 1 };
    let finished = match look.finish {
        Some(finish) => finish(drawn.clone()),
        None => Some(in_order(drawn.clone())),
    };
    Ok(ClueFacts {
        variety: (look.variety)(&drawn),
        caption: drawn.caption(),
        fewest: (look.fewest)(&drawn).max(fewest),
        finished: finished.as_ref().map(Clue::from),
    })
}
