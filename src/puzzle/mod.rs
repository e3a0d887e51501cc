//! What a puzzle is: cells, digits, rules as data, and the [`Layout`] that rules compile to.

mod cell;
mod digit_set;
mod flaws;
mod layout;
mod rules;
mod symbols;

pub use cell::{Cell, CellName, neighbours};
pub use digit_set::{Digit, DigitSet};
pub use flaws::Flaw;
pub use layout::{House, HouseKind, Layout};
pub use rules::{Boxes, Cage, Rules, SIZES};
pub use symbols::Symbols;

crate::message::codes! {
    /// Messages about rules and houses, in `puzzle.json`.
    PuzzleCode {
        BadSize, UnknownRule, RulesDisagree, BadBoxes, UnknownSymbols, NoWindows,
        RegionSize, CageTooLarge, CageOverlap, CageSum,
        Row, Column, Box, Region, Diagonal, AntiDiagonal, Window,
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
}

impl Puzzle {
    pub fn new(rules: Rules, givens: Vec<Digit>) -> Self {
        debug_assert_eq!(givens.len(), rules.cell_count());
        Self { rules, givens, candidates: None, symbols: Symbols::Standard }
    }

    pub fn size(&self) -> usize {
        self.rules.size
    }

    pub fn given_count(&self) -> usize {
        self.givens.iter().filter(|&&digit| digit != 0).count()
    }

    /// What each cell may hold before any reasoning: the solver's input.
    pub fn starting_candidates(&self) -> Vec<DigitSet> {
        let all = DigitSet::all(self.size());
        let open = |cell: Cell| self.candidates.as_ref().map_or(all, |marks| marks[cell] & all);
        let of_cell = |(cell, &given): (Cell, &Digit)| match given {
            0 => open(cell),
            digit => DigitSet::only(digit),
        };
        self.givens.iter().enumerate().map(of_cell).collect()
    }
}

/// A grid as a line: `.` for a blank, `1`-`9`, then `A`-`P`.
pub fn line(digits: &[Digit]) -> String {
    digits.iter().map(|&digit| Symbols::Standard.character(digit)).collect()
}
