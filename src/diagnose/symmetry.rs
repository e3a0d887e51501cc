//! Setters like to lay out their givens symmetrically, and a slip often spoils that.

use crate::grid::{Cell, GridShape};
use crate::puzzle::Puzzle;

/// The half turn, by far the commonest, and then the four mirrors.
const SYMMETRIES: usize = 5;

fn image(symmetry: usize, cell: Cell, grid: &GridShape) -> Option<Cell> {
    let (row, column) = grid.position(cell);
    let (up, back) = (grid.height() - 1 - row, grid.width() - 1 - column);
    let (row, column) =
        [(up, back), (row, back), (up, column), (column, row), (back, up)][symmetry];
    grid.cell_at(row, column)
}

/// For each symmetry that the grid has, the blanks that stand opposite a given.
fn gaps(puzzle: &Puzzle) -> impl Iterator<Item = Vec<Cell>> {
    let (givens, grid) = (&puzzle.givens, puzzle.grid());
    (0..SYMMETRIES).filter_map(move |symmetry| {
        let mut gaps = Vec::new();
        for cell in grid.cells() {
            if !givens[image(symmetry, cell, grid)?].is_blank() && givens[cell].is_blank() {
                gaps.push(cell);
            }
        }
        Some(gaps)
    })
}

pub fn is_symmetric(puzzle: &Puzzle) -> bool {
    gaps(puzzle).any(|gaps| gaps.is_empty())
}

/// The one blank that a symmetric pattern lacks.
pub fn missing_given(puzzle: &Puzzle) -> Option<Cell> {
    // A handful of givens is often nearly symmetric by chance.
    let enough = puzzle.given_count() >= puzzle.givens.len() / 6;
    gaps(puzzle).find(|gaps| enough && gaps.len() == 1).map(|gaps| gaps[0])
}
