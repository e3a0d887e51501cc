//! The items that stand for a rule of Shudu's.

use super::{Item, pair_table};
use crate::format::model::keys::{self, add_line, clue};
use crate::format::model::unsupported;
use crate::grid::{Cell, Digit, GridShape};
use crate::message::Message;
use crate::puzzle::{Constraint, Rules};

const SWITCHES: [(&str, &str); 7] = [
    ("Windoku", "windoku"),
    ("DisjointSets", "disjoint"),
    ("AntiKnight", "anti-knight"),
    ("AntiKing", "anti-king"),
    ("AntiConsecutive", "non-consecutive"),
    ("StrictKropki", "kropki-negative"),
    ("StrictXV", "xv-negative"),
];

/// Items that are a path, perhaps after a number.
const LINES: [(&str, &str); 11] = [
    ("Thermo", "thermo"),
    ("DoubleArrow", "double-arrow"),
    ("RegionSumLine", "region-sum"),
    ("Zipper", "zipper"),
    ("Whisper", "whispers"),
    ("Renban", "renban"),
    ("Palindrome", "palindrome"),
    ("Between", "between"),
    ("Lockout", "lockout"),
    ("Entropic", "entropic"),
    ("Modular", "modular"),
];

/// Items that mark every two neighbours among their cells, each with its kind.
const EDGES: [(&str, (&str, Option<&str>)); 5] = [
    ("WhiteDot", ("kropki", Some("white"))),
    ("BlackDot", ("kropki", Some("black"))),
    ("X", ("xv", Some("x"))),
    ("V", ("xv", Some("v"))),
    ("GreaterThan", ("greater-than", None)),
];

fn among<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|row| row.0 == name).map(|row| row.1)
}

pub fn add(item: &Item, rules: &mut Rules) -> Result<(), Message> {
    let (grid, arguments) = (&rules.grid.clone(), &item.arguments[..]);
    let first = arguments.first().copied().unwrap_or_default();
    let leading = first.parse::<u32>().ok();
    let number = || leading.ok_or_else(|| item.damaged());
    let after_first = arguments.get(1..).unwrap_or_default();
    let cells = || item.cells(if leading.is_some() { after_first } else { arguments }, grid);
    if let Some(rule) = among(&SWITCHES, item.name) {
        return rules.add_named(rule);
    } else if let Some(rule) = among(&LINES, item.name) {
        // Old text leaves out the gap of 5, in any size.
        return add_line(rules, rule, cells()?, leading.or((rule == "whispers").then_some(5)));
    } else if let Some((rule, kind)) = among(&EDGES, item.name) {
        let pairs = neighbours_among(&cells()?, grid);
        pairs.first().ok_or_else(|| item.damaged())?;
        return pairs
            .into_iter()
            .try_for_each(|pair| rules.add(Constraint { kind, ..clue(rule, pair)? }));
    }
    match item.name {
        "Cage" => rules.add_overlapping_cage(cells()?, Some(number()?).filter(|&sum| sum > 0)),
        "Sum" if leading.is_some() => rules.add(clue("sum", cells()?)?.valued(number()?)),
        "AllDifferent" if arguments.len() == grid.size() => {
            rules.add(clue("extra-region", cells()?)?)
        }
        "AllDifferent" => rules.add_overlapping_cage(cells()?, None),
        "Arrow" | "PillArrow" => {
            let (cells, length) =
                (cells()?, if item.name == "Arrow" { 1 } else { number()? as usize });
            let (head, shaft) = cells.split_at_checked(length).ok_or_else(|| item.damaged())?;
            keys::add_arrow(rules, head.to_vec(), shaft)
        }
        "LittleKiller" => {
            let slant = cells()?.first().and_then(|&first| slant(first, grid));
            rules
                .add(clue("little-killer", slant.ok_or_else(|| item.damaged())?)?.valued(number()?))
        }
        "Sandwich" => {
            add_from_margin(item, "sandwich", after_first.first().unwrap_or(&""), &[first], rules)
        }
        "XSum" => add_from_margin(item, "x-sums", first, after_first, rules),
        "Skyscraper" => add_from_margin(item, "skyscraper", first, after_first, rules),
        "Quad" => {
            let corner = *item.cells(&[first], grid)?.first().ok_or_else(|| item.damaged())?;
            let digits =
                after_first.iter().map(|digit| digit.parse::<Digit>().map_err(|_| item.damaged()));
            let ring = clue("quadruple", grid.rectangle(grid.position(corner), 2, 2))?;
            rules.add(Constraint { digits: digits.collect::<Result<_, _>>()?, ..ring })
        }
        "Indexing" => {
            let kind =
                among(&[("C", "column"), ("R", "row")], first).ok_or_else(|| item.damaged())?;
            rules.add(clue("indexing", item.cells(after_first, grid)?)?.of_kind(kind))
        }
        // Larger parts may hold their digits in any order, which is no clone.
        "SameValues" if leading == Some(after_first.len() as u32) => {
            cells()?.windows(2).try_for_each(|pair| rules.add(clue("clone", pair.to_vec())?))
        }
        "Pair" | "Binary" => pair_table::add(item, false, rules),
        "PairX" | "BinaryX" => pair_table::add(item, true, rules),
        name => Err(unsupported(name)),
    }
}

/// Every two of the cells that share a side, the earlier first.
fn neighbours_among(cells: &[Cell], grid: &GridShape) -> Vec<Vec<Cell>> {
    let later = |at: usize| {
        let beside = grid.neighbours(cells[at]).filter(move |other| cells[at..].contains(other));
        beside.map(move |other| vec![cells[at], other])
    };
    (0..cells.len().min(grid.cell_count())).flat_map(later).collect()
}

/// The diagonal that starts in a cell on the rim. Each side has its own way.
fn slant(first: Cell, grid: &GridShape) -> Option<Vec<Cell>> {
    let last = grid.size() - 1;
    let step = match grid.position(first) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (_, column) if column == last => (-1, -1),
        (row, _) if row == last => (-1, 1),
        _ => return None,
    };
    Some(keys::ray(grid, first, step))
}

/// Adds the clues at the near end and the far end of a line such as `C2`. Either may be empty.
fn add_from_margin(
    item: &Item,
    rule: &str,
    line: &str,
    values: &[&str],
    rules: &mut Rules,
) -> Result<(), Message> {
    let (corner, step) = match line.split_at_checked(1) {
        Some(("R" | "r", row)) => (format!("R{row}C1"), (0, 1)),
        Some(("C" | "c", column)) => (format!("R1C{column}"), (1, 0)),
        _ => return Err(item.damaged()),
    };
    let first = super::cell(&corner, &rules.grid).filter(|_| values.len() <= 2);
    let mut cells = keys::ray(&rules.grid, first.ok_or_else(|| item.damaged())?, step);
    for value in values {
        if !value.is_empty() {
            rules.add(
                clue(rule, cells.clone())?.valued(value.parse().map_err(|_| item.damaged())?),
            )?;
        }
        cells.reverse();
    }
    Ok(())
}
