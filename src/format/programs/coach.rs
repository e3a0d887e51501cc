//! The JSON of sudoku.coach, alone or packed into a link.

use super::address::Link;
use super::packing;
use crate::format::model::run::read_run;
use crate::format::model::value::Value;
use crate::format::model::words::is_among;
use crate::format::model::{Outcome, ReadCode, Reading, bad, excerpt, extras, keys, unsupported};
use crate::grid::Digit;
use crate::message::Message;
use crate::puzzle::{Boxes, Puzzle, Rules, document};

const KEYS: &str = "gridSize givenDigits regions givenConstraints colours givenColours";
const REMARKS: &str = "title author description difficulty solution";

pub fn find(link: &Link) -> Option<&str> {
    link.packed(&["SCv"]).filter(|data| data.contains('_'))
}

pub fn read_link(data: &str, _: &Link) -> Outcome {
    let Some(packed) = data.strip_prefix("7_32_") else {
        let version = excerpt(data.split('_').next().unwrap_or_default());
        return Err(ReadCode::UnknownLink
            .message()
            .text("name", &format!("sudoku.coach (SCv{version})")));
    };
    read(&packing::object(&packing::zlib_base32(packed)?)?)
}

pub fn recognise(object: &Value) -> bool {
    object.get("gridSize").is_some()
        && object.get("givenDigits").or(object.get("givenConstraints")).is_some()
}

pub fn read(object: &Value) -> Outcome {
    let set = || object.entries().iter().filter(|entry| !entry.value.is_unset());
    let is_remark = |key: &str| is_among(key, REMARKS) || extras::is_harmless(key);
    let is_known = |key: &str| is_among(key, KEYS) || is_remark(key);
    if let Some(entry) = set().find(|entry| !is_known(&entry.key)) {
        return Err(unsupported(&entry.key));
    }
    let text = |key| object.get(key).and_then(Value::text);
    let mut puzzle = match (text("givenDigits"), object.get("gridSize").and_then(Value::count)) {
        (Some(givens), _) => read_run(givens, None)?.puzzle,
        (None, Some(size)) => {
            Puzzle::new(Rules::classic(Rules::check_size(size)?), vec![Digit::BLANK; size * size])
        }
        (None, None) => return Err(bad("givenDigits")),
    };
    add_regions(object, &mut puzzle.rules)?;
    add_constraints(object, &mut puzzle.rules)?;
    let entries = text("userDigits").map(|line| keys::digits("userDigits", line, puzzle.grid()));
    let mut reading =
        Reading::with_work(puzzle, entries.transpose()?.unwrap_or_default(), Vec::new());
    if text("givenColours").is_some_and(|colours| colours.contains(|c| c != ',')) {
        reading.leave_unread("givenColours");
    }
    extras::account(&mut reading, set().filter(|entry| is_remark(&entry.key)))?;
    Ok(reading)
}

/// With no `regions` the boxes are the usual ones, and with an empty list there are none.
fn add_regions(object: &Value, rules: &mut Rules) -> Result<(), Message> {
    let entry = object.entries().iter().find(|entry| &*entry.key == "regions");
    match entry.and_then(|entry| entry.value.list()) {
        None if object.get("regions").is_none() => Ok(()),
        None => Err(bad("regions")),
        Some([]) => rules.add_named("latin"),
        Some(list) => {
            document::check_length("regions", list.len(), &rules.grid)?;
            let region = |value: &Value| {
                value.count().filter(|&region| region < 62).map(|region| region as u8)
            };
            let regions: Option<Vec<u8>> = list.iter().map(|entry| region(&entry.value)).collect();
            rules.boxes = Boxes::from_regions(regions.ok_or_else(|| bad("regions"))?, rules.size());
            Ok(())
        }
    }
}

fn add_constraints(object: &Value, rules: &mut Rules) -> Result<(), Message> {
    let kinds = object.each("givenConstraints").map(|constraint| constraint.get("type")?.text());
    let kinds: Vec<&str> = kinds.collect::<Option<_>>().ok_or_else(|| bad("givenConstraints"))?;
    keys::add_diagonals(
        rules,
        kinds.contains(&"diagonalPositive"),
        kinds.contains(&"diagonalNegative"),
    )?;
    kinds.iter().try_for_each(|&kind| match kind {
        "diagonalPositive" | "diagonalNegative" => Ok(()),
        "antiKnight" => rules.add_named("anti-knight"),
        "antiKing" => rules.add_named("anti-king"),
        _ => Err(unsupported(kind)),
    })
}
