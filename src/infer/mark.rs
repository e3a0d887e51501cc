//! One thing that a setter drew, and where on the grid it lies.

use crate::drawing::Colour;
use crate::drawing::path::{self, Point, moved};
use crate::grid::{Cell, GridShape};
use crate::puzzle::Ornament;
use std::f64::consts::FRAC_PI_2;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Line,
    /// A line with a head of this length at its last point.
    Arrow(f64),
    /// A line that only an SVG path describes.
    Curve(String),
    /// A disc, a ring or a pill round the one point.
    Round,
    /// A rectangle round the one point, or only its text.
    Square,
    /// A dashed outline round the cells of its points.
    Cage,
    /// The same, said not to be a killer's cage.
    Outline,
    /// A bold outline.
    Region,
}

/// Lengths are in cells.
#[derive(Clone, Debug, Default)]
pub struct Mark {
    /// Its name among the unread parts, if it is not understood.
    pub key: &'static str,
    pub form: Form,
    pub points: Vec<Point>,
    /// Across and down, before it is turned by `angle` degrees.
    pub size: [f64; 2],
    pub angle: f64,
    pub fill: Option<Colour>,
    pub stroke: Option<Colour>,
    pub width: f64,
    pub text: String,
    pub text_height: f64,
    pub text_colour: Option<Colour>,
    /// As an [`Ornament`]'s.
    pub level: u8,
}

/// How far from its place something may have been drawn.
const SLACK: f64 = 0.13;

pub(super) fn cell_at([x, y]: Point, grid: &GridShape) -> Option<Cell> {
    grid.cell_at(y as usize, x as usize).filter(|_| x >= 0.0 && y >= 0.0)
}

/// How far a place is from the nearest of the grid's lines.
pub(super) fn clearance(at: f64) -> f64 {
    (at - at.round()).abs()
}

pub(super) fn distance(from: Point, to: Point) -> f64 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

/// The cell at whose centre a point lies, the two at an edge's middle or the four at a corner.
pub(super) fn cells_round(point: Point, grid: &GridShape) -> Vec<Cell> {
    let [x, y] = point.map(|at| (2.0 * at).round() / 2.0);
    let mut cells = Vec::new();
    for quarter in [[-0.2, -0.2], [0.2, -0.2], [-0.2, 0.2], [0.2, 0.2]] {
        match cell_at([x + quarter[0], y + quarter[1]], grid) {
            Some(cell) if cells.contains(&cell) => {}
            Some(cell) if distance(point, [x, y]) < SLACK => cells.push(cell),
            _ => return Vec::new(),
        }
    }
    cells
}

impl Mark {
    /// A bold outline round the cells with these centres.
    pub fn region(points: Vec<Point>) -> Self {
        let (stroke, level) = (Some(Colour::BLACK), Ornament::OVER_GRID);
        Self {
            key: "regions",
            form: Form::Region,
            points,
            stroke,
            width: 0.06,
            level,
            ..Self::default()
        }
    }

    /// A cell in a colour.
    pub fn shade(key: &'static str, centre: Point, fill: Option<Colour>) -> Self {
        Self {
            key,
            form: Form::Square,
            points: vec![centre],
            size: [1.0; 2],
            fill,
            ..Self::default()
        }
    }

    /// Only a text, of a height.
    pub fn label(key: &'static str, text: &str, at: Point, text_height: f64) -> Self {
        let (text, points) = (text.trim().into(), vec![at]);
        Self { key, form: Form::Square, points, text, text_height, ..Self::default() }
    }

    pub(super) fn is_visible(&self) -> bool {
        let has_paint = self.fill.or(self.stroke).is_some() || self.is_outline();
        !self.points.is_empty() && (has_paint || !self.text.is_empty())
    }

    fn is_outline(&self) -> bool {
        matches!(self.form, Form::Cage | Form::Outline | Form::Region)
    }

    pub(super) fn is_shape(&self) -> bool {
        matches!(self.form, Form::Round | Form::Square)
    }

    /// Whether it only covers other things with paper.
    pub(super) fn is_blank(&self) -> bool {
        let mut colours = self.fill.into_iter().chain(self.stroke);
        !self.is_outline() && self.text.is_empty() && colours.all(|it| it.name() == "white")
    }

    pub(super) fn at(&self) -> Point {
        self.points[0]
    }

