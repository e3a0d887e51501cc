//! Finds the clues of each look among a drawing's marks.

use super::mark::{Form, Mark, cell_at, cells_round, clearance, distance};
use super::signatures::Look;
use crate::drawing::Colour;
use crate::drawing::path::{self, Point};
use crate::grid::{Cell, Digit, GridShape};
use std::f64::consts::FRAC_PI_2;

pub struct Sketch {
    pub grid: GridShape,
    pub marks: Vec<Mark>,
    /// For each mark, whether a clue has taken it.
    pub is_taken: Vec<bool>,
}

/// The parts of a clue whose rule is still open.
#[derive(Clone, Default)]
pub struct Found {
    pub cells: Vec<Cell>,
    pub value: Option<u32>,
    pub kind: Option<&'static str>,
    pub digits: Vec<Digit>,
    pub colour: Option<Colour>,
    /// The marks that draw it, and that its rule's own picture replaces.
    pub marks: Vec<usize>,
}

impl Found {
    pub fn on(cells: Vec<Cell>) -> Self {
        Self { cells, ..Self::default() }
    }
}

/// The signs that point right, down, left and up.
const SIGNS: [&str; 4] = [">＞›⟩ᐳ❯˃", "vV∨˅⌄ᐯ⋁", "<＜‹⟨ᐸ❮˂", "^∧˄⌃ᐱ⋀Λ"];

impl Sketch {
    /// The marks that no clue has taken.
    pub fn left(&self) -> impl Iterator<Item = (usize, &Mark)> {
        self.marks.iter().enumerate().filter(|(index, _)| !self.is_taken[*index])
    }

    /// Whether a mark is a white line beneath a clue, which as decoration would lie over it.
    pub fn is_halo(&self, index: usize) -> bool {
        let mark = &self.marks[index];
        let is_clue_above = |at: usize| self.is_taken[at] && self.marks[at].level == mark.level;
        mark.form == Form::Line && mark.is_blank() && (index..self.marks.len()).any(is_clue_above)
    }

    pub fn find(&self, look: Look) -> Vec<Found> {
        let each = |read: &dyn Fn(&Mark) -> Option<Found>| -> Vec<Found> {
            let mut all = Vec::new();
            for (index, mark) in self.left() {
                all.extend(read(mark).map(|mut found| {
                    found.marks.push(index);
                    found
                }));
            }
            all
        };
        match look {
            Look::Cage | Look::BareCage => each(&|mark| self.cage(mark, look == Look::Cage)),
            Look::Bulb => self.thermometers(),
            Look::Arrow | Look::Pill => self.arrows(look == Look::Pill),
            Look::Rings => self.dumbbells(&Form::Round),
            Look::Diamonds => self.dumbbells(&Form::Square),
            Look::Line => each(&|mark| self.line(mark, &Form::Line)),
            Look::Diagonal => each(&|mark| self.diagonal(mark)),
            Look::Diagonals => match &self.find(Look::Diagonal)[..] {
                [one, other] if one.kind != other.kind => {
                    vec![Found {
                        marks: [&one.marks[..], &other.marks].concat(),
                        ..Found::default()
                    }]
                }
                _ => Vec::new(),
            },
            Look::WhiteDot => each(&|mark| self.dot(mark, "white")),
            Look::BlackDot => each(&|mark| self.dot(mark, "black")),
            Look::Letter => each(&|mark| {
                let kind = ["x", "v"].into_iter().find(|it| it.eq_ignore_ascii_case(&mark.text))?;
                Some(Found { kind: Some(kind), ..self.on(mark, 2).filter(|_| mark.angle == 0.0)? })
            }),
            Look::Sign => each(&|mark| self.sign(mark)),
            Look::Corner => each(&|mark| self.corner(mark)),
            Look::Disc => each(&|mark| self.in_a_cell(mark, &Form::Round)),
            Look::Square => each(&|mark| self.in_a_cell(mark, &Form::Square)),
            Look::Shade => each(&|mark| self.shade(mark)),
            Look::Slant => each(&|mark| self.slant(mark)),
            Look::Outside => each(&|mark| self.outside(mark)),
            Look::Words => vec![Found::default()],
        }
    }

