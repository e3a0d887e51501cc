use crate::{Cell, Grid, Rule};
use std::fmt;

// The types that are written as text, and the name that the page knows a verdict by.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "
export type Cell = string;
export type Grid = string;
export type VerdictName = Verdict;";

/// How many solutions a puzzle has.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
    /// None, though no two givens clash.
    None,
    /// None, because givens clash.
    Conflict,
    /// The search was stopped. This says nothing about the puzzle.
    Unknown,
}

/// A puzzle's verdict, with a solution if it has one. It displays as `shudu solve` prints it.
///
/// ```
/// use shudu::{Cell, Puzzle, Verdict};
///
/// let solved = "11..............".parse::<Puzzle>()?.solve()?;
/// assert_eq!(solved.verdict, Verdict::Conflict);
/// assert_eq!(solved.conflicts, [[Cell::new(1, 1), Cell::new(1, 2)]]);
/// assert_eq!(solved.to_string(), "conflict r1c1=r1c2");
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solved {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The solution, or one of several: the setter's, if that is among them.
    pub solution: Option<Grid>,
    /// The pairs of givens that clash.
    pub conflicts: Vec<[Cell; 2]>,
    /// A rule under which clashing givens would have a solution.
    pub suggestion: Option<Rule>,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
    /// A given that is not among its cell's candidates.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(in crate::api) ruled_out: Option<Cell>,
}

impl Solved {
    /// The solution, if it is the only one and nothing about the puzzle is in doubt.
    pub fn unique(self) -> Option<Grid> {
        self.solution.filter(|_| self.verdict == Verdict::Unique && self.unread.is_empty())
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let solution = self.solution.as_ref().map(Grid::in_own_symbols).unwrap_or_default();
        match (self.verdict, self.ruled_out) {
            (Verdict::Unique, _) => return out.write_str(&solution),
            (Verdict::Multiple, _) => write!(out, "multiple (one solution is {solution})")?,
            (Verdict::None, Some(cell)) => {
                write!(out, "none (no solution: the given in {cell} is not among its candidates)")?
            }
            (Verdict::None, None) => out.write_str("none (no solution)")?,
            (Verdict::Unknown, _) => out.write_str("unknown (out of time)")?,
            (Verdict::Conflict, _) => {
                out.write_str("conflict")?;
                self.conflicts.iter().try_for_each(|[one, other]| write!(out, " {one}={other}"))?;
                self.suggestion.iter().try_for_each(|rule| write!(out, " (try --rules {rule})"))?;
            }
        }
        match self.unread.join(", ").replace(char::is_control, " ") {
            parts if parts.is_empty() => Ok(()),
            parts => write!(out, " (unread: {parts})"),
        }
    }
}
