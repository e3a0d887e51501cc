//! A sum's bounds, as in `totals.rs`, but worked out on sets: lanes cannot find a bit's position.

use super::super::sums::Sum;
use super::sets::{LARGEST, Sets, mirrored, power_of_two, total, where_empty, where_less};
use fearless_simd::prelude::*;

pub struct Bounded<'a> {
    sum: &'a Sum,
    /// The total of the terms, and that of their mirror images.
    totals: [i16; 2],
    /// How many digits the grid lacks of [`LARGEST`].
    lacking: u32,
}

impl<'a> Bounded<'a> {
    /// Nothing, if the numbers are too large for a lane.
    pub fn new(sum: &'a Sum, size: usize) -> Option<Self> {
        let both = sum.terms.iter().map(|term| term.weight).sum::<i32>() * (size as i32 + 1);
        let fits = both <= i16::MAX.into() && (0..=both).contains(&sum.total);
        let totals = [sum.total as i16, (both - sum.total) as i16];
        fits.then_some(Self { sum, totals, lacking: (LARGEST - size) as u32 })
    }

    pub fn visits(&self) -> usize {
        8 * self.sum.terms.len()
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, grids: &mut [Sets<S>], room: &mut Vec<Sets<S>>) -> Sets<S> {
        let mut faults = Sets::splat(grids[0].simd, 0);
        for is_flipped in [false, true] {
            faults |= self.cap(is_flipped, grids, room);
        }
        faults
    }

    /// Keeps the terms, or their mirror images, from adding up to too much.
    #[inline(always)]
    fn cap<S: Simd>(
        &self,
        is_flipped: bool,
        grids: &mut [Sets<S>],
        room: &mut Vec<Sets<S>>,
    ) -> Sets<S> {
        let none = Sets::splat(grids[0].simd, 0);
        let mut slack = none | self.totals[usize::from(is_flipped)];
        room.clear();
        for &end in &self.sum.ends {
            let start = room.len();
            // The values that the run's terms take, at the least.
            let mut floor = none;
            for term in &self.sum.terms[start..end] {
                let digits = grids[term.cell];
                let is_plain = term.mirrored == is_flipped;
                let values = if is_plain { digits } else { mirrored(digits) >> self.lacking };
                let too_low = (values - 1) & !values;
                floor |= first_free(floor | too_low);
                room.push(too_low);
            }
            for too_low in &mut room[start..] {
                *too_low = first_free(floor | *too_low);
            }
            slack -= total(floor) * self.sum.terms[start].weight as i16;
        }
        let (plain_shift, mut least) = (power_of_two(slack), none | 1);
        for (term, &above) in self.sum.terms.iter().zip(&*room) {
            let shift = match term.weight {
                1 => plain_shift,
                weight => power_of_two(quotient(slack, weight as i16)),
            };
            let values = above * shift - 1;
            let is_plain = term.mirrored == is_flipped;
            grids[term.cell] &= if is_plain { values } else { mirrored(values << self.lacking) };
            least = least.min(grids[term.cell]);
        }
        where_less(slack, none) | where_empty(least)
    }
}

#[inline(always)]
fn first_free<S: Simd>(taken: Sets<S>) -> Sets<S> {
    (taken + 1) & !taken
}

/// How often `weight` goes into each number, up to eight times.
#[inline(always)]
fn quotient<S: Simd>(mut numbers: Sets<S>, weight: i16) -> Sets<S> {
    let mut times = Sets::splat(numbers.simd, 0);
    for _ in 1..LARGEST {
        numbers = (numbers - weight).max(-1);
        times += numbers.min(0) + 1;
    }
    times
}
