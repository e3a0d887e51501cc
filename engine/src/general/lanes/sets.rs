//! A set of up to nine digits for each of several grids, and what can be done to all at once.

use crate::grid::DigitSet;
use fearless_simd::{i16x16, prelude::*, u8x16, u8x32};

/// One lane for each grid. Some hold numbers, or masks: every bit or none.
pub type Sets<S> = i16x16<S>;

/// The same on every processor, so that solutions come in the same order everywhere.
pub const LANES: usize = 16;

/// The most digits that a set may have.
pub const LARGEST: usize = 9;

/// A set as a lane holds it.
#[inline(always)]
pub fn bits(digits: DigitSet) -> i16 {
    digits.bits() as i16
}

#[inline(always)]
pub fn where_empty<S: Simd>(sets: Sets<S>) -> Sets<S> {
    sets.simd_eq(0).to_vector()
}

#[inline(always)]
pub fn where_less<S: Simd>(one: Sets<S>, other: Sets<S>) -> Sets<S> {
    one.simd_lt(other).to_vector()
}

/// Where the set has one digit or none.
#[inline(always)]
pub fn where_fixed<S: Simd>(sets: Sets<S>) -> Sets<S> {
    where_empty(sets & (sets - 1))
}

/// Looks up numbers below 16 in a table that starts with 0.
#[inline(always)]
fn look_up<S: Simd>(table: &[u8; 16], indices: Sets<S>) -> Sets<S> {
    let table = u8x32::block_splat(u8x16::load_array_ref(indices.simd, table));
    table.swizzle_dyn_within_blocks(indices.bitcast::<u8x32<S>>()).bitcast()
}

/// For each set of four digits, the sum of their `values`.
const fn subtotals(values: [u8; 4]) -> [u8; 16] {
    let (mut table, mut set) = ([0; 16], 1_usize);
    while set < 16 {
        table[set] = table[set & (set - 1)] + values[set.trailing_zeros() as usize];
        set += 1;
    }
    table
}

/// The sum of the digits. It is too high for a set with a digit above nine.
#[inline(always)]
pub fn total<S: Simd>(sets: Sets<S>) -> Sets<S> {
    let low = look_up(&const { subtotals([1, 2, 3, 4]) }, sets & 15);
    let high = look_up(&const { subtotals([5, 6, 7, 8]) }, sets >> 4 & 15);
    low + high + (sets >> 8) * 9
}

/// Each digit's mirror image, in which 1 and 9 trade places.
#[inline(always)]
pub fn mirrored<S: Simd>(sets: Sets<S>) -> Sets<S> {
    let low = look_up(&const { subtotals([128, 64, 32, 16]) }, sets & 15);
    let high = look_up(&const { subtotals([8, 4, 2, 1]) }, sets >> 4 & 15);
    (low | high) << 1 | sets >> 8 & 1
}

/// Two to the power of each number, or 0 for one below 0 or above 7.
#[inline(always)]
pub fn power_of_two<S: Simd>(exponents: Sets<S>) -> Sets<S> {
    const POWERS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    look_up(&POWERS, (exponents.min(8) + 1).max(0))
}
