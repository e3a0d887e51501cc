//! Puzzles as plain shapes, which the board, paper and SVG all draw. Lengths are in cells.
//!
//! Each rule draws its clues on a [`Canvas`], out of the pieces in `clues` and `path`.

mod canvas;
mod clues;
mod colour;
mod decoration;
pub mod path;
mod position;
mod sample;
mod shape;
mod svg;

pub use canvas::Canvas;
pub use colour::Colour;
pub use decoration::ornaments_of;
pub use position::{picture, position};
pub use shape::*;
pub use svg::svg;
