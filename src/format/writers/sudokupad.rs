//! A link that opens a puzzle in SudokuPad, which takes the JSON of f-puzzles.

use super::sudokupad_pictures::picture;
use super::text::WriteCode;
use crate::format::programs::fpuzzles::clues::{DIRECTIONS, KEYS, Shape};
use crate::grid::{ByCell, Cell, Digit, DigitSet, GridShape};
use crate::message::Message;
use crate::puzzle::{Boxes, Constraint, Puzzle};
use crate::rules::windoku;
use serde_json::{Map, Value, json};

fn cannot_hold(name: &str) -> Message {
    WriteCode::CannotHoldRule.message().text("name", name).text("format", "SudokuPad")
}

/// The address of the puzzle, or the first rule that f-puzzles cannot hold. `ruleset` is shown to
/// the player, who would not otherwise learn of the rules that have no drawing.
pub fn sudokupad_link(puzzle: &Puzzle, ruleset: Option<&str>) -> Result<String, Message> {
    let rules = &puzzle.rules;
    if !rules.grid.is_square() {
        return Err(cannot_hold("grids"));
    } else if !puzzle.decoration.is_empty() {
        return Err(cannot_hold("decoration"));
    }
    let mut writer = Writer { puzzle, object: Map::new(), margin: Vec::new() };
    rules.constraints.iter().try_for_each(|constraint| writer.add(constraint))?;
    let mut names: Vec<&str> = rules.constraints.iter().map(|it| it.rule.name).collect();
    names.dedup();
    let listed = (!names.is_empty()).then(|| names.join(", "));
    let words = [
        ("title", puzzle.title.as_deref()),
        ("author", puzzle.author.as_deref()),
        ("ruleset", ruleset.or(listed.as_deref())),
    ];
    let mut object = writer.object;
    object.extend(words.into_iter().filter_map(|(key, text)| Some((key.into(), text?.into()))));
    object.extend([("size".into(), puzzle.size().into()), ("grid".into(), rows(puzzle)?)]);
    object.extend(puzzle.setters_solution().map(|digits| ("solution".into(), json!(digits))));
    let packed = lz_str::compress_to_base64(&Value::Object(object).to_string());
    let escaped =
        percent_encoding::utf8_percent_encode(&packed, percent_encoding::NON_ALPHANUMERIC);
    Ok(format!("https://sudokupad.app/fpuzzles{escaped}"))
}

fn rows(puzzle: &Puzzle) -> Result<Value, Message> {
    let (size, boxes) = (puzzle.size(), &puzzle.rules.boxes);
    let (regions, mut cells) = (boxes.regions(size), Vec::new());
    for (index, &given) in puzzle.givens.by_cell() {
        let mut cell =
            if given.is_blank() { json!({}) } else { json!({ "value": given, "given": true }) };
        if *boxes != Boxes::usual(size) || regions.is_none() {
            cell["region"] = json!(regions.as_ref().map(|regions| regions[index]));
        }
        match puzzle.candidates.as_ref().map(|sets| sets[index]).filter(|_| given.is_blank()) {
            Some(set) if set.is_empty() => return Err(cannot_hold("candidates")),
            Some(set) if set != DigitSet::all(size) => {
                // Solvers go by the first, and SudokuPad shows only the second.
                for key in ["givenPencilMarks", "centerPencilMarks"] {
                    cell[key] = set.iter().map(Digit::value).collect();
                }
            }
            _ => {}
        }
        cells.push(cell);
    }
    Ok(cells.chunks(size).collect())
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    object: Map<String, Value>,
    /// The places outside the grid that have a number.
    margin: Vec<Value>,
}

