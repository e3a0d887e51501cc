//! Small sets as bit masks, and the search that subsets, fish and wings share.

/// A house, as an index into the layout's houses.
pub type HouseId = usize;

/// Some of a house's cells: bit 0 is its first cell.
pub type Spots = u32;

/// The indexes of the mask's bits, in rising order.
pub fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

pub fn has_several(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

pub fn has_one(mask: u32) -> bool {
    mask != 0 && !has_several(mask)
}

/// Each way to take from one to `most` of the mask's bits.
pub fn parts_of(mask: u32, most: usize) -> Vec<u32> {
    let mut parts = vec![0_u32];
    for index in bits(mask) {
        for at in 0..parts.len() {
            if (parts[at].count_ones() as usize) < most {
                parts.push(parts[at] | 1 << index);
            }
        }
    }
    parts.split_off(1)
}

/// The most masks that a subset may take.
pub const LARGEST_SUBSET: usize = 7;

#[derive(Clone, Copy, Default)]
pub struct Subset {
    /// Which masks were taken, as bits.
    pub chosen: u32,
    pub union: u32,
}

/// Each way to take `count` masks that have `width` bits between them. Masks of one bit are
/// left out, since those are singles.
pub struct Subsets {
    masks: [u32; 25],
    count: usize,
    width: u32,
    /// For each mask taken so far: the subset before it, and the masks yet to try in its place.
    stack: [(Subset, u32); LARGEST_SUBSET],
    depth: usize,
}

impl Subsets {
    #[inline]
    pub fn new(masks: impl Iterator<Item = u32>, count: usize, width: usize) -> Self {
        let (width, stack) = (width as u32, Default::default());
        let mut subsets = Self { masks: [0; 25], count, width, stack, depth: 0 };
        for (index, mask) in masks.enumerate() {
            if has_several(mask) && mask.count_ones() <= width {
                subsets.masks[index] = mask;
                subsets.stack[0].1 |= 1 << index;
            }
        }
        subsets
    }
}

impl Iterator for Subsets {
    type Item = Subset;

    fn next(&mut self) -> Option<Subset> {
        loop {
            let (before, untried) = self.stack[self.depth];
            let Some(index) = bits(untried).next() else {
                self.depth = self.depth.checked_sub(1)?;
                continue;
            };
            let later = untried & (untried - 1);
            self.stack[self.depth].1 = later;
            let union = before.union | self.masks[index];
            let subset = Subset { chosen: before.chosen | 1 << index, union };
            let is_full = self.depth + 1 == self.count;
            if is_full && union.count_ones() == self.width {
                return Some(subset);
            }
            if !is_full && union.count_ones() <= self.width {
                self.depth += 1;
                self.stack[self.depth] = (subset, later);
            }
        }
    }
}
