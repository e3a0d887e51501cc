//! What an f-puzzles link only draws. It may be decoration, a repeat of a key, or the only trace of
//! a rule.

use super::place;
use crate::drawing::{Colour, path::Point};
use crate::format::model::value::Value;
use crate::format::programs::sudokupad::sheet::Sheet;
use crate::infer::{Form, Mark};
use crate::puzzle::Ornament;

pub const KEYS: &str = "line cage rectangle circle text";

pub fn add_all(sheet: &mut Sheet, object: &Value) {
    for key in KEYS.split(' ') {
        for part in object.each(key).filter(|part| super::cage_note(part).is_none()) {
            let says_it_repeats = part.get("fromConstraint isNewConstraint").is_some();
            for cells in part.each("lines").chain(part.get("cells")) {
                let centre =
                    |[row, column]: [isize; 2]| sheet.point(row as f64 - 0.5, column as f64 - 0.5);
                let points: Vec<Point> = cells.values().filter_map(place).map(centre).collect();
                let mark = Mark { key, points, ..style(key, part) };
                if mark.text.eq_ignore_ascii_case("fow")
                    || mark.text.eq_ignore_ascii_case("foglight")
                {
                    sheet.reading.has_fog = true;
                } else if !(says_it_repeats && is_on_clues(&mark, sheet)) {
                    sheet.marks.extend(placed(mark, part));
                }
            }
        }
    }
}

/// Whether a clue other than a cage accounts for each of its cells, or for the margin.
fn is_on_clues(mark: &Mark, sheet: &Sheet) -> bool {
    let rules = &sheet.reading.puzzle.rules;
    let clues =
        rules.constraints.iter().filter(|it| !matches!(it.rule.name, "killer" | "sumless-cage"));
    match mark.cells(&rules.grid) {
        cells if cells.is_empty() => clues.clone().any(|it| it.rule.form.place.is_in_the_margin()),
        cells => cells.iter().all(|cell| clues.clone().any(|clue| clue.cells.contains(cell))),
    }
}

fn style(key: &str, part: &Value) -> Mark {
    let size = ["width", "height"].map(|key| part.measure(key).unwrap_or(0.0).abs());
    let (form, width, level) = match key {
        "line" => (Form::Line, size[0] / 2.0, Ornament::AMONG_LINES),
        "cage" => (Form::Cage, 0.0, Ornament::UNDER_LINES),
        "circle" => (Form::Round, 0.025, Ornament::OVER_GRID),
        _ => (Form::Square, 0.025, Ornament::OVER_GRID),
    };
    Mark {
        angle: part.measure("angle").unwrap_or(0.0),
        fill: part.colour("baseC"),
        stroke: part.colour("outlineC").or((key == "line").then_some(Colour::BLACK)),
        text: part.string("value"),
        text_height: part.measure("size").map_or(0.5 * size[1], |size| 0.06 + 0.5 * size),
        text_colour: part.colour("fontC"),
        ..Mark { form, size, width, level, ..Mark::default() }
    }
}

/// A shape stands amid its cells, and an indexer's cage shades each of them.
fn placed(mark: Mark, part: &Value) -> Vec<Mark> {
    let count = mark.points.len() as f64;
    match mark.form {
        Form::Cage if part.string("fromConstraint").ends_with("Indexer") => {
            mark.points.iter().map(|&at| Mark::shade(mark.key, at, mark.stroke)).collect()
        }
        Form::Round | Form::Square if count > 1.0 => {
            let at = [0, 1].map(|axis| mark.points.iter().map(|it| it[axis]).sum::<f64>() / count);
            vec![Mark { points: vec![at], ..mark }]
        }
        _ => vec![mark],
    }
}
