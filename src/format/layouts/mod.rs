//! Layouts of text that belong to no program: lines, grids in rows, and tables.

pub mod grid;
pub mod grid_series;
pub mod html;
pub mod latex;
pub mod line_kind;
pub mod one_line;
pub mod separators;
pub mod spaced_blanks;
