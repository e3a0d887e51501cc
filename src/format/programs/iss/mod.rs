//! The text of Interactive Sudoku Solver: items that start with `.`, with `~` before each argument.

mod items;
mod pair_table;

use super::address::Link;
use crate::format::model::keys::{self, clue};
use crate::format::model::{Outcome, ReadCode, Reading, candidates, excerpt, unsupported};
use crate::grid::{ByCell, Cell, Digit, DigitSet, GridShape};
use crate::message::Message;
use crate::puzzle::{Boxes, Puzzle, Rules};

pub fn find(link: &Link) -> Option<&str> {
    let text = link.text().split_once("?q=").or(link.text().split_once("&q="))?.1;
    text.split(['&', '#'])
        .next()
        .filter(|text| starts_item(text.trim_start_matches(['+', ' ', '\n'])))
}

pub fn read_link(text: &str, _: &Link) -> Outcome {
    read(&text.replace('+', " "))
}

fn starts_item(line: &str) -> bool {
    let Some(item) = line.strip_prefix('.').map(|item| item.trim_start_matches('.')) else {
        return false;
    };
    let name = item.split(['~', '.']).next().unwrap_or_default().trim_ascii_end();
    match name.as_bytes() {
        [] | [b'X' | b'V'] => matches!(item.as_bytes()[name.len()..], [b'~', b'R' | b'r', ..]),
        [b'A'..=b'Z', rest @ ..] if !rest.is_empty() => rest.iter().all(u8::is_ascii_alphabetic),
        _ => false,
    }
}

/// The lines from the first item on, without comments and sentences.
fn body(text: &str) -> impl Iterator<Item = &str> {
    let is_sentence = |line: &str| line.contains(' ') && !line.contains('~') && !starts_item(line);
    let lines = text.lines().map(str::trim_ascii).skip_while(|line| !starts_item(line));
    lines.filter(move |line| !line.starts_with(['#', '`']) && !is_sentence(line))
}

pub fn recognise(text: &str) -> bool {
    body(text).any(|line| line.contains('~'))
}

pub fn read_text(text: &str) -> Vec<Outcome> {
    vec![read(&body(text).collect::<String>())]
}

/// An item's name and its arguments.
struct Item<'a> {
    name: &'a str,
    arguments: Vec<&'a str>,
}

impl Item<'_> {
    fn damaged(&self) -> Message {
        ReadCode::DamagedItem
            .message()
            .text("name", excerpt(&format!(".{}~{}", self.name, self.arguments.join("~"))))
    }

    /// The cells that these arguments name. A last `LOOP` leads back to the first.
    fn cells(&self, names: &[&str], grid: &GridShape) -> Result<Vec<Cell>, Message> {
        let closed = names.strip_suffix(&["LOOP"]).map(|open| open.iter().chain(open.first()));
        let names: Vec<&&str> = closed.map_or_else(|| names.iter().collect(), Iterator::collect);
        names
            .iter()
            .map(|name| cell(name, grid))
            .collect::<Option<_>>()
            .ok_or_else(|| self.damaged())
    }
}

/// A cell such as `R1Ca`, in which the rows and columns from 10 on are letters.
fn cell(name: &str, grid: &GridShape) -> Option<Cell> {
    let line = |symbol: u8| (char::from(symbol).to_digit(36)? as usize).checked_sub(1);
    match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => grid.cell_at(line(row)?, line(column)?),
        _ => grid.parse(name),
    }
}

