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

use super::ALL;
use super::boxes::{AllTriads, Triads, cell_at, each, each_cell, join, triads};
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
    /// The last sweep's checksum; zero for a grid that is new in its lane.
    checksum: V,
    simd: S,
}

/// What a sweep found, with one bit for each lane. A lane is in one of these at most.
pub struct Outcome {
    pub solved: u64,
    pub impossible: u64,
    /// No triad lost a digit, so it is time to guess.
    pub stuck: u64,
}

impl<S: Simd, V: Sets<S>> Lanes<S, V> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = V::splat(simd, 0);
        Self { cells: [none; 81], triads: AllTriads::new(none), checksum: none, simd }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize, cell: usize) -> u16 {
        self.cells[cell][lane % V::LEN]
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, cell: usize, set: u16) {
        self.cells[cell][lane % V::LEN] = set;
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, candidates: impl Fn(usize) -> u16) {
        each_cell!(cell => self.set(lane, cell, candidates(cell)));
        self.checksum[lane % V::LEN] = 0;
    }

    /// Narrows each box once: by its band and its stack, then by its own singles.
    #[inline(always)]
    pub fn sweep(&mut self) -> Outcome {
        for band in 0..3 {
            for stack in 0..3 {
                let cells = self.cells_of(band, stack);
                self.triads.0[band][stack] = triads!(bitor, cells);
            }
        }
        let (none, all) = (V::splat(self.simd, 0), V::splat(self.simd, ALL));
        let mut tally = Tally { placed: all, faults: none, checksum: none };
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
        // Nine digits placed in every box make a solution: the last box of each band and stack
        // was paired with the other two as they now are.
        let impossible = tally.faults.simd_ne(none).to_bitmask();
        let solved = tally.placed.simd_eq(all).to_bitmask() & !impossible;
        let stuck = tally.checksum.simd_eq(self.checksum).to_bitmask() & !impossible & !solved;
        self.checksum = tally.checksum;
        Outcome { solved, impossible, stuck }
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
        let triads = triads!(bitor, cells);
        self.triads.0[band][stack] = triads;

        let placed_twice = repeated(&triads) & placed;
        let homeless = join!(bitor, triads.rows) ^ ALL;
        let empty_cell = join!(min, triads!(min, cells).rows).where_empty();
        tally.faults |= placed_twice | homeless | empty_cell;
        tally.placed &= placed;
        tally.checksum += join!(add, triads.rows) + join!(add, triads.columns);
    }
}

/// What a sweep gathers from the boxes.
struct Tally<V> {
    /// The digits that have a cell to themselves in every box.
    placed: V,
    /// Not zero where some box cannot be filled.
    faults: V,
    /// The sum of all 54 triads, which fits in a lane and falls whenever one loses a digit.
    checksum: V,
}

/// The digits that each line of a box may hold, given the other two boxes on those lines: a digit
/// needs a place in both of them, on the other two lines.
#[inline(always)]
fn pairings<S: Simd, V: Sets<S>>([one, other]: [&[V; 3]; 2]) -> [V; 3] {
    each!(i in 3 => one[(i + 1) % 3] & other[(i + 2) % 3] | one[(i + 2) % 3] & other[(i + 1) % 3])
}

/// The digits with two places or more in a box.
#[inline(always)]
fn repeated<S: Simd, V: Sets<S>>(triads: &Triads<V>) -> V {
    let ([a, b, c], [x, y, z]) = (triads.rows, triads.columns);
    a & b | (a | b) & c | x & y | (x | y) & z
}
