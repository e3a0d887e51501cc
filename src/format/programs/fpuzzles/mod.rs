//! The JSON of f-puzzles, which SudokuPad's `fpuz` links hold too.

pub mod clues;
mod drawings;

use super::address::Link;
use super::packing;
use super::sudokupad::sheet::{Place, Sheet};
use crate::drawing::Colour;
use crate::format::model::value::{Entry, Value};
use crate::format::model::words::is_among;
use crate::format::model::{Outcome, Reading, bad, candidates, extras, keys, unsupported};
use crate::grid::{Cell, Digit, DigitSet};
use crate::infer::{Mark, Source};
use crate::message::Message;
use crate::puzzle::{Boxes, Rules};
use crate::rules::{extra_region, windoku};

const NOTES: &str = "title author ruleset metadata";
/// The board, and the editor's settings.
const OWN: &str = "size grid solution negative disabledlogic truecandidatesoptions successmessage";
const SWITCHES: &str = "diagonal+ diagonal- antiknight antiking disjointgroups nonconsecutive";
const CELL_KEYS: &str = "value given region c cArray highlight highlightArray candidates \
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

/// The row and the column in `R1C2`, which may lie outside the board.
fn place(name: &Value) -> Option<[isize; 2]> {
    let (row, column) = name.text()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse::<i16>().ok()?.into(), column.parse::<i16>().ok()?.into()])
}

pub fn read(object: &Value) -> Outcome {
    let side =
        Rules::check_size(object.get("size").and_then(Value::count).ok_or_else(|| bad("size"))?)?;
    let rows = object.each("grid");
    if rows.clone().count() != side || rows.clone().any(|row| row.entries().len() != side) {
        return Err(bad("grid"));
    }
    let cells: Vec<&Value> = rows.flat_map(Value::values).collect();
    let mut sheet = Sheet::new(side, side, &regions(&cells, side)?)?;
    add_cells(&mut sheet, &cells, side)?;
    let solution =
        object.get("solution").map(|it| extras::cells_of(it, side * side).unwrap_or_default());
    solution.inspect(|symbols| sheet.solve(symbols, side));
    let (reading, cage_notes) = (&mut sheet.reading, object.each("cage").filter_map(cage_note));
    let notes = set(object).filter(|entry| is_among(&entry.key, NOTES));
    extras::account_for_notes(reading, notes.chain(&cage_notes.collect::<Vec<_>>()));
    for Entry { key, value } in set(object) {
        if let Some(known) = clues::KEYS.iter().find(|known| is_among(key, known.0)) {
            let entries = shifted(value, sheet.corner);
            for entry in entries.list().ok_or_else(|| bad(known.0))? {
                clues::add(reading, known, &entry.value)?;
            }
        } else if ![NOTES, OWN, SWITCHES, drawings::KEYS].iter().any(|keys| is_among(key, keys)) {
            reading.note_key(key);
        }
    }
    let negatives = object.each("negative").map(|name| ["anti", &name.to_text()].concat());
    let negatives: Vec<String> = negatives.collect();
    let switches = SWITCHES.split(' ').filter(|key| object.get(key).is_some());
    add_switches(
        reading,
        &switches.chain(negatives.iter().map(String::as_str)).collect::<Vec<_>>(),
    )?;
    name_windoku(&mut reading.puzzle.rules)?;
    drawings::add_all(&mut sheet, object);
    sheet.finish(Source::Keys)
}

/// The value, with its cells named from this corner of the board.
fn shifted(value: &Value, corner: Place) -> Value {
    let entry = |it: &Entry| Entry { key: it.key.clone(), value: shifted(&it.value, corner) };
    match (value, place(value)) {
        (_, Some([row, column])) => Value::Text(
            format!("R{}C{}", row - corner[0] as isize, column - corner[1] as isize).into(),
        ),
        (Value::List(entries), _) => Value::List(entries.iter().map(entry).collect()),
        (Value::Word(word), _) => Value::Word(word.clone()),
        _ => Value::Text(value.to_text().into()),
    }
}

