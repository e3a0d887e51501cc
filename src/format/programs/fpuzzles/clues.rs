//! The rule keys of f-puzzles, and the constraints that their entries stand for.

use crate::format::model::keys::{self, add_line, clue};
use crate::format::model::value::{Entry, Value};
use crate::format::model::words::is_among;
use crate::format::model::{Reading, bad, unsupported};
use crate::grid::{Cell, Digit, GridShape};
use crate::infer::joined;
use crate::message::Message;

/// How the entries under a key are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// `lines`, each a path of its own.
    Lines,
    /// `lines` that make one set of cells wherever they meet.
    Branches,
    /// `cells`, perhaps with a `value`.
    Cells,
    /// One `cell`.
    Cell,
    /// A `cell` in the margin, and the `value` for its row or column.
    Margin,
    Cage,
    Arrow,
    Slant,
    Xv,
    Quadruple,
    Clone,
}

/// A key, its shape, and Shudu's rule with its kind.
pub type Key = (&'static str, Shape, &'static str, Option<&'static str>);

pub const KEYS: &[Key] = &[
    ("killercage", Shape::Cage, "killer", None),
    ("extraregion", Shape::Cells, "extra-region", None),
    ("arrow", Shape::Arrow, "arrow", None),
    ("littlekillersum", Shape::Slant, "little-killer", None),
    ("sandwichsum", Shape::Margin, "sandwich", None),
    ("xsum", Shape::Margin, "x-sums", None),
    ("skyscraper", Shape::Margin, "skyscraper", None),
    ("thermometer", Shape::Lines, "thermo", None),
    ("slowthermometer", Shape::Lines, "slow-thermo", None),
    ("doublearrow", Shape::Lines, "double-arrow", None),
    ("regionsumline", Shape::Lines, "region-sum", None),
    ("zipperline", Shape::Lines, "zipper", None),
    ("whispers", Shape::Lines, "whispers", None),
    ("palindrome", Shape::Lines, "palindrome", None),
    ("betweenline", Shape::Lines, "between", None),
    ("lockout", Shape::Lines, "lockout", None),
    ("entropicline", Shape::Lines, "entropic", None),
    ("modularline", Shape::Lines, "modular", None),
    ("parityline", Shape::Lines, "parity", None),
    ("renban", Shape::Branches, "renban", None),
    ("nabner", Shape::Branches, "nabner", None),
    ("difference", Shape::Cells, "kropki", Some("white")),
    ("ratio", Shape::Cells, "kropki", Some("black")),
    ("xv", Shape::Xv, "xv", None),
    ("quadruple", Shape::Quadruple, "quadruple", None),
    ("clone", Shape::Clone, "clone", None),
    ("maximum", Shape::Cell, "fortress", Some("maximum")),
    ("minimum", Shape::Cell, "fortress", Some("minimum")),
    ("odd", Shape::Cell, "odd-even", Some("odd")),
    ("even", Shape::Cell, "odd-even", Some("even")),
    ("columnindexer", Shape::Cells, "indexing", Some("column")),
    ("rowindexer", Shape::Cells, "indexing", Some("row")),
];

/// The ways that a little killer points, each with its step down and to the right.
pub const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// An entry's own parts, and those that only say how it looks.
const PARTS: &str = "cell cells lines value values cloneCells direction \
                     baseC outlineC fontC width height size angle isNewConstraint fromConstraint";

/// Adds the constraints of one entry.
pub fn add(
    reading: &mut Reading,
    &(key, shape, rule, kind): &Key,
    entry: &Value,
) -> Result<(), Message> {
    let grid = &reading.puzzle.grid().clone();
    if !entry.has_keys() && !entry.is_unset() {
        return Err(bad(key));
    }
    let is_strange = |part: &Entry| !part.value.is_unset() && !is_among(&part.key, PARTS);
    let value =
        entry.get("value").filter(|value| value.text().is_none_or(|text| !text.trim().is_empty()));
    let number = value.and_then(|value| u32::try_from(value.count()?).ok());
    // A clue such as `<10` says something that Shudu cannot follow.
    if entry.entries().iter().any(is_strange)
        || value.is_some() && number.is_none() && shape != Shape::Xv
    {
        reading.leave_unread(key);
    }
    let rules = &mut reading.puzzle.rules;
    let cells = |name| entry.get(name).map_or(Ok(Vec::new()), |list| keys::cells(list, grid));
    let lines =
        || entry.each("lines").map(|line| keys::cells(line, grid)).collect::<Result<Vec<_>, _>>();
    let cell = || entry.get("cell").and_then(Value::text).ok_or_else(|| bad(key));
    let mut found = clue(rule, Vec::new())?;
    found.kind = kind;
    match shape {
        Shape::Lines => {
            return lines()?.into_iter().try_for_each(|path| add_line(rules, rule, path, number));
        }
        Shape::Branches => {
            return joined(lines()?)
                .into_iter()
                .try_for_each(|set| add_line(rules, rule, set, None));
        }
        Shape::Arrow => {
            let head = cells("cells")?;
            return lines()?.into_iter().try_for_each(|line| {
                // Each line starts within the circle.
                let start = usize::from(line.first().is_some_and(|first| head.contains(first)));
                keys::add_arrow(rules, head.clone(), &line[start..])
            });
        }
        Shape::Cage if entry.get("cells").is_none() => return Ok(()),
        Shape::Cage => {
            return rules.add_overlapping_cage(cells("cells")?, number.filter(|&sum| sum > 0));
        }
        Shape::Cells => {
            found.cells = cells("cells")?;
            found.value = number
                .filter(|&number| rule == "kropki" && number != if key == "ratio" { 2 } else { 1 });
        }
        Shape::Cell => return keys::add_mark(rules, rule, kind, keys::cell(cell()?, grid)?),
        Shape::Margin | Shape::Slant if number.is_none() => return Ok(()),
        Shape::Margin => {
            (found.cells, found.value) =
                (from_margin(cell()?, None, grid).ok_or_else(|| bad(key))?, number)
        }
        Shape::Slant => {
            let name = entry.get("direction").and_then(Value::text);
            let step = DIRECTIONS.iter().find(|way| Some(way.0) == name).map(|way| way.1);
            found.value = number;
            found.cells = match step.zip(cell().ok()) {
                Some((step, cell)) => {
                    from_margin(cell, Some(step), grid).ok_or_else(|| bad(key))?
                }
                None => cells("cells")?,
            };
        }
        Shape::Xv => {
            let Some(letter) = value else { return Ok(()) };
            let kind = ["x", "v"]
                .into_iter()
                .find(|kind| letter.text().is_some_and(|text| is_among(text, kind)));
            (found.cells, found.kind) =
                (cells("cells")?, Some(kind.ok_or_else(|| unsupported("xv"))?));
        }
        Shape::Quadruple => {
            let Some(list) = entry.get("values") else { return Ok(()) };
            let digits: Vec<Digit> = keys::digit_list(list, grid.size()).ok_or_else(|| bad(key))?;
            (found.cells, found.digits) = (cells("cells")?, digits);
        }
        Shape::Clone => {
            let shapes = [cells("cells")?, cells("cloneCells")?];
            found.cells = (shapes[0].len() == shapes[1].len())
                .then(|| shapes.concat())
                .ok_or_else(|| bad(key))?;
        }
    }
    if found.cells.is_empty() { Ok(()) } else { rules.add(found) }
}

/// The cells that a clue in the margin looks along: straight in, unless a step is given.
fn from_margin(name: &str, step: Option<(isize, isize)>, grid: &GridShape) -> Option<Vec<Cell>> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let (row, column): (usize, usize) = (row.parse().ok()?, column.parse().ok()?);
    let inwards = |line: usize| isize::from(line == 0) - isize::from(line == grid.size() + 1);
    let (down, right) = step.unwrap_or((inwards(row), inwards(column)));
    let first =
        grid.cell_at(row.checked_add_signed(down - 1)?, column.checked_add_signed(right - 1)?)?;
    ((down, right) != (0, 0)).then(|| keys::ray(grid, first, (down, right)))
}
