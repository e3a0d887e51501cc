use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// A value from 1 to the grid's size. In a grid of digits, 0 is a blank.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Digit(u8);

// Inlining is forced, since some wasm parts are optimised for size and would make calls.
impl Digit {
    /// What an empty cell holds.
    pub const BLANK: Self = Self(0);

    /// The digit with this value, or for 0 a blank. A puzzle refuses one that is too large for it.
    #[inline(always)]
    pub const fn new(value: u8) -> Self {
        Self(value)
    }

    /// From 1 up, or 0 for a blank.
    #[inline(always)]
    pub const fn value(self) -> u8 {
        self.0
    }

    /// Whether it stands for an empty cell.
    #[inline(always)]
    pub const fn is_blank(self) -> bool {
        self.0 == 0
    }

    /// This digit, or `other` in place of a blank.
    #[inline(always)]
    pub const fn or(self, other: Self) -> Self {
        if self.is_blank() { other } else { self }
    }

    /// Its place among the digits, counted from 0. A blank has none.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    #[doc(hidden)]
    #[inline(always)]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8 + 1)
    }

    /// Reads a numeral, or a dot for a blank.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn from_ascii(byte: u8) -> Self {
        Self(byte.saturating_sub(b'0'))
    }

    /// The digits from 1 to `size`.
    #[inline(always)]
    pub fn all(size: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..size).map(Self::from_index)
    }
}

macro_rules! into_number {
    ($($number:ty),+) => {$(
        impl From<Digit> for $number {
            #[inline(always)]
            fn from(digit: Digit) -> Self {
                digit.0.into()
            }
        }
    )+};
}
into_number!(u8, usize, u32, i32);

impl FromStr for Digit {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, out)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.0, out)
    }
}
