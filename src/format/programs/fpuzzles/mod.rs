//! The JSON of f-puzzles, which SudokuPad's `fpuz` links hold too. A key that is not known may be
//! a rule, so it is refused by name.

pub mod clues;

use super::address::Link;
use super::packing;
use crate::format::model::value::{Entry, Value};
use crate::format::model::words::is_among;
use crate::format::model::{Outcome, Reading, bad, candidates, extras, keys, unsupported};
use crate::message::Message;
use crate::puzzle::{Boxes, ByCell, Cell, Digit, DigitSet, Puzzle, Rules};
use crate::rules::{extra_region, windoku};

const NOTES: &str = "title author ruleset solution";
/// The grid, the editor's settings, and fog, which only hides.
const HARMLESS: &str = "size grid disabledlogic truecandidatesoptions highlightconflicts \
                        successmessage fogofwar foglight";
const SWITCHES: &str =
    "diagonal+ diagonal- antiknight antiking disjointgroups nonconsecutive negative";
const DRAWINGS: &str = "line circle rectangle text cage";
const CELL_KEYS: &str = "value given region highlight highlightArray candidates \
                         centerPencilMarks cornerPencilMarks givenPencilMarks";

pub fn find(link: &Link) -> Option<&str> {
    if link.text().starts_with("N4Ig") {
        return Some(link.text());
    }
    let data = link.packed(&["/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz", "?load=", "&load="])?;
    // Other sites have a `load` too. Packed JSON starts with an N.
    (data.starts_with('N') || link.has("f-puzzles") || link.has("fpuz")).then_some(data)
}

pub fn read_link(data: &str, _: &Link) -> Outcome {
    read(&packing::object(&packing::lz_string(data)?)?)
}

/// Whether the object has a size, and a grid whose cells are objects.
pub fn recognise(object: &Value) -> bool {
    let first_cell = || object.get("grid")?.entries().first()?.value.entries().first();
    object.get("size").is_some() && first_cell().is_some_and(|cell| cell.value.list().is_some())
}

fn set(object: &Value) -> impl Iterator<Item = &Entry> {
    object.entries().iter().filter(|entry| !entry.value.is_unset())
}

pub fn read(object: &Value) -> Outcome {
    let is_known = |key: &str| {
        [NOTES, HARMLESS, SWITCHES, DRAWINGS].iter().any(|keys| is_among(key, keys))
            || clues::KEYS.iter().any(|known| is_among(key, known.0))
    };
    if let Some(entry) = set(object).find(|entry| !is_known(&entry.key)) {
        return Err(unsupported(&entry.key));
    }
    let size =
        Rules::check_size(object.get("size").and_then(Value::count).ok_or_else(|| bad("size"))?)?;
    let rows = object.get("grid").map_or(&[][..], Value::entries);
    if rows.len() != size || rows.iter().any(|row| row.value.entries().len() != size) {
        return Err(bad("grid"));
    }
    let cells: Vec<&Value> =
        rows.iter().flat_map(|row| row.value.entries()).map(|c| &c.value).collect();
    let mut puzzle = Puzzle::new(
        Rules { boxes: boxes(&cells, size)?, ..Rules::classic(size) },
        vec![Digit::BLANK; size * size],
    );
    let (mut entries, mut marks, mut sets) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, given) in cells.iter().zip(&mut puzzle.givens) {
        let digit = cell.get("value").map_or(Some(0), Value::count).filter(|&digit| digit <= size);
        let digit = Digit::new(digit.ok_or_else(|| bad("value"))? as u8);
        let digits =
            |key| cell.get(key).map(|list| keys::digit_set(list, size).ok_or_else(|| bad(key)));
        *given = if cell.get("given").is_some() { digit } else { Digit::BLANK };
        entries.push(digit);
        marks.push(digits("centerPencilMarks").and_then(Result::ok).unwrap_or_default());
        sets.push(digits("givenPencilMarks").transpose()?.unwrap_or(DigitSet::all(size)));
    }
    if sets.iter().any(|&set| set != DigitSet::all(size)) {
        puzzle = candidates::constrain(puzzle, sets).puzzle;
    }
    let mut reading = Reading::with_work(puzzle, entries, marks);
    let cage_notes = object.each("cage").filter_map(cage_note).collect::<Vec<_>>();
    let notes = set(object).filter(|entry| is_among(&entry.key, NOTES));
    extras::account_for_notes(&mut reading, notes.chain(&cage_notes))?;
    for key in clues::KEYS.iter().filter(|key| object.get(key.0).is_some()) {
        let entries = object.get(key.0).and_then(Value::list).ok_or_else(|| bad(key.0))?;
        entries.iter().try_for_each(|entry| clues::add(&mut reading, key, &entry.value))?;
    }
    add_switches(object, &mut reading.puzzle.rules)?;
    name_windoku(&mut reading.puzzle.rules)?;
    report_drawings(object, &cells, &mut reading);
    Ok(reading)
}

