//! The slips that people make in copying givens, each undone in every possible place.

use super::leads::Case;
use super::repair::{Change, Findings, Repair, Slip};
use super::trial;
use crate::grid::{ByCell, Cell, Digit};
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{Budget, OutOfBudget};

pub struct Finder<'a, 'b, 'c> {
    layout: &'a Layout,
    puzzle: &'a Puzzle,
    /// The puzzle with the edit that is being tried.
    edited: Puzzle,
    found: &'a mut Findings<'c>,
    budget: &'a mut Budget<'b>,
}

type Outcome = Result<(), OutOfBudget>;

impl<'a, 'b, 'c> Finder<'a, 'b, 'c> {
    pub fn new(case: &Case<'a>, found: &'a mut Findings<'c>, budget: &'a mut Budget<'b>) -> Self {
        Self {
            layout: case.layout,
            puzzle: case.puzzle,
            edited: case.puzzle.clone(),
            found,
            budget,
        }
    }

    /// Counts the edited puzzle's solutions up to two, and keeps the edit if there is just one.
    fn judge(&mut self, slip: Slip) -> Result<u64, OutOfBudget> {
        let count = trial::count(self.layout, &self.edited, 2, self.budget)?;
        if count == 1 {
            let edited = self.edited.givens.by_cell();
            let changed = edited.filter(|&(cell, &digit)| digit != self.puzzle.givens[cell]);
            let changes: Vec<_> = changed.map(|(cell, &digit)| Change { cell, digit }).collect();
            let chance = chance_of(slip, self.puzzle);
            self.found.keep(Repair { slip, chance, changes, rewrites: Vec::new() });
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
        self.edited.givens[cell] = Digit::BLANK;
        Ok(())
    }

    /// The slips that touch one given. None can apply unless there is a solution without it.
    pub fn try_without(&mut self, cell: Cell) -> Outcome {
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

    pub fn try_swaps(&mut self, cell: Cell) -> Outcome {
        for neighbour in self.puzzle.grid().neighbours(cell) {
            if neighbour > cell && !self.puzzle.givens[neighbour].is_blank() {
                self.start_over();
                self.edited.givens.swap(cell.index(), neighbour.index());
                self.judge(Slip::Swap)?;
            }
        }
        Ok(())
    }

    pub fn try_shifts(&mut self, row: &[Cell], to_left: bool) -> Outcome {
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
}

/// How often such a slip is made, shared among the ways to make it at one given. The shares are
/// round guesses about people.
fn chance_of(slip: Slip, puzzle: &Puzzle) -> f32 {
    let (size, givens) = (puzzle.size() as f32, puzzle.given_count() as f32);
    match slip {
        Slip::WrongDigit => 0.5 / (size - 1.0),
        Slip::WrongCell => 0.2 / 4.0,
        Slip::Swap => 0.1 * givens / (1.0 + 2.0 * givens * givens / (size * size)),
        Slip::ShiftedRun { .. } => 0.05 / 2.0,
        Slip::ShiftedRow { .. } => 0.05 * givens / (2.0 * size),
        Slip::ClippedRow { .. } => 0.05 * givens / (2.0 * size * size),
        Slip::ExtraGiven | Slip::Clue(_) => 0.1 / size,
    }
}
