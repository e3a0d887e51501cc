//! The parts that documents and links name by a key: lines, cells and digits, and the clues
//! that several programs write alike.

use super::value::Value;
use super::{alphabet, bad};
use crate::grid::{Cell, Digit, DigitSet, GridShape, Symbols};
use crate::message::Message;
pub use crate::puzzle::document::cell;
use crate::puzzle::{Boxes, Constraint, Rules, document};
use crate::rules;

pub fn text<'a>(value: &'a Value, key: &str) -> Result<&'a str, Message> {
    value.text().ok_or_else(|| bad(key))
}

/// The digits of a line in the standard symbols.
pub fn digits(key: &str, line: &str, grid: &GridShape) -> Result<Vec<Digit>, Message> {
    document::check_length(key, line.chars().count(), grid)?;
    let size = grid.size();
    if grid.is_square() {
        return Ok(alphabet::from_characters(line, size, Some(Symbols::Standard))?.givens);
    }
    let digit = |symbol| {
        alphabet::value(symbol, size, Symbols::Standard).filter(|&d| usize::from(d) <= size)
    };
    line.chars().map(digit).collect::<Option<_>>().ok_or_else(|| bad(key))
}

/// The cells that a list names.
pub fn cells(names: &Value, grid: &GridShape) -> Result<Vec<Cell>, Message> {
    names.values().map(|name| cell(text(name, "cells")?, grid)).collect()
}

/// A constraint of the rule that has this name.
pub fn clue(rule: &str, cells: Vec<Cell>) -> Result<Constraint, Message> {
    Ok(Constraint::new(rules::find(rule)?, cells))
}

/// Adds a line, with its value unless that is the usual one. A line of one cell says nothing.
pub fn add_line(
    rules: &mut Rules,
    rule: &str,
    path: Vec<Cell>,
    value: Option<u32>,
) -> Result<(), Message> {
    let usual = match rule {
        "whispers" => Some(rules.size().div_ceil(2) as u32),
        "lockout" => Some(4),
        "modular" => Some(3),
        _ => None,
    };
    let line = Constraint { value: value.filter(|_| value != usual), ..clue(rule, path)? };
    if line.cells.len() < 2 { Ok(()) } else { rules.add(line) }
}

/// Adds an arrow from a circle, or from a pill whose cells come in any order.
pub fn add_arrow(rules: &mut Rules, mut head: Vec<Cell>, shaft: &[Cell]) -> Result<(), Message> {
    head.sort_unstable();
    let cells = [&head, shaft].concat();
    match head.len() {
        _ if shaft.is_empty() => Ok(()),
        1 => rules.add(clue("arrow", cells)?),
        length => rules.add(clue("pill-arrow", cells)?.valued(length as u32)),
    }
}

/// Adds a cell to those that bear a mark.
pub fn add_mark(
    rules: &mut Rules,
    rule: &str,
    kind: Option<&'static str>,
    cell: Cell,
) -> Result<(), Message> {
    match rules.constraints.iter_mut().find(|marks| marks.rule.name == rule && marks.kind == kind) {
        Some(marks) => marks.cells.extend((!marks.cells.contains(&cell)).then_some(cell)),
        None => rules.add(Constraint { kind, ..clue(rule, vec![cell])? })?,
    }
    Ok(())
}

pub fn add_diagonals(rules: &mut Rules, rising: bool, falling: bool) -> Result<(), Message> {
    match (rising, falling) {
        (false, false) => Ok(()),
        (true, true) => rules.add_named("diagonal"),
        _ => rules.add(clue("one-diagonal", Vec::new())?.of_kind(if rising {
            "rising"
        } else {
            "falling"
        })),
    }
}

/// The boxes that are these groups of cells, which have to cover the grid.
pub fn boxes_of(groups: &[Vec<Cell>], size: usize) -> Boxes {
    let region = |cell| groups.iter().take_while(|group| !group.contains(&cell)).count() as u8;
    Boxes::from_regions(Cell::all(size * size).map(region).collect(), size)
}

/// The cells from the first to the edge of the grid, by a step down and to the right.
pub fn ray(grid: &GridShape, first: Cell, (down, right): (isize, isize)) -> Vec<Cell> {
    std::iter::successors(Some(first), |&cell| grid.step(cell, down, right)).collect()
}

/// The digits of a list, in its order.
pub fn digit_list(list: &Value, size: usize) -> Option<Vec<Digit>> {
    let digit = |value: &Value| value.count().filter(|digit| (1..=size).contains(digit));
    list.list()?.iter().map(|entry| Some(Digit::new(digit(&entry.value)? as u8))).collect()
}

pub fn digit_set(list: &Value, size: usize) -> Option<DigitSet> {
    Some(digit_list(list, size)?.into_iter().collect())
}