fn read(text: &str) -> Outcome {
    let text: String = text.split_whitespace().collect();
    let item = |text| {
        let mut parts = str::split(text, '~');
        Item { name: parts.next().unwrap_or_default(), arguments: parts.collect() }
    };
    let all: Vec<Item> = text.split('.').filter(|item| !item.is_empty()).map(item).collect();
    let named = |name| all.iter().filter(move |item| item.name == name);
    let mut rules = Rules::classic(named("Shape").next_back().map_or(Ok(9), size)?);
    if named("NoBoxes").next().is_some() {
        rules.boxes = Boxes::None;
    }
    let diagonal = |slope| named("Diagonal").any(|item| item.arguments == [slope]);
    keys::add_diagonals(&mut rules, diagonal("1"), diagonal("-1"))?;
    let mut sets = vec![DigitSet::all(rules.size()); rules.cell_count()];
    for item in &all {
        match item.name {
            "Shape" | "NoBoxes" => {}
            "Diagonal" if matches!(item.arguments[..], ["1" | "-1"]) => {}
            "Jigsaw" => add_jigsaw(item, &mut rules)?,
            "" | "Given" | "Givens" => narrow(item, &rules.grid, &mut sets)?,
            _ => items::add(item, &mut rules)?,
        }
    }
    with_digits(rules, sets)
}

fn size(shape: &Item) -> Result<usize, Message> {
    let (rows, columns) = shape
        .arguments
        .first()
        .and_then(|sides| sides.split_once('x'))
        .ok_or_else(|| shape.damaged())?;
    let has_usual_digits = shape.arguments[1..]
        .iter()
        .all(|digits| digits.trim_start_matches("1-") == rows || digits.is_empty());
    if rows != columns || !has_usual_digits {
        return Err(unsupported(&format!("Shape~{}", shape.arguments.join("~"))));
    }
    Rules::check_size(rows.parse().map_err(|_| shape.damaged())?)
}

/// Regions take the place of boxes only where there are none. Those of another size bind nothing.
fn add_jigsaw(item: &Item, rules: &mut Rules) -> Result<(), Message> {
    let map = item
        .arguments
        .last()
        .map(|map| map.as_bytes())
        .filter(|map| map.len() == rules.cell_count());
    let (map, size) = (map.ok_or_else(|| item.damaged())?, rules.size());
    let region =
        |first: Cell| map.cells().filter(|&cell| map[cell] == map[first]).collect::<Vec<Cell>>();
    let firsts = map.cells().filter(|&cell| !map[..cell.index()].contains(&map[cell]));
    let regions: Vec<Vec<Cell>> = firsts.map(region).filter(|cells| cells.len() == size).collect();
    if rules.boxes == Boxes::None && regions.len() == size {
        rules.boxes = keys::boxes_of(&regions, size);
        return Ok(());
    }
    regions.into_iter().try_for_each(|cells| rules.add(clue("extra-region", cells)?))
}

/// Takes arguments such as `R1C1_5`, in which more digits are candidates.
fn narrow(item: &Item, grid: &GridShape, sets: &mut [DigitSet]) -> Result<(), Message> {
    for argument in item.arguments.iter().filter(|argument| !argument.is_empty()) {
        let (name, digits) = argument.split_once('_').ok_or_else(|| item.damaged())?;
        let digit = |text: &str| {
            text.parse::<Digit>().ok().filter(|&d| (1..=grid.size()).contains(&d.into()))
        };
        let set: Option<DigitSet> = digits.split('_').map(digit).collect();
        let (cell, set) = cell(name, grid).zip(set).ok_or_else(|| item.damaged())?;
        sets[cell] &= set;
    }
    Ok(())
}

/// The puzzle, with a given for each single digit and a mark for all the odd or even ones.
fn with_digits(mut rules: Rules, mut sets: Vec<DigitSet>) -> Outcome {
    let all = DigitSet::all(rules.size());
    for (kind, remainder) in [("odd", 1), ("even", 0)] {
        let marked: DigitSet = all.iter().filter(|digit| digit.value() % 2 == remainder).collect();
        for (cell, set) in sets.cells().zip(&mut sets).filter(|(_, set)| **set == marked) {
            keys::add_mark(&mut rules, "odd-even", Some(kind), cell)?;
            *set = all;
        }
    }
    let puzzle =
        Puzzle::new(rules, sets.iter().map(|set| set.single().unwrap_or(Digit::BLANK)).collect());
    match sets.iter().all(|&set| set == all || set.len() == 1) {
        true => Ok(Reading::from(puzzle)),
        false => Ok(candidates::constrain(puzzle, sets).puzzle.into()),
    }
}
