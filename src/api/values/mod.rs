//! What the crate's callers build and hold.

mod clue;
mod error;
mod grid;
mod names;
mod puzzle;

pub use clue::{Candidate, Clue};
pub use error::Error;
pub use grid::{Frame, Grid};
pub use puzzle::Puzzle;