    /// A shape amid so many cells.
    pub(super) fn on(&self, mark: &Mark, count: usize) -> Option<Found> {
        let cells = cells_round(mark.at(), &self.grid);
        (mark.is_shape() && cells.len() == count).then(|| Found::on(cells))
    }

    fn cage(&self, mark: &Mark, has_sum: bool) -> Option<Found> {
        let is_such = if has_sum { mark.number().is_some() } else { mark.text.is_empty() };
        let colour = mark.stroke.filter(|colour| colour.hue().is_some());
        let cage = Found { value: mark.number(), colour, ..Found::on(mark.cells(&self.grid)) };
        (mark.form == Form::Cage && is_such && !cage.cells.is_empty()).then_some(cage)
    }

    fn diagonal(&self, mark: &Mark) -> Option<Found> {
        let side = self.grid.size() as f64;
        let (first, last) = (mark.at(), *mark.points.last()?);
        let lies_along = |offset: &dyn Fn(Point) -> f64| {
            mark.points.iter().all(|&point| offset(point).abs() < 0.1)
                && (first[0] - last[0]).abs() > side - 0.5
        };
        let kind = match mark.form {
            Form::Line if lies_along(&|[x, y]| x - y) => "falling",
            Form::Line if lies_along(&|[x, y]| x + y - side) => "rising",
            _ => return None,
        };
        Some(Found { kind: Some(kind), ..Found::default() })
    }

    fn dot(&self, mark: &Mark, colour: &str) -> Option<Found> {
        let is_dot = mark.form == Form::Round && mark.measures(0.12, 0.48) && !mark.is_blank();
        let is_plain = mark.text.is_empty() || mark.number().is_some() && mark.stroke.is_some();
        let has_hue = mark.stroke.is_some_and(|stroke| stroke.hue().is_some());
        let dot = self.on(mark, 2).filter(|_| is_dot && is_plain && !has_hue)?;
        (mark.filling() == colour).then(|| Found { value: mark.number(), ..dot })
    }

    /// A character, or a bent stroke, that points from the larger digit to the smaller.
    fn sign(&self, mark: &Mark) -> Option<Found> {
        let (at, way) = match mark.points[..] {
            [one, tip, other] if mark.form == Form::Line && distance(one, other) < 0.6 => {
                let base = [0, 1].map(|axis| (one[axis] + other[axis]) / 2.0);
                ([0, 1].map(|axis| (base[axis] + tip[axis]) / 2.0), path::heading(base, tip))
            }
            [at] if mark.text.chars().count() == 1 => {
                let quarters = SIGNS.iter().position(|signs| signs.contains(&mark.text))?;
                (at, quarters as f64 * FRAC_PI_2 + mark.angle.to_radians())
            }
            _ => return None,
        };
        let side = |reach| cell_at(path::moved(at, way, reach), &self.grid);
        let (cells, edge) = (vec![side(-0.5)?, side(0.5)?], cells_round(at, &self.grid));
        let is_across = edge.len() == 2 && edge.iter().all(|cell| cells.contains(cell));
        is_across.then(|| Found::on(cells))
    }

    /// A ring, whose digits may each be a text of their own.
    fn corner(&self, mark: &Mark) -> Option<Found> {
        let is_ring = mark.form == Form::Round && mark.measures(0.4, 0.95) && mark.stroke.is_some();
        let mut ring = self.on(mark, 4).filter(|_| is_ring && mark.filling() == "white")?;
        for (index, text) in self.left().filter(|(_, it)| distance(it.at(), mark.at()) < 0.3) {
            for symbol in text.text.chars().filter(|&it| !it.is_whitespace() && it != ',') {
                ring.digits.push(Digit::new(symbol.to_digit(10)? as u8));
                ring.marks.push(index);
            }
        }
        ring.digits.sort_unstable();
        (!ring.digits.is_empty()).then_some(ring)
    }

