use crate::Split;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::{self, Budget};
use crate::trace::SearchCode;
use serde::Deserialize;

const DEFAULT_PARTS: u32 = 64;
pub const MOST_PARTS: u32 = 10_000;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct SplitOptions {
    /// About how many parts to make.
    pub parts: Option<u32>,
}

pub fn split(
    puzzle: &Puzzle,
    options: &SplitOptions,
    budget: &mut Budget,
) -> Result<Split, Message> {
    let parts = subproblems(puzzle, options, budget)?;
    let parts = parts.into_iter().map(crate::Puzzle::of).collect();
    Ok(Split { parts, complete: !budget.is_spent(), unread: puzzle.doubts() })
}

/// Cuts a puzzle into puzzles whose solutions partition its own. Out of time, it cuts fewer.
pub fn subproblems(
    puzzle: &Puzzle,
    options: &SplitOptions,
    budget: &mut Budget,
) -> Result<Vec<Puzzle>, Message> {
    let wanted = options.parts.unwrap_or(DEFAULT_PARTS);
    if !(1..=MOST_PARTS).contains(&wanted) {
        return Err(SearchCode::BadParts.message().number("most", MOST_PARTS as usize));
    }
    // The setter's solution belongs to only one of the parts.
    let bare = Puzzle { solution: None, ..puzzle.clone() };
    Ok(solve::split(&*puzzle.layout()?, &bare, wanted as usize, budget))
}
