//! Searches whose only outcomes are an answer and an error, so that `?` can end a diagnosis.

use crate::grid::ByCell;
use crate::layout::Primitive;
use crate::puzzle::{Layout, Puzzle, Rules};
use crate::solve::{self, Budget, End, Goal, OutOfBudget};

/// How many solutions the puzzle has, up to `limit`.
pub fn count(
    layout: &Layout,
    puzzle: &Puzzle,
    limit: u64,
    budget: &mut Budget,
) -> Result<u64, OutOfBudget> {
    budget.spend(layout.cell_count() as u64)?;
    // Most edits that are tried make a clash, and this is far cheaper than setting up a search.
    let givens = &puzzle.givens;
    let repeated = |cell| layout.peers(cell).iter().any(|&peer| givens[peer] == givens[cell]);
    if givens.cells().any(|cell| !givens[cell].is_blank() && repeated(cell)) {
        return Ok(0);
    }
    let found = solve::search(layout, &puzzle.starting_candidates(), Goal::count(limit), budget);
    if found.end == End::OutOfBudget { Err(OutOfBudget) } else { Ok(found.count) }
}

/// The layout of the constraints with some indexes, unless they have a flaw and so no solution.
pub fn layout_of_some(
    rules: &Rules,
    is_kept: &dyn Fn(usize) -> bool,
    budget: &mut Budget,
) -> Result<Option<Layout>, OutOfBudget> {
    budget.spend((rules.cell_count().pow(2) / 8 + 100 * rules.constraints.len()) as u64)?;
    let (mut kept, mut indexes) = (rules.clone(), 0..);
    kept.constraints.retain(|_| indexes.next().is_some_and(is_kept));
    if !kept.flaws().is_empty() {
        return Ok(None);
    }
    paid_for(Layout::of_some(rules, is_kept).ok_or(OutOfBudget)?, budget).map(Some)
}

/// Pays for a layout's sequences, which are all that is slow to compile.
pub fn paid_for(layout: Layout, budget: &mut Budget) -> Result<Layout, OutOfBudget> {
    let sequences =
        layout.conditions().iter().filter(|it| matches!(it.primitive, Primitive::Sequence(_)));
    budget.spend((sequences.count() * layout.size().pow(4)) as u64)?;
    Ok(layout)
}
