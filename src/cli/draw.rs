//! Grids as the command shows them, in the symbols that came in.

use shudu::{Cell, Grid, Puzzle};

/// Draws `digits` with the puzzle's boxes. Givens are bold, and `marked` cells are inverted.
pub fn grid(puzzle: &Puzzle, digits: &Grid, marked: &[Cell]) -> String {
    let drawn = format!("{digits:#}");
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return drawn;
    }
    // Each cell stands between spaces, and every other word has a piece of the frame in it.
    let givens = puzzle.givens();
    let mut cells = givens.iter();
    let mut style = |word: &str| {
        let is_cell = !word.is_empty() && !word.contains(['|', '+']);
        match is_cell.then(|| cells.next()).flatten() {
            Some((cell, _)) if marked.contains(&cell) => format!("\x1b[1;7m{word}\x1b[0m"),
            Some((_, given)) if !given.is_blank() => format!("\x1b[1m{word}\x1b[0m"),
            _ => word.to_owned(),
        }
    };
    let line = |line: &str| line.split(' ').map(&mut style).collect::<Vec<_>>().join(" ");
    drawn.lines().map(line).collect::<Vec<_>>().join("\n")
}
