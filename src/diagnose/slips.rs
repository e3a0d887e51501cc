//! The slips that people make in copying a puzzle, each undone in every possible place.

use super::trial;
use crate::puzzle::{Cell, Digit, Layout, Puzzle, neighbours};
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
    /// With the sum that the cage should have.
    WrongSum(CageSum),
}

/// An edit that undoes a slip, and leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub slip: Slip,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Change {
    pub cell: usize,
    /// 0 clears the cell.
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CageSum {
    pub index: usize,
    pub sum: u32,
}

impl Repair {
    pub fn cage(&self) -> Option<CageSum> {
        if let Slip::WrongSum(cage) = self.slip { Some(cage) } else { None }
    }

    pub fn applied_to(&self, puzzle: &Puzzle) -> Puzzle {
        let mut repaired = puzzle.clone();
        self.changes.iter().for_each(|change| repaired.givens[change.cell] = change.digit);
        if let Some(CageSum { index, sum }) = self.cage() {
            repaired.rules.cages[index].sum = sum;
        }
        repaired
    }
}

/// Every repair, or those that were found before the budget ran out.
pub fn find_repairs(
    layout: &Layout,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> (Vec<Repair>, Result<(), OutOfBudget>) {
    let edited = puzzle.clone();
    let mut finder = Finder { layout, puzzle, edited, budget, repairs: Vec::new() };
    let outcome = finder.try_everything();
    (finder.repairs, outcome)
}

struct Finder<'a, 'b> {
    layout: &'a Layout,
    puzzle: &'a Puzzle,
    /// The puzzle with the edit that is being tried.
    edited: Puzzle,
    budget: &'a mut Budget<'b>,
    repairs: Vec<Repair>,
}

type Outcome = Result<(), OutOfBudget>;

impl Finder<'_, '_> {
    fn try_everything(&mut self) -> Outcome {
        let givens = &self.puzzle.givens;
        let given_cells = (0..givens.len()).filter(|&cell| givens[cell] != 0);
        given_cells.clone().try_for_each(|cell| self.try_without(cell))?;
        (0..self.puzzle.rules.cages.len()).try_for_each(|index| self.try_sums(index))?;
        given_cells.clone().try_for_each(|cell| self.try_swaps(cell))?;
        (0..self.puzzle.size() * 2).try_for_each(|turn| self.try_shifts(turn / 2, turn % 2 == 0))
    }

    /// Counts the edited puzzle's solutions up to two, and keeps the edit if there is just one.
    fn judge(&mut self, slip: Slip) -> Result<u64, OutOfBudget> {
        let count = trial::count(self.layout, &self.edited, 2, self.budget)?;
        if count == 1 {
            let edited = self.edited.givens.iter().enumerate();
            let changed = edited.filter(|&(cell, &digit)| digit != self.puzzle.givens[cell]);
            let changes: Vec<_> = changed.map(|(cell, &digit)| Change { cell, digit }).collect();
            if self.repairs.iter().all(|repair| repair.changes != changes) {
                self.repairs.push(Repair { slip, changes });
            }
        }
        Ok(count)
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
        self.edited.givens[cell] = 0;
        Ok(())
    }

    /// The slips that touch one given. None can apply unless there is a solution without it.
    fn try_without(&mut self, cell: Cell) -> Outcome {
        self.start_over();
        self.edited.givens[cell] = 0;
        // Pencil marks bind a blank and not a given, so with them a blank is not the freer.
        if self.judge(Slip::ExtraGiven)? == 0 && self.puzzle.candidates.is_none() {
            return Ok(());
        }
        self.try_digits(cell, Slip::WrongDigit)?;
        for neighbour in neighbours(cell, self.puzzle.size()) {
            if self.puzzle.givens[neighbour] == 0 {
                self.edited.givens[neighbour] = self.puzzle.givens[cell];
                self.judge(Slip::WrongCell)?;
                self.edited.givens[neighbour] = 0;
            }
        }
        Ok(())
    }

    fn try_swaps(&mut self, cell: Cell) -> Outcome {
        for neighbour in neighbours(cell, self.puzzle.size()) {
            if neighbour > cell && self.puzzle.givens[neighbour] != 0 {
                self.start_over();
                self.edited.givens.swap(cell, neighbour);
                self.judge(Slip::Swap)?;
            }
        }
        Ok(())
    }

    fn try_shifts(&mut self, row: usize, to_left: bool) -> Outcome {
        let (size, givens) = (self.puzzle.size(), &self.puzzle.givens);
        // The row's cells, starting from the edge that its digits move towards.
        let along = |step: usize| row * size + if to_left { step } else { size - 1 - step };
        let is_given = |step: &usize| givens[along(*step)] != 0;
        let rotate = |finder: &mut Self, first: usize, last: usize| {
            finder.start_over();
            (first..last).for_each(|step| finder.edited.givens.swap(along(step), along(step + 1)));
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

    fn try_sums(&mut self, index: usize) -> Outcome {
        let mut edited = self.puzzle.clone();
        let cage = edited.rules.cages.remove(index);
        let mut sums = cage.possible_sums(edited.size());
        if let Some(total) = self.puzzle.rules.total_of_covering_cages() {
            let sum = (edited.rules.grid_sum() + cage.sum).saturating_sub(total);
            sums = sum.max(*sums.start())..=sum.min(*sums.end());
        } else if self.count_under_own_rules(&edited, 1)? == 0 {
            return Ok(());
        }
        let typed = cage.sum;
        edited.rules.cages.insert(index, cage);
        for sum in sums.filter(|&sum| sum != typed) {
            edited.rules.cages[index].sum = sum;
            if self.count_under_own_rules(&edited, 2)? == 1 {
                let slip = Slip::WrongSum(CageSum { index, sum });
                self.repairs.push(Repair { slip, changes: Vec::new() });
            }
        }
        Ok(())
    }

    fn count_under_own_rules(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, OutOfBudget> {
        self.budget.spend(puzzle.givens.len().pow(2) as u64 / 16)?;
        trial::count(&Layout::unchecked(&puzzle.rules), puzzle, limit, self.budget)
    }
}
