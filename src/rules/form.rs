//! What a rule's constraints are written with.

use super::Constraint;
use crate::grid::{Cell, Digit, GridShape};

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
    pub suits: fn(&Constraint, &GridShape) -> bool,
    /// The largest value on a grid of a size, if the value is a number that is printed with it.
    pub largest: Option<fn(u32) -> u32>,
    /// Whether it means something else with its cells the other way round.
    pub is_directed: bool,
    /// Whether no two of the rule's constraints share a cell.
    pub is_exclusive: bool,
    /// Whether its cells need not touch.
    pub is_scattered: bool,
    /// Whether it marks each of its cells by itself.
    pub is_marks: bool,
    /// Whether its meaning depends on where other clues are, as that of "all dots are given" does.
    pub is_coupled: bool,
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
            largest: None,
            is_directed: false,
            is_exclusive: false,
            is_scattered: false,
            is_marks: false,
            is_coupled: false,
        }
    }

    pub const fn with_value(self) -> Self {
        Self { takes_value: true, needs_value: true, ..self }
    }

    /// With a number that is printed with the clue.
    pub const fn with_number(self, largest: fn(u32) -> u32) -> Self {
        Self { largest: Some(largest), ..self.with_value() }
    }

    pub const fn directed(self) -> Self {
        Self { is_directed: true, ..self }
    }

    pub const fn exclusive(self) -> Self {
        Self { is_exclusive: true, ..self }
    }

    pub const fn scattered(self) -> Self {
        Self { is_scattered: true, ..self }
    }

    pub const fn marks(self) -> Self {
        Self { is_marks: true, ..self.scattered() }
    }

    pub const fn coupled(self) -> Self {
        Self { is_coupled: true, ..self }
    }

    pub const fn with_optional_value(self) -> Self {
        Self { takes_value: true, ..self }
    }

    pub const fn with_kinds(self, kinds: &'static [&'static str]) -> Self {
        Self { kinds, needs_kind: true, ..self }
    }

    pub const fn such_that(self, suits: fn(&Constraint, &GridShape) -> bool) -> Self {
        Self { suits, ..self }
    }

    /// Whether the rule's name says it all, so that it goes in a document's `rules`.
    pub fn is_switch(&self) -> bool {
        self.place == Place::Grid && self.kinds.is_empty()
    }

    /// The key of the first part of the constraint that does not fit.
    pub fn misfit(&self, constraint: &Constraint, grid: &GridShape) -> Option<&'static str> {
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

/// The sum of all the digits, which no sum of different digits can pass.
pub(super) fn house_total(size: u32) -> u32 {
    size * (size + 1) / 2
}

impl Place {
    fn fits(self, cells: &[Cell], grid: &GridShape) -> bool {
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
