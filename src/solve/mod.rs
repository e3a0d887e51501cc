//! The choice of an engine, and a puzzle's verdict.

mod enumeration;
mod split;

pub use enumeration::Enumeration;
pub use shudu_engine::classic::{self, Batch};
pub use shudu_engine::{Budget, End, Found, Goal, OutOfBudget, general};
pub use split::split;

use crate::grid::{Cell, Digit, DigitSet};
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle, PuzzleCode};
use classic::BadLine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unique(Vec<Digit>),
    /// One of the solutions.
    Multiple(Vec<Digit>),
    None,
    /// The pairs of givens that clash.
    Conflict(Vec<[Cell; 2]>),
    Unknown,
}

/// Finds the grids that obey the layout and keep each cell within its candidates.
pub fn search(layout: &Layout, candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    if layout.is_classic_9x9() {
        classic::search(candidates, goal, budget)
    } else {
        general::search(&layout.problem(), candidates, goal, budget)
    }
}

/// [`classic::solve_lines`], with its error in words.
pub fn solve_lines(bytes: &[u8]) -> Result<Batch, Message> {
    classic::solve_lines(bytes).map_err(|bad| match bad {
        BadLine::Length { line, found } => {
            PuzzleCode::BatchLength.message().number("found", found).number("line", line)
        }
        BadLine::Character { line, position } => {
            PuzzleCode::BatchCharacter.message().number("position", position).number("line", line)
        }
    })
}

/// Judges a puzzle under `layout`.
pub fn verdict(layout: &Layout, puzzle: &Puzzle, budget: &mut Budget) -> Verdict {
    let conflicts = layout.conflicts(&puzzle.givens);
    if !conflicts.is_empty() {
        return Verdict::Conflict(conflicts);
    }
    search(layout, &puzzle.starting_candidates(), Goal::UNIQUENESS, budget).into()
}

/// What a search for [`Goal::UNIQUENESS`] shows.
impl From<Found> for Verdict {
    fn from(mut found: Found) -> Self {
        match (found.end, found.solutions.pop()) {
            (End::OutOfBudget, _) => Self::Unknown,
            (_, None) => Self::None,
            (End::Exhausted, Some(solution)) => Self::Unique(solution),
            (End::Limit, Some(solution)) => Self::Multiple(solution),
        }
    }
}
