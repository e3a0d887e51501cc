//! Where to split a grid that propagation cannot finish.
//!
//! A *choice* is a set of candidates of which one is true: a cell's two digits, or a digit's places
//! in a house. Each candidate costs less the more it would strike out, and the cheapest choice is
//! split. Here a vector holds one cell or house, with a byte for each digit:
//!
//! ```text
//! byte    0  1  2  3  4  5  6  7  8  9..15
//! digit   1  2  3  4  5  6  7  8  9  zero
//! ```

use super::boxes::{AllTriads, Triads, cell_at, each, join, triads};
use super::lanes::Sets;
use super::{ALL, Candidates, ones};
use fearless_simd::{prelude::*, u8x16, u16x8};
use std::ops::Add;

/// One side of the split puts `digit`, a set of one, in `cell`; the other takes it out.
pub struct Guess {
    pub cell: usize,
    pub digit: u16,
}

impl Guess {
    #[inline(always)]
    pub fn in_cell(grid: &Candidates, cell: usize) -> Self {
        Self { cell, digit: grid[cell] & grid[cell].wrapping_neg() }
    }
}

/// With fewer open cells than this, a search is too small to repay the pricing of its choices.
const WORTH_PRICING: u32 = 30;
/// The same, until the search meets a dead end: where guesses keep working, any will do.
const WORTH_PRICING_AT_FIRST: u32 = 48;

/// What is known of a cell's candidates from the cell alone; zero once the cell is filled.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Rates {
    /// The gain in striking it out, which is greatest where that fills the cell.
    gain: [u8; 16],
    /// Its cost before the gains in its houses are taken off. Those are 105 at most, so a
    /// candidate's cost is never zero, and two costs fit in a byte.
    price: [u8; 16],
}

/// The rates for every set of candidates. The figures were tuned by counting sweeps.
static RATES: [Rates; 512] = {
    let mut table = [Rates { gain: [0; 16], price: [0; 16] }; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (set, digit): (usize, usize) = (entry / 9, entry % 9);
        if set >> digit & 1 == 1 {
            (table[set].gain[digit], table[set].price[digit]) = match set.count_ones() {
                1 => (0, 0),
                2 => (5, 123),
                3 => (2, 116),
                _ => (1, 113),
            };
        }
        entry += 1;
    }
    table
};

/// Room to price a grid's choices.
pub struct Guesser<S: Simd> {
    gains: AllTriads<u8x16<S>>,
    cell_costs: [u8x16<S>; 81],
    triad_costs: AllTriads<u8x16<S>>,
    /// Rows, then columns, then boxes.
    house_costs: [u8x16<S>; 27],
    simd: S,
}

