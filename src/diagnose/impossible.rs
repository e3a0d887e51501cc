//! Clues that no digits can satisfy, whatever the rest of the grid holds.

use super::DiagnoseCode;
use crate::grid::{Cell, DigitSet};
use crate::layout::Condition;
use crate::puzzle::{Flaw, Layout, Rules};

/// This runs on each keystroke, so a clue that takes more guesses is left to the solver.
const MOST_GUESSES: u32 = 300;
/// With more conditions than this, it is a rule of the whole grid.
const MOST_CONDITIONS: usize = 120;

pub fn impossible_clues(layout: &Layout, rules: &Rules) -> Vec<Flaw> {
    let clues = layout.conditions().chunk_by(|one, next| one.origin.clue == next.origin.clue);
    let flaw = |conditions: &[Condition]| {
        let mut cells: Vec<Cell> = Vec::new();
        for &cell in conditions.iter().flat_map(|condition| &condition.cells) {
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
        let anything = vec![DigitSet::all(layout.size()); layout.cell_count()];
        let mut trial = Trial { layout, conditions, cells: &cells, guesses_left: MOST_GUESSES };
        if trial.may_hold(anything, 0) {
            return None;
        }
        let phrase = conditions[0].origin.clue.clone();
        let clue = rules.constraints.iter().position(|it| it.phrase(&rules.grid) == phrase);
        Some(Flaw {
            message: DiagnoseCode::ClueImpossible.message().nested("clue", phrase),
            cells,
            clue,
        })
    };
    clues.filter(|conditions| conditions.len() <= MOST_CONDITIONS).filter_map(flaw).collect()
}

struct Trial<'a> {
    layout: &'a Layout,
    conditions: &'a [Condition],
    cells: &'a [Cell],
    guesses_left: u32,
}

impl Trial<'_> {
    /// False only if it is proved that the cells, of which some are `filled`, cannot all be.
    fn may_hold(&mut self, mut candidates: Vec<DigitSet>, filled: usize) -> bool {
        for condition in self.conditions {
            let mut own: Vec<_> = condition.cells.iter().map(|&cell| candidates[cell]).collect();
            if own.iter().any(|digits| digits.is_empty()) {
                return false;
            }
            condition.narrow(&mut own);
            condition.cells.iter().zip(own).for_each(|(&cell, left)| candidates[cell] &= left);
        }
        if self.cells.iter().any(|&cell| candidates[cell].is_empty()) {
            return false;
        }
        let Some(&cell) = self.cells.get(filled) else { return true };
        candidates[cell].iter().any(|digit| {
            let (mut next, only) = (candidates.clone(), DigitSet::only(digit));
            self.layout.peers(cell).iter().for_each(|&peer| next[peer] -= only);
            next[cell] = only;
            self.guesses_left = self.guesses_left.saturating_sub(1);
            self.guesses_left == 0 || self.may_hold(next, filled + 1)
        })
    }
}
