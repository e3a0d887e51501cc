//! The clues that a puzzle could do without.

use super::trial;
use crate::grid::Digit;
use crate::puzzle::{Constraint, Puzzle};
use crate::solve::{Budget, OutOfBudget};

/// The clues of a puzzle with one solution that could each go alone, and leave only that one.
pub fn redundant_clues<'a>(
    puzzle: &'a Puzzle,
    solution: &[Digit],
    budget: &mut Budget,
) -> Result<Vec<&'a Constraint>, OutOfBudget> {
    let mut redundant = Vec::new();
    for (index, clue) in puzzle.rules.constraints.iter().enumerate() {
        let mut rest = puzzle.clone();
        rest.rules.constraints.remove(index);
        if !clue.cells.is_empty()
            && let Some(layout) = trial::layout_of_some(&rest.rules, &|_| true, budget)?
            // Where all dots are given, one that goes forbids what it asked for.
            && layout.is_solution(solution)
            && trial::count(&layout, &rest, 2, budget)? == 1
        {
            redundant.push(clue);
        }
    }
    Ok(redundant)
}
