//! The slips that people make in copying a puzzle, each undone in every possible place.

use super::trial;
use crate::puzzle::{ByCell, Cell, Constraint, Digit, HouseKind, Layout, Puzzle};
use crate::solve::{Budget, OutOfBudget};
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
    /// A constraint with the wrong number, mark or direction.
    WrongClue,
}

/// An edit that undoes a slip, and leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub slip: Slip,
    pub changes: Vec<Change>,
    pub clue: Option<Rewrite>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Change {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    /// 0 clears the cell.
    pub digit: Digit,
}

/// What one of the puzzle's constraints should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub index: usize,
    pub to: Constraint,
}

impl Repair {
    pub fn applied_to(&self, puzzle: &Puzzle) -> Puzzle {
        let mut repaired = puzzle.clone();
        self.changes.iter().for_each(|change| repaired.givens[change.cell] = change.digit);
        if let Some(Rewrite { index, to }) = &self.clue {
            repaired.rules.constraints[*index] = to.clone();
        }
        repaired
    }
}

/// Every repair, or those that were found before the budget ran out. `report` is shown the list
/// as it grows.
pub fn find_repairs(
    layout: &Layout,
    puzzle: &Puzzle,
    report: &mut dyn FnMut(&[Repair]),
    budget: &mut Budget,
) -> (Vec<Repair>, Result<(), OutOfBudget>) {
    let edited = puzzle.clone();
    let mut finder = Finder { layout, puzzle, edited, report, budget, repairs: Vec::new() };
    let outcome = finder.try_everything();
    (finder.repairs, outcome)
}

struct Finder<'a, 'b> {
    layout: &'a Layout,
    puzzle: &'a Puzzle,
    /// The puzzle with the edit that is being tried.
    edited: Puzzle,
    report: &'a mut dyn FnMut(&[Repair]),
    budget: &'a mut Budget<'b>,
    repairs: Vec<Repair>,
}

type Outcome = Result<(), OutOfBudget>;

impl Finder<'_, '_> {
    fn try_everything(&mut self) -> Outcome {
        let givens = &self.puzzle.givens;
        let given_cells = givens.cells().filter(|&cell| !givens[cell].is_blank());
        given_cells.clone().try_for_each(|cell| self.try_without(cell))?;
        (0..self.puzzle.rules.constraints.len()).try_for_each(|index| self.try_rewrites(index))?;
        given_cells.clone().try_for_each(|cell| self.try_swaps(cell))?;
        for row in self.layout.houses().iter().filter(|house| house.kind == HouseKind::Row) {
            self.try_shifts(&row.cells, true)?;
            self.try_shifts(&row.cells, false)?;
        }
        Ok(())
    }

    /// Counts the edited puzzle's solutions up to two, and keeps the edit if there is just one.
    fn judge(&mut self, slip: Slip) -> Result<u64, OutOfBudget> {
        let count = trial::count(self.layout, &self.edited, 2, self.budget)?;
        if count == 1 {
            let edited = self.edited.givens.by_cell();
            let changed = edited.filter(|&(cell, &digit)| digit != self.puzzle.givens[cell]);
            let changes: Vec<_> = changed.map(|(cell, &digit)| Change { cell, digit }).collect();
            if self.repairs.iter().all(|repair| repair.changes != changes) {
                self.keep(Repair { slip, changes, clue: None });
            }
        }
        Ok(count)
    }

    fn keep(&mut self, repair: Repair) {
        self.repairs.push(repair);
        // Each report ranks them all again.
        if self.repairs.len() < 16 || self.repairs.len().is_power_of_two() {
            (self.report)(&self.repairs);
        }
    }

    fn start_over(&mut self) {
        self.edited.givens.copy_from_slice(&self.puzzle.givens);
    }

    /// Tries each digit in a cell that the edit has left blank.
    fn try_digits(&mut self, cell: Cell, slip: Slip) -> Outcome {
        for digit in self.layout.allowed(&self.edited.givens, cell).iter() {
            self.edited.givens[cell] = digit;
            self.judge(slip)?;
        }
        self.edited.givens[cell] = Digit::BLANK;
        Ok(())
    }

    /// The slips that touch one given. None can apply unless there is a solution without it.
    fn try_without(&mut self, cell: Cell) -> Outcome {
        self.start_over();
        self.edited.givens[cell] = Digit::BLANK;
        // Pencil marks bind a blank and not a given, so with them a blank is not the freer.
        if self.judge(Slip::ExtraGiven)? == 0 && self.puzzle.candidates.is_none() {
            return Ok(());
        }
        self.try_digits(cell, Slip::WrongDigit)?;
        for neighbour in self.puzzle.grid().neighbours(cell) {
            if self.puzzle.givens[neighbour].is_blank() {
                self.edited.givens[neighbour] = self.puzzle.givens[cell];
                self.judge(Slip::WrongCell)?;
                self.edited.givens[neighbour] = Digit::BLANK;
            }
        }
        Ok(())
    }

    fn try_swaps(&mut self, cell: Cell) -> Outcome {
        for neighbour in self.puzzle.grid().neighbours(cell) {
            if neighbour > cell && !self.puzzle.givens[neighbour].is_blank() {
                self.start_over();
                self.edited.givens.swap(cell.index(), neighbour.index());
                self.judge(Slip::Swap)?;
            }
        }
        Ok(())
    }

    fn try_shifts(&mut self, row: &[Cell], to_left: bool) -> Outcome {
        let (size, givens) = (self.puzzle.size(), &self.puzzle.givens);
        // The row's cells, starting from the edge that its digits move towards.
        let along = |step: usize| row[if to_left { step } else { size - 1 - step }];
        let is_given = |step: &usize| !givens[along(*step)].is_blank();
        let rotate = |finder: &mut Self, first: usize, last: usize| {
            finder.start_over();
            for step in first..last {
                finder.edited.givens.swap(along(step).index(), along(step + 1).index());
            }
        };
        rotate(self, 0, size - 1);
        if self.judge(Slip::ShiftedRow { to_left })? > 1 && !is_given(&0) {
            // The slip may have pushed a given off the far edge.
            self.try_digits(along(size - 1), Slip::ClippedRow { to_left })?;
        }
        for first in (1..size).filter(|step| is_given(step) && !is_given(&(step - 1))) {
            for last in (first + 1..size).filter(is_given) {
                rotate(self, first - 1, last);
                self.judge(Slip::ShiftedRun { to_left })?;
            }
        }
        Ok(())
    }

    fn try_rewrites(&mut self, index: usize) -> Outcome {
        let rules = &self.puzzle.rules;
        let typed = &rules.constraints[index];
        let mut rewrites = (typed.rule.rewrites)(typed, rules);
        rewrites.retain(|rewrite| rewrite != typed);
        // One search without the clue can spare many with it.
        if rewrites.len() > 2 {
            let mut without = self.puzzle.clone();
            without.rules.constraints.remove(index);
            if self.count_under_own_rules(&without, 1)? == 0 {
                return Ok(());
            }
        }
        for to in rewrites {
            let clue = Some(Rewrite { index, to });
            let repair = Repair { slip: Slip::WrongClue, changes: Vec::new(), clue };
            if self.count_under_own_rules(&repair.applied_to(self.puzzle), 2)? == 1 {
                self.keep(repair);
            }
        }
        Ok(())
    }

    fn count_under_own_rules(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, OutOfBudget> {
        self.budget.spend(puzzle.givens.len().pow(2) as u64 / 16)?;
        trial::count(&Layout::unchecked(&puzzle.rules), puzzle, limit, self.budget)
    }
}
