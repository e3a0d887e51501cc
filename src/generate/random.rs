use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Random choices that are the same on 32-bit and 64-bit machines.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u32, index: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 32 | u64::from(index)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
