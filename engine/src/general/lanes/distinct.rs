//! Cells that all differ: a house, or a group with or without a list of combinations.

use super::sets::{LARGEST, Sets, bits, where_empty, where_fixed};
use crate::Problem;
use crate::grid::{ByCell, Cell, DigitSet};
use fearless_simd::prelude::*;

pub struct Distinct<'a> {
    cells: &'a [Cell],
    combinations: Option<&'a [DigitSet]>,
    outlooks: Vec<Outlook>,
}

/// Cells outside that see the same few inside. They lose a digit that must be in one of those.
struct Outlook {
    onlookers: Vec<Cell>,
    /// The cells inside that they do not see.
    unseen: Vec<Cell>,
}

impl<'a> Distinct<'a> {
    /// Takes at most [`LARGEST`] cells.
    pub fn new(cells: &'a [Cell], combinations: Option<&'a [DigitSet]>, problem: &Problem) -> Self {
        // For each cell outside, a bit for each that it sees inside.
        let mut views = vec![0_u16; problem.cell_count()];
        for (index, &cell) in cells.iter().enumerate() {
            problem.peers.of(cell).iter().for_each(|&peer| views[peer] |= 1 << index);
        }
        cells.iter().for_each(|&cell| views[cell] = 0);
        let (mut known, mut outlooks) = (Vec::new(), Vec::new());
        for (onlooker, &view) in views.by_cell().filter(|(_, view)| view.count_ones() > 1) {
            let at = known.iter().position(|&other| other == view).unwrap_or(known.len());
            if at == known.len() {
                let unseen = (0..cells.len()).filter(|index| view >> index & 1 == 0);
                let unseen = unseen.map(|index| cells[index]).collect();
                outlooks.push(Outlook { onlookers: Vec::new(), unseen });
                known.push(view);
            }
            outlooks[at].onlookers.push(onlooker);
        }
        Self { cells, combinations, outlooks }
    }

    pub fn visits(&self) -> usize {
        self.cells.len() * (2 * self.combinations.map_or(1, <[_]>::len) + self.outlooks.len() / 2)
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, grids: &mut [Sets<S>]) -> Sets<S> {
        let (required, faults) = match self.combinations {
            Some(combinations) => self.narrow_to(combinations, grids),
            None => self.narrow_freely(grids),
        };
        for outlook in &self.outlooks {
            let mut kept = !required;
            for &cell in &outlook.unseen {
                kept |= grids[cell];
            }
            for &cell in &outlook.onlookers {
                grids[cell] &= kept;
            }
        }
        faults
    }

    /// Returns the digits that must be here, and the faults.
    #[inline(always)]
    fn narrow_freely<S: Simd>(&self, grids: &mut [Sets<S>]) -> (Sets<S>, Sets<S>) {
        let mut census = Census::new(grids[0].simd);
        for &cell in self.cells {
            census.count(grids[cell]);
        }
        // What is left when all the cells but one have taken a digit.
        let mut last = census.anywhere;
        for _ in 1..self.cells.len() {
            last &= last - 1;
        }
        let required = census.anywhere & where_fixed(last);
        for &cell in self.cells {
            grids[cell] = census.kept(grids[cell], required);
            last = last.min(grids[cell]);
        }
        (required, census.clashing() | where_empty(last))
    }

    /// Keeps what the singles leave under some combination.
    #[inline(always)]
    fn narrow_to<S: Simd>(
        &self,
        combinations: &[DigitSet],
        grids: &mut [Sets<S>],
    ) -> (Sets<S>, Sets<S>) {
        let none = Sets::splat(grids[0].simd, 0);
        let mut room = [(none, none); LARGEST];
        let room = &mut room[..self.cells.len()];
        for ((own, _), &cell) in room.iter_mut().zip(self.cells) {
            *own = grids[cell];
        }
        let (mut required, mut any_fits) = (!none, none);
        for &digits in combinations {
            let digits = none | bits(digits);
            let (mut census, mut least) = (Census::new(none.simd), none | 1);
            for &(own, _) in &*room {
                census.count(own & digits);
                least = least.min(own & digits);
            }
            let misfit = where_empty(least) | census.clashing() | census.anywhere ^ digits;
            let fits = where_empty(misfit);
            for (own, kept) in &mut *room {
                *kept |= census.kept(*own & digits & fits, digits);
            }
            required &= digits | !fits;
            any_fits |= fits;
        }
        for (&(_, kept), &cell) in room.iter().zip(self.cells) {
            grids[cell] = kept;
        }
        (required, !any_fits)
    }
}

/// What some cells that all differ hold between them.
struct Census<S: Simd> {
    anywhere: Sets<S>,
    repeated: Sets<S>,
    placed: Sets<S>,
    /// The sets of the filled cells, added up. It equals `placed` unless two are the same.
    added: Sets<S>,
}

impl<S: Simd> Census<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let none = Sets::splat(simd, 0);
        Self { anywhere: none, repeated: none, placed: none, added: none }
    }

    #[inline(always)]
    fn count(&mut self, digits: Sets<S>) {
        let only = digits & where_fixed(digits);
        self.repeated |= self.anywhere & digits;
        self.anywhere |= digits;
        self.placed |= only;
        self.added += only;
    }

    #[inline(always)]
    fn clashing(&self) -> Sets<S> {
        self.added ^ self.placed
    }

    /// What naked and hidden singles leave of one of the cells.
    #[inline(always)]
    fn kept(&self, digits: Sets<S>, required: Sets<S>) -> Sets<S> {
        let hidden = required & !self.repeated;
        digits & (!self.placed | where_fixed(digits)) & (hidden | where_empty(digits & hidden))
    }
}
