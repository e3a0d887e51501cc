//! The JSON of f-puzzles, which SudokuPad's `fpuz` links hold too. A key that is not known may be
//! a rule, so it is refused by name.

use super::address::Link;
use super::packing;
use crate::format::model::value::{Entry, Value};
use crate::format::model::words::is_among;
use crate::format::model::{
    Outcome, ReadCode, Reading, bad, candidates, extras, keys, unsupported,
};
use crate::message::Message;
use crate::puzzle::{Boxes, Cell, Digit, DigitSet, Grid, Puzzle, Rules};

const FPUZZLES_KEYS: &str = "size grid title author ruleset solution disabledlogic \
                             truecandidatesoptions highlightconflicts successmessage \
                             diagonal+ diagonal- killercage extraregion";
const CELL_KEYS: &str = "value given region c cArray highlight highlightArray candidates \
                         centerPencilMarks cornerPencilMarks givenPencilMarks";

fn check_keys(object: &Value, is_known: &dyn Fn(&str) -> bool) -> Result<(), Message> {
    let is_strange = |entry: &&Entry| !entry.value.is_unset() && !is_known(&entry.key);
    object.entries().iter().find(is_strange).map_or(Ok(()), |entry| Err(unsupported(&entry.key)))
}

pub fn find<'a>(link: &'a Link) -> Option<&'a str> {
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

pub fn read(object: &Value) -> Outcome {
    check_keys(object, &|key| is_among(key, FPUZZLES_KEYS))?;
    let size =
        Rules::check_size(object.get("size").and_then(Value::count).ok_or_else(|| bad("size"))?)?;
    let rows = object.get("grid").map_or(&[][..], Value::entries);
    if rows.len() != size || rows.iter().any(|row| row.value.entries().len() != size) {
        return Err(bad("grid"));
    }
    let cells: Vec<&Value> =
        rows.iter().flat_map(|row| row.value.entries()).map(|c| &c.value).collect();
    let mut puzzle = Puzzle::new(fpuzzles_rules(object, &cells, size)?, vec![0; size * size]);
    let (mut entries, mut marks, mut sets) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, given) in cells.iter().zip(&mut puzzle.givens) {
        check_keys(cell, &|key| is_among(key, CELL_KEYS))?;
        let digit = cell.get("value").map_or(Some(0), Value::count).filter(|&digit| digit <= size);
        let digit = digit.ok_or_else(|| bad("value"))? as Digit;
        let set =
            |key| cell.get(key).map(|list| keys::digit_set(list, size).ok_or_else(|| bad(key)));
        *given = if cell.get("given").is_some() { digit } else { 0 };
        entries.push(digit);
        marks.push(set("centerPencilMarks").and_then(Result::ok).unwrap_or_default());
        sets.push(set("givenPencilMarks").transpose()?.unwrap_or(DigitSet::all(size)));
    }
    if sets.iter().any(|&set| set != DigitSet::all(size)) {
        puzzle = candidates::constrain(puzzle, sets).puzzle;
    }
    let mut reading = Reading::with_work(puzzle, entries, marks);
    if let Some(text) = object.get("ruleset").and_then(Value::text) {
        extras::written_rules(&mut reading, "ruleset", text);
    }
    if cells.iter().any(|cell| cell.get("c").or(cell.get("cArray")).is_some()) {
        reading.leave_unread("colours");
    }
    extras::account(
        &mut reading,
        object.entries().iter().filter(|entry| &*entry.key == "solution"),
    )?;
    Ok(reading)
}

fn fpuzzles_rules(object: &Value, cells: &[&Value], size: usize) -> Result<Rules, Message> {
    let mut rules = Rules { boxes: fpuzzles_boxes(cells, size)?, ..Rules::classic(size) };
    match (object.get("diagonal+"), object.get("diagonal-")) {
        (Some(_), None) => return Err(unsupported("diagonal+")),
        (None, Some(_)) => return Err(unsupported("diagonal-")),
        (Some(_), _) => rules.add_named("diagonal")?,
        _ => {}
    }
    for cage in object.get("killercage").map_or(&[][..], Value::entries) {
        let sum = cage.value.get("value").and_then(Value::count);
        let sum = sum.ok_or_else(|| ReadCode::CageWithoutSum.message())?;
        keys::add_cage(&mut rules, Some(sum), keys::cage_cells(&cage.value, &Grid::square(size))?)?;
    }
    if let Some(extra) = object.get("extraregion") {
        rules.add_named("windoku")?;
        let regions =
            extra.entries().iter().map(|region| keys::cage_cells(&region.value, &rules.grid));
        let regions: Vec<Vec<Cell>> = regions.collect::<Result<_, _>>()?;
        let windows = crate::rules::windoku::windows(&rules.grid);
        let is_drawn = |window: &Vec<Cell>| {
            regions
                .iter()
                .any(|cells| cells.len() == size && window.iter().all(|c| cells.contains(c)))
        };
        if regions.len() != windows.len() || !windows.iter().all(is_drawn) {
            return Err(unsupported("extraregion"));
        }
    }
    Ok(rules)
}

/// Only cells that leave their usual box name a region. A null region is none at all.
fn fpuzzles_boxes(cells: &[&Value], size: usize) -> Result<Boxes, Message> {
    let rows: Vec<u8> = (0..cells.len()).map(|cell| (cell / size) as u8).collect();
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
