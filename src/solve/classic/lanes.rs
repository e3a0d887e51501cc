//! The kernel: propagation on several grids at once, one in each vector lane.
//!
//! ```text
//!             lane 0      lane 1           lane 7          a lane's 16 bits
//! cells[0]  | r1c1 of A | r1c1 of B | .. | r1c1 of H |     0000000 987654321
//! cells[1]  | r1c2 of A | r1c2 of B | .. | r1c2 of H |             one for each candidate
//!   ..
//! cells[80] | r9c9 of A | r9c9 of B | .. | r9c9 of H |
//! ```
//!
//! So one bitwise operation serves nine digits of every grid, with no shuffle and no branch.
//!
//! Invariants: lanes never affect each other; a sweep removes only candidates that are in no
//! solution; and triads are rebuilt by each sweep, so cells may be overwritten between two.

use super::boxes::{AllTriads, Triads, cell_at, each, each_cell, join, pairings, repeated, triads};
use super::kernel::{Kernel, Outcome};
use super::{ALL, Grid};
use fearless_simd::prelude::*;

/// In the widest vectors, of 512 bits.
pub const MOST_LANES: usize = 32;

/// A vector of candidate sets.
pub trait Sets<S: Simd>: SimdInt<S, Element = u16> {
    /// Every bit in the lanes whose set is empty, and none in the others.
    fn where_empty(self) -> Self;

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }
}

impl<S: Simd, V> Sets<S> for V
where
    V: SimdInt<S, Element = u16, Mask: SimdMask<S, Ints = V::Signed>>,
{
    #[inline(always)]
    fn where_empty(self) -> Self {
        self.simd_eq(0).to_vector().bitcast()
    }
}

pub struct Lanes<S, V> {
    cells: [V; 81],
    /// The digits that each triad may hold. Valid only during a sweep.
    triads: AllTriads<V>,
    /// The last sweep's progress, or [`NEW`] for a grid that has had no sweep in its lane.
    progress: V,
    simd: S,
}

const NEW: u16 = u16::MAX;

impl<S: Simd, V: Sets<S>> Lanes<S, V> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = V::splat(simd, 0);
        Self { cells: [none; 81], triads: AllTriads::new(none), progress: none, simd }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize, cell: usize) -> u16 {
        self.cells[cell][lane % V::LEN]
    }

    #[inline(always)]
    fn cells_of(&self, band: usize, stack: usize) -> [V; 9] {
        each!(i in 9 => self.cells[cell_at(band, stack, i)])
    }

    /// Keeps what fits the box's band and stack, then places each digit that has one cell left.
    /// Lines need no singles of their own: the pairings turn those into a box's.
    #[inline(always)]
    fn place_hidden_singles(&mut self, band: usize, stack: usize) {
        let rows = pairings(self.triads.beside(band, stack));
        let columns = pairings(self.triads.above_and_below(band, stack));
        let cells = self.cells_of(band, stack);
        let cells = each!(i in 9 => cells[i] & rows[i / 3] & columns[i % 3]);
        let hidden = !repeated(&triads!(bitor, cells));
        each!(i in 9 => {
            let kept = hidden | (cells[i] & hidden).where_empty();
            self.cells[cell_at(band, stack, i)] = cells[i] & kept;
        });
    }

    /// Strikes each filled cell's digit from the rest of the box, and tallies what is left.
    #[inline(always)]
    fn place_naked_singles(&mut self, band: usize, stack: usize, tally: &mut Tally<V>) {
        let cells = self.cells_of(band, stack);
        let naked = each!(i in 9 => cells[i] & cells[i].without_lowest().where_empty());
        let placed = join!(bitor, triads!(bitor, naked).rows);
        let cells = each!(i in 9 => cells[i] & !placed | naked[i]);
        each!(i in 9 => self.cells[cell_at(band, stack, i)] = cells[i]);
        self.triads.0[band][stack] = triads!(bitor, cells);

        let placed_twice = join!(add, triads!(add, naked).rows) ^ placed;
        let empty_cell = join!(min, triads!(min, cells).rows).where_empty();
        tally.faults |= placed_twice | empty_cell;
        tally.placed &= placed;
        tally.progress += placed;
    }
}

impl<S: Simd, V: Sets<S>> Kernel for Lanes<S, V> {
    #[inline(always)]
    fn load(&mut self, lane: usize, candidates: impl Fn(usize) -> u16) {
        each_cell!(cell => self.cells[cell][lane % V::LEN] = candidates(cell));
        self.progress[lane % V::LEN] = NEW;
    }

    #[inline(always)]
    fn save(&self, lane: usize, grid: &mut Grid) {
        each_cell!(cell => grid[cell] = self.get(lane, cell));
    }

    #[inline(always)]
    fn place(&mut self, lane: usize, cell: usize, digit: u16) {
        self.cells[cell][lane % V::LEN] = digit;
    }

    #[inline(always)]
    fn sweep(&mut self) -> Outcome {
        // The triads of the first diagonal are not read before they are made anew.
        for band in 0..3 {
            each!(diagonal in [1 2] => {
                let stack = (band + diagonal) % 3;
                let cells = self.cells_of(band, stack);
                self.triads.0[band][stack] = triads!(bitor, cells);
            });
        }
        let (none, all) = (V::splat(self.simd, 0), V::splat(self.simd, ALL));
        let mut tally = Tally { placed: all, faults: none, progress: none };
        // The boxes of a diagonal share no line, so the processor can overlap their work.
        // Unrolling these loops was 40% slower in wasm.
        for diagonal in 0..3 {
            for band in 0..3 {
                self.place_hidden_singles(band, (band + diagonal) % 3);
            }
            for band in 0..3 {
                self.place_naked_singles(band, (band + diagonal) % 3, &mut tally);
            }
        }
        // The pairings take a digit that some box lacks from its whole band, so the last box tells.
        let homes = each!(band in 3 => join!(bitor, self.triads.0[band][(band + 2) % 3].rows));
        let impossible = (tally.faults | join!(bitand, homes) ^ ALL).simd_ne(none).to_bitmask();
        // Nine digits placed in every box make a solution: the last box of each band and stack
        // was paired with the other two as they now are.
        let solved = tally.placed.simd_eq(all).to_bitmask() & !impossible;
        let stuck = tally.progress.simd_eq(self.progress).to_bitmask() & !impossible & !solved;
        self.progress = tally.progress;
        Outcome { solved, impossible, stuck }
    }
}

/// What a sweep gathers from the boxes.
struct Tally<V> {
    /// The digits that have a cell to themselves in every box.
    placed: V,
    /// Not zero where some box cannot be filled.
    faults: V,
    /// The sum of each box's set of placed digits, which rises whenever a cell is filled.
    progress: V,
}
