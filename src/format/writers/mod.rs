//! Puzzles as text and as links.

pub mod link;
pub mod sudokupad;
pub mod text;
