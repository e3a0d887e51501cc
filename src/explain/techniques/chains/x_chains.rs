//! Chains and cycles on one digit.

use super::search::{Chains, Kind};
use crate::explain::kit::*;

pub const X_CYCLE: Technique = Technique::new("x_cycle", 65);
pub const X_CHAIN: Technique = Technique::new("x_chain", 66);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[X_CYCLE, X_CHAIN], |b, s| CHAINS.find(b, s)).off_the_ladder()],
    sentences: &[],
};

/// They are rated as on the ladder, which counts the removed candidate at both ends of a chain.
const CHAINS: Chains = Chains {
    kinds: &[Kind::House],
    turns_in_cells: false,
    fewest_links: 2,
    technique: |links, is_loop| match is_loop {
        true => X_CYCLE.of_length(2 * links),
        false => X_CHAIN.of_length(2 * links + 2),
    },
};
