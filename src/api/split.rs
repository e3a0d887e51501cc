use crate::format;
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget};
use crate::trace::SearchCode;
use serde::{Deserialize, Serialize};

const DEFAULT_PARTS: u32 = 64;
pub const MOST_PARTS: u32 = 10_000;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct SplitOptions {
    /// About how many parts to make.
    pub parts: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SplitReply {
    /// Largest first: lines, or documents where a line cannot hold the rules.
    pub parts: Vec<String>,
}

pub fn split(
    puzzle: &Puzzle,
    options: &SplitOptions,
    budget: &mut Budget,
) -> Result<SplitReply, Message> {
    let parts = subproblems(puzzle, options, budget)?;
    Ok(SplitReply { parts: parts.iter().map(format::one_line).collect() })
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
    Ok(solve::split(&*Layout::compile(&puzzle.rules)?, puzzle, wanted as usize, budget))
}
