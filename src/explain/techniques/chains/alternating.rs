//! Alternating inference chains, which mix every kind of link: plain, with groups, and with
//! almost locked sets.

use super::search::{Chains, Kind};
use crate::explain::kit::*;

const PLAIN: Technique = Technique::new("alternating_inference_chain", 70);
const GROUPED: Technique = Technique::new("grouped_alternating_inference_chain", 71);
const WITH_SETS: Technique = Technique::new("als_chain", 75);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[PLAIN], |b, s| PLAIN_CHAINS.find(b, s)).off_the_ladder(),
        Method::new(&[GROUPED], |b, s| GROUPED_CHAINS.find(b, s)).off_the_ladder(),
        Method::new(&[WITH_SETS], |b, s| CHAINS_WITH_SETS.find(b, s)).off_the_ladder(),
    ],
    sentences: &[],
};

const PLAIN_CHAINS: Chains = Chains {
    kinds: &[Kind::Cell, Kind::House],
    turns_in_cells: true,
    fewest_links: 2,
    technique: |links, _| PLAIN.of_length(2 * links),
};

const GROUPED_CHAINS: Chains = Chains {
    kinds: &[Kind::Cell, Kind::House, Kind::Grouped],
    technique: |links, _| GROUPED.of_length(2 * links),
    ..PLAIN_CHAINS
};

const CHAINS_WITH_SETS: Chains = Chains {
    kinds: &[Kind::Cell, Kind::House, Kind::Grouped, Kind::Set],
    fewest_links: 3,
    technique: |_, _| WITH_SETS,
    ..PLAIN_CHAINS
};