fn add_cells(sheet: &mut Sheet, cells: &[&Value], side: usize) -> Result<(), Message> {
    let size = sheet.reading.puzzle.size();
    let (mut entries, mut marks, mut sets) = (Vec::new(), Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate() {
        let (place, symbol) = ([index / side, index % side], cell.string("value"));
        if cell.get("given").is_some() && !symbol.is_empty() {
            sheet.give(place, &symbol);
        }
        let colour = cell.get("c").or(cell.each("cArray").next());
        sheet.marks.extend(
            colour.map(|it| {
                Mark::shade("colours", sheet.centre(place), Colour::parse(&it.to_text()))
            }),
        );
        for part in set(cell).filter(|part| !is_among(&part.key, CELL_KEYS)) {
            sheet.reading.leave_unread(&part.key);
        }
        if sheet.cell(place).is_some() {
            let digits =
                |key| cell.get(key).map(|list| keys::digit_set(list, size).ok_or_else(|| bad(key)));
            entries.push(Digit::new(
                symbol.parse().ok().filter(|&it| usize::from(it) <= size).unwrap_or(0),
            ));
            marks.push(digits("centerPencilMarks").and_then(Result::ok).unwrap_or_default());
            sets.push(digits("givenPencilMarks").transpose()?.unwrap_or(DigitSet::all(size)));
        }
    }
    let mut puzzle = sheet.reading.puzzle.clone();
    if sets.iter().any(|&set| set != DigitSet::all(size)) {
        // The setter's marks are written again as the player's, since SudokuPad shows only those.
        marks
            .iter_mut()
            .zip(&sets)
            .filter(|it| *it.0 == *it.1)
            .for_each(|it| *it.0 = DigitSet::EMPTY);
        puzzle = candidates::constrain(puzzle, sets).puzzle;
    }
    // A setter may have left the answer in the grid.
    if !entries.contains(&Digit::BLANK) && puzzle.givens != entries {
        puzzle.solution = Some(std::mem::take(&mut entries));
    }
    sheet.reading = Reading::with_work(puzzle, entries, marks);
    Ok(())
}

fn cage_note(cage: &Value) -> Option<Entry> {
    let note = extras::note(cage.get("value")?.text()?)?;
    let is_known = is_among(&note.key, "title author rules ruleset solution foglight bgimage");
    (is_known || note.key.starts_with("msg")).then_some(note)
}

/// Adds rules of the whole grid by their keys. A negative is `anti` and the key of its marks.
pub fn add_switches(reading: &mut Reading, keys: &[&str]) -> Result<(), Message> {
    let (rules, is_on) = (&mut reading.puzzle.rules, |key| keys.contains(&key));
    let (mut white, mut black) = (false, false);
    keys::add_diagonals(rules, is_on("diagonal+"), is_on("diagonal-"))?;
    for &key in keys {
        match key {
            "antiknight" => rules.add_named("anti-knight")?,
            "antiking" => rules.add_named("anti-king")?,
            "disjoint" | "disjointgroups" => rules.add_named("disjoint")?,
            "antixv" => rules.add_named("xv-negative")?,
            "nonconsecutive" | "antidifference" => white = true,
            "antiratio" => black = true,
            "diagonal+" | "diagonal-" | "antifoglight" => {}
            other => return Err(unsupported(&other.replacen("anti", "negative ", 1))),
        }
    }
    // There a negative also covers each other difference or ratio that a dot shows.
    let dots = rules.constraints.iter().filter(|dot| dot.rule.name == "kropki");
    let is_unusual = |kind| dots.clone().any(|dot| dot.kind == Some(kind) && dot.value.is_some());
    if black && is_unusual("black") {
        return Err(unsupported("negative ratio"));
    } else if white && is_unusual("white") {
        return Err(unsupported("negative difference"));
    }
    let name = match (white, black) {
        (true, true) => "kropki-negative",
        (true, false) if dots.count() > 0 => "consecutive-negative",
        (true, false) => "non-consecutive",
        (false, true) => "ratio-negative",
        (false, false) => "",
    };
    rules.add_named(name)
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

/// Only cells that leave their usual box name a region. A null region is none at all.
fn regions(cells: &[&Value], side: usize) -> Result<Vec<Vec<Place>>, Message> {
    let (usual, mut regions) = (Boxes::usual(side).regions(side), vec![Vec::new(); 2 * side]);
    for (index, cell) in cells.iter().enumerate() {
        let number = match cell.entries().iter().find(|entry| &*entry.key == "region") {
            Some(named) if named.value.is_unset() => continue,
            Some(named) => named.value.count(),
            None => Some(usual.as_ref().map_or(index / side, |boxes| boxes[index].into())),
        };
        let region = number.and_then(|number| regions.get_mut(number));
        region.ok_or_else(|| bad("region"))?.push([index / side, index % side]);
    }
    regions.retain(|region| !region.is_empty());
    Ok(regions)
}
