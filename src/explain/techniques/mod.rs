//! The techniques, grouped by their logic. A technique looks and reports; it changes nothing.

mod chains;
mod clues;
mod forcing;
mod houses;
mod one_digit;
mod sets;
mod uniqueness;
mod wings;

use super::method::{Family, Method};
pub use chains::search::LONGEST_CHAIN;
pub use clues::one_clue::narrow_all;
pub use houses::singles;

/// Of two methods with the same rank, the earlier here is tried first.
pub const FAMILIES: &[Family] = &[
    houses::singles::FAMILY,
    clues::one_clue::FAMILY,
    clues::shared_house::FAMILY,
    clues::house_totals::FAMILY,
    houses::pointing::FAMILY,
    houses::subsets::FAMILY,
    one_digit::fish::FAMILY,
    one_digit::strong_links::FAMILY,
    wings::xy_wings::FAMILY,
    one_digit::empty_rectangle::FAMILY,
    one_digit::finned_fish::FAMILY,
    chains::remote_pairs::FAMILY,
    wings::w_wing::FAMILY,
    one_digit::colouring::FAMILY,
    uniqueness::unique_loops::FAMILY,
    uniqueness::hidden_rectangles::FAMILY,
    uniqueness::bivalue_grave::FAMILY,
    chains::xy_chains::FAMILY,
    sets::sue_de_coq::FAMILY,
    sets::als_xz::FAMILY,
    sets::als_xy_wing::FAMILY,
    chains::x_chains::FAMILY,
    chains::alternating::FAMILY,
    sets::exclusion::FAMILY,
    chains::ladder::FAMILY,
    forcing::contradiction::FAMILY,
    forcing::forcing_chains::FAMILY,
    forcing::nested_chains::FAMILY,
];

/// The codes of the sentences in the files that families share.
#[cfg(feature = "internals")]
pub const SHARED_SENTENCES: [&[&str]; 5] = {
    use strum::VariantNames;
    [
        chains::proof::Words::VARIANTS,
        uniqueness::deadly_patterns::Words::VARIANTS,
        houses::confinement::Words::VARIANTS,
        clues::parts::Words::VARIANTS,
        super::clues::ClueCode::VARIANTS,
    ]
};

pub fn methods() -> impl Iterator<Item = &'static Method> {
    FAMILIES.iter().flat_map(|family| family.methods)
}
