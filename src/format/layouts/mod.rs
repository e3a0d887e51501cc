//! Layouts of text that belong to no program: lines, grids in rows, tables and literals.

pub mod cage_map;
pub mod futoshiki;
pub mod grid;
pub mod grid_series;
pub mod html;
pub mod latex;
pub mod line_kind;
pub mod literal;
pub mod lookalikes;
mod markings;
pub mod one_line;
pub mod overlapping;
pub mod separators;
mod spaced_blanks;
pub mod wrapped;
