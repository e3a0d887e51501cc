//! Grids as the command shows them, in the symbols that came in.

use crate::format;
use crate::puzzle::{Cell, Digit, Puzzle};

/// Draws `digits` with the puzzle's boxes. Givens are bold, and `marked` cells are inverted.
pub fn grid(puzzle: &Puzzle, digits: &[Digit], marked: &[Cell]) -> String {
    let drawn = format::draw(&puzzle.rules, digits, puzzle.symbols);
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return drawn;
    }
    // Each cell stands between spaces, and every other word has a piece of the frame in it.
    let mut cells = (0..).map(Cell::new);
    let style = |word: &str| {
        let is_cell = !word.is_empty() && !word.contains(['|', '+']);
        match is_cell.then(|| cells.next()).flatten() {
            Some(cell) if marked.contains(&cell) => format!("\x1b[1;7m{word}\x1b[0m"),
            Some(cell) if !puzzle.givens[cell].is_blank() => format!("\x1b[1m{word}\x1b[0m"),
            _ => word.to_owned(),
        }
    };
    drawn.split(' ').map(style).collect::<Vec<_>>().join(" ")
}