    fn in_a_cell(&self, mark: &Mark, form: &Form) -> Option<Found> {
        let is_such = mark.form == *form && mark.measures(0.45, 0.93) && mark.angle % 90.0 == 0.0;
        let colour = mark.fill.filter(|_| mark.filling() != "white");
        let found = self.on(mark, 1).filter(|_| is_such && mark.text.is_empty())?;
        Some(Found { colour: Some(colour?), ..found })
    }

    /// A rectangle that fills whole cells.
    fn shade(&self, mark: &Mark) -> Option<Found> {
        let ([x, y], [across, down]) = (mark.at(), mark.size);
        let (left, top) = (x - across / 2.0, y - down / 2.0);
        let is_whole = [left, top, across, down].iter().all(|&at| clearance(at) < 0.07);
        let is_such = mark.form == Form::Square && mark.angle == 0.0 && mark.text.is_empty();
        let first = cell_at([left + 0.5, top + 0.5], &self.grid).filter(|_| is_whole && is_such)?;
        let [width, height] = mark.size.map(|side| (side.round() as usize).min(self.grid.size()));
        let cells = self.grid.rectangle(self.grid.position(first), height, width);
        (mark.filling() != "white" && !cells.is_empty())
            .then(|| Found { colour: mark.fill, ..Found::on(cells) })
    }

    /// The cells from a point in the margin to the far side, if a number stands there.
    fn ray(&self, number: &Mark, first: Point, step: [isize; 2]) -> Option<Found> {
        let is_outside = number.is_shape() && cell_at(number.at(), &self.grid).is_none();
        let value = number.number().filter(|_| is_outside && step != [0; 2])?;
        let next = |&cell: &Cell| self.grid.step(cell, step[1], step[0]);
        let cells = std::iter::successors(Some(cell_at(first, &self.grid)?), next).collect();
        Some(Found { value: Some(value), ..Found::on(cells) })
    }

    /// The short slanting stroke that starts nearest a number, and its step.
    fn pointer(&self, number: &Mark) -> Option<(usize, &Mark, [isize; 2])> {
        let mut nearest = (0.8, None);
        for (index, mark) in self.left().filter(|_| !number.text.is_empty()) {
            let [from, to, ..] = mark.points[..] else { continue };
            let ([across, down], gap) =
                ([to[0] - from[0], to[1] - from[1]], distance(from, number.at()));
            let is_slant = (across.abs() - down.abs()).abs() < 0.3 * across.abs();
            if is_slant && gap < nearest.0 && cell_at(from, &self.grid).is_none() {
                nearest = (gap, Some((index, mark, [across, down].map(|it| it.signum() as isize))));
            }
        }
        nearest.1
    }

    fn slant(&self, number: &Mark) -> Option<Found> {
        let (index, pointer, step) = self.pointer(number)?;
        // It points at the corner by which its diagonal comes in.
        let first = [0, 1].map(|axis| {
            let way = step[axis] as f64;
            (pointer.at()[axis] + 0.3 * way).round() + 0.5 * way
        });
        Some(Found { marks: vec![index], ..self.ray(number, first, step)? })
    }

    fn outside(&self, number: &Mark) -> Option<Found> {
        let side = self.grid.size() as f64;
        let step = number.at().map(|at| isize::from(at < 0.0) - isize::from(at > side));
        let first = number.at().map(|at| at.clamp(0.5, side - 0.5));
        let is_beside = step[0].abs() + step[1].abs() == 1
            && first.iter().all(|&at| clearance(at) > 0.3)
            && distance(first, number.at()) < 1.6;
        self.ray(number, first, step).filter(|_| is_beside && self.pointer(number).is_none())
    }
}
