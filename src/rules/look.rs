//! How a rule's clues are drawn, and what an editor needs to know beyond their form.

use super::{Constraint, Form, Place};
use crate::drawing::Canvas;

/// Its sentences in `rules.json` are `rules_NAME`, its title, `rules_NAME_note`, its meaning, and
/// for a rule with cells `rules_NAME_heard`, for a screen reader. The last two have the clue's
/// variety after NAME.
pub struct Look {
    /// Its heading among the rules on offer. The commonest have none.
    pub group: Option<&'static str>,
    pub draw: fn(&Constraint, &mut Canvas),
    /// Which of the rule's sentences describe a clue.
    pub variety: fn(&Constraint) -> Option<&'static str>,
    /// What follows a clue's number in its label.
    pub sign: fn(&Constraint) -> &'static str,
    /// What a clue with no value means, on a grid of a size.
    pub usual: Option<fn(u32) -> u32>,
    /// The values that an editor offers to choose from.
    pub values: fn(u32) -> Vec<Option<u32>>,
    /// The key for each kind, which is typed after the number.
    pub keys: Option<&'static str>,
    /// The fewest cells, if its place allows too few.
    pub fewest: fn(&Constraint) -> usize,
    /// Puts a clue as it was drawn into the document's form, unless its cells make no clue yet.
    pub finish: Option<fn(Constraint) -> Option<Constraint>>,
    /// Whether it has a sentence `rules_NAME_advice` on how it is drawn.
    pub has_advice: bool,
    /// Whether its first cell, or as many as its value, is hollow.
    pub starts_in_a_ring: bool,
}

impl Look {
    pub const COMMON: Self = Self {
        group: None,
        draw: |_, _| {},
        variety: |clue| clue.kind,
        sign: |_| "",
        usual: None,
        values: |_| Vec::new(),
        keys: None,
        fewest: |_| 0,
        finish: None,
        has_advice: false,
        starts_in_a_ring: false,
    };
    pub const SUMS: Self = Self { group: Some("sums"), ..Self::COMMON };
    pub const LINES: Self = Self { group: Some("lines"), ..Self::COMMON };
    pub const MARKS: Self = Self { group: Some("marks"), ..Self::COMMON };
    pub const GRID: Self = Self { group: Some("grid"), ..Self::COMMON };
}

impl Constraint {
    /// Its number as it is printed.
    pub fn caption(&self) -> String {
        self.value.map_or("?".into(), |value| value.to_string()) + (self.rule.look.sign)(self)
    }
}

impl Form {
    /// How an editor enters a clue of this form.
    pub fn gesture(&self) -> &'static str {
        match self.place {
            Place::Grid => "switch",
            Place::Cells if self.is_marks => "cells",
            Place::Cells => "set",
            Place::Path => "path",
            Place::Edge => "edge",
            Place::Corner => "corner",
            Place::Line => "line",
            Place::Slant => "slant",
        }
    }
}

impl Place {
    pub fn is_in_the_margin(self) -> bool {
        matches!(self, Self::Line | Self::Slant)
    }
}
