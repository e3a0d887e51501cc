//! The kernel for one grid alone: all nine boxes at once, in place of several grids.
//!
//! ```text
//!             32 bits for each band, and the first again       a band's 32 bits
//! cells[0]  | band 0 | band 1 | band 2 | band 0 |     00 | 0 stack 2 | 0 stack 1 | 0 stack 0
//!   ..        the top left cell of each box                  nine candidates for each, under
//! cells[8]    the bottom right cell of each box              a spare bit that stops carries
//! ```
//!
//! The rules are those of `lanes.rs`. A sweep costs an eighth as much, but no box sees what its
//! neighbours found until the next, so a grid needs about twice as many.

use super::boxes::{Triads, cell_at, each, join, pairings, repeated, triads};
use super::kernel::{Kernel, Outcome};
use super::{ALL, Candidates};
use fearless_simd::{prelude::*, u8x16, u32x4};
use std::ops::{BitAnd, BitOr};

/// The lowest bit of each stack's set, all its digits, and its spare bit.
const LOWEST: u32 = 1 | 1 << 10 | 1 << 20;
const DIGITS: u32 = LOWEST * ALL as u32;
const SPARE: u32 = LOWEST << 9;

pub struct Packed<S: Simd> {
    cells: [u32x4<S>; 9],
    simd: S,
}

impl<S: Simd> Packed<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { cells: [u32x4::splat(simd, 0); 9], simd }
    }

    /// Gives each box the sets of the box `step` further down its stack.
    #[inline(always)]
    fn below<const STEP: u8>(&self, sets: u32x4<S>) -> u32x4<S> {
        let bytes = const {
            each!(byte in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] => (byte as u8 + 4 * STEP) % 12)
        };
        sets.swizzle_dyn_within_blocks(u8x16::load_array(self.simd, bytes))
    }
}

impl<S: Simd> Kernel for Packed<S> {
    #[inline(always)]
    fn load(&mut self, _: usize, candidates: impl Fn(usize) -> u16) {
        for band in 0..3 {
            each!(i in 9 => {
                let [a, b, c] = each!(stack in 3 => u32::from(candidates(cell_at(band, stack, i))));
                self.cells[i][band] = a | b << 10 | c << 20;
            });
        }
        each!(i in 9 => self.cells[i][3] = self.cells[i][0]);
    }

    #[inline(always)]
    fn save(&self, _: usize, grid: &mut Candidates) {
        for band in 0..3 {
            each!(i in 9 => each!(stack in 3 => {
                grid[cell_at(band, stack, i)] = (self.cells[i][band] >> (10 * stack)) as u16 & ALL;
            }));
        }
    }

    #[inline(always)]
    fn place(&mut self, _: usize, cell: usize, digit: u16) {
        let (row, column) = (cell / 9, cell % 9);
        let sets = &mut self.cells[row % 3 * 3 + column % 3];
        sets[row / 3] &= !(u32::from(ALL ^ digit) << (column / 3 * 10));
        sets[3] = sets[0];
    }

    /// Sweeps until there is an outcome.
    #[inline(always)]
    fn sweep(&mut self) -> Outcome {
        let mut cells = self.cells;
        let mut triads = triads!(bitor, cells);
        loop {
            let Triads { rows, columns } = triads;
            // Bits that turn out of a band's 30 are struck out with the spare ones.
            let beside = [
                each!(i in 3 => rows[i] >> 10 | rows[i] << 20),
                each!(i in 3 => rows[i] >> 20 | rows[i] << 10),
            ];
            let stacked = [
                each!(i in 3 => self.below::<1>(columns[i])),
                each!(i in 3 => self.below::<2>(columns[i])),
            ];
            let (by_band, by_stack) = (pairings(beside.each_ref()), pairings(stacked.each_ref()));
            cells = each!(i in 9 => cells[i] & by_band[i / 3] & by_stack[i % 3]);

            let hidden = !repeated(&triads!(bitor, cells));
            cells = each!(i in 9 => cells[i] & (hidden | !where_any(cells[i] & hidden)));
            let naked =
                each!(i in 9 => cells[i] & !where_any(cells[i] & ((cells[i] | SPARE) - LOWEST)));
            let placed = join!(bitor, triads!(bitor, naked).rows);
            cells = each!(i in 9 => cells[i] & !placed | naked[i]);
            triads = triads!(bitor, cells);

            let carries = each!(i in 9 => cells[i] + DIGITS);
            let empty_cell = !join!(bitand, triads!(bitand, carries).rows) & SPARE;
            let homeless = join!(bitor, triads.rows) ^ DIGITS;
            let faults = repeated(&triads) & placed | homeless | empty_cell;
            let lost = each!(i in 3 => rows[i] ^ triads.rows[i] | columns[i] ^ triads.columns[i]);
            let is_sound = faults.simd_eq(0).all_true();
            if !is_sound || join!(bitor, lost).simd_eq(0).all_true() {
                self.cells = cells;
                let is_full = placed.simd_eq(DIGITS).all_true();
                let [solved, impossible, stuck] =
                    [is_sound && is_full, !is_sound, is_sound && !is_full];
                return Outcome {
                    solved: solved.into(),
                    impossible: impossible.into(),
                    stuck: stuck.into(),
                };
            }
        }
    }
}

/// All nine digits in each set that is not empty, and none in the others.
#[inline(always)]
fn where_any<S: Simd>(sets: u32x4<S>) -> u32x4<S> {
    let carries = (sets + DIGITS) & SPARE;
    carries - (carries >> 9)
}
