//! The puzzle document, which holds all that a line cannot. Whatever is wrong is named by its key.

use crate::format::model::keys::{self, digit_list, text};
use crate::format::model::value::Value;
use crate::format::model::words::is_among;
use crate::format::model::{Outcome, ReadCode, Reading, about, bad, excerpt, extras};
use crate::grid::line;
use crate::message::Message;
use crate::puzzle::document::{DocumentCage, DocumentConstraint, VERSION};
use crate::puzzle::{Ornament, PuzzleDocument};
use crate::rules;

const KEYS: &str = "version size givens title author grids rules regions cages constraints \
                    symbols candidates unread unchecked writtenRules decoration";
/// Keys that describe a puzzle and cannot change its solutions.
const REMARKS: &str = "name setter source url date id comment description license level \
                       difficulty rating solution $schema";

/// Whether the object has a document's own keys. Other programs have a `version` and a `size` too.
pub fn recognise(object: &Value) -> bool {
    let has_givens = object.get("givens").is_some_and(|givens| givens.text().is_some());
    has_givens && (object.get("size").is_some() || is_of_this_version(object))
}

pub fn is_of_this_version(object: &Value) -> bool {
    matches!(object.get("version"), Some(&Value::Number(version)) if version == VERSION as i32)
}

pub fn check_version(version: Option<usize>) -> Result<(), Message> {
    match version {
        Some(VERSION) => Ok(()),
        Some(0) | None => Err(bad("version")),
        Some(later) => Err(ReadCode::LaterVersion.message().number("version", later)),
    }
}

pub fn read(object: &Value) -> Outcome {
    let required = |key| object.get(key).ok_or_else(|| about(ReadCode::MissingKey, key));
    let string = |key| object.get(key).map(|value| string_of(value, key)).transpose();
    check_version(required("version")?.count())?;
    check_keys(object, &|key| is_among(key, KEYS) || is_among(key, REMARKS))?;
    let size = required("size")?.count().ok_or_else(|| bad("size"))?;
    let givens = text(required("givens")?, "givens")?;
    let mut document = PuzzleDocument {
        version: VERSION,
        size,
        givens: String::new(),
        title: string("title")?,
        author: string("author")?,
        grids: list(object, "grids", |name| Ok(text(name, "grids")?.into()))?,
        rules: match object.get("rules").and_then(Value::text) {
            Some(names) => Some(vec![names.into()]),
            None => list(object, "rules", |name| Ok(text(name, "rules")?.into()))?,
        },
        regions: string("regions")?,
        cages: list(object, "cages", cage)?,
        constraints: list(object, "constraints", |value| constraint(value, size))?,
        symbols: string("symbols")?.map(|name| excerpt(&name).into()),
        candidates: list(object, "candidates", |set| {
            digit_list(set, size).ok_or_else(|| bad("candidates"))
        })?,
        unread: None,
        unchecked: list(object, "unchecked", |name| Ok(text(name, "unchecked")?.into()))?,
        written_rules: string("writtenRules")?.filter(|text| !text.is_empty()),
        // It is among the remarks, which may give it in any layout.
        solution: None,
        decoration: list(object, "decoration", ornament)?,
    };
    // The reader knows more signs for a blank, and can point at a bad one.
    document.givens = line(&keys::digits("givens", givens, &document.grid()?)?);
    let mut reading = Reading { names_its_rules: true, ..document.to_puzzle()?.into() };
    for part in list(object, "unread", |part| string_of(part, "unread"))?.unwrap_or_default() {
        reading.leave_unread(&part);
    }
    extras::account(
        &mut reading,
        object.entries().iter().filter(|entry| is_among(&entry.key, REMARKS)),
    )?;
    Ok(reading)
}

/// A text, which people write without quotes where it is a number.
fn string_of(value: &Value, key: &str) -> Result<String, Message> {
    match value {
        Value::Number(number) => Ok(number.to_string()),
        _ => text(value, key).map(String::from),
    }
}

fn list<T>(
    object: &Value,
    key: &str,
    read: impl Fn(&Value) -> Result<T, Message>,
) -> Result<Option<Vec<T>>, Message> {
    let Some(value) = object.get(key) else { return Ok(None) };
    let entries = value.list().filter(|_| !value.has_keys()).ok_or_else(|| bad(key))?;
    entries.iter().map(|entry| read(&entry.value)).collect::<Result<_, _>>().map(Some)
}

fn check_keys(object: &Value, is_known: &dyn Fn(&str) -> bool) -> Result<(), Message> {
    let entries = object.entries();
    for (index, entry) in entries.iter().enumerate() {
        if entry.key.is_empty() {
            return Err(ReadCode::BrokenDocument.message());
        } else if !is_known(&entry.key) {
            return Err(about(ReadCode::UnknownKey, &entry.key));
        } else if entries[..index].iter().any(|other| other.key.eq_ignore_ascii_case(&entry.key)) {
            return Err(about(ReadCode::RepeatedKey, &entry.key));
        }
    }
    Ok(())
}

fn number(object: &Value, key: &str) -> Result<Option<u32>, Message> {
    let read = |value: &Value| i32::try_from(value.count()?).ok().map(|number| number as u32);
    object.get(key).map(|value| read(value).ok_or_else(|| bad(key))).transpose()
}

fn cell_names(object: &Value) -> Result<Option<Vec<String>>, Message> {
    list(object, "cells", |name| Ok(text(name, "cells")?.into()))
}

fn cage(object: &Value) -> Result<DocumentCage, Message> {
    object.has_keys().then_some(()).ok_or_else(|| bad("cages"))?;
    check_keys(object, &|key| is_among(key, "sum cells"))?;
    let sum = number(object, "sum")?.ok_or_else(|| bad("sum"))?;
    Ok(DocumentCage { sum, cells: cell_names(object)?.unwrap_or_default() })
}

fn constraint(object: &Value, size: usize) -> Result<DocumentConstraint, Message> {
    let rule = object.get("type").and_then(Value::text).ok_or_else(|| bad("constraints"))?;
    // A rule that Shudu lacks is named, whatever its keys.
    rules::find(excerpt(rule))?;
    check_keys(object, &|key| is_among(key, "type cells value kind digits colour"))?;
    let digits =
        object.get("digits").map(|list| digit_list(list, size).ok_or_else(|| bad("digits")));
    Ok(DocumentConstraint {
        rule: rule.into(),
        cells: cell_names(object)?,
        value: number(object, "value")?,
        kind: object.get("kind").map(|kind| string_of(kind, "kind")).transpose()?,
        digits: digits.transpose()?,
        colour: object.colour("colour"),
    })
}

pub fn ornament(object: &Value) -> Result<Ornament, Message> {
    let keys = "path cells fill stroke width level text x y height angle colour";
    check_keys(object, &|key| is_among(key, keys))?;
    let [width, x, y, height, angle] =
        ["width", "x", "y", "height", "angle"].map(|key| object.measure(key).unwrap_or(0.0));
    let [fill, stroke, colour] = ["fill", "stroke", "colour"].map(|key| object.colour(key));
    let (path, cells) = (object.string("path"), cell_names(object)?.unwrap_or_default());
    let (level, text) =
        (number(object, "level")?.unwrap_or(0).min(255) as u8, object.string("text"));
    Ok(Ornament { path, cells, fill, stroke, width, level, text, x, y, height, angle, colour })
}
