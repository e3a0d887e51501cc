use crate::message::Message;
use crate::puzzle::{Digit, Puzzle, PuzzleCode, Symbols};
use crate::solve::Verdict;
use serde::Deserialize;

/// The options of every request. One type keeps the wasm small; each request reads its own.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Options {
    /// Rules to add to the puzzle's own, as in `latin,diagonal`.
    pub rules: Option<String>,
    /// The boxes' height and width, as in `3x2`.
    pub boxes: Option<String>,
    /// The symbols that the text uses, where its digits fit more than one set.
    pub symbols: Option<String>,
    /// Seconds after which to give up.
    pub timeout: Option<f64>,
    /// The most solutions, or placements, to look for.
    pub limit: Option<f64>,
    pub seed: Option<u32>,
    /// The format to write.
    pub to: Option<String>,
    /// The search order.
    pub order: Option<String>,
    /// How many subproblems to split into.
    pub parts: Option<u32>,
    /// How many puzzles to generate, and of what kind.
    pub count: Option<u32>,
    pub level: Option<String>,
    pub size: Option<u32>,
    pub symmetric: Option<bool>,
    /// The player's digits, one for each cell; 0 is a blank.
    pub entries: Option<Vec<Digit>>,
    /// The player's pencil marks, as one bit mask for each cell.
    pub marks: Option<Vec<u32>>,
    /// The candidates that hints have ruled out, as one bit mask for each cell.
    pub removed: Option<Vec<u32>>,
    /// What a search in slices has found: no solution, the only one, or two of several, end to end.
    pub searched: Option<Vec<Digit>>,
}

impl Options {
    /// The error for an option whose value makes no sense.
    pub fn refuse(name: &str) -> Message {
        PuzzleCode::BadOption.message().text("name", name)
    }

    /// The symbols that the text is said to use.
    pub fn symbols(&self) -> Result<Option<Symbols>, Message> {
        self.symbols.as_deref().map(Symbols::named).transpose()
    }

    /// The limit, which must be a whole number from 1 up, or infinite.
    pub fn whole_limit(&self) -> Result<Option<u64>, Message> {
        match self.limit {
            Some(limit) if limit >= 1.0 && limit.floor() == limit => Ok(Some(limit as u64)),
            Some(_) => Err(Self::refuse("limit")),
            None => Ok(None),
        }
    }

    /// The verdict that `searched` stands for.
    pub fn known_verdict(&self, puzzle: &Puzzle) -> Result<Option<Verdict>, Message> {
        let Some(digits) = &self.searched else {
            return Ok(None);
        };
        let cells = puzzle.givens.len();
        let in_range = digits.iter().all(|&digit| (1..=puzzle.size()).contains(&digit.into()));
        Ok(Some(match digits.len() {
            0 => Verdict::None,
            length if in_range && length == cells => Verdict::Unique(digits.clone()),
            length if in_range && length == 2 * cells => {
                Verdict::Multiple(digits[..cells].to_vec())
            }
            _ => return Err(Self::refuse("searched")),
        }))
    }

    /// The givens with the player's digits in their blanks.
    pub fn position(&self, puzzle: &Puzzle) -> Result<Vec<Digit>, Message> {
        let Some(entries) = &self.entries else {
            return Ok(puzzle.givens.clone());
        };
        let too_high = entries.iter().any(|&digit| usize::from(digit) > puzzle.size());
        if too_high || entries.len() != puzzle.givens.len() {
            return Err(Self::refuse("entries"));
        }
        let shown = |(&given, &entry)| if given == 0 { entry } else { given };
        Ok(puzzle.givens.iter().zip(entries).map(shown).collect())
    }
}
