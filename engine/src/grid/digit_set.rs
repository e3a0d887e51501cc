use super::Digit;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of digits: bit 0 is the digit 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    pub const fn all(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    pub fn lowest(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    pub fn highest(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::new((u32::BITS - self.0.leading_zeros()) as u8))
    }

    /// The digits up to `size` that pass a test.
    pub fn such_that(size: usize, test: impl Fn(u32) -> bool) -> Self {
        Self::all(size).iter().filter(|&digit| test(digit.into())).collect()
    }

    /// The set's digit, if it has exactly one.
    pub fn single(self) -> Option<Digit> {
        self.lowest().filter(|_| self.0.is_power_of_two())
    }

    /// The digits in rising order.
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

macro_rules! operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl $op for DigitSet {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }
        impl $assign for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u32::bitand);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, u32::bitor);
operator!(Sub::sub, SubAssign::sub_assign, |kept: u32, gone: u32| kept & !gone);

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}
