//! A puzzle: its rules, its givens, and the document in which it is stored.

pub mod decoration;
pub mod document;
pub mod doubt;

use crate::grid::{ByCell, Cell, Digit, DigitSet, GridShape, Symbols};
pub use crate::layout::{House, HouseKind, Layout};
pub use crate::rules::{Boxes, Constraint, Flaw, Rules};
pub use decoration::Ornament;
pub use document::PuzzleDocument;
pub use doubt::DoubtCode;

use crate::message::Message;

crate::message::codes! {
    /// Messages about a puzzle's data, in `puzzle.json`.
    PuzzleCode {
        UnknownSymbols, BadKey, KeyLength, BadCell, BadGrids,
        BatchLength, BatchCharacter,
        BadOption, RuledOut,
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
    /// The parts of the input that were not understood and might hold a rule.
    pub unread: Vec<String>,
    /// The cells that were read from a picture with some doubt, and that nobody has checked.
    pub unchecked: Vec<Cell>,
    /// The rules as the setter put them in words.
    pub written_rules: Option<String>,
    /// The solution that came with the puzzle. It need not obey the rules that were read.
    pub solution: Option<Vec<Digit>>,
    /// What else the setter drew, from the bottom up.
    pub decoration: Vec<Ornament>,
}

impl Puzzle {
    pub fn new(rules: Rules, givens: Vec<Digit>) -> Self {
        assert_eq!(givens.len(), rules.cell_count());
        Self {
            rules,
            givens,
            candidates: None,
            symbols: Symbols::Standard,
            title: None,
            author: None,
            unread: Vec::new(),
            unchecked: Vec::new(),
            written_rules: None,
            solution: None,
            decoration: Vec::new(),
        }
    }

    pub fn grid(&self) -> &GridShape {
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
            _ if self.is_ruled_out(cell) => DigitSet::EMPTY,
            digit => DigitSet::only(digit),
        };
        self.givens.by_cell().map(of_cell).collect()
    }

    /// Whether the cell has a given, and candidates that lack it. Many programs list none there.
    pub fn is_ruled_out(&self, cell: Cell) -> bool {
        let given = self.givens[cell];
        let lack_it = |set: DigitSet| !set.is_empty() && !set.contains(given);
        !given.is_blank() && self.candidates.as_ref().is_some_and(|sets| lack_it(sets[cell]))
    }
}

pub fn symbols_named(name: &str) -> Result<Symbols, Message> {
    let found = Symbols::ALL.into_iter().find(|symbols| symbols.name() == name);
    found.ok_or_else(|| PuzzleCode::UnknownSymbols.message().text("name", name))
}
