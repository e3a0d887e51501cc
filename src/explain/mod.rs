//! Solving as a person would: one step of logic at a time.
//!
//! A *candidate* is a digit that a cell may still hold. A *choice* is a set of candidates of
//! which exactly one is true: those of a cell, or a digit's *spots* in a house. Two candidates
//! are *rivals* if they share a cell, or see each other with one digit. A *clue* is anything else
//! that limits some cells, as a solver would think of it. Nothing here looks at the solution.

// The position.
mod board;
mod candidate;
mod clues;
mod geometry;
mod masks;
mod sums;
mod words;

// What a technique reports, and how it is shown.
mod blockers;
mod drawing;
mod graph;
mod kit;
mod memory;
mod method;
mod name;
mod proof;
mod proof_words;
mod scale;
mod step;

mod techniques;

// Which step to take.
mod finds;
mod ladder;
mod listing;
mod named;
mod replay;
mod route;

pub use board::Board;
pub use candidate::Candidate;
pub use clues::{Clue, Kind as ClueKind};
pub use drawing::{DrawnStep, MOST_NAMED_CELLS};
pub use geometry::Geometry;
pub use ladder::{Ending, Reasoner};
pub use method::{Method, Needs, Wanted};
pub use name::Technique as TechniqueName;
pub use named::Repertoire;
pub use route::Guide;
pub use scale::{Level, Rating, Technique};
pub use step::{Role, ShapeRole, Step};
pub use sums::Sum;
pub use techniques::{LONGEST_CHAIN, methods};
pub use words::ExplainCode;

#[cfg(feature = "internals")]
pub use {
    candidate::Choice,
    drawing::LineKind,
    proof::{Claim, Node, Proof, Reason},
    route::LONGEST_PART,
    techniques::{FAMILIES, SHARED_SENTENCES},
};
