//! What a setter drew that binds nothing, as far as Shudu knows. It is data: numbers, colours and
//! plain text.

use crate::drawing::Colour;
use crate::drawing::path::{Point, read_number};
use crate::grid::GridShape;
use serde::{Deserialize, Serialize};

/// The most ornaments in one puzzle.
pub const MOST_ORNAMENTS: usize = 4000;
const LONGEST_TEXT: usize = 400;
/// No length or place is further from 0, in cells.
const FARTHEST: f64 = 1000.0;

/// A shape or an outline, a text, or both. Lengths are in cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Ornament {
    /// As SVG writes one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub path: String,
    /// The names of the cells within a dashed outline, which has `text` in its corner.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub fill: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub stroke: Option<Colour>,
    #[serde(skip_serializing_if = "is_zero")]
    pub width: f64,
    /// One of the four below.
    pub level: u8,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The text's middle, height, turn in degrees, and colour.
    #[serde(skip_serializing_if = "is_zero")]
    pub x: f64,
    #[serde(skip_serializing_if = "is_zero")]
    pub y: f64,
    #[serde(skip_serializing_if = "is_zero")]
    pub height: f64,
    #[serde(skip_serializing_if = "is_zero")]
    pub angle: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub colour: Option<Colour>,
}

/// Its numbers are finite once it has been [`Ornament::checked`].
impl Eq for Ornament {}

fn is_zero(number: &f64) -> bool {
    *number == 0.0
}

impl Ornament {
    pub const UNDER_LINES: u8 = 0;
    pub const AMONG_LINES: u8 = 1;
    pub const OVER_LINES: u8 = 2;
    pub const OVER_GRID: u8 = 3;

    /// With its numbers to three places and its text plain, unless a part of it is no such data.
    pub fn checked(mut self, grid: &GridShape) -> Option<Self> {
        for number in [&mut self.width, &mut self.x, &mut self.y, &mut self.height, &mut self.angle]
        {
            *number = (number.abs() <= FARTHEST).then(|| (*number * 1000.0).round() / 1000.0)?;
        }
        let is_shown = |character: &char| *character == '\n' || !character.is_control();
        let text: String = self.text.chars().filter(is_shown).take(LONGEST_TEXT).collect();
        (self.text, self.path) = (text.trim().into(), self.path.trim().into());
        let is_geometry = |byte| b"MLHVCSQTAZmlhvcsqtaz0123456789.- ".contains(&byte);
        let is_sound = self.path.bytes().all(is_geometry)
            && self.cells.len() <= grid.cell_count()
            && self.cells.iter().all(|name| grid.parse(name).is_some())
            && self.level <= Self::OVER_GRID
            && self.width.min(self.height) >= 0.0;
        is_sound.then_some(self)
    }

    /// The points at which the strokes of its path end, where the path names them outright.
    pub fn corners(&self) -> Vec<Point> {
        let strokes = self.path.split(['M', 'L', 'A', 'C', 'Q', 'S', 'T']);
        let end = |stroke: &str| {
            let mut numbers = stroke.split(char::is_alphabetic).next()?.rsplit(' ');
            let y = read_number(numbers.next()?)?;
            Some([read_number(numbers.next()?)?, y])
        };
        strokes.filter_map(end).collect()
    }
}
