//! The grid seen box by box, which is how both propagation and guessing walk it.
//!
//! ```text
//!           stack 0   stack 1   stack 2
//!         +---------+---------+---------+
//!         | 0  1  2 | .  .  . | .  .  . |     A triad is the three cells where a line
//! band 0  | 3  4  5 | .  .  . | .  .  . |     crosses a box: 0 1 2 is a row triad,
//!         | 6  7  8 | .  .  . | .  .  . |     and 0 3 6 a column triad.
//!         +---------+---------+---------+
//! ```

use std::ops::{BitAnd, BitOr};

/// The grid's index for cell `i` of a box.
#[inline(always)]
pub const fn cell_at(band: usize, stack: usize, i: usize) -> usize {
    band * 27 + stack * 3 + i / 3 * 9 + i % 3
}

/// A value for each triad of a box.
#[derive(Clone, Copy)]
pub struct Triads<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

/// The triads of every box, by band and then stack.
pub struct AllTriads<V>(pub [[Triads<V>; 3]; 3]);

impl<V: Copy> AllTriads<V> {
    pub fn new(value: V) -> Self {
        Self([[Triads { rows: [value; 3], columns: [value; 3] }; 3]; 3])
    }

    /// The row triads of the other two boxes in a box's band.
    #[inline(always)]
    pub fn beside(&self, band: usize, stack: usize) -> [&[V; 3]; 2] {
        [&self.0[band][(stack + 1) % 3].rows, &self.0[band][(stack + 2) % 3].rows]
    }

    /// The column triads of the other two boxes in a box's stack.
    #[inline(always)]
    pub fn above_and_below(&self, band: usize, stack: usize) -> [&[V; 3]; 2] {
        [&self.0[(band + 1) % 3][stack].columns, &self.0[(band + 2) % 3][stack].columns]
    }
}

/// The digits that each line of a box may hold, given the other two boxes on those lines: a digit
/// needs a place in both of them, on the other two lines.
#[inline(always)]
pub fn pairings<V: Bits>([one, other]: [&[V; 3]; 2]) -> [V; 3] {
    each!(i in 3 => one[(i + 1) % 3] & other[(i + 2) % 3] | one[(i + 2) % 3] & other[(i + 1) % 3])
}

/// The digits with two places or more in a box.
#[inline(always)]
pub fn repeated<V: Bits>(triads: &Triads<V>) -> V {
    let ([a, b, c], [x, y, z]) = (triads.rows, triads.columns);
    a & b | (a | b) & c | x & y | (x | y) & z
}

/// Sets of digits, however they lie in a vector.
pub trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {}

impl<V: Copy + BitAnd<Output = V> + BitOr<Output = V>> Bits for V {}

// These are macros, not loops and closures, so that vectors stay in registers even in the build
// that is tuned for size.

/// The array of `value` for each `i` below 3 or 9.
macro_rules! each {
    ($i:ident in 3 => $value:expr) => { each!($i in [0 1 2] => $value) };
    ($i:ident in 9 => $value:expr) => { each!($i in [0 1 2 3 4 5 6 7 8] => $value) };
    ($i:ident in [$($n:literal)*] => $value:expr) => { [$({ let $i: usize = $n; $value }),*] };
}

/// Does something for each of the 81 cells, a row at a time.
macro_rules! each_cell {
    ($cell:ident => $action:expr) => {
        for row in 0..9 {
            each!(column in 9 => {
                let $cell = row * 9 + column;
                $action
            });
        }
    };
}

/// Three values, joined by a method.
macro_rules! join {
    ($method:ident, $three:expr) => {{
        let [a, b, c] = $three;
        a.$method(b).$method(c)
    }};
}

/// The [`Triads`] of a box's nine values, joined by a method.
macro_rules! triads {
    ($method:ident, $nine:ident) => {
        Triads {
            rows: each!(i in 3 => join!($method, each!(j in 3 => $nine[3 * i + j]))),
            columns: each!(i in 3 => join!($method, each!(j in 3 => $nine[i + 3 * j]))),
        }
    };
}

pub(super) use {each, each_cell, join, triads};
