use std::ops::{BitAnd, BitOr, Sub};

/// A set of the numbers below `64 * W`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BitSet<const W: usize>([u64; W]);

impl<const W: usize> BitSet<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline]
    pub fn only(number: usize) -> Self {
        let mut set = Self::EMPTY;
        set.insert(number);
        set
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    /// Says whether it is new.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }
}

macro_rules! operator {
    ($op:ident::$method:ident, $words:expr) => {
        impl<const W: usize> $op for BitSet<W> {
            type Output = Self;
            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..W {
                    self.0[index] = $words(self.0[index], other.0[index]);
                }
                self
            }
        }
    };
}
operator!(BitAnd::bitand, u64::bitand);
operator!(BitOr::bitor, u64::bitor);
operator!(Sub::sub, |kept: u64, gone: u64| kept & !gone);
