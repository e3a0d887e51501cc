use crate::{Candidate, Cell, Clue, Digit, Rule, Verdict};

/// What is wrong with a puzzle, and which edits would leave it one solution.
///
/// ```
/// use shudu::{Cell, Puzzle};
///
/// let miscopied: Puzzle =
///     "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let diagnosis = miscopied.diagnose()?;
/// assert_eq!(diagnosis.suspects[0].cell, Cell::new(1, 3));
/// assert_eq!(diagnosis.text[0], "No solution.");
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The pairs of givens that clash.
    pub conflicts: Vec<[Cell; 2]>,
    /// The givens where another digit makes the puzzle unique, the likeliest first.
    pub suspects: Vec<Suspect>,
    /// The clues to check, the likeliest first.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedClue[]"))]
    pub clues: Vec<Clue>,
    /// The cells that differ between solutions.
    pub open: Vec<Cell>,
    /// Edits of every kind that each leave one solution, the likeliest first.
    pub repairs: Vec<Repair>,
    /// Where there is no repair: the givens of a minimal set of givens and `clues` with no solution.
    pub core: Vec<Cell>,
    /// The number of solutions; a lower bound unless `exact`.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::tallies::as_text"))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub count: u64,
    /// Whether `count` is all of them.
    pub exact: bool,
    /// The one blank that keeps the pattern of givens from being symmetric.
    pub missing: Option<Cell>,
    /// A rule under which clashing givens would have a solution.
    pub suggestion: Option<Rule>,
    /// False where the search was stopped, so that the lists may lack entries.
    pub complete: bool,
    /// All of this in words, a line at a time.
    pub text: Vec<String>,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
}

/// A given that may have been miscopied.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suspect {
    /// Where it stands.
    pub cell: Cell,
    /// With any of these in its place, the puzzle has one solution.
    pub digits: Vec<Digit>,
}

/// An edit that leaves a puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Repair {
    /// The edit in words.
    pub text: String,
    /// The givens as they should be. A blank clears its cell.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedCandidate[]"))]
    pub changes: Vec<Candidate>,
    /// The clue as it should be, or the one to remove.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedClue | null"))]
    pub clue: Option<Clue>,
}
