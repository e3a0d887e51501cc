use crate::message::Message;
use crate::puzzle::{Constraint, document};
use crate::{Cell, Digit, Rule, grid, rules};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "NamedCandidate"))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// A rule on its cells: a cage, a thermometer, a dot. `docs/variants.md` says which parts each has.
///
/// ```
/// use shudu::{Cell, Clue, Puzzle, Rule};
///
/// let cage = Clue::new(Rule::Killer, [Cell::new(1, 1), Cell::new(1, 2)]).with_value(3);
/// let puzzle = Puzzle::empty(4)?.with_clue(cage)?;
/// assert_eq!(puzzle.count(u64::MAX)?.count, 48);
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "NamedClue"))]
#[non_exhaustive]
pub struct Clue {
    /// What kind of clue it is.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub rule: Rule,
    /// The cell by which people find it: where its number is printed, or where its line starts.
    pub cell: Cell,
    /// In order, where that matters: a thermometer's start at its bulb.
    pub cells: Vec<Cell>,
    /// Its number, such as a cage's sum.
    pub value: Option<u32>,
    /// Which of its rule's kinds it is, such as a dot's colour.
    pub kind: Option<&'static str>,
    /// The digits that it lists.
    pub digits: Vec<Digit>,
}

impl Clue {
    /// A clue with no value, kind or digits yet.
    pub fn new(rule: Rule, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = Vec::from_iter(cells);
        let cell = cells.first().copied().unwrap_or(Cell::new(1, 1));
        Self { rule, cell, cells, value: None, kind: None, digits: Vec::new() }
    }

    /// Gives it a number.
    #[must_use]
    pub fn with_value(self, value: u32) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Gives it a kind.
    #[must_use]
    pub fn with_kind(self, kind: &'static str) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Gives it digits to list.
    #[must_use]
    pub fn with_digits(self, digits: impl IntoIterator<Item = Digit>) -> Self {
        Self { digits: digits.into_iter().collect(), ..self }
    }

    pub(in crate::api) fn of(clue: &Constraint, grid: &grid::GridShape) -> Self {
        Self {
            rule: Rule::named(clue.rule.name).expect("one list has both"),
            cell: grid.name(clue.anchor().unwrap_or_default()),
            cells: clue.cells.iter().map(|&cell| grid.name(cell)).collect(),
            value: clue.value,
            kind: clue.kind,
            digits: clue.digits.clone(),
        }
    }

    pub(super) fn into_constraint(self, grid: &grid::GridShape) -> Result<Constraint, Message> {
        let cells = self.cells.iter().map(|cell| document::cell(&cell.to_string(), grid));
        let bare =
            Constraint::new(rules::find(self.rule.into())?, cells.collect::<Result<_, _>>()?);
        Ok(Constraint { value: self.value, kind: self.kind, digits: self.digits, ..bare })
    }
}
