//! The fillings of a clue that searches have met. Most later questions are settled by one of them.

use crate::grid::DigitSet;

/// Looking through more would take longer than a new search.
const MOST_KEPT: usize = 256;

/// How many are looked through for a unit of work.
const SCANNED_FOR_A_UNIT: usize = 16;

/// Each has the digit sets of all the cells, side by side. A clue too long for that keeps none.
#[derive(Default)]
pub struct KnownFillings {
    packed: Vec<u128>,
    size: usize,
    kept_so_far: usize,
}

impl KnownFillings {
    pub fn keep(&mut self, filling: &[DigitSet], size: usize) {
        if filling.len() * size > u128::BITS as usize {
            return;
        }
        self.size = size;
        let packed = self.pack(filling);
        match self.packed.get_mut(self.kept_so_far % MOST_KEPT) {
            Some(oldest) => *oldest = packed,
            None => self.packed.push(packed),
        }
        self.kept_so_far += 1;
    }

    pub fn has_within(&self, options: &[DigitSet]) -> bool {
        let barred = !self.pack(options);
        self.packed.iter().any(|filling| filling & barred == 0)
    }

    /// Adds to `used` the digits of those within the options, and returns the work that it took.
    pub fn add_within(&self, options: &[DigitSet], used: &mut [DigitSet]) -> usize {
        let barred = !self.pack(options);
        let within = self.packed.iter().filter(|&filling| filling & barred == 0);
        let mut all = within.fold(0, |all, filling| all | filling);
        for own in used {
            *own |= DigitSet::from_bits(all as u32) & DigitSet::all(self.size);
            all >>= self.size;
        }
        self.packed.len() / SCANNED_FOR_A_UNIT
    }

    fn pack(&self, sets: &[DigitSet]) -> u128 {
        sets.iter().rev().fold(0, |all, set| all << self.size | u128::from(set.bits()))
    }
}
