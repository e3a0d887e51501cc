//! Puzzles as text, as links and as pictures.

pub mod link;
pub mod sudokupad;
pub mod svg;
pub mod text;
