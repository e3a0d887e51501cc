//! A few givens that cannot all be right.

use super::trial;
use crate::puzzle::{Cell, Layout, Puzzle};
use crate::solve::{Budget, OutOfBudget};

/// Drops each given of an unsolvable puzzle that it stays unsolvable without.
pub fn minimal_core(
    layout: &Layout,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Cell>, OutOfBudget> {
    let mut rest = puzzle.clone();
    let mut core = Vec::new();
    for (cell, &given) in puzzle.givens.iter().enumerate().filter(|&(_, &given)| given != 0) {
        rest.givens[cell] = 0;
        if trial::count(layout, &rest, 1, budget)? > 0 {
            rest.givens[cell] = given;
            core.push(cell);
        }
    }
    Ok(core)
}
