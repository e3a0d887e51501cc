//! Solving as a person would: one step of logic at a time.
//!
//! A *candidate* is a digit that a cell may still hold. A *choice* is a set of candidates of
//! which exactly one is true: those of a cell, or a digit's *spots* in a house. Two candidates
//! are *rivals* if they cannot both be true. Nothing here looks at the solution.
//!
//! Each group of modules below imports only from itself and the groups above it.

// The position.
mod addends;
mod board;
mod candidate;
mod fillings;
mod geometry;
mod masks;
mod sums;
mod words;

// What a technique reports, and how it is shown.
mod blockers;
mod drawing;
mod kit;
mod memory;
mod method;
mod proof;
mod proof_words;
mod scale;
mod step;

mod techniques;

// Which step to take.
mod ladder;
mod listing;
mod named;
mod replay;
mod route;

pub use board::Board;
pub use candidate::Candidate;
pub use drawing::{DrawnStep, MOST_NAMED_CELLS};
pub use geometry::Geometry;
pub use ladder::{Ending, Reasoner};
pub use method::{Method, Needs, Wanted};
pub use named::Repertoire;
pub use route::Guide;
pub use scale::{Level, Rating, Technique};
pub use step::Step;
pub use techniques::{LONGEST_CHAIN, methods};
pub use words::ExplainCode;

#[cfg(feature = "internals")]
pub use {
    candidate::Choice,
    drawing::LineKind,
    proof::{Claim, Node, Proof, Reason},
    step::{Role, ShapeRole},
    sums::Sum,
    techniques::{FAMILIES, SHARED_SENTENCES},
};
