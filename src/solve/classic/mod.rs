//! The engine for classic 9x9 grids. docs/engine.md tells how it works.

#[cfg(feature = "full")]
mod batch;
mod guess;
mod lanes;
#[cfg(feature = "full")]
mod lines;
mod single;

#[cfg(feature = "full")]
pub use batch::{Batch, solve_lines, solve_lines_at};
pub use single::{search, search_at};

use fearless_simd::Simd;
use lanes::{Lanes, Sets};

/// Each cell's candidates, row by row: bit 0 is the digit 1.
type Grid = [u16; 81];

/// The set of all nine digits.
const ALL: u16 = 0x1ff;

/// Makes a guess in a stuck lane, and puts the grid for the other case on `pending`.
#[inline(always)]
fn split<S: Simd, V: Sets<S>>(lanes: &mut Lanes<V>, lane: usize, pending: &mut Vec<Grid>) {
    let mut grid = lanes.grid(lane);
    // A grid that filled up at the end of a sweep is judged by the next one.
    if let Some(guess) = guess::choose(&grid) {
        lanes.set(lane, guess.cell, guess.digit);
        grid[guess.cell] ^= guess.digit;
        pending.push(grid);
    }
}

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
