//! The puzzle document, which holds all that a line cannot.

use crate::format::model::value::{Value, is_among};
use crate::format::model::{ReadCode, alphabet, excerpt};
use crate::message::Message;
pub use crate::puzzle::document::{DocumentCage, VERSION};
use crate::puzzle::{Boxes, Cell, Digit, DigitSet, Grid, Puzzle, Rules, Symbols};

const KEYS: &str = "version size givens rules regions cages symbols candidates";
/// Keys that describe a puzzle and cannot change its solutions.
const REMARKS: &str = "title name author setter source url date id comment description license \
                       level difficulty rating solution $schema";

pub fn read(document: &Value) -> Result<Puzzle, Message> {
    let required = |key| document.get(key).ok_or_else(|| about(ReadCode::MissingKey, key));
    check_version(required("version")?.count())?;
    check_keys(document)?;
    let size = Rules::check_size(required("size")?.count().ok_or_else(|| bad("size"))?)?;
    let givens = digits("givens", text(required("givens")?, "givens")?, size)?;
    let mut puzzle = Puzzle::new(Rules::classic(size), givens);
    if let Some(rules) = document.get("rules") {
        puzzle.rules.add_named(&rule_names(rules)?)?;
    }
    if let Some(letters) = document.get("regions") {
        puzzle.rules.boxes = regions(text(letters, "regions")?, size)?;
    }
    if let Some(cages) = document.get("cages") {
        for cage in cages.list().ok_or_else(|| bad("cages"))? {
            read_cage(&cage.value, &mut puzzle.rules)?;
        }
    }
    if let Some(name) = document.get("symbols") {
        puzzle.symbols = Symbols::named(excerpt(text(name, "symbols")?))?;
    }
    if let Some(sets) = document.get("candidates") {
        puzzle.candidates = Some(candidates(sets, size)?);
    }
    Ok(puzzle)
}

/// A message about one key.
pub fn about(code: ReadCode, key: &str) -> Message {
    code.message().text("key", excerpt(key))
}

/// The error for a key whose value has the wrong form.
pub fn bad(key: &str) -> Message {
    crate::puzzle::document::bad_key(excerpt(key))
}

fn text<'a>(value: &'a Value, key: &str) -> Result<&'a str, Message> {
    value.text().ok_or_else(|| bad(key))
}

pub fn check_version(version: Option<usize>) -> Result<(), Message> {
    match version {
        Some(VERSION) => Ok(()),
        Some(0) | None => Err(bad("version")),
        Some(later) => Err(ReadCode::LaterVersion.message().number("version", later)),
    }
}

fn check_keys(document: &Value) -> Result<(), Message> {
    let entries = document.entries();
    for (index, entry) in entries.iter().enumerate() {
        if entry.key.is_empty() {
            return Err(ReadCode::BrokenDocument.message());
        } else if !is_among(&entry.key, KEYS) && !is_among(&entry.key, REMARKS) {
            return Err(about(ReadCode::UnknownKey, &entry.key));
        } else if entries[..index].iter().any(|other| other.key.eq_ignore_ascii_case(&entry.key)) {
            return Err(about(ReadCode::RepeatedKey, &entry.key));
        }
    }
    Ok(())
}

pub fn check_length(key: &str, found: usize, size: usize) -> Result<(), Message> {
    crate::puzzle::document::check_length(key, found, &Grid::square(size))
}

/// The digits of a line in the standard symbols.
pub fn digits(key: &str, line: &str, size: usize) -> Result<Vec<Digit>, Message> {
    check_length(key, line.chars().count(), size)?;
    Ok(alphabet::from_characters(line, size, Some(Symbols::Standard))?.givens)
}

pub fn rule_names(rules: &Value) -> Result<String, Message> {
    let Some(list) = rules.list() else { return Ok(text(rules, "rules")?.to_owned()) };
    let mut names = String::new();
    for entry in list {
        names +=
            if entry.key.is_empty() { text(&entry.value, "rules")? } else { Err(bad("rules"))? };
        names.push(',');
    }
    Ok(names)
}

pub fn regions(letters: &str, size: usize) -> Result<Boxes, Message> {
    crate::puzzle::document::regions(letters, &Grid::square(size))
}

fn read_cage(cage: &Value, rules: &mut Rules) -> Result<(), Message> {
    if let Some(other) = cage.entries().iter().find(|entry| !is_among(&entry.key, "sum cells")) {
        let keyless = other.key.is_empty();
        return Err(if keyless { bad("cages") } else { about(ReadCode::UnknownKey, &other.key) });
    }
    add_cage(rules, cage.get("sum").and_then(Value::count), cage_cells(cage, rules.size())?)
}

pub fn cage_cells(cage: &Value, size: usize) -> Result<Vec<Cell>, Message> {
    let names = cage.get("cells").map_or(&[][..], Value::entries);
    names.iter().map(|name| cell(text(&name.value, "cells")?, size)).collect()
}

pub fn cell(name: &str, size: usize) -> Result<Cell, Message> {
    crate::puzzle::document::cell(name, &Grid::square(size))
}

/// Adds a cage that may be impossible, but is small enough to draw.
pub fn add_cage(rules: &mut Rules, sum: Option<usize>, cells: Vec<Cell>) -> Result<(), Message> {
    let sum = sum.and_then(|sum| i32::try_from(sum).ok()).ok_or_else(|| bad("sum"))? as u32;
    let most = rules.cell_count();
    if !(1..=most).contains(&cells.len()) || rules.of(&crate::rules::killer::RULE).count() == most {
        return Err(bad("cages"));
    }
    rules.add_cage(cells, sum)
}

fn candidates(sets: &Value, size: usize) -> Result<Vec<DigitSet>, Message> {
    check_length("candidates", sets.entries().len(), size)?;
    let sets = sets.entries().iter().map(|set| digit_set(&set.value, size));
    sets.collect::<Option<_>>().ok_or_else(|| bad("candidates"))
}

/// A list of digits as a set.
pub fn digit_set(list: &Value, size: usize) -> Option<DigitSet> {
    let digit = |value: &Value| value.count().filter(|digit| (1..=size).contains(digit));
    list.list()?.iter().map(|entry| Some(digit(&entry.value)? as Digit)).collect()
}
