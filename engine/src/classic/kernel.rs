//! What a search needs of propagation, which `lanes.rs` and `packed.rs` each provide.

use super::Candidates;

pub trait Kernel {
    /// Puts a grid in a lane, given each cell's candidates.
    fn load(&mut self, lane: usize, candidates: impl Fn(usize) -> u16);

    /// Copies a lane's grid.
    fn save(&self, lane: usize, grid: &mut Candidates);

    /// Leaves a cell just these digits.
    fn place(&mut self, lane: usize, cell: usize, digit: u16);

    /// Narrows each box once: by its band and its stack, then by its own singles.
    fn sweep(&mut self) -> Outcome;
}

/// What a sweep found, with one bit for each lane. A lane is in one of these at most.
pub struct Outcome {
    pub solved: u64,
    pub impossible: u64,
    /// Nothing more is to be had from sweeps, or too little to wait for: it is time to guess.
    pub stuck: u64,
}
