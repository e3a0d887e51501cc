//! A few givens and clues that cannot all be right.

use super::{Culprit, trial};
use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{Budget, OutOfBudget};

/// A given by its cell, or a clue by its index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Given(Cell),
    Clue(usize),
}

/// Each try starts from another place, and the smallest set wins. To prove one the smallest of all
/// would take far too long.
const TRIES: usize = 4;
/// A set so small is easy enough to check.
const SMALL_ENOUGH: usize = 3;
/// The work that each try after the first may take.
const WORK_OF_A_RETRY: u64 = 5_000_000;

/// Givens and clues of an unsolvable puzzle that have no solution, and have one without any of them.
pub fn small_core(
    layout: &Layout,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Culprit>, OutOfBudget> {
    let (grid, clues) = (puzzle.grid(), &puzzle.rules.constraints);
    if let Some(cell) = grid.cells().find(|&cell| puzzle.is_ruled_out(cell)) {
        return Ok(vec![Culprit::Given(cell)]);
    }
    let givens = grid.cells().filter(|&cell| !puzzle.givens[cell].is_blank()).map(Part::Given);
    let drawn = (0..clues.len()).filter(|&at| !clues[at].cells.is_empty()).map(Part::Clue);
    let parts: Vec<Part> = givens.chain(drawn).collect();
    let place = |part: Part| match part {
        Part::Given(cell) => grid.position(cell),
        Part::Clue(index) => grid.position(clues[index].cells[0]),
    };
    let mut best = shrink(layout, puzzle, parts.clone(), budget)?;
    for attempt in 1..TRIES {
        if best.len() <= SMALL_ENOUGH {
            break;
        }
        // Parts are dropped in order, so those near one of the best set's are the likeliest to stay.
        let (row, column) = place(best[attempt * (best.len() - 1) / (TRIES - 1)]);
        let mut order = parts.clone();
        order.sort_unstable_by_key(|&part| {
            let (down, right) = (place(part).0.abs_diff(row), place(part).1.abs_diff(column));
            (!(down + right), part)
        });
        let other = budget.lend(WORK_OF_A_RETRY, |budget| shrink(layout, puzzle, order, budget));
        budget.spend(0)?;
        best = other.ok().filter(|other| other.len() < best.len()).unwrap_or(best);
    }
    let culprit = |&part: &Part| match part {
        Part::Given(cell) => Culprit::Given(cell),
        Part::Clue(index) => Culprit::Clue(clues[index].clone()),
    };
    Ok(parts.iter().filter(|part| best.contains(part)).map(culprit).collect())
}

/// Drops each part in turn that the puzzle stays unsolvable without.
fn shrink(
    whole: &Layout,
    puzzle: &Puzzle,
    order: Vec<Part>,
    budget: &mut Budget,
) -> Result<Vec<Part>, OutOfBudget> {
    let mut rest = puzzle.clone();
    // Pencil marks under a given must not take its place when it is dropped.
    for (marks, &given) in rest.candidates.iter_mut().flatten().zip(&puzzle.givens) {
        if !given.is_blank() {
            *marks = DigitSet::all(puzzle.size());
        }
    }
    let mut is_kept = vec![true; puzzle.rules.constraints.len()];
    let mut core = Vec::new();
    for part in order {
        match part {
            Part::Given(cell) => rest.givens[cell] = Digit::BLANK,
            Part::Clue(index) => is_kept[index] = false,
        }
        let is_solvable = match puzzle.rules.has_clues() {
            false => trial::count(whole, &rest, 1, budget)? > 0,
            true => match trial::layout_of_some(&puzzle.rules, &|at| is_kept[at], budget)? {
                Some(layout) => trial::count(&layout, &rest, 1, budget)? > 0,
                None => false,
            },
        };
        if is_solvable {
            match part {
                Part::Given(cell) => rest.givens[cell] = puzzle.givens[cell],
                Part::Clue(index) => is_kept[index] = true,
            }
            core.push(part);
        }
    }
    Ok(core)
}
