//! The engine for classic 9x9 grids, written once over `fearless_simd`.
//!
//! A vector holds one cell of several grids, as 16-bit sets of candidates: 8 grids in wasm, and 32
//! with AVX-512. Propagation is then bitwise logic between vectors, with no shuffle or branch. In a
//! batch each lane has a puzzle of its own, and in a single search a branch of the one puzzle.
//!
//! A sweep (`lanes`) applies singles and locked candidates. A lane that is then stuck guesses
//! (`guess`), and keeps the other branch for later (`tree`). Most single puzzles have too few
//! branches to fill the lanes, so they start with their nine boxes side by side (`packed`).
//! A hard puzzle that is set as candidates is searched in `triads`.
//!
//! No answer depends on the processor, or on the other lines of a batch. Of several solutions, a
//! batch and a single search may return different ones.

mod batch;
mod boxes;
mod guess;
mod kernel;
mod lanes;
mod lines;
mod packed;
mod single;
mod tree;
mod triads;

pub use batch::{Batch, count_effort, solve_lines, solve_lines_at};
pub use lines::BadLine;
pub use single::{search, search_at, solve_line};

/// Each cell's candidates, row by row: bit 0 is the digit 1. Zeros pad it to whole vectors.
type Candidates = [u16; 88];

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