fn cage_note(cage: &Value) -> Option<Entry> {
    let note = extras::note(cage.get("value")?.text()?)?;
    (is_among(&note.key, NOTES) || is_among(&note.key, "rules") || note.key.starts_with("msg"))
        .then_some(note)
}

fn add_switches(object: &Value, rules: &mut Rules) -> Result<(), Message> {
    let is_on = |key| object.get(key).is_some();
    keys::add_diagonals(rules, is_on("diagonal+"), is_on("diagonal-"))?;
    let plain =
        [("antiknight", "anti-knight"), ("antiking", "anti-king"), ("disjointgroups", "disjoint")];
    plain
        .into_iter()
        .filter(|(key, _)| is_on(key))
        .try_for_each(|(_, rule)| rules.add_named(rule))?;
    let (mut white, mut black) = (is_on("nonconsecutive"), false);
    for name in object.each("negative") {
        match keys::text(name, "negative")? {
            "difference" => white = true,
            "ratio" => black = true,
            "xv" => rules.add_named("xv-negative")?,
            "foglight" => {}
            other => return Err(unsupported(&format!("negative {other}"))),
        }
    }
    rules.add_named(match (white, black) {
        (true, true) => "kropki-negative",
        (true, false) if is_on("difference") || is_on("ratio") => "consecutive-negative",
        (true, false) => "non-consecutive",
        (false, true) => "ratio-negative",
        (false, false) => "",
    })
}

/// Extra regions that are just Windoku's windows go by that name.
fn name_windoku(rules: &mut Rules) -> Result<(), Message> {
    let windows = windoku::windows(&rules.grid);
    let regions = rules.of(&extra_region::RULE);
    let is_drawn = |window: &Vec<Cell>| {
        regions.clone().any(|it| {
            it.cells.len() == window.len() && window.iter().all(|cell| it.cells.contains(cell))
        })
    };
    if windows.is_empty()
        || regions.clone().count() != windows.len()
        || !windows.iter().all(is_drawn)
    {
        return Ok(());
    }
    drop(regions);
    rules.constraints.retain(|constraint| *constraint.rule != extra_region::RULE);
    rules.add_named("windoku")
}

/// A drawing may be decoration, or the only trace of a rule, unless it says that it repeats a key.
fn report_drawings(object: &Value, cells: &[&Value], reading: &mut Reading) {
    let has_clues = reading.puzzle.rules.has_clues();
    let is_repeat = |drawing: &Value| {
        has_clues && drawing.get("fromConstraint").or(drawing.get("isNewConstraint")).is_some()
    };
    for key in DRAWINGS.split(' ') {
        if !object.each(key).all(|drawing| is_repeat(drawing) || cage_note(drawing).is_some()) {
            reading.leave_unread(key);
        }
    }
    for part in
        cells.iter().flat_map(|cell| set(cell)).filter(|part| !is_among(&part.key, CELL_KEYS))
    {
        reading.leave_unread(if is_among(&part.key, "c cArray") { "colours" } else { &part.key });
    }
}

/// Only cells that leave their usual box name a region. A null region is none at all.
fn boxes(cells: &[&Value], size: usize) -> Result<Boxes, Message> {
    let rows: Vec<u8> = cells.cells().map(|cell| (cell.index() / size) as u8).collect();
    let mut regions = Boxes::usual(size).regions(size).unwrap_or_else(|| rows.clone());
    let mut without = 0;
    for (cell, region) in cells.iter().zip(&mut regions) {
        let Some(named) = cell.entries().iter().find(|entry| &*entry.key == "region") else {
            continue;
        };
        match named.value.count() {
            Some(number) if number < size => *region = number as u8,
            None if named.value.is_unset() => without += 1,
            _ => return Err(bad("region")),
        }
    }
    match without {
        0 if regions != rows => Ok(Boxes::from_regions(regions, size)),
        _ if without == 0 || without == cells.len() => Ok(Boxes::None),
        _ => Err(unsupported("region: null")),
    }
}
