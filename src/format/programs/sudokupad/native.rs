//! An `scl` link, which holds a picture and prose. [`crate::infer`] finds its rules.

use super::sheet::{Place, Sheet};
use super::{abridged, marks};
use crate::format::model::value::{Entry, Value};
use crate::format::model::words::is_among;
use crate::format::model::{Outcome, extras};
use crate::format::programs::address::Link;
use crate::format::programs::{fpuzzles, packing};
use crate::infer::{Mark, Source};
use crate::puzzle::Layout;

const KEYS: &str = "id cells ce regions re cages ca lines l arrows a overlays o underlays u \
                    cellSize cs videos vd settings metadata global title t author rules";

pub fn find(link: &Link) -> Option<&str> {
    let id = super::id(link);
    id.strip_prefix("scl").or(id.strip_prefix("ctc")).filter(|data| data.len() > 40)
}

pub fn read_link(data: &str, _: &Link) -> Outcome {
    read_text(&packing::lz_string(data)?)
}

pub fn read_text(text: &str) -> Outcome {
    read(&packing::object(text).or_else(|_| packing::object(&abridged::expand(text)))?)
}

/// Whether the object has rows of cells that are objects, and any other part that only SudokuPad has.
pub fn recognise(object: &Value) -> bool {
    let inner = |key| object.each(key).next()?.values().next();
    inner("cells")
        .is_some_and(|cell| cell.has_keys() || cell.list().is_some_and(<[Entry]>::is_empty))
        && (inner("regions").and_then(place).is_some()
            || object.get("cellSize overlays underlays").is_some()
            || object.each("lines").any(|line| line.get("wayPoints").is_some())
            || object.each("cages").any(|cage| cage.each("cells").any(|it| place(it).is_some())))
}

fn place(pair: &Value) -> Option<Place> {
    let [row, column] = pair.entries() else { return None };
    Some([row.value.count()?, column.value.count()?]).filter(|place| place[0].max(place[1]) < 100)
}

pub fn read(object: &Value) -> Outcome {
    let places = |list: &Value| list.values().filter_map(place).collect::<Vec<_>>();
    let regions: Vec<_> =
        object.each("regions re").map(places).filter(|it| !it.is_empty()).collect();
    let rows = object.each("cells ce");
    let width = rows.clone().map(|row| row.entries().len()).max().unwrap_or(0);
    let mut sheet = Sheet::new(rows.clone().count(), width, &regions)?;
    for (row, cells) in rows.enumerate() {
        cells
            .values()
            .enumerate()
            .for_each(|(column, cell)| add_cell(&mut sheet, [row, column], cell));
    }
    marks::add_all(&mut sheet, object);
    let (mut notes, mut hidden) = (Vec::new(), Vec::new());
    for cage in object.each("cages ca") {
        let (cells, label) =
            (cage.get("cells ce").map(places).unwrap_or_default(), cage.string("value v"));
        if cells.is_empty() {
            notes.extend(extras::note(&label));
        } else if is_among(&label, "fow foglight") {
            sheet.reading.has_fog = true;
        } else if cage.get("hidden").is_none() && cage.string("style") != "hidden" {
            let mark = marks::cage(cage, cells.into_iter().map(|it| sheet.centre(it)).collect());
            sheet.marks.push(mark);
        } else if cage.get("unique").is_some() {
            hidden.push(cells.into_iter().filter_map(|it| sheet.cell(it)).collect::<Vec<_>>());
        }
    }
    let metadata = object.entries().iter().filter(|it| is_among(&it.key, "metadata"));
    let own = object.entries().iter().filter(|it| is_among(&it.key, "title t author rules"));
    add_notes(
        &mut sheet,
        metadata.flat_map(|it| it.value.entries()).chain(own).chain(&notes),
        width,
    );
    let globals = object.each("global").filter_map(Value::text);
    fpuzzles::add_switches(&mut sheet.reading, &globals.collect::<Vec<_>>())?;
    for entry in
        object.entries().iter().filter(|it| !it.value.is_unset() && !is_among(&it.key, KEYS))
    {
        sheet.reading.note_key(&entry.key);
    }
    let has_margin = sheet.reading.puzzle.size() < width;
    let mut reading = sheet.finish(Source::Picture)?;
    // A margin has no rows of its own, so the grid's are listed among the cages that are not shown.
    reading.puzzle.unread.retain(|part| !(has_margin && part == "norowcol"));
    let layout = Layout::outline(&reading.puzzle.rules);
    if !hidden.iter().all(|cells| cells.len() <= width && layout.all_differ(cells)) {
        reading.leave_unread("hidden cages");
    }
    Ok(reading)
}

fn add_cell(sheet: &mut Sheet, place: Place, cell: &Value) {
    let given = cell.string("value v");
    if !given.is_empty() {
        sheet.give(place, &given);
    }
    // Whether marks that are shown from the start bind is for the written rules to say.
    for (key, rise) in [("pencilMarks", 0.3), ("centremarks", 0.0)] {
        let digits: String = cell.each(key).map(Value::to_text).collect();
        let [x, y] = sheet.centre(place);
        sheet
            .marks
            .extend((!digits.is_empty()).then(|| Mark::label(key, &digits, [x, y - rise], 0.24)));
    }
}

/// Several notes of rules add up. Of any other key, the first counts.
fn add_notes<'a>(sheet: &mut Sheet, notes: impl Iterator<Item = &'a Entry>, width: usize) {
    let mut rules: Vec<String> = Vec::new();
    for note in notes.filter(|note| !note.value.is_unset()) {
        let text = note.value.to_text();
        match &*note.key {
            "rules" => {
                let texts = note.value.values().map(Value::to_text).chain([text]);
                rules.extend(
                    texts.filter(|it| !it.is_empty() && !rules.contains(it)).collect::<Vec<_>>(),
                );
            }
            "solution" if sheet.reading.puzzle.solution.is_some() => {}
            "solution" if sheet.reading.puzzle.size() <= 9 => {
                sheet.solve(&text.trim().chars().map(String::from).collect::<Vec<_>>(), width)
            }
            "t" => extras::account_for_notes(&mut sheet.reading, [&Entry::of_text("title", &text)]),
            _ => extras::account_for_notes(&mut sheet.reading, [note]),
        }
    }
    extras::written_rules(&mut sheet.reading, "rules", &rules.join("\n"));
}
