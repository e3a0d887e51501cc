//! Regions and cages, written as the walls between them.

use super::leading_number;
use crate::grid::{ByCell, Cell};

/// The groups of cells that the walls part, in the order of their first cells.
///
/// The inner edges are walked: the upright ones row by row, then the level ones column by column,
/// then one closing wall. `_` is a wall, a letter is so many open edges and then a wall, and a
/// number repeats what stands before it.
pub fn groups(mut text: &str, size: usize) -> Option<Vec<Vec<Cell>>> {
    let half = size * (size - 1);
    let mut is_open = Vec::new();
    while let Some(&sign) = text.as_bytes().first() {
        let (times, rest) = leading_number(text.get(1..)?).unwrap_or((1, &text[1..]));
        for _ in 0..times.min(2 * half + 2) {
            match sign {
                b'_' => is_open.push(false),
                b'z' => is_open.extend([true; 25]),
                b'a'..=b'y' => is_open.extend((b'a'..=sign).map(|_| true).chain([false])),
                _ => return None,
            }
        }
        text = Some(rest).filter(|_| is_open.len() <= 2 * half + 1)?;
    }
    is_open.pop().filter(|&closing| !closing && is_open.len() == 2 * half)?;
    let mut first: Vec<Cell> = Cell::all(size * size).collect();
    for edge in (0..2 * half).filter(|&edge| is_open[edge]) {
        let (line, along) = (edge % half / (size - 1), edge % half % (size - 1));
        let (cell, step) =
            if edge < half { (line * size + along, 1) } else { (along * size + line, size) };
        let (one, other) = (first[cell], first[cell + step]);
        first.iter_mut().filter(|at| **at == one.max(other)).for_each(|at| *at = one.min(other));
    }
    let group = |head| first.cells().filter(|&cell| first[cell] == head).collect();
    Some(first.cells().filter(|&cell| first[cell] == cell).map(group).collect())
}
