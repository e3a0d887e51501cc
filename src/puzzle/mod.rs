//! A puzzle: its rules, its givens, and the document in which it is stored.

pub mod document;

pub use crate::grid::{ByCell, Cell, CellName, Cells, Digit, DigitSet, Grid, SIZES, Symbols, line};
pub use crate::layout::{Cage, House, HouseKind, Layout};
pub use crate::rules::{Boxes, Constraint, Flaw, Rules};
pub use document::PuzzleDocument;

use crate::message::Message;

crate::message::codes! {
    /// Messages about a puzzle's data, in `puzzle.json`.
    PuzzleCode {
        UnknownSymbols, BadKey, KeyLength, BadCell, BadGrids,
        BatchLength, BatchCharacter,
        BadOption,
    }
}

/// A puzzle as it was written down. Its givens may clash and its rules may be flawed, since
/// both have to be shown before they can be mended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Rules,
    /// One digit for each cell, row by row; 0 is a blank.
    pub givens: Vec<Digit>,
    /// What each cell may hold, where the puzzle was set as pencil marks.
    pub candidates: Option<Vec<DigitSet>>,
    pub symbols: Symbols,
    pub title: Option<String>,
    pub author: Option<String>,
}

impl Puzzle {
    pub fn new(rules: Rules, givens: Vec<Digit>) -> Self {
        debug_assert_eq!(givens.len(), rules.cell_count());
        Self {
            rules,
            givens,
            candidates: None,
            symbols: Symbols::Standard,
            title: None,
            author: None,
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.rules.grid
    }

    pub fn size(&self) -> usize {
        self.rules.size()
    }

    pub fn given_count(&self) -> usize {
        self.givens.iter().filter(|&&digit| !digit.is_blank()).count()
    }

    /// What each cell may hold before any reasoning: the solver's input.
    pub fn starting_candidates(&self) -> Vec<DigitSet> {
        let all = DigitSet::all(self.size());
        let open = |cell: Cell| self.candidates.as_ref().map_or(all, |marks| marks[cell] & all);
        let of_cell = |(cell, &given): (Cell, &Digit)| match given {
            Digit::BLANK => open(cell),
            digit => DigitSet::only(digit),
        };
        self.givens.by_cell().map(of_cell).collect()
    }
}

impl Symbols {
    pub fn named(name: &str) -> Result<Self, Message> {
        let found = Self::ALL.into_iter().find(|symbols| symbols.name() == name);
        found.ok_or_else(|| PuzzleCode::UnknownSymbols.message().text("name", name))
    }
}
