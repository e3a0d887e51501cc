//! What to fill in next. Ties go to whatever comes first: the lower digit, the earlier cell, and
//! rows before columns.

use super::SearchCode;
use super::board::Board;
use crate::grid::{Cell, Digit, DigitSet};
use crate::message::Message;
use rand::Rng;
use std::cmp::Reverse;

/// What a plain backtracker fills in next.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, strum::IntoStaticStr,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// The first empty cell, row by row.
    #[default]
    Scan,
    /// A random empty cell, drawn afresh after each placement.
    Random,
    /// The commonest digit that is not complete, in the first row that lacks it.
    FrequentDigit,
    /// The first empty cell of the row or column with the fewest.
    FullestLine,
    /// The cell with the fewest legal digits.
    FewestCandidates,
}

/// Legal placements, of which every solution makes exactly one.
#[derive(Clone, Copy)]
pub enum Choices {
    Digits {
        cell: Cell,
        digits: DigitSet,
    },
    /// Bit 0 of `places` is the cell `first`.
    Places {
        digit: Digit,
        first: Cell,
        places: u32,
    },
}

impl Choices {
    const NONE: Self = Self::Digits { cell: Cell::new(0), digits: DigitSet::EMPTY };

    pub fn is_empty(mut self) -> bool {
        self.take().is_none()
    }

    /// Removes the lowest digit, or the leftmost place.
    pub fn take(&mut self) -> Option<(Cell, Digit)> {
        match self {
            Self::Digits { cell, digits } => {
                let digit = digits.lowest()?;
                *digits -= DigitSet::only(digit);
                Some((*cell, digit))
            }
            Self::Places { digit, first, places } => {
                let cell = Cell::new(first.index() + places.trailing_zeros() as usize);
                *places &= places.checked_sub(1)?;
                Some((cell, *digit))
            }
        }
    }
}

impl Order {
    /// Every order.
    pub const ALL: [Self; 5] =
        [Self::Scan, Self::Random, Self::FrequentDigit, Self::FullestLine, Self::FewestCandidates];

    /// As the command spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[doc(hidden)]
    pub fn named(name: &str) -> Result<Self, Message> {
        let found = Self::ALL.into_iter().find(|order| order.name() == name);
        found.ok_or_else(|| SearchCode::UnknownOrder.message().text("name", name))
    }

    pub(super) fn choose(self, board: &Board, random: &mut impl Rng) -> Choices {
        if !board.is_open() {
            return Choices::NONE;
        }
        let cell = match self {
            Self::Scan => board.blanks().next(),
            Self::Random => board.blanks().nth(below(board.tally(Digit::BLANK), random)),
            Self::FrequentDigit => return places_of_frequent_digit(board).unwrap_or(Choices::NONE),
            Self::FullestLine => blank_of_fullest_line(board),
            Self::FewestCandidates => board.blanks().min_by_key(|&cell| board.legal(cell).len()),
        };
        cell.map_or(Choices::NONE, |cell| Choices::Digits { cell, digits: board.legal(cell) })
    }
}

/// Spelled out, so that a seed means the same on every machine and with every version of `rand`.
fn below(bound: usize, random: &mut impl Rng) -> usize {
    (((random.next_u64() >> 32) * bound as u64) >> 32) as usize
}

fn places_of_frequent_digit(board: &Board) -> Option<Choices> {
    let lacking = |&digit: &Digit| board.rows().any(|(_, held)| !held.contains(digit));
    let incomplete = DigitSet::all(board.size()).iter().filter(lacking);
    let digit = incomplete.min_by_key(|&digit| Reverse(board.tally(digit)))?;
    let (row, _) = board.rows().find(|(_, held)| !held.contains(digit))?;
    let takes =
        |&&cell: &&Cell| board.digits()[cell].is_blank() && board.legal(cell).contains(digit);
    let places = row.iter().filter(takes).map(|cell| 1 << (cell.index() - row[0].index())).sum();
    Some(Choices::Places { digit, first: row[0], places })
}

fn blank_of_fullest_line(board: &Board) -> Option<Cell> {
    let unfinished = board.lines().filter(|(cells, held)| held.len() < cells.len());
    let (cells, _) = unfinished.min_by_key(|(cells, held)| cells.len() - held.len())?;
    cells.iter().copied().find(|&cell| board.digits()[cell].is_blank())
}