impl Writer<'_> {
    fn grid(&self) -> &GridShape {
        self.puzzle.grid()
    }

    fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.grid().name(cell).to_string().to_uppercase()).collect()
    }

    fn push(&mut self, key: &str, entry: Value) {
        if let Value::Array(entries) = self.object.entry(key).or_insert_with(|| json!([])) {
            entries.push(entry);
        }
    }

    fn turn_on(&mut self, keys: &[&str]) {
        self.object.extend(keys.iter().map(|&key| (key.into(), true.into())));
    }

    fn add(&mut self, constraint: &Constraint) -> Result<(), Message> {
        let (name, cells) = (constraint.rule.name, &constraint.cells);
        let all = || self.puzzle.rules.constraints.iter();
        let twin = |rule| all().find(|other| other.rule.name == rule && other.cells == *cells);
        let has_dots = all().any(|other| matches!(other.rule.name, "kropki" | "consecutive"));
        match (name, constraint.kind) {
            ("diagonal", _) => self.turn_on(&["diagonal+", "diagonal-"]),
            ("one-diagonal", Some("rising")) => self.turn_on(&["diagonal+"]),
            ("one-diagonal", _) => self.turn_on(&["diagonal-"]),
            ("anti-knight", _) => self.turn_on(&["antiknight"]),
            ("anti-king", _) => self.turn_on(&["antiking"]),
            ("disjoint", _) => self.turn_on(&["disjointgroups"]),
            // There, any dot would free its two cells.
            ("non-consecutive", _) if has_dots => return Err(cannot_hold(name)),
            ("non-consecutive" | "consecutive-negative", _) => self.turn_on(&["nonconsecutive"]),
            ("kropki-negative", _) => {
                self.turn_on(&["nonconsecutive"]);
                self.push("negative", "ratio".into());
            }
            ("ratio-negative", _) => self.push("negative", "ratio".into()),
            ("xv-negative", _) => self.push("negative", "xv".into()),
            ("windoku", _) => {
                for window in windoku::windows(self.grid()) {
                    self.push("extraregion", json!({ "cells": self.names(&window) }));
                }
            }
            // Together, these two are a cage that overlaps another.
            ("sum", _) if twin("sumless-cage").is_some() => {
                self.add_as("killer", None, constraint)?
            }
            ("sumless-cage", _) if twin("sum").is_some() => {}
            ("sumless-cage", _) => self.add_as("killer", None, constraint)?,
            // There, a region of three cells has to hold 1, 2 and 3.
            ("extra-region", _) if cells.len() != self.puzzle.size() => {
                self.add_as("killer", None, constraint)?
            }
            ("pill-arrow", _) => self.add_as("arrow", None, constraint)?,
            ("consecutive", _) => self.add_as("kropki", Some("white"), constraint)?,
            ("modular", _) if constraint.value.is_some_and(|modulus| modulus != 3) => {
                return Err(cannot_hold(name));
            }
            ("xv", _) => self.add_as(name, None, constraint)?,
            (_, kind) => self.add_as(name, kind, constraint)?,
        }
        Ok(())
    }

    /// Writes the constraint under the key of this rule and kind.
    fn add_as(
        &mut self,
        rule: &str,
        kind: Option<&str>,
        constraint: &Constraint,
    ) -> Result<(), Message> {
        let key = KEYS.iter().find(|key| key.2 == rule && key.3 == kind);
        let &(key, shape, ..) = key.ok_or_else(|| cannot_hold(constraint.rule.name))?;
        let names = self.names(&constraint.cells);
        let mut entry = match shape {
            Shape::Lines | Shape::Branches => json!({ "lines": [names] }),
            Shape::Cells | Shape::Cage => json!({ "cells": names }),
            Shape::Cell => {
                names.iter().for_each(|cell| self.push(key, json!({ "cell": cell })));
                return Ok(());
            }
            Shape::Arrow => {
                let (head, shaft) =
                    constraint.cells.split_at(constraint.value.unwrap_or(1) as usize);
                let distance = |&&cell: &&Cell| {
                    let (from, to) = (self.grid().position(cell), self.grid().position(shaft[0]));
                    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
                };
                let line: Vec<Cell> =
                    head.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect();
                if !head.is_sorted() {
                    return Err(cannot_hold(constraint.rule.name));
                }
                self.push(key, json!({ "cells": self.names(head), "lines": [self.names(&line)] }));
                return Ok(());
            }
            Shape::Margin => json!({ "cell": self.margin(&constraint.cells).0 }),
            Shape::Slant => {
                let (cell, step) = self.margin(&constraint.cells);
                let direction = DIRECTIONS.iter().find(|way| way.1 == step).map(|way| way.0);
                json!({ "cell": cell, "direction": direction, "cells": names })
            }
            Shape::Xv => json!({ "cells": names, "value": constraint.kind.map(str::to_uppercase) }),
            Shape::Quadruple => json!({ "cells": names, "values": constraint.digits }),
            Shape::Clone => {
                let (shape, copy) = names.split_at(names.len() / 2);
                json!({ "cells": shape, "cloneCells": copy })
            }
        };
        if let Some(value) = constraint.value {
            entry["value"] = value.to_string().into();
        }
        if matches!(shape, Shape::Margin | Shape::Slant) {
            if self.margin.contains(&entry["cell"]) {
                return Err(WriteCode::SharedMargin
                    .message()
                    .nested("clue", constraint.phrase(self.grid())));
            }
            self.margin.push(entry["cell"].clone());
        }
        let earlier = self.object.get(key).and_then(Value::as_array).map_or(0, Vec::len);
        for (drawing, part) in picture(constraint, &entry, earlier, self.puzzle) {
            self.push(drawing, part);
        }
        self.push(key, entry);
        Ok(())
    }

    /// The place in the margin from which the cells run, and their step.
    fn margin(&self, cells: &[Cell]) -> (String, (isize, isize)) {
        let place = |cell| {
            let (row, column) = self.grid().position(cell);
            (row as isize + 1, column as isize + 1)
        };
        let (row, column) = place(cells[0]);
        let (down, right) = match cells.get(1).map(|&next| place(next)) {
            Some(next) => (next.0 - row, next.1 - column),
            // A diagonal of one cell cuts a corner.
            None => (if row == 1 { 1 } else { -1 }, if column == 1 { -1 } else { 1 }),
        };
        (format!("R{}C{}", row - down, column - right), (down, right))
    }
}
