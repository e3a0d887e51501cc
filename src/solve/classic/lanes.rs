//! The kernel: propagation on several grids at once, one in each vector lane.
//!
//! ```text
//!             lane 0     lane 1           lane 7       a lane's 16 bits
//! cells[0]  | r1c1 of A | r1c1 of B | .. | r1c1 of H |   0000000 987654321
//! cells[1]  | r1c2 of A | r1c2 of B | .. | r1c2 of H |           one for each candidate
//!   ..
//! cells[80] | r9c9 of A | r9c9 of B | .. | r9c9 of H |
//! ```
//!
//! So one bitwise operation serves nine digits of every grid, with no shuffle and no branch.
//! Lanes never affect each other, and a sweep only removes candidates that are in no solution.

use super::{ALL, Grid};
use fearless_simd::prelude::*;

/// `[f(0), f(1), ..]`, written out so that it stays in registers even in a build tuned for size.
macro_rules! each {
    ($i:ident in 3 => $value:expr) => { each!($i in [0 1 2] => $value) };
    ($i:ident in 9 => $value:expr) => { each!($i in [0 1 2 3 4 5 6 7 8] => $value) };
    ($i:ident in [$($n:literal)*] => $value:expr) => { [$({ let $i: usize = $n; $value }),*] };
}

/// Joins nine vectors with an operation.
macro_rules! join {
    ($op:ident, $nine:expr) => {{
        let [a, b, c, d, e, f, g, h, i] = $nine;
        a.$op(b).$op(c).$op(d.$op(e).$op(f)).$op(g.$op(h).$op(i))
    }};
}

/// A vector of candidate sets.
pub trait Sets<S: Simd>: SimdInt<S, Element = u16> {}
impl<S: Simd, V: SimdInt<S, Element = u16>> Sets<S> for V {}

pub struct Lanes<V> {
    cells: [V; 81],
}

/// What a sweep found, with one bit for each lane. A lane is in one of these at most.
pub struct Outcome {
    pub solved: u64,
    pub impossible: u64,
    /// Only a guess will get these further.
    pub stuck: u64,
}

/// The digits that each row and each column of one box may hold.
#[derive(Clone, Copy)]
struct Triads<V> {
    rows: [V; 3],
    columns: [V; 3],
}

/// Boxes as (band, stack), ordered so that a box seldom waits for the one before it.
const SWEEP_ORDER: [(usize, usize); 9] =
    [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)];

impl<V> Lanes<V> {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S) -> Self
    where
        V: Sets<S>,
    {
        Self { cells: [V::splat(simd, 0); 81] }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&mut self, lane: usize, grid: &Grid)
    where
        V: Sets<S>,
    {
        for (cell, &set) in self.cells.iter_mut().zip(grid) {
            cell[lane] = set;
        }
    }

    #[inline(always)]
    pub fn grid<S: Simd>(&self, lane: usize) -> Grid
    where
        V: Sets<S>,
    {
        let mut grid = [0; _];
        for (set, cell) in grid.iter_mut().zip(&self.cells) {
            *set = cell[lane];
        }
        grid
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, lane: usize, cell: usize, set: u16)
    where
        V: Sets<S>,
    {
        self.cells[cell][lane] = set;
    }

    /// Narrows each box once, by its band, its stack and its own singles.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S) -> Outcome
    where
        V: Sets<S>,
    {
        let (none, all) = (V::splat(simd, 0), V::splat(simd, ALL));
        let mut triads = [[Triads { rows: [none; 3], columns: [none; 3] }; 3]; 3];
        for (band, stack) in SWEEP_ORDER {
            triads[band][stack] = Triads::of(&self.box_at(band, stack));
        }
        let (mut placed, mut faults, mut changes) = (all, none, none);
        for (band, stack) in SWEEP_ORDER {
            let rows =
                pairings(&triads[band][(stack + 1) % 3].rows, &triads[band][(stack + 2) % 3].rows);
            let columns = pairings(
                &triads[(band + 1) % 3][stack].columns,
                &triads[(band + 2) % 3][stack].columns,
            );
            let before = self.box_at(band, stack);
            let cells = each!(i in 9 => before[i] & rows[i / 3] & columns[i % 3]);

            let once = !Triads::of(&cells).repeated();
            let cells = each!(i in 9 => cells[i] & (once | is_empty(cells[i] & once)));
            let extra = each!(i in 9 => cells[i] & (cells[i] - 1));
            let singles = each!(i in 9 => cells[i] & is_empty(extra[i]));
            let taken = join!(bitor, singles);
            let cells = each!(i in 9 => cells[i] & !taken | singles[i]);

            let after = Triads::of(&cells);
            faults |= join!(bitor, extra) & once
                | after.repeated() & taken
                | is_empty(join!(min, cells))
                | (after.rows[0] | after.rows[1] | after.rows[2]) ^ all;
            changes |= after.sum() ^ triads[band][stack].sum();
            placed &= taken;
            triads[band][stack] = after;
            each!(i in 9 => self.cells[cell_at(band, stack, i)] = cells[i]);
        }
        let impossible = faults.simd_ne(none).to_bitmask();
        let solved = placed.simd_eq(all).to_bitmask() & !impossible;
        let stuck = changes.simd_eq(none).to_bitmask() & !impossible & !solved;
        Outcome { solved, impossible, stuck }
    }

    #[inline(always)]
    fn box_at(&self, band: usize, stack: usize) -> [V; 9]
    where
        V: Copy,
    {
        each!(i in 9 => self.cells[cell_at(band, stack, i)])
    }
}

#[inline(always)]
const fn cell_at(band: usize, stack: usize, i: usize) -> usize {
    band * 27 + stack * 3 + i / 3 * 9 + i % 3
}

impl<V> Triads<V> {
    #[inline(always)]
    fn of<S: Simd>(cells: &[V; 9]) -> Self
    where
        V: Sets<S>,
    {
        Self {
            rows: each!(i in 3 => cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2]),
            columns: each!(i in 3 => cells[i] | cells[i + 3] | cells[i + 6]),
        }
    }

    /// The digits with two places or more in the box.
    #[inline(always)]
    fn repeated<S: Simd>(&self) -> V
    where
        V: Sets<S>,
    {
        let ([a, b, c], [x, y, z]) = (self.rows, self.columns);
        a & b | (a | b) & c | x & y | (x | y) & z
    }

    /// Falls whenever a triad loses a digit.
    #[inline(always)]
    fn sum<S: Simd>(&self) -> V
    where
        V: Sets<S>,
    {
        let ([a, b, c], [x, y, z]) = (self.rows, self.columns);
        a + b + c + (x + y + z)
    }
}

/// The digits that each line of a box may hold, given the other two boxes on those lines: a digit
/// needs a place in both of them, on the other two lines.
#[inline(always)]
fn pairings<S: Simd, V: Sets<S>>(one: &[V; 3], other: &[V; 3]) -> [V; 3] {
    each!(i in 3 => one[(i + 1) % 3] & other[(i + 2) % 3] | one[(i + 2) % 3] & other[(i + 1) % 3])
}

/// Every bit in the lanes whose set is empty, and none in the others.
#[inline(always)]
fn is_empty<S: Simd, V: Sets<S>>(sets: V) -> V {
    let none = V::splat(sets.token(), 0);
    sets.simd_eq(none).select(!none, none)
}
