//! What one cell does to others, two cells at a time.

use super::super::model::Links;
use super::sets::{LARGEST, Sets, bits, where_empty, where_fixed};
use crate::grid::{Cell, Digit, DigitSet};
use fearless_simd::prelude::*;

pub struct Linked<'a> {
    links: &'a Links<'a>,
    /// For each relation: what each digit here allows a partner, and the partners.
    relations: Vec<([i16; LARGEST], Vec<Cell>)>,
}

impl<'a> Linked<'a> {
    pub fn new(links: &'a Links, size: usize) -> Self {
        let mut relations: Vec<(_, Vec<Cell>)> = Vec::new();
        for &(partner, relation, side) in &links.partners {
            let mut table = [0; LARGEST];
            for digit in Digit::all(size) {
                table[digit.index()] = bits(relation.partners(side, DigitSet::only(digit)));
            }
            match relations.iter_mut().find(|known| known.0 == table) {
                Some(known) => known.1.push(partner),
                None => relations.push((table, vec![partner])),
            }
        }
        Self { links, relations }
    }

    pub fn visits(&self) -> usize {
        self.links.rivals.len() + self.links.partners.len() + 3 * self.relations.len()
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, grids: &mut [Sets<S>]) -> Sets<S> {
        let own = grids[self.links.cell];
        let (others, mut least) = (!(own & where_fixed(own)), own);
        for &rival in &self.links.rivals {
            grids[rival] &= others;
            least = least.min(grids[rival]);
        }
        for (table, partners) in &self.relations {
            let mut allowed = Sets::splat(own.simd, 0);
            for (index, &digits) in table.iter().enumerate() {
                allowed |= !where_empty(own & (1 << index)) & digits;
            }
            for &partner in partners {
                grids[partner] &= allowed;
                least = least.min(grids[partner]);
            }
        }
        where_empty(least)
    }
}
