//! Reasoning and guessing in triads, for a puzzle that is set as candidates: a Sukaku.
//!
//! With no givens, singles find nothing until many guesses have been made. But each triad holds
//! exactly three digits, and each digit takes one triad of every line, long before a cell is filled.

use super::Candidates;
use super::boxes::{Triads, cell_at, each, join, triads};
use super::lanes::Sets;
use fearless_simd::Simd;

/// Narrows a box's three triads of one direction, each given as the digits that it may hold. The
/// result is what each may keep, which is nothing where it cannot have exactly three.
#[inline(always)]
pub fn counted<S: Simd, V: Sets<S>>(triads: [V; 3]) -> [V; 3] {
    // A triad with three digits left keeps them from the others.
    let third = each!(i in 3 => triads[i].without_lowest().without_lowest());
    let taken = each!(i in 3 => triads[i] & third[i].without_lowest().where_empty());
    let left = each!(i in 3 => triads[i] & !(taken[(i + 1) % 3] | taken[(i + 2) % 3]));
    each!(i in 3 => {
        // One with three digits that the others lack has room for no more.
        let own = left[i] & !(left[(i + 1) % 3] | left[(i + 2) % 3]);
        let third_own = own.without_lowest().without_lowest();
        let kept = left[i] & (own | third_own.where_empty());
        kept & third_own.without_lowest().where_empty() & !third[i].where_empty()
    })
}

/// One side of the split keeps `digit` in the first of a line's triads, and the other takes it out.
pub struct TriadGuess {
    pub digit: u16,
    /// The cells of that triad, and then the rest of the line.
    pub line: [usize; 9],
}

/// In the band or stack that is nearest to being settled, a line where a digit has few triads.
#[inline(always)]
pub fn guess(grid: &Candidates) -> Option<TriadGuess> {
    use std::ops::BitOr;
    // For each band and then each stack: its three lines, each with three triads.
    let mut chutes = [[[0_u16; 3]; 3]; 6];
    for band in 0..3 {
        for stack in 0..3 {
            let cells = each!(i in 9 => grid[cell_at(band, stack, i)]);
            let of_box = triads!(bitor, cells);
            each!(line in 3 => {
                chutes[band][line][stack] = of_box.rows[line];
                chutes[3 + stack][line][band] = of_box.columns[line];
            });
        }
    }
    let index = least(each!(index in [0 1 2 3 4 5] => {
        let places = each!(i in 9 => chutes[index][i / 3][i % 3].count_ones());
        Some(places.into_iter().sum()).filter(|&count| count > 27)
    }))?;
    let chute = &chutes[index];
    let twice = chute.map(|[a, b, c]| a & b | (a | b) & c);
    let thrice = chute.map(|[a, b, c]| a & b & c);
    // A digit that is settled in one line has two ways left, and each further place adds more.
    let open = join!(bitor, twice);
    let [a, b, c] = thrice;
    let settled_once = open & !(twice[0] & twice[1] & twice[2]);
    let ranks = [
        settled_once,
        open & !(a | b | c),
        open & !(a & b | (a | b) & c),
        open & !(a & b & c),
        open,
    ];
    let digits = ranks.into_iter().find(|&digits| digits != 0)?;
    let digit = digits & digits.wrapping_neg();
    let line =
        least(each!(i in 3 => (twice[i] & digit != 0).then_some(u32::from(thrice[i] & digit))))?;
    let triads = chute[line];
    let first = least(each!(i in 3 => (triads[i] & digit != 0).then_some(triads[i].count_ones())))?;
    let across = index % 3 * 3 + line;
    let cell = |step: usize| {
        let along = (first * 3 + step) % 9;
        if index < 3 { across * 9 + along } else { along * 9 + across }
    };
    Some(TriadGuess { digit, line: std::array::from_fn(cell) })
}

/// The place of the first of the least costs. `Iterator::min` is not inlined, and so would count
/// bits without the processor's instruction for it.
#[inline(always)]
fn least<const COUNT: usize>(costs: [Option<u32>; COUNT]) -> Option<usize> {
    let mut best = u32::MAX;
    for (place, cost) in (0..).zip(costs) {
        best = best.min(cost.map_or(u32::MAX, |cost| cost << 3 | place));
    }
    (best != u32::MAX).then_some(best as usize & 7)
}
