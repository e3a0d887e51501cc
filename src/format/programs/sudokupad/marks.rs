//! The lines, arrows, shapes and cages of a SudokuPad drawing.

use super::sheet::Sheet;
use crate::drawing::Colour;
use crate::drawing::path::{Point, number, read_number};
use crate::format::model::value::Value;
use crate::infer::{Form, Mark};
use crate::puzzle::Ornament;

/// The pixels in a cell, in which thicknesses, letters and SVG paths are measured.
const CELL: f64 = 64.0;

pub fn add_all(sheet: &mut Sheet, object: &Value) {
    for (keys, level) in [
        ("underlays u", Ornament::UNDER_LINES),
        ("lines l", Ornament::AMONG_LINES),
        ("arrows a", Ornament::AMONG_LINES),
        ("overlays o", Ornament::OVER_GRID),
    ] {
        let key = keys.split(' ').next().unwrap_or(keys);
        for part in object.each(keys) {
            let mark = if level == Ornament::AMONG_LINES {
                line(sheet, part, key)
            } else {
                shape(sheet, part)
            };
            let level = match &*part.string("target") {
                "" | "arrows" => level,
                "underlay" | "background" | "cell-colors" => Ornament::UNDER_LINES,
                _ => Ornament::OVER_GRID,
            };
            sheet.marks.push(Mark { key, level, ..mark });
        }
    }
}

fn point(sheet: &Sheet, pair: &Value) -> Option<Point> {
    let [down, across] = pair.entries() else { return None };
    let [down, across] = [down, across].map(|it| read_number(&it.value.to_text()));
    Some(sheet.point(down?, across?))
}

fn line(sheet: &Sheet, part: &Value, key: &str) -> Mark {
    let mut points: Vec<Point> =
        part.each("wayPoints wp").filter_map(|it| point(sheet, it)).collect();
    let form = match key {
        "arrows" => Form::Arrow(part.measure("headLength hl").unwrap_or(0.3).min(0.4)),
        _ if points.is_empty() => {
            curve(sheet, &part.string("d2 d"), &mut points).unwrap_or_default()
        }
        _ => Form::Line,
    };
    let (fill, stroke) = (part.colour("fill"), part.colour("color c stroke"));
    let width = part.measure("thickness th stroke-width").unwrap_or(1.0) / CELL;
    Mark { form, points, fill, stroke, width, ..Mark::default() }
}

/// An SVG path in cells, written afresh from its letters and numbers. Adds the points that it names.
fn curve(sheet: &Sheet, path: &str, points: &mut Vec<Point>) -> Option<Form> {
    let (mut written, origin) = (String::new(), sheet.point(0.0, 0.0));
    let letters = path.matches(char::is_alphabetic);
    for (letter, numbers) in letters.zip(path.split(char::is_alphabetic).skip(1)) {
        // Each of a command's numbers is across, down, a length or none of these.
        let roles = match &*letter.to_ascii_uppercase() {
            "H" => "x",
            "V" => "y",
            "A" => "ll...xy",
            _ => "xy",
        };
        let (is_absolute, mut at) = (letter < "a", [0.0; 2]);
        let numbers = numbers.replace('-', " -");
        let numbers = numbers.split([' ', ',', '\n']).filter(|it| !it.is_empty());
        let mut lengths = Vec::new();
        for (text, role) in numbers.zip(roles.chars().cycle()) {
            let mut length = read_number(text)? / if role == '.' { 1.0 } else { CELL };
            if let Some(axis) = "xy".find(role).filter(|_| is_absolute) {
                length += origin[axis];
                at[axis] = length;
                points.extend((axis == 1).then_some(at));
            }
            lengths.push(number(length));
        }
        written.extend([letter, &lengths.join(" ")]);
    }
    let is_straight = written.matches(char::is_alphabetic).skip(1).all(|letter| letter == "L");
    Some(if is_straight { Form::Line } else { Form::Curve(written) })
}

fn shape(sheet: &Sheet, part: &Value) -> Mark {
    let text_height = (part.measure("fontSize fs").unwrap_or(12.0) + 4.0) / CELL;
    let rise =
        if part.string("dominant-baseline") == "alphabetic" { 0.3 * text_height } else { 0.0 };
    let centre = part.get("center ct").and_then(|pair| point(sheet, pair));
    let (fill, text_colour) = (part.colour("backgroundColor c2"), part.colour("textColor color c"));
    Mark {
        form: if part.get("rounded r").is_some() { Form::Round } else { Form::Square },
        points: centre.map(|[x, y]| [x, y - rise]).into_iter().collect(),
        size: ["width w", "height h"].map(|keys| part.measure(keys).unwrap_or(0.0).abs()),
        angle: part.measure("angle").unwrap_or(0.0),
        fill,
        // The old editor gave shaded cells a grey border, which the grid's lines hid.
        stroke: part
            .colour("borderColor c1")
            .filter(|_| fill.is_none() || part.measure("width w") != Some(1.0)),
        width: part.measure("borderSize thickness th").unwrap_or(2.0) / CELL,
        text: part.string("text te"),
        text_height,
        text_colour: text_colour.or(fill.filter(|it| it.name() == "black").map(|_| Colour::WHITE)),
        ..Mark::default()
    }
}

pub fn cage(cage: &Value, points: Vec<Point>) -> Mark {
    let is_no_killer = cage.entries().iter().any(|it| &*it.key == "unique" && it.value.is_unset());
    let form = match &*cage.string("style") {
        "box" => return Mark::region(points),
        _ if is_no_killer => Form::Outline,
        _ => Form::Cage,
    };
    let (text, stroke) = (cage.string("value v sum"), cage.colour("outlineC borderColor c1"));
    let text = if text == "0" { String::new() } else { text };
    Mark { key: "cages", form, points, text, stroke, ..Mark::default() }
}
