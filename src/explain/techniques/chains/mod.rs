//! Chains of alternating links, which all hold on the board as it stands.

pub mod alternating;
pub mod ladder;
pub mod proof;
pub mod remote_pairs;
pub mod search;
pub mod sight;
pub mod x_chains;
pub mod xy_chains;
