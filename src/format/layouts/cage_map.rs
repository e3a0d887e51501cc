//! A grid of labels such as `8*`, and then a grid that gives each cell's cage.

use crate::format::model::keys::clue;
use crate::format::model::{Outcome, ReadCode, alphabet};
use crate::grid::{ByCell, Cell, Digit, GridShape, SIZES};
use crate::puzzle::{Puzzle, Rules};

const SIGNS: [(&str, &str); 4] =
    [("+", "add"), ("-", "subtract"), ("*x", "multiply"), ("/÷:", "divide")];

/// The first square of symbols that falls into connected patches, more than it has rows, and the
/// cells of as many rows before it.
fn grids(text: &str) -> Option<(Vec<&str>, Vec<&str>)> {
    let cells = |line| -> Vec<&str> {
        let words = str::split(line, [' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty());
        match words.collect::<Vec<_>>()[..] {
            [run] => run.split_inclusive(|_| true).collect(),
            ref several => several.to_vec(),
        }
    };
    let rows: Vec<Vec<&str>> =
        text.lines().take(100).map(cells).filter(|row| !row.is_empty()).collect();
    (0..rows.len()).find_map(|top| {
        let size = rows[top].len();
        let square = rows.get(top..top + size).filter(|_| SIZES.contains(&size))?;
        let is_last = top + size == rows.len();
        let labels =
            rows[top.saturating_sub(size)..top].iter().filter(|row| row.len() == size && is_last);
        (square.iter().all(|row| row.len() == size) && is_patchwork(&square.concat(), size))
            .then(|| (labels.flatten().copied().collect(), square.concat()))
    })
}

fn is_patchwork(cells: &[&str], size: usize) -> bool {
    let is_alone = |cell: Cell| cells.iter().filter(|&&other| other == cells[cell]).count() == 1;
    let is_joined = |cell: Cell| {
        GridShape::square(size).neighbours(cell).any(|next| cells[next] == cells[cell])
    };
    let patches = (0..cells.len()).filter(|&cell| !cells[..cell].contains(&cells[cell])).count();
    (size + 1..cells.len() * 3 / 4).contains(&patches)
        && !cells.iter().any(|cell| cell.chars().all(alphabet::is_blank))
        && cells.cells().all(|cell| is_joined(cell) || is_alone(cell))
}

pub fn recognise(text: &str) -> bool {
    grids(text).is_some()
}

pub fn read(text: &str) -> Vec<Outcome> {
    let puzzle = grids(text).and_then(|(labels, map)| calcudoku(&labels, &map));
    vec![puzzle.map(Into::into).ok_or_else(|| ReadCode::LooksLikeCages.message())]
}

/// Only a sign tells a calcudoku from a killer, or its labels from givens.
fn calcudoku(labels: &[&str], map: &[&str]) -> Option<Puzzle> {
    let mut rules = Rules::latin(map.len().isqrt());
    let is_label = |label: &&str| label.starts_with(|c| matches!(c, '1'..='9'));
    for first in map.cells().filter(|&cell| !map[..cell.index()].contains(&map[cell])) {
        let cells: Vec<Cell> = map.cells().filter(|&cell| map[cell] == map[first]).collect();
        let own = cells.iter().filter_map(|cell| labels.get(cell.index()).copied());
        let [label] = own.filter(is_label).collect::<Vec<_>>()[..] else { return None };
        let number = label.trim_end_matches(|c: char| !c.is_ascii_digit());
        let mut cage = clue("calcudoku", cells).ok()?.valued(number.parse().ok()?);
        let sign = &label[number.len()..];
        if !sign.is_empty() {
            cage.kind = Some(SIGNS.iter().find(|known| known.0.contains(sign))?.1);
        }
        rules.add(cage).ok()?;
    }
    (labels.len() == map.len() && rules.constraints.iter().any(|cage| cage.kind.is_some()))
        .then(|| Puzzle::new(rules, vec![Digit::BLANK; map.len()]))
}
