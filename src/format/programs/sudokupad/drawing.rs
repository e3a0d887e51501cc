//! An `scl` link, which holds a picture and no rules. It is read only where givens, regions and
//! cages explain the whole picture.

use super::abridged;
use crate::format::model::value::{Entry, Value};
use crate::format::model::words::is_among;
use crate::format::model::{Outcome, ReadCode, Reading, bad, excerpt, extras};
use crate::format::programs::address::Link;
use crate::format::programs::packing;
use crate::message::Message;
use crate::puzzle::{Boxes, Cell, Digit, Grid, Puzzle, Rules};

/// Each key with its short form.
const CELLS: &str = "cells ce";
const REGIONS: &str = "regions re";
const CAGES: &str = "cages ca";
const VALUE: &str = "value v";
const DRAWINGS: [&str; 4] = ["lines l", "arrows a", "overlays o", "underlays u"];
const HARMLESS: &str = "id cellSize cs settings metadata foglight";

pub fn find(link: &Link) -> Option<&str> {
    link.packed(&["/scl", "/ctc", "=scl", "=ctc"])
        .filter(|data| data.len() > 40 && data.starts_with('N'))
}

pub fn read_link(data: &str, _: &Link) -> Outcome {
    let text = packing::lz_string(data)?;
    read(&packing::object(&text).or_else(|_| packing::object(&abridged::expand(&text)))?)
}

/// Whether the object has rows of cells that are objects, and regions that are lists of places.
pub fn recognise(object: &Value) -> bool {
    let inner = |key| object.each(key).next()?.values().next();
    inner("cells")
        .is_some_and(|cell| cell.has_keys() || cell.list().is_some_and(<[Entry]>::is_empty))
        && inner("regions").is_some_and(|place| place.entries().len() == 2)
}

fn get<'a>(object: &'a Value, names: &str) -> Option<&'a Value> {
    names.split(' ').find_map(|name| object.get(name))
}

fn each<'a>(object: &'a Value, names: &str) -> impl Iterator<Item = &'a Value> + Clone + use<'a> {
    get(object, names).map_or(&[][..], Value::entries).iter().map(|entry| &entry.value)
}

fn only_drawn(name: &str) -> Message {
    ReadCode::OnlyDrawn.message().text("name", excerpt(name))
}

pub fn read(object: &Value) -> Outcome {
    for entry in object.entries().iter().filter(|entry| !entry.value.is_unset()) {
        if ![CELLS, REGIONS, CAGES, HARMLESS].iter().any(|names| is_among(&entry.key, names)) {
            let drawing = DRAWINGS.iter().find(|names| is_among(&entry.key, names));
            return Err(only_drawn(
                drawing.and_then(|names| names.split(' ').next()).unwrap_or(&entry.key),
            ));
        }
    }
    let size = Rules::check_size(each(object, CELLS).count())?;
    let grid = Grid::square(size);
    if each(object, CELLS).any(|row| row.entries().len() != size) {
        return Err(only_drawn("cells"));
    }
    let cells = each(object, CELLS).flat_map(Value::values);
    let digit = |cell| {
        get(cell, VALUE)
            .map_or(Some(0), Value::count)
            .filter(|&digit| digit <= size)
            .map(|d| Digit::new(d as u8))
    };
    let givens: Option<Vec<Digit>> = cells.clone().map(digit).collect();
    let rules = Rules { boxes: boxes(object, &grid)?, ..Rules::classic(size) };
    let mut reading = Reading::from(Puzzle::new(rules, givens.ok_or_else(|| only_drawn("value"))?));
    for part in cells.flat_map(Value::entries) {
        if !part.value.is_unset() && !is_among(&part.key, VALUE) && !is_among(&part.key, "given") {
            reading.leave_unread(&part.key);
        }
    }
    let (cages, notes): (Vec<&Value>, _) =
        each(object, CAGES).partition(|cage| get(cage, CELLS).is_some());
    cages.into_iter().try_for_each(|cage| add_cage(&mut reading.puzzle.rules, cage))?;
    let notes: Vec<Entry> =
        notes.into_iter().filter_map(|cage| extras::note(get(cage, VALUE)?.text()?)).collect();
    let metadata = object.get("metadata").map_or(&[][..], Value::entries);
    extras::account_for_notes(&mut reading, notes.iter().chain(metadata))?;
    Ok(reading)
}

/// The cells at places written as `[row, column]`.
fn places<'a>(list: impl Iterator<Item = &'a Value>, grid: &Grid) -> Option<Vec<Cell>> {
    let cell = |place: &Value| match place.entries() {
        [row, column] => grid.cell_at(row.value.count()?, column.value.count()?),
        _ => None,
    };
    list.map(cell).collect()
}

fn boxes(object: &Value, grid: &Grid) -> Result<Boxes, Message> {
    let size = grid.size();
    let mut regions = vec![None; grid.cell_count()];
    let listed = each(object, REGIONS).filter(|region| !region.is_unset());
    for (number, region) in listed.clone().enumerate().take(size) {
        let cells = places(region.values(), grid).ok_or_else(|| bad("regions"))?;
        cells.into_iter().for_each(|cell| regions[cell] = Some(number as u8));
    }
    let are_rows =
        |regions: &[u8]| regions.chunks(size).all(|row| row.iter().all(|region| *region == row[0]));
    match (listed.count(), regions.into_iter().collect::<Option<Vec<u8>>>()) {
        (0, _) => Ok(Boxes::None),
        (count, Some(regions)) if count == size && are_rows(&regions) => Ok(Boxes::None),
        (count, Some(regions)) if count == size => Ok(Boxes::from_regions(regions, size)),
        _ => Err(only_drawn("regions")),
    }
}

fn add_cage(rules: &mut Rules, cage: &Value) -> Result<(), Message> {
    let cells = places(each(cage, CELLS), &rules.grid).ok_or_else(|| bad("cages"))?;
    let says_no =
        |key| cage.entries().iter().any(|part| &*part.key == key && part.value.is_unset());
    let total = get(cage, VALUE).map(|value| u32::try_from(value.count()?).ok());
    let is_line = |along: fn((usize, usize)) -> usize| {
        cells
            .iter()
            .all(|&cell| along(rules.grid.position(cell)) == along(rules.grid.position(cells[0])))
    };
    match total {
        // Rows and columns are sometimes listed as cages that are not shown.
        None if cage.get("hidden").is_some() && (is_line(|at| at.0) || is_line(|at| at.1)) => {
            Ok(())
        }
        _ if says_no("unique") || total == Some(None) => Err(only_drawn("cages")),
        // A bare outline may mean anything, unless it is said to hold different digits.
        None if cage.get("unique").is_none() => Err(only_drawn("cages")),
        _ => rules.add_overlapping_cage(cells, total.flatten().filter(|&total| total > 0)),
    }
}
