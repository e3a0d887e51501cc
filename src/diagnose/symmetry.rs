//! Setters like to lay out their givens symmetrically, and a slip often spoils that.

use crate::puzzle::{Cell, Digit};

/// The half turn, by far the commonest, and then the four mirrors.
const SYMMETRIES: usize = 5;

fn image(symmetry: usize, cell: Cell, size: usize) -> Cell {
    let (row, column) = (cell / size, cell % size);
    let (up, back) = (size - 1 - row, size - 1 - column);
    let (row, column) =
        [(up, back), (row, back), (up, column), (column, row), (back, up)][symmetry];
    row * size + column
}

/// For each symmetry, the blanks that stand opposite a given.
fn gaps(givens: &[Digit]) -> impl Iterator<Item = Vec<Cell>> {
    let size = givens.len().isqrt();
    (0..SYMMETRIES).map(move |symmetry| {
        let is_gap = |&cell: &Cell| givens[cell] == 0 && givens[image(symmetry, cell, size)] != 0;
        (0..givens.len()).filter(is_gap).collect()
    })
}

pub fn is_symmetric(givens: &[Digit]) -> bool {
    gaps(givens).any(|gaps| gaps.is_empty())
}

/// The one blank that a symmetric pattern lacks.
pub fn missing_given(givens: &[Digit]) -> Option<Cell> {
    // A handful of givens is often nearly symmetric by chance.
    let enough = givens.iter().filter(|&&given| given != 0).count() >= givens.len() / 6;
    gaps(givens).find(|gaps| enough && gaps.len() == 1).map(|gaps| gaps[0])
}
