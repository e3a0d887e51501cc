//! The shapes, as the data that crosses to JavaScript.

use serde::{Deserialize, Serialize};

/// A share of a colour, in percent, mixed with the paper. So one value suits light, dark and print.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(String, u8)", from = "(String, u8)")]
pub struct Paint {
    /// As 0xRRGGBB, or else the colour of the ink.
    pub colour: Option<u32>,
    pub share: u8,
}

pub const INK: Paint = Paint::ink(100);
pub const PAPER: Paint = Paint::ink(0);
pub const GREY: Paint = Paint::ink(22);

impl Paint {
    pub const fn ink(share: u8) -> Self {
        Self { colour: None, share }
    }

    pub const fn of(colour: u32, share: u8) -> Self {
        Self { colour: Some(colour), share }
    }
}

impl From<Paint> for (String, u8) {
    fn from(Paint { colour, share }: Paint) -> Self {
        (colour.map_or("ink".into(), |colour| format!("#{colour:06x}")), share)
    }
}

impl From<(String, u8)> for Paint {
    fn from((colour, share): (String, u8)) -> Self {
        Self { colour: u32::from_str_radix(colour.trim_start_matches('#'), 16).ok(), share }
    }
}

/// The layers, from the bottom up. The digits lie between `END` and `RULING`.
pub mod layer {
    pub const SHADE: u8 = 0;
    pub const BAND: u8 = 1;
    pub const LINE: u8 = 2;
    pub const END: u8 = 3;
    pub const RULING: u8 = 4;
    pub const MARK: u8 = 5;
}

/// A line that on a screen is a whole number of pixels wide.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ruling {
    Thin,
    Heavy,
    Dashed,
}

/// How a path is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub layer: u8,
    pub fill: Option<Paint>,
    pub stroke: Option<Paint>,
    pub width: f64,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f64; 2]>,
    pub ruling: Option<Ruling>,
    pub opacity: f64,
}

/// A fine line that digits stay legible over.
pub const FINE: Pen = Pen::line(layer::LINE, Paint::ink(48), 0.045);
/// A ring or the like at the end of a line, round a digit.
pub const HOLLOW: Pen = Pen { layer: layer::END, fill: Some(PAPER), ..FINE };
/// Clears the grid's lines away from under a mark.
pub const ERASER: Pen = Pen::fill(layer::MARK, PAPER);
/// A cage's outline.
pub const DASHED: Pen = Pen {
    dashes: Some([0.075, 0.05]),
    ruling: Some(Ruling::Dashed),
    ..Pen::line(layer::RULING, INK, 0.016)
};

impl Pen {
    pub const fn line(layer: u8, stroke: Paint, width: f64) -> Self {
        Self {
            layer,
            fill: None,
            stroke: Some(stroke),
            width,
            dashes: None,
            ruling: None,
            opacity: 1.0,
        }
    }

    pub const fn fill(layer: u8, fill: Paint) -> Self {
        Self { fill: Some(fill), stroke: None, ..Self::line(layer, INK, 0.0) }
    }

    pub const fn filled(self, fill: Paint) -> Self {
        Self { fill: Some(fill), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Figure {
    /// As SVG writes one.
    pub path: String,
    pub layer: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fill: Option<Paint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stroke: Option<Paint>,
    #[serde(default)]
    pub width: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dashes: Option<Vec<f64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opacity: Option<f64>,
    /// The constraint that it is part of, as an index.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Align {
    Start,
    Center,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Label {
    pub text: String,
    pub x: f64,
    /// Its baseline.
    pub y: f64,
    /// The font's size.
    pub height: f64,
    pub weight: u16,
    pub align: Align,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paint: Option<Paint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub is_italic: Option<bool>,
    /// How many degrees it is turned round its middle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub angle: Option<f64>,
    /// The constraint that it is part of, as an index.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<usize>,
}

impl Label {
    /// How far a figure's middle is above its baseline, as a share of the font's size.
    pub const HALF_FIGURE: f64 = 0.36;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Artwork {
    /// From the bottom up.
    pub figures: Vec<Figure>,
    pub labels: Vec<Label>,
    /// What they take up, clue margins included: x, y, width and height.
    #[serde(rename = "box")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub frame: [f64; 4],
}
