//! The answers of the crate. Serialised, they are those of the command and the npm package.

mod diagnosis;
mod solved;
mod steps;
mod tallies;

pub use diagnosis::{Diagnosis, Repair, Suspect};
pub use solved::{Solved, Verdict};
pub use steps::{Advice, Explanation, Link, Mark, ProofLine, Rated, Shape, Step};
pub use tallies::{Candidates, Count, SearchStatus, Searched, Split};
