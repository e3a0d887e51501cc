//! A position as a picture, for scripts. The page draws every rule, with the shapes of `www/rules`.
//! This draws those that are made of cells and their edges, and refuses any other by name.

use super::text::WriteCode;
use crate::format::model::Reading;
use crate::message::Message;
use crate::puzzle::{Cell, Digit, Grid, HouseKind, Layout};
use quick_xml::escape::escape;

/// Units in a cell, and round the grid.
const CELL: usize = 60;
const EDGE: usize = 6;
const BLUE: &str = "#1556b8";

/// The givens, the player's digits, and their pencil marks or else the puzzle's own candidates.
pub fn svg(reading: &Reading) -> Result<String, Message> {
    let puzzle = &reading.puzzle;
    let (rules, grid) = (&puzzle.rules, puzzle.grid());
    if let Some(clue) = rules.clues().find(|clue| clue.rule.name != "killer") {
        return Err(WriteCode::CannotDrawRule.message().text("name", clue.rule.name));
    }
    let (width, height) = (grid.width() * CELL + 2 * EDGE, grid.height() * CELL + 2 * EDGE);
    let names = [&puzzle.title, &puzzle.author].into_iter().flatten().map(String::as_str);
    let title: Vec<&str> = names.chain(["Sudoku"]).chain(rules.names()).collect();
    let is_not_xml = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    let title = title.join(" · ").replace(is_not_xml, " ");
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-{EDGE} -{EDGE} {width} {height}\" \
         width=\"{width}\" height=\"{height}\" role=\"img\"><title>{}</title>\
         <rect x=\"-{EDGE}\" y=\"-{EDGE}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\
         <g fill=\"none\" stroke=\"#000\">{}</g>\
         <g font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">{}</g></svg>",
        escape(title),
        lines(reading),
        figures(reading),
    ))
}

/// A cell's top left corner.
fn corner(grid: &Grid, cell: Cell) -> (isize, isize) {
    let (row, column) = grid.position(cell);
    ((column * CELL) as isize, (row * CELL) as isize)
}

fn lines(reading: &Reading) -> String {
    let (rules, grid) = (&reading.puzzle.rules, reading.puzzle.grid());
    let layout = Layout::unchecked(rules);
    let houses = |is: fn(HouseKind) -> bool| layout.houses().iter().filter(move |it| is(it.kind));
    let square = |cell| {
        let (x, y) = corner(grid, cell);
        format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
    };
    // The houses of `disjoint` cover the grid, and have no drawing.
    let is_window = |cells: &&Vec<Cell>| grid.neighbours(cells[0]).any(|it| cells.contains(&it));
    let windows = houses(|kind| kind == HouseKind::Extra).map(|it| &it.cells).filter(is_window);
    let slants = houses(|kind| kind == HouseKind::Slant).map(|house| {
        let ends = [house.cells[0], house.cells[house.cells.len() - 1]];
        let [(x, y), (last_x, last_y)] = ends.map(|cell| corner(grid, cell));
        let side = CELL as isize;
        let shift = if last_x < x { side } else { 0 };
        format!("M{} {y}L{} {}", x + shift, last_x + side - shift, last_y + side)
    });
    let frames = grid.corners().iter().map(|&at| grid.rectangle(at, grid.size(), grid.size()));
    let tiles = houses(HouseKind::is_tile).map(|house| house.cells.clone());
    let paths: [(String, &str); 5] = [
        (
            windows.flatten().map(|&cell| square(cell)).collect(),
            r##"fill="#e0e0e0" stroke="none""##,
        ),
        (slants.collect(), r##"stroke="#b3b3b3" stroke-width="2""##),
        (grid.cells().map(square).collect(), r##"stroke="#454545""##),
        (
            rules.cages().iter().map(|cage| outline(grid, &cage.cells, 5)).collect(),
            r#"stroke-dasharray="4 3""#,
        ),
        (
            frames.chain(tiles).map(|cells| outline(grid, &cells, 0)).collect(),
            r#"stroke-width="4" stroke-linecap="square""#,
        ),
    ];
    let drawn = paths.iter().filter(|(path, _)| !path.is_empty());
    drawn.map(|(path, pen)| format!(r#"<path d="{path}" {pen}/>"#)).collect()
}

/// The edge of a group of cells, drawn `inset` inside it.
fn outline(grid: &Grid, cells: &[Cell], inset: isize) -> String {
    let half = CELL as isize / 2;
    let edge = |cell: Cell, (down, right): (isize, isize)| {
        let has = |down, right| grid.step(cell, down, right).is_some_and(|it| cells.contains(&it));
        let (x, y) = corner(grid, cell);
        let end = |way: isize| {
            let (along_y, along_x) = (right * way, down * way);
            // An edge stops short at an outer corner, and runs on round an inner one.
            let reach = match (has(along_y, along_x), has(along_y + down, along_x + right)) {
                (true, true) => half + inset,
                (true, false) => half,
                (false, _) => half - inset,
            };
            let x = x + half + right * (half - inset) + along_x * reach;
            format!("{x} {}", y + half + down * (half - inset) + along_y * reach)
        };
        (!has(down, right)).then(|| format!("M{}L{}", end(1), end(-1)))
    };
    let sides = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    cells.iter().flat_map(|&cell| sides.map(|side| edge(cell, side))).flatten().collect()
}

fn figures(Reading { puzzle, entries, marks, .. }: &Reading) -> String {
    let (grid, cages) = (puzzle.grid(), puzzle.rules.cages());
    let text = |cell, (across, down): (f64, f64), height: f64, look: &str, text: &str| {
        let (x, y) = corner(grid, cell);
        let (x, y) = (x as f64 + across, y as f64 + down + 0.36 * height);
        format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{height:.1}"{look}>{text}</text>"#)
    };
    let sums = cages.iter().flat_map(|cage| {
        let (first, sum) = (*cage.cells.iter().min()?, cage.sum.to_string());
        let ((x, y), width) = (corner(grid, first), 3 + 8 * sum.len());
        let (x, y) = (x + 3, y + 3);
        let patch = format!(r##"<path d="M{x} {y}h{width}v14h-{width}z" fill="#fff"/>"##);
        Some(patch + &text(first, (3.0 + width as f64 / 2.0, 10.0), 14.0, "", &sum))
    });
    // Where there are sums, the rest leaves room for them.
    let (height, top, span) = if cages.is_empty() { (36.0, 5.0, 50.0) } else { (30.0, 17.0, 36.0) };
    let across = (puzzle.size() - 1).isqrt() + 1;
    let step = span / across as f64;
    let content = |cell: Cell| -> String {
        let (given, entry) =
            (puzzle.givens[cell], entries.as_ref().map_or(Digit::BLANK, |all| all[cell]));
        if !given.is_blank() || !entry.is_blank() {
            let look = if given.is_blank() {
                format!(r#" fill="{BLUE}""#)
            } else {
                r#" font-weight="700""#.into()
            };
            return text(cell, (30.0, 30.0), height, &look, &puzzle.symbols.show(given.max(entry)));
        }
        let small = marks.as_ref().or(puzzle.candidates.as_ref()).map(|sets| sets[cell]);
        let mark = |digit: Digit| {
            let index = digit.index();
            let [x, y] = [index % across, index / across].map(|at| (at as f64 + 0.5) * step);
            text(
                cell,
                (30.0 - span / 2.0 + x, top + y),
                0.85 * step,
                "",
                &puzzle.symbols.show(digit),
            )
        };
        small.into_iter().flat_map(|set| set.iter()).map(mark).collect()
    };
    sums.chain(grid.cells().map(content)).collect()
}
