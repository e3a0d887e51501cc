//! One file for each family of techniques. A technique looks and reports; it changes nothing.

mod als_xy_wing;
mod als_xz;
mod alternating_chains;
mod bivalue_grave;
mod cages;
mod chains;
mod clues;
mod colouring;
mod empty_rectangle;
mod exclusion;
mod finned_fish;
mod fish;
mod forcing;
mod hidden_rectangles;
mod house_sums;
mod locked;
mod nested_chains;
mod remote_pairs;
pub mod singles;
mod strong_links;
mod subsets;
mod sue_de_coq;
mod unique_loops;
mod w_wing;
mod wings;
mod x_chains;
mod xy_chains;

// What several of them share.
mod almost_locked;
mod chain_proof;
mod chain_search;
mod deadly_patterns;
mod implications;
mod lock;
mod nesting;
mod sight;

use super::method::{Family, Method};
pub use chain_search::LONGEST_CHAIN;

/// Of two methods with the same rank, the earlier here is tried first.
pub const FAMILIES: &[Family] = &[
    singles::FAMILY,
    cages::FAMILY,
    clues::FAMILY,
    house_sums::FAMILY,
    locked::FAMILY,
    subsets::FAMILY,
    fish::FAMILY,
    strong_links::FAMILY,
    wings::FAMILY,
    empty_rectangle::FAMILY,
    finned_fish::FAMILY,
    remote_pairs::FAMILY,
    w_wing::FAMILY,
    colouring::FAMILY,
    unique_loops::FAMILY,
    hidden_rectangles::FAMILY,
    bivalue_grave::FAMILY,
    xy_chains::FAMILY,
    sue_de_coq::FAMILY,
    als_xz::FAMILY,
    als_xy_wing::FAMILY,
    x_chains::FAMILY,
    alternating_chains::FAMILY,
    exclusion::FAMILY,
    chains::FAMILY,
    forcing::FAMILY,
    nested_chains::FAMILY,
];

/// The codes of the sentences in the files that families share.
#[cfg(feature = "internals")]
pub const SHARED_SENTENCES: [&[&str]; 3] = {
    use strum::VariantNames;
    [chain_proof::Words::VARIANTS, deadly_patterns::Words::VARIANTS, lock::Words::VARIANTS]
};

pub fn methods() -> impl Iterator<Item = &'static Method> {
    FAMILIES.iter().flat_map(|family| family.methods)
}
