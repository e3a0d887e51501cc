//! What a rule's constraints are written with.

use super::Constraint;
use crate::grid::{Cell, Digit, Grid};

/// A path may be no longer than this, which bounds the work of compiling it.
pub const LONGEST_PATH: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub place: Place,
    pub takes_value: bool,
    pub needs_value: bool,
    /// The words that may stand as its `kind`.
    pub kinds: &'static [&'static str],
    pub needs_kind: bool,
    pub needs_digits: bool,
    /// Any further test of a constraint that has the right parts.
    pub suits: fn(&Constraint, &Grid) -> bool,
}

/// Where on the grid a constraint lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Everywhere, so it lists no cells.
    Grid,
    /// One cell or more.
    Cells,
    /// Two cells or more, in order. A closed path ends with its first cell again.
    Path,
    /// Two cells that share a side.
    Edge,
    /// The cells round a point where grid lines cross.
    Corner,
    /// A whole row or column, from the margin where its clue stands.
    Line,
    /// A whole diagonal, from that margin.
    Slant,
}

impl Form {
    pub const fn on(place: Place) -> Self {
        Self {
            place,
            takes_value: false,
            needs_value: false,
            kinds: &[],
            needs_kind: false,
            needs_digits: false,
            suits: |_, _| true,
        }
    }

    pub const fn with_value(self) -> Self {
        Self { takes_value: true, needs_value: true, ..self }
    }

    pub const fn with_optional_value(self) -> Self {
        Self { takes_value: true, ..self }
    }

    pub const fn with_kinds(self, kinds: &'static [&'static str]) -> Self {
        Self { kinds, needs_kind: true, ..self }
    }

    pub const fn such_that(self, suits: fn(&Constraint, &Grid) -> bool) -> Self {
        Self { suits, ..self }
    }

    /// Whether the rule's name says it all, so that it goes in a document's `rules`.
    pub fn is_switch(&self) -> bool {
        self.place == Place::Grid && self.kinds.is_empty()
    }

    /// The key of the first part of the constraint that does not fit.
    pub fn misfit(&self, constraint: &Constraint, grid: &Grid) -> Option<&'static str> {
        let Constraint { cells, value, kind, digits, .. } = constraint;
        let is_digit = |&digit: &Digit| (1..=grid.size()).contains(&digit.into());
        let checks = [
            ("cells", self.place.fits(cells, grid)),
            ("value", if value.is_some() { self.takes_value } else { !self.needs_value }),
            ("kind", kind.map_or(!self.needs_kind, |kind| self.kinds.contains(&kind))),
            ("digits", digits.is_empty() != self.needs_digits && digits.len() <= cells.len()),
            ("digits", digits.iter().all(is_digit)),
        ];
        let key = checks.into_iter().find(|check| !check.1).map(|check| check.0);
        key.or_else(|| {
            (!(self.suits)(constraint, grid)).then_some(if value.is_some() {
                "value"
            } else {
                "cells"
            })
        })
    }
}

impl Place {
    fn fits(self, cells: &[Cell], grid: &Grid) -> bool {
        let is_straight = |steps: &[(isize, isize)]| {
            steps.iter().any(|&(down, right)| {
                let ray = std::iter::successors(Some(cells[0]), |&at| grid.step(at, down, right));
                grid.step(cells[0], -down, -right).is_none() && ray.eq(cells.iter().copied())
            })
        };
        match self {
            Self::Grid => cells.is_empty(),
            _ if cells.is_empty()
                || cells.iter().any(|&cell| cell.index() >= grid.cell_count()) =>
            {
                false
            }
            Self::Cells => cells.len() <= grid.cell_count(),
            Self::Path => (2..=LONGEST_PATH).contains(&cells.len()),
            Self::Edge => {
                cells.len() == 2 && grid.neighbours(cells[0]).any(|cell| cell == cells[1])
            }
            Self::Corner => {
                let first = cells.iter().fold(cells[0], |first, &cell| first.min(cell));
                let square = grid.rectangle(grid.position(first), 2, 2);
                cells.len() <= 4 && cells.iter().all(|cell| square.contains(cell))
            }
            Self::Line => {
                cells.len() == grid.size() && is_straight(&[(0, 1), (1, 0), (0, -1), (-1, 0)])
            }
            Self::Slant => is_straight(&[(1, 1), (1, -1), (-1, 1), (-1, -1)]),
        }
    }
}
