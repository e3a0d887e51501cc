//! Solving as a person would: one step of logic at a time, always the easiest.
//!
//! A *candidate* is a digit that a cell may still hold. A *choice* is a set of candidates of
//! which exactly one is true: those of a cell, or a digit's *spots* in a house. Nothing here
//! looks at the solution.

mod blockers;
mod board;
mod geometry;
mod ladder;
mod masks;
mod scale;
mod step;
mod sums;
mod techniques;
mod words;

pub use board::{Board, Candidate, Choice, Fact};
pub use geometry::Geometry;
pub use ladder::{Ending, Reasoner, Walk};
pub use scale::{Level, Rating, Technique};
pub use step::{Link, Mark, Role, Step};
pub use words::ExplainCode;
