//! Grids as the command shows them, in the symbols that came in.

use crate::puzzle::{Boxes, Cell, Digit, Puzzle};

/// Draws `digits` with the puzzle's boxes. Givens are bold, and `marked` cells are inverted.
pub fn grid(puzzle: &Puzzle, digits: &[Digit], marked: &[Cell]) -> String {
    let size = puzzle.size();
    let (height, width) = match puzzle.rules.boxes {
        Boxes::Shape { height, width } => (height, width),
        Boxes::None | Boxes::Regions(_) => (size, size),
    };
    let cell_width = puzzle.symbols.show(size as Digit).len();
    let rule = |left: char, middle: &str, right: char| {
        let across = "─".repeat(width * (cell_width + 1) + 1);
        format!("{left}{}{right}", vec![across; size / width].join(middle))
    };
    let styled = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let cell = |cell: Cell| {
        let text = format!("{:>cell_width$}", puzzle.symbols.show(digits[cell]));
        match (styled, marked.contains(&cell), puzzle.givens[cell] != 0) {
            (true, true, _) => format!("\x1b[1;7m{text}\x1b[0m"),
            (true, false, true) => format!("\x1b[1m{text}\x1b[0m"),
            _ => text,
        }
    };
    let mut lines = vec![rule('┌', "┬", '┐')];
    for row in 0..size {
        if row > 0 && row % height == 0 {
            lines.push(rule('├', "┼", '┤'));
        }
        let cells: Vec<String> = (row * size..(row + 1) * size).map(cell).collect();
        let boxes: Vec<String> = cells.chunks(width).map(|cells| cells.join(" ")).collect();
        lines.push(format!("│ {} │", boxes.join(" │ ")));
    }
    lines.push(rule('└', "┴", '┘'));
    lines.join("\n")
}