impl<S: Simd> Guesser<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = u8x16::splat(simd, 0);
        let (gains, triad_costs) = (AllTriads::new(zero), AllTriads::new(zero));
        Self { gains, cell_costs: [zero; 81], triad_costs, house_costs: [zero; 27], simd }
    }

    /// A candidate of an open cell, if a cell is open.
    #[inline(always)]
    pub fn choose(&mut self, grid: &Candidates, has_resisted: bool) -> Option<Guess> {
        let (open, pairs) = survey(self.simd, grid);
        if open == 0 {
            return None;
        }
        let worth_pricing = if has_resisted { WORTH_PRICING } else { WORTH_PRICING_AT_FIRST };
        if open < worth_pricing && pairs != 0 {
            return Some(Guess::in_cell(grid, pairs.trailing_zeros() as usize));
        }
        self.price_cells(grid);
        let house_cost = self.price_houses();
        let (pair_cost, pair) = self.cheapest_pair(grid, pairs);
        Some(if pair_cost < house_cost.into() {
            Guess::in_cell(grid, pair)
        } else {
            self.place_costing(house_cost)
        })
    }

    /// Takes the gains in its row, column and box off the price of each candidate.
    #[inline(always)]
    fn price_cells(&mut self, grid: &Candidates) {
        for band in 0..3 {
            for stack in 0..3 {
                let gains = each!(i in 9 => u8x16::load_array_ref(self.simd, &rates(grid[cell_at(band, stack, i)]).gain));
                self.gains.0[band][stack] = triads!(add, gains);
            }
        }
        for band in 0..3 {
            for stack in 0..3 {
                let inside = join!(add, self.gains.0[band][stack].rows);
                let [left, right] = self.gains.beside(band, stack);
                let [above, below] = self.gains.above_and_below(band, stack);
                let rows = each!(i in 3 => left[i] + right[i] + inside);
                let columns = each!(i in 3 => above[i] + below[i]);
                let costs = each!(i in 9 => {
                    let cell = cell_at(band, stack, i);
                    let price = u8x16::load_array_ref(self.simd, &rates(grid[cell]).price);
                    self.cell_costs[cell] = price.saturating_sub(rows[i / 3] + columns[i % 3]);
                    self.cell_costs[cell]
                });
                self.triad_costs.0[band][stack] = triads!(saturating_add, costs);
            }
        }
    }

    /// Prices each digit in each house, and returns the least cost that is not zero.
    #[inline(always)]
    fn price_houses(&mut self) -> u8 {
        let triads = &self.triad_costs.0;
        let mut least = u8x16::splat(self.simd, u8::MAX);
        for index in 0..9 {
            let (a, b) = (index / 3, index % 3);
            let row = each!(stack in 3 => triads[a][stack].rows[b]);
            let column = each!(band in 3 => triads[band][a].columns[b]);
            let houses = [row, column, triads[a][b].rows];
            each!(kind in 3 => {
                let costs = join!(saturating_add, houses[kind]);
                self.house_costs[kind * 9 + index] = costs;
                // A placed digit's zero wraps round to the top.
                least = least.min(costs - 1);
            });
        }
        least.reduce_min().wrapping_add(1)
    }

    /// The cost and the place of the cheapest cell with two candidates.
    #[inline(always)]
    fn cheapest_pair(&self, grid: &Candidates, pairs: u128) -> (u32, usize) {
        let mut least = u32::MAX;
        for (first, cells) in [(0, pairs as u64), (64, (pairs >> 64) as u64)] {
            for cell in ones(cells) {
                let cell = first + cell;
                let (set, costs) = (u32::from(grid[cell]), &self.cell_costs[cell]);
                let [low, high] = [set.trailing_zeros(), 31 ^ set.leading_zeros()];
                let cost =
                    u32::from(costs[low as usize % 16]) + u32::from(costs[high as usize % 16]);
                least = least.min(cost << 8 | cell as u32);
            }
        }
        (least >> 8, least as usize & 0xff)
    }

    /// The cheapest place of a digit that has this cost in some house.
    #[inline(always)]
    fn place_costing(&self, cost: u8) -> Guess {
        let mut house = 0;
        while !self.house_costs[house].simd_eq(cost).any_true() {
            house += 1;
        }
        let digit = self.house_costs[house].simd_eq(cost).to_bitmask().trailing_zeros() as usize;
        let mut least = usize::MAX;
        for &cell in &HOUSES[house] {
            let cost = self.cell_costs[usize::from(cell)][digit].wrapping_sub(1);
            least = least.min(usize::from(cost) << 8 | usize::from(cell));
        }
        Guess { cell: least & 0xff, digit: 1 << digit }
    }
}

#[inline(always)]
fn rates(set: u16) -> &'static Rates {
    &RATES[usize::from(set & ALL)]
}

/// How many cells are open, and a bit for each cell with two candidates.
#[inline(always)]
fn survey<S: Simd>(simd: S, grid: &Candidates) -> (u32, u128) {
    let (mut filled, mut pairs) = (u16x8::splat(simd, 0), 0);
    each!(part in [0 1 2 3 4 5 6 7 8 9 10] => {
        let sets = u16x8::from_slice(simd, &grid[part * 8..][..8]);
        let second = sets.without_lowest();
        let third = second.without_lowest();
        filled -= second.where_empty();
        pairs |= u128::from((third.simd_eq(0) ^ second.simd_eq(0)).to_bitmask()) << (part * 8);
    });
    (grid.len() as u32 - u32::from(filled.reduce_sum()), pairs)
}

/// The cells of each row, column and box.
const HOUSES: [[u8; 9]; 27] = {
    let mut houses = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let (line, i) = (cell / 9, cell % 9);
        houses[line][i] = cell as u8;
        houses[9 + i][line] = cell as u8;
        houses[18 + line][i] = cell_at(line / 3, line % 3, i) as u8;
        cell += 1;
    }
    houses
};
