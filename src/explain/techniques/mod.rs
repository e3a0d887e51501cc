//! One file for each family of techniques. A technique looks and reports; it changes nothing.

pub mod cages;
pub mod chains;
pub mod exclusion;
pub mod fish;
pub mod forcing;
pub mod grave;
pub mod house_sums;
pub mod locked;
pub mod singles;
pub mod strong_links;
pub mod subsets;
pub mod unique_loops;
pub mod wings;

mod addends;
mod escapes;
mod trail;

use super::geometry::HouseId;
use super::{Candidate, Choice};

/// Choices whose options all lie in as many other choices, which therefore lose the rest of
/// theirs. Locked candidates, subsets and fish all have this form.
pub struct Lock {
    pub bases: Vec<Choice>,
    /// The houses that lose candidates.
    pub covers: Vec<HouseId>,
    pub remove: Vec<Candidate>,
}
