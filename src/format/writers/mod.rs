//! Puzzles as text and as links.

pub mod text;
