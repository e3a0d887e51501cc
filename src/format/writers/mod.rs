//! Puzzles as text, as links and as pictures.

pub mod link;
pub mod sudokupad;
mod sudokupad_pictures;
pub mod text;
