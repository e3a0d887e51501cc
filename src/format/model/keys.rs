//! The parts that documents and links name by a key: lines, cells, cages and sets of digits.

use super::value::Value;
use super::{alphabet, bad};
use crate::message::Message;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Rules, Symbols, document};

pub fn text<'a>(value: &'a Value, key: &str) -> Result<&'a str, Message> {
    value.text().ok_or_else(|| bad(key))
}

/// The digits of a line in the standard symbols.
pub fn digits(key: &str, line: &str, grid: &Grid) -> Result<Vec<Digit>, Message> {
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
pub fn cells(names: &Value, grid: &Grid) -> Result<Vec<Cell>, Message> {
    names.values().map(|name| document::cell(text(name, "cells")?, grid)).collect()
}

pub fn cage_cells(cage: &Value, grid: &Grid) -> Result<Vec<Cell>, Message> {
    cells(cage.get("cells").ok_or_else(|| bad("cells"))?, grid)
}

/// Adds a cage that may be impossible, but is small enough to draw.
pub fn add_cage(rules: &mut Rules, sum: Option<usize>, cells: Vec<Cell>) -> Result<(), Message> {
    let sum = sum.and_then(|sum| i32::try_from(sum).ok()).ok_or_else(|| bad("sum"))? as u32;
    rules.add_cage(cells, sum)
}

/// The digits of a list, in its order.
pub fn digit_list(list: &Value, size: usize) -> Option<Vec<Digit>> {
    let digit = |value: &Value| value.count().filter(|digit| (1..=size).contains(digit));
    list.list()?.iter().map(|entry| Some(digit(&entry.value)? as Digit)).collect()
}

pub fn digit_set(list: &Value, size: usize) -> Option<DigitSet> {
    Some(digit_list(list, size)?.into_iter().collect())
}
