//! Answers about all of a puzzle's solutions, and about the work of finding one.

use crate::api::values::Frame;
use crate::{Cell, Digit, Grid, Order, Puzzle, Verdict};
use std::fmt;
use std::ops::Index;

/// The number of a puzzle's solutions. It displays with a `+` unless it is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Count {
    /// It is serialised as text, since a JavaScript number cannot hold every count.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub count: u64,
    /// If false, the count reached its limit or was stopped: there are at least this many.
    pub exact: bool,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
}

#[cfg(feature = "serde")]
pub(super) fn as_text<S: serde::Serializer>(count: &u64, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(count)
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.count, if self.exact { "" } else { "+" })
    }
}

/// The true candidates: the digits that each cell holds in some solution.
///
/// It is indexed by [`Cell`], and displays as one line, or with `{:#}` as a grid.
///
/// ```
/// use shudu::{Cell, Digit, Puzzle};
///
/// let found = "12..............".parse::<Puzzle>()?.candidates()?;
/// assert_eq!(found[Cell::new(1, 3)], [3, 4].map(Digit::new));
/// assert!(found.to_string().starts_with("1 2 34 34"));
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Candidates {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// A list for each cell, row by row.
    pub candidates: Vec<Vec<Digit>>,
    /// False where the search was stopped, so that the lists may lack digits.
    pub complete: bool,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(in crate::api) frame: Frame,
}

impl Index<Cell> for Candidates {
    type Output = [Digit];

    /// # Panics
    ///
    /// If the grid has no such cell.
    fn index(&self, cell: Cell) -> &[Digit] {
        &self.candidates[self.frame.place(cell).expect("the grid has no such cell")]
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let show = |digits: &Vec<Digit>| {
            digits.iter().map(|&it| self.frame.symbols.character(it)).collect()
        };
        let cells: Vec<String> = self.candidates.iter().map(show).collect();
        let text = if out.alternate() { self.frame.draw(&cells, false) } else { cells.join(" ") };
        out.write_str(&text)
    }
}

/// Puzzles that share no solution, and together have all those of the one that was split.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Split {
    /// The largest first. Each is serialised as it displays.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_lines"))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub parts: Vec<Puzzle>,
    /// False where the search was stopped. The parts are then fewer, and still have every solution.
    pub complete: bool,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
}

#[cfg(feature = "serde")]
fn as_lines<S: serde::Serializer>(parts: &[Puzzle], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(parts.iter().map(Puzzle::to_string))
}

/// The work of a plain backtracker, which deduces nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Searched {
    /// What it filled in next.
    pub order: Order,
    /// How it ended.
    pub status: SearchStatus,
    /// The first solution that the order meets.
    pub solution: Option<Grid>,
    /// How many legal digits were written in cells.
    pub placements: u64,
    /// How many of them were taken back.
    pub backtracks: u64,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
}

/// How a plain backtracker ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum SearchStatus {
    /// It met a solution.
    Solved,
    /// There is no solution.
    Exhausted,
    /// The time or the placements ran out. This says nothing about the puzzle.
    Stopped,
}
