//! XY-chains: cells with two candidates, each of which settles the next.

use super::search::{Chains, Kind};
use crate::explain::kit::*;

const XY_CHAIN: Technique = Technique::new("xy_chain", 57);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[XY_CHAIN], |b, s| CHAINS.find(b, s)).off_the_ladder().taught_at(58)],
    sentences: &[],
};

/// Three cells are an XY-Wing.
const CHAINS: Chains = Chains {
    kinds: &[Kind::Cell],
    turns_in_cells: false,
    fewest_links: 4,
    technique: |links, _| XY_CHAIN.of_length(2 * links),
};
