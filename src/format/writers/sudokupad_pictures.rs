//! The clues that SudokuPad has no picture of its own for, drawn with the marks that Shudu's
//! sentences speak of.

use crate::drawing::Colour;
use crate::puzzle::{Constraint, Puzzle};
use crate::rules::{Place, renban};
use serde_json::{Value, json};

/// Each line's rule, its usual colour and its letter.
const LINES: [(&str, u32, &str); 12] = [
    ("slow-thermo", 0xaaaaaa, ""),
    ("double-arrow", 0xc9a27a, "D"),
    ("lockout", 0xaabeef, ""),
    ("region-sum", 0x2ecbff, "S"),
    ("zipper", 0xc8b4f0, "Z"),
    ("whispers", 0x67f067, "W"),
    ("entropic", 0xffccaa, "E"),
    ("modular", 0x33bbaa, "M"),
    ("parity", 0xff6666, "OE"),
    ("renban", 0xf067f0, "R"),
    ("nabner", 0xf0c300, "N"),
    ("palindrome", 0xcfcfcf, "P"),
];
const DUTCH: Colour = Colour::of(0xff9a00);
const WHITE: &str = "#FFFFFF";

/// Drawings with their keys, for a clue that is written as `entry` after `earlier` of its kind.
pub fn picture(
    clue: &Constraint,
    entry: &Value,
    earlier: usize,
    puzzle: &Puzzle,
) -> Vec<(&'static str, Value)> {
    let mut parts = match (clue.rule.name, LINES.iter().find(|it| it.0 == clue.rule.name)) {
        (_, Some(&(_, colour, letter))) => {
            line(clue, &entry["lines"][0], Colour::of(colour), letter, puzzle)
        }
        (name @ ("x-sums" | "skyscraper"), _) => {
            let is_rival =
                |it: &Constraint| it.rule.form.place == Place::Line && it.rule != clue.rule;
            let frame = if name == "x-sums" { "circle" } else { "rectangle" };
            let mut parts = vec![text(json!([entry["cell"]]), entry["value"].clone(), 0.7)];
            if puzzle.rules.constraints.iter().any(is_rival) {
                parts.push((frame, shape(json!([entry["cell"]]), WHITE, "#000000", 0.75)));
            }
            parts
        }
        ("clone", _) => {
            let letter = char::from(b'A' + (earlier % 26) as u8).to_string();
            let outline =
                |key: &str| json!({ "cells": entry[key], "value": letter, "outlineC": "#999999" });
            vec![("cage", outline("cells")), ("cage", outline("cloneCells"))]
        }
        ("indexing", _) => vec![("cage", json!({ "cells": entry["cells"] }))],
        _ => Vec::new(),
    };
    // SudokuPad shades an indexer's cells only under these two names.
    let name = match (clue.rule.name, clue.kind) {
        ("indexing", Some("row")) => "Row Indexer",
        ("indexing", _) => "Column Indexer",
        (name, _) => name,
    };
    parts.iter_mut().for_each(|(_, part)| part["fromConstraint"] = name.into());
    parts
}

fn shape(cells: Value, fill: &str, edge: &str, side: f64) -> Value {
    json!({ "cells": cells, "baseC": fill, "outlineC": edge, "width": side, "height": side })
}

fn text(cells: Value, value: Value, size: f64) -> (&'static str, Value) {
    ("text", json!({ "cells": cells, "value": value, "fontC": "#000000", "size": size }))
}

fn line(
    clue: &Constraint,
    names: &Value,
    usual: Colour,
    letter: &str,
    puzzle: &Puzzle,
) -> Vec<(&'static str, Value)> {
    let (name, size) = (clue.rule.name, puzzle.size() as u32);
    let gap = clue.rule.look.usual.filter(|_| name == "whispers").map(|usual| usual(size));
    let is_dutch = gap.is_some() && clue.value.is_some_and(|value| Some(value) != gap);
    let colour = String::from(clue.colour.unwrap_or(if is_dutch { DUTCH } else { usual }));
    let name_of = |cell| &names[clue.cells.iter().position(|&it| it == cell).unwrap_or(0)];
    let steps = match name {
        "renban" => renban::joined_up(&clue.cells, puzzle.grid()),
        _ => clue.cells.windows(2).map(|step| [step[0], step[1]]).collect(),
    };
    let steps: Vec<Value> = steps.iter().map(|step| json!(step.map(name_of))).collect();
    let stroke = |colour: &str, width: f64| {
        ("line", json!({ "lines": steps, "outlineC": colour, "width": width }))
    };
    let end = |at: usize, side| shape(json!([names[at]]), WHITE, &colour, side);
    let (mut parts, ends) = (vec![stroke(&colour, 0.3)], [0, clue.cells.len() - 1]);
    match name {
        "slow-thermo" => parts.extend([stroke(WHITE, 0.18), ("circle", end(0, 0.8))]),
        "double-arrow" => parts.extend(ends.map(|at| ("circle", end(at, 0.8)))),
        "lockout" => parts.extend(ends.map(|at| {
            let mut diamond = end(at, 0.55);
            diamond["angle"] = 45.into();
            ("rectangle", diamond)
        })),
        _ => {}
    }
    if let Some(step) = steps.get(steps.len() / 2).filter(|_| !letter.is_empty()) {
        let number = gap.map(|usual| clue.value.unwrap_or(usual).to_string());
        parts.push(text(step.clone(), [letter, &number.unwrap_or_default()].concat().into(), 0.35));
    }
    parts
}