    /// The name of the colour that fills it. Paper is white.
    pub(super) fn filling(&self) -> &'static str {
        self.fill.map_or("white", Colour::name)
    }

    pub(super) fn number(&self) -> Option<u32> {
        self.text.parse().ok().filter(|&number| number < 10_000)
    }

    /// Whether it is as high as it is wide, and its width is within the range.
    pub(super) fn measures(&self, least: f64, most: f64) -> bool {
        (self.size[0] - self.size[1]).abs() < SLACK && (least..=most).contains(&self.size[0])
    }

    /// The cells that its points lie in, or none if any lies outside.
    pub fn cells(&self, grid: &GridShape) -> Vec<Cell> {
        let cells: Option<_> = self.points.iter().map(|&point| cell_at(point, grid)).collect();
        cells.unwrap_or_default()
    }

    fn path(&self, grid: &GridShape) -> String {
        let ([across, down], turn) = (self.size, self.angle.to_radians());
        let offset = |way: f64, along: f64, aside: f64| {
            moved(moved(self.at(), way, along), way + FRAC_PI_2, aside)
        };
        match (&self.form, &self.points[..]) {
            _ if self.fill.or(self.stroke).is_none() => String::new(),
            (Form::Curve(path), _) => path.clone(),
            (&Form::Arrow(head), &[.., before, tip]) => {
                path::polyline(&self.points)
                    + &path::chevron(tip, path::heading(before, tip), head, 0.7)
            }
            (Form::Line | Form::Arrow(_), points) => path::polyline(points),
            (Form::Round, _) if (across - down).abs() < 0.01 => {
                path::circle(self.at(), across / 2.0)
            }
            (Form::Round, _) => {
                let way = if across > down { turn } else { turn + FRAC_PI_2 };
                let (half, radius) = ((across - down).abs() / 2.0, across.min(down) / 2.0);
                path::pill([-half, half].map(|along| offset(way, along, 0.0)), radius)
            }
            (Form::Square, _) => {
                let signs = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
                path::polygon(&signs.map(|[x, y]| offset(turn, x * across, y * down)))
            }
            (Form::Region, _) => path::outline(&self.cells(grid), grid, 0.0, None),
            (Form::Cage | Form::Outline, _) => String::new(),
        }
    }

    /// Whether a digit would stand on it.
    fn reaches_a_centre(&self) -> bool {
        let gap = |[x, y]: Point| distance([clearance(x), clearance(y)], [0.5, 0.5]);
        match self.form {
            Form::Round | Form::Square => {
                gap(self.at()) < self.size[0].max(self.size[1]) / 2.0 + 0.1
            }
            Form::Region => false,
            _ => self.points.iter().any(|&[x, y]| clearance(x).min(clearance(y)) > 0.2),
        }
    }

    /// The same as decoration, pale and beneath the digits wherever it could hide one.
    pub(super) fn into_ornament(self, grid: &GridShape) -> Option<Ornament> {
        let is_under = self.reaches_a_centre();
        let is_broad = is_under && (!self.is_shape() || self.size[0].min(self.size[1]) > 0.35);
        let pale = |colour: Option<Colour>, is_pale| {
            if is_pale { colour.map(Colour::pale) } else { colour }
        };
        let mut ornament = Ornament {
            path: self.path(grid),
            fill: pale(self.fill, is_broad),
            stroke: pale(self.stroke, is_under && self.width > 0.11),
            width: if self.stroke.is_some() { self.width } else { 0.0 },
            level: if is_under { self.level.min(Ornament::OVER_LINES) } else { self.level },
            ..Ornament::default()
        };
        if matches!(self.form, Form::Cage | Form::Outline) {
            let cells = self.points.iter().filter_map(|&point| cell_at(point, grid));
            ornament.cells = cells.map(|cell| grid.name(cell).to_string()).collect();
        } else if !self.text.is_empty() {
            let hides_a_digit = self.text_height > 0.4 && cells_round(self.at(), grid).len() == 1;
            ([ornament.x, ornament.y], ornament.angle) = (self.at(), self.angle % 360.0);
            ornament.height = self.text_height.clamp(0.2, 4.0);
            ornament.colour = pale(self.text_colour.or(Some(Colour::BLACK)), hides_a_digit);
        }
        Ornament { text: self.text, ..ornament }.checked(grid)
    }
}
