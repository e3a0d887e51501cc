//! The edits that undo a slip.

use crate::grid::{Cell, Digit};
use crate::puzzle::{Constraint, Puzzle};
use crate::rules::Miscopy;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WrongDigit,
    ExtraGiven,
    /// A digit in the cell next to its own.
    WrongCell,
    /// Two neighbours, each with the other's digit.
    Swap,
    /// A whole row, one cell out of place.
    ShiftedRow {
        to_left: bool,
    },
    /// A shifted row that lost a given over the edge.
    ClippedRow {
        to_left: bool,
    },
    /// Some of a row's givens, after a blank too many or too few.
    ShiftedRun {
        to_left: bool,
    },
    Clue(Miscopy),
}

/// An edit that undoes a slip, and leaves exactly one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub slip: Slip,
    /// The chance of making just this slip, beside that of making any in one given or clue.
    pub chance: f32,
    pub changes: Vec<Change>,
    /// The first is the clue that the repair is named after.
    pub rewrites: Vec<Rewrite>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Change {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    /// 0 clears the cell.
    pub digit: Digit,
}

/// A clue as it stands and as it should be. One that was left out, or is extra, lacks one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub from: Option<Constraint>,
    pub to: Option<Constraint>,
}

/// A part of a puzzle that may have been copied wrongly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Culprit {
    Given(Cell),
    Clue(Constraint),
}

impl Culprit {
    pub fn given(&self) -> Option<Cell> {
        if let Self::Given(cell) = self { Some(*cell) } else { None }
    }

    pub fn clue(&self) -> Option<&Constraint> {
        if let Self::Clue(clue) = self { Some(clue) } else { None }
    }
}

impl Rewrite {
    /// The clue to look at in the source.
    pub fn clue(&self) -> &Constraint {
        self.from.as_ref().or(self.to.as_ref()).expect("a rewrite has a clue before or after")
    }
}

impl Repair {
    pub fn applied_to(&self, puzzle: &Puzzle) -> Puzzle {
        let mut repaired = puzzle.clone();
        self.changes.iter().for_each(|change| repaired.givens[change.cell] = change.digit);
        for Rewrite { from, to } in &self.rewrites {
            let index = from.as_ref().and_then(|clue| repaired.rules.index_of(clue));
            let clues = &mut repaired.rules.constraints;
            match (index, to.clone()) {
                (Some(index), Some(to)) => clues[index] = to,
                (Some(index), None) => drop(clues.remove(index)),
                (None, to) => to.into_iter().for_each(|to| repaired.rules.insert(to)),
            }
        }
        repaired
    }

    /// The givens and clues that it takes to be wrong.
    pub fn culprits(&self, puzzle: &Puzzle) -> Vec<Culprit> {
        let is_blamed = |cell: &Cell| !puzzle.givens[*cell].is_blank();
        let givens = self.changes.iter().map(|change| change.cell).filter(is_blamed);
        let clues = self.rewrites.iter().map(|rewrite| Culprit::Clue(rewrite.clue().clone()));
        givens.map(Culprit::Given).chain(clues).collect()
    }
}

/// What the search for a slip has turned up so far.
pub struct Findings<'a> {
    pub repairs: Vec<Repair>,
    /// The clues without which a puzzle that has no solution would have one.
    pub blocking: Vec<Constraint>,
    report: Report<'a>,
}

/// Is shown the repairs and the blocking clues as their lists grow.
type Report<'a> = &'a mut dyn FnMut(&[Repair], &[Constraint]);

impl<'a> Findings<'a> {
    pub fn new(report: Report<'a>) -> Self {
        Self { repairs: Vec::new(), blocking: Vec::new(), report }
    }

    /// Whether it has a repair with this effect, for whatever slip.
    pub fn has(&self, repair: &Repair) -> bool {
        self.repairs.iter().any(|it| it.changes == repair.changes && it.rewrites == repair.rewrites)
    }

    pub fn keep(&mut self, repair: Repair) {
        if !self.has(&repair) {
            self.repairs.push(repair);
            self.tell();
        }
    }

    pub fn block(&mut self, clue: &Constraint) {
        if !self.blocking.contains(clue) {
            self.blocking.push(clue.clone());
            self.tell();
        }
    }

    fn tell(&mut self) {
        // Each report ranks them all again.
        let count = self.repairs.len() + self.blocking.len();
        if count < 16 || count.is_power_of_two() {
            (self.report)(&self.repairs, &self.blocking);
        }
    }
}
