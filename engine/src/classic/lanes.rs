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

use super::boxes::{Triads, cell_at, each, each_cell, join, pairings, repeated, triads};
use super::kernel::{Kernel, Outcome};
use super::triads::counted;
use super::{ALL, Candidates};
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
    /// The digits that each line may hold in the two boxes of a band that were narrowed last, and
    /// the same for each stack. Valid only during a sweep.
    bands: [[[V; 3]; 2]; 3],
    stacks: [[[V; 3]; 2]; 3],
    /// The last sweep's progress, or [`NEW`] for a grid that has had no sweep in its lane.
    progress: V,
    simd: S,
}

const NEW: u16 = u16::MAX;

impl<S: Simd, V: Sets<S>> Lanes<S, V> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = V::splat(simd, 0);
        let lines = [[[none; 3]; 2]; 3];
        Self { cells: [none; 81], bands: lines, stacks: lines, progress: none, simd }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize, cell: usize) -> u16 {
        self.cells[cell][lane % V::LEN]
    }

    #[inline(always)]
    fn cells_of(&self, band: usize, stack: usize) -> [V; 9] {
        each!(i in 9 => self.cells[cell_at(band, stack, i)])
    }

    /// Narrows each box by counting the digits of its triads. Returns a checksum of each lane, by
    /// which to tell whether anything still changes.
    #[inline(always)]
    pub fn count_triads(&mut self) -> V {
        let mut checksum = V::splat(self.simd, 0);
        for band in 0..3 {
            for stack in 0..3 {
                let cells = self.cells_of(band, stack);
                let Triads { rows, columns } = triads!(bitor, cells);
                let (rows, columns) = (counted(rows), counted(columns));
                let cells = each!(i in 9 => cells[i] & rows[i / 3] & columns[i % 3]);
                each!(i in 9 => self.cells[cell_at(band, stack, i)] = cells[i]);
                checksum += join!(add, rows) + join!(add, columns);
            }
        }
        checksum
    }

    /// Keeps what fits the box's band and stack, then places each digit that has one cell left.
    /// Lines need no singles of their own: the pairings turn those into a box's.
    #[inline(always)]
    fn place_hidden_singles(&mut self, band: usize, stack: usize) {
        let rows = pairings(self.bands[band].each_ref());
        let columns = pairings(self.stacks[stack].each_ref());
        let cells = self.cells_of(band, stack);
        let cells = each!(i in 9 => cells[i] & rows[i / 3] & columns[i % 3]);
        let hidden = repeated(&triads!(bitor, cells)) ^ ALL;
        each!(i in 9 => {
            let kept = hidden | (cells[i] & hidden).where_empty();
            self.cells[cell_at(band, stack, i)] = cells[i] & kept;
        });
    }

    /// Strikes each filled cell's digit from the rest of the box, and tallies what is left.
    #[inline(always)]
    fn place_naked_singles(&mut self, band: usize, stack: usize, tally: &mut Tally<V>) -> [V; 9] {
        let cells = self.cells_of(band, stack);
        let naked = each!(i in 9 => cells[i] & cells[i].without_lowest().where_empty());
        // A sum, so that two cells with one digit empty each other. Its carries arise only in a
        // grid that has no solution to lose.
        let placed = join!(add, triads!(add, naked).rows);
        let cells = each!(i in 9 => cells[i] & !(placed - naked[i]));
        each!(i in 9 => self.cells[cell_at(band, stack, i)] = cells[i]);
        tally.least = tally.least.min(join!(min, triads!(min, cells).rows));
        tally.placed &= placed;
        tally.progress += placed;
        cells
    }

    /// Puts a box's triads in place of the older of the two that its band and stack have.
    #[inline(always)]
    fn note_triads(&mut self, (band, stack): (usize, usize), older: usize, cells: [V; 9]) {
        let Triads { rows, columns } = triads!(bitor, cells);
        (self.bands[band][older], self.stacks[stack][older]) = (rows, columns);
    }
}

/// The stack in which a wrapping diagonal of boxes crosses a band.
#[inline(always)]
fn stack_on(diagonal: usize, band: usize) -> usize {
    if band + diagonal < 3 { band + diagonal } else { band + diagonal - 3 }
}

impl<S: Simd, V: Sets<S>> Kernel for Lanes<S, V> {
    #[inline(always)]
    fn load(&mut self, lane: usize, candidates: impl Fn(usize) -> u16) {
        each_cell!(cell => self.cells[cell][lane % V::LEN] = candidates(cell));
        self.progress[lane % V::LEN] = NEW;
    }

    #[inline(always)]
    fn save(&self, lane: usize, grid: &mut Candidates) {
        each_cell!(cell => grid[cell] = self.get(lane, cell));
    }

    #[inline(always)]
    fn place(&mut self, lane: usize, cell: usize, digit: u16) {
        self.cells[cell][lane % V::LEN] = digit;
    }

    #[inline(always)]
    fn sweep(&mut self) -> Outcome {
        // The triads of the first diagonal are not read before they are made anew.
        for older in 0..2 {
            for band in 0..3 {
                let stack = stack_on(older + 1, band);
                self.note_triads((band, stack), older, self.cells_of(band, stack));
            }
        }
        let (none, all) = (V::splat(self.simd, 0), V::splat(self.simd, ALL));
        let mut tally = Tally { placed: all, least: all, progress: none };
        // The boxes of a diagonal share no line, so the processor can overlap their work.
        // Unrolled, these loops have fewer instructions in wasm, but are slower.
        for diagonal in 0..3 {
            for band in 0..3 {
                self.place_hidden_singles(band, stack_on(diagonal, band));
            }
            for band in 0..3 {
                let stack = stack_on(diagonal, band);
                let cells = self.place_naked_singles(band, stack, &mut tally);
                self.note_triads((band, stack), diagonal % 2, cells);
            }
        }
        // The pairings take a digit that some box lacks from its whole band, so the last box tells.
        let homes = each!(band in 3 => join!(bitor, self.bands[band][0]));
        let faults = tally.least.where_empty() | join!(bitand, homes) ^ ALL;
        let impossible = faults.simd_ne(none).to_bitmask();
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
    /// The least of the cells' sets, which is zero where a cell is empty.
    least: V,
    /// The sum of each box's set of placed digits, which rises whenever a cell is filled.
    progress: V,
}
