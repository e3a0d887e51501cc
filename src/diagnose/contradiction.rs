//! A few givens that cannot all be right.

use super::trial;
use crate::puzzle::{ByCell, Cell, Digit, DigitSet, Layout, Puzzle};
use crate::solve::{Budget, OutOfBudget};

/// Drops each given of an unsolvable puzzle that it stays unsolvable without.
pub fn minimal_core(
    layout: &Layout,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Cell>, OutOfBudget> {
    let mut rest = puzzle.clone();
    // Pencil marks under a given must not take its place when it is dropped.
    for (marks, &given) in rest.candidates.iter_mut().flatten().zip(&puzzle.givens) {
        if !given.is_blank() {
            *marks = DigitSet::all(puzzle.size());
        }
    }
    let mut core = Vec::new();
    for (cell, &given) in puzzle.givens.by_cell().filter(|&(_, &given)| !given.is_blank()) {
        rest.givens[cell] = Digit::BLANK;
        if trial::count(layout, &rest, 1, budget)? > 0 {
            rest.givens[cell] = given;
            core.push(cell);
        }
    }
    Ok(core)
}
