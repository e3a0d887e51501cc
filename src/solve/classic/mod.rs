//! The engine for classic 9x9 grids. docs/engine.md tells how it works.

mod batch;
mod boxes;
mod guess;
mod kernel;
mod lanes;
mod lines;
mod packed;
mod single;
mod tree;

pub use batch::{Batch, solve_lines};
pub use single::{search, solve_line};
#[cfg(feature = "internals")]
pub use {batch::count_effort, batch::solve_lines_at, single::search_at};

/// Each cell's candidates, row by row: bit 0 is the digit 1. Zeros pad it to whole vectors.
type Grid = [u16; 88];

/// The set of all nine digits.
const ALL: u16 = 0x1ff;

/// The positions of the bits that are set, lowest first.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}

/// The digit of a set of one.
#[inline(always)]
fn digit(set: u16) -> u8 {
    set.trailing_zeros() as u8 + 1
}
