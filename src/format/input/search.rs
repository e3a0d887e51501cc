//! Finds the puzzles in nested data: arrays, strings, and the objects around them.

use crate::format::layouts::line_kind::{self, Kind};
use crate::format::layouts::{grid, one_line, separators};
use crate::format::list;
use crate::format::model::characters::normalise;
use crate::format::model::value::{Entry, Value};
use crate::format::model::words::{is_moment, words};
use crate::format::model::{Outcome, ReadCode, Reading, alphabet, extras, misreading, run};
use crate::format::programs::{packing, shudu_document};
use crate::grid::{Digit, Symbols};
use std::borrow::Cow;
use std::ops::Range;

const PUZZLE_KEYS: [&str; 8] =
    ["puzzle", "givens", "clues", "board", "grid", "quiz", "question", "mission"];
/// A flat list with more cells than this cannot be a row.
const LONGEST_ROW: usize = 27;
/// The most weight of keys, times the puzzles that they speak for, that is looked into.
const MOST_WORK: usize = 32 << 20;

pub struct Search {
    symbols: Option<Symbols>,
    /// Reads a string that is a small file of its own.
    read_rows: fn(&str, Option<Symbols>) -> Option<Outcome>,
    pub found: Vec<Outcome>,
}

impl Search {
    pub fn new(
        symbols: Option<Symbols>,
        read_rows: fn(&str, Option<Symbols>) -> Option<Outcome>,
    ) -> Self {
        Self { symbols, read_rows, found: Vec::new() }
    }

    /// Reads each element of a list. After a puzzle, an element that is none keeps its place.
    fn elements(&mut self, entries: &[Entry]) {
        let before = self.found.len();
        let counts: Vec<usize> = entries.iter().map(|entry| self.within(entry).len()).collect();
        if counts.iter().filter(|&&count| count > 0).count() < 2
            || self.found.last().is_some_and(packing::is_too_long)
        {
            return;
        }
        let mut readings = self.found.split_off(before).into_iter();
        for (entry, count) in entries.iter().zip(counts) {
            self.found.extend(readings.by_ref().take(count));
            let is_like_one = entry.value.has_keys() || matches!(entry.value, Value::Text(_));
            if count == 0 && is_like_one && self.found.len() > before {
                self.found.push(Err(ReadCode::NotAPuzzle.message()));
            }
        }
    }

    /// Reads an entry, and tells which of the findings are its own.
    fn within(&mut self, entry: &Entry) -> Range<usize> {
        let before = self.found.len();
        if !extras::is_solution_key(&entry.key) {
            self.value(&entry.value, false);
        }
        before..self.found.len()
    }

    /// `named` says that the value's key calls it a puzzle.
    pub fn value(&mut self, value: &Value, named: bool) {
        if self.found.last().is_some_and(packing::is_too_long) {
            return;
        }
        let Some(entries) = value.list() else {
            return self.text(value.text().unwrap_or_default(), named);
        };
        if value.has_keys() {
            return self.object(value);
        } else if self.rows(entries) {
            return;
        }
        let count = entries.len();
        let is_flat = entries.iter().filter(|e| is_cell(&e.value)).count() * 10 > count * 9;
        if is_flat
            && (count > LONGEST_ROW || named && count >= 9 || alphabet::size_of(count).is_some())
        {
            let tokens: Vec<_> = entries.iter().map(|entry| token(&entry.value)).collect();
            let tokens: Vec<&str> = tokens.iter().map(AsRef::as_ref).collect();
            let reading = run::size_for(count).and_then(|size| self.cells(&tokens, size));
            // Sixteen numbers above 4 are some other list.
            if reading.is_ok() || count > LONGEST_ROW || named {
                self.found.push(reading);
            }
        } else {
            self.elements(entries);
        }
    }

    fn text(&mut self, text: &str, named: bool) {
        let text = &*normalise(text);
        if is_moment(text) {
            return;
        }
        let is_spaced =
            text.len() == 81 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
        let cells: String = match is_spaced && text.contains("  ") && text.trim_ascii().len() > 16 {
            true => text.replace(' ', "."),
            false => words(text).flat_map(str::chars).filter(|&c| c != '\n').collect(),
        };
        let small = || {
            let reading = run::read_run(&cells, self.symbols);
            let is_meant =
                named && cells.len() > 9 && matches!(line_kind::classify(&cells), Kind::Cells(_));
            (reading.is_ok() && cells.len() == text.len() || is_meant).then_some(reading)
        };
        let is_file = text.lines().count() >= 4 && !text.contains(['[', '{', '(']);
        let plain = || {
            let line = one_line::find(text, self.symbols, false).filter(Result::is_ok);
            let reading =
                match line.or_else(|| run::read_field(&cells, self.symbols)).or_else(small) {
                    Some(Ok(reading)) => Some(Ok(reading)),
                    other if is_file => (self.read_rows)(text, self.symbols).or(other),
                    other => other,
                };
            reading.map(|reading| reading.map(Reading::guessed))
        };
        match (list::read_line(text).or_else(plain), text.len() > 12) {
            (Some(Err(_)) | None, true) if let Some(read) = list::whole_text(text) => {
                self.found.extend(read(text))
            }
            (reading, _) => self.found.extend(reading),
        }
    }

    /// Reads a program's own object, or else the puzzles under its keys, with an account of the rest.
    fn object(&mut self, object: &Value) {
        if let Some(reading) = list::read_object(object) {
            return self.found.push(reading);
        }
        let (before, entries) = (self.found.len(), object.entries());
        let used = self.puzzles_among(entries);
        if self.found.len() == before
            && shudu_document::is_of_this_version(object)
            && object.get("size").is_some()
        {
            self.found.push(shudu_document::read(object));
        }
        let others = entries.iter().zip(&used).filter(|(_, used)| !**used).map(|(entry, _)| entry);
        // Each puzzle is held against all of them, and that work has to stay in step with the text.
        let mut room = MOST_WORK / (self.found.len() - before).max(1);
        let fits =
            |entry: &&Entry| room.checked_sub(entry.weight()).map(|left| room = left).is_some();
        let (others, too_heavy): (Vec<&Entry>, Vec<&Entry>) = others.partition(fits);
        let stand_ins: Vec<Entry> =
            too_heavy.iter().take(16).map(|entry| entry.stand_in()).collect();
        let others = || others.iter().copied().chain(&stand_ins);
        for outcome in &mut self.found[before..] {
            if let Ok(reading) = outcome
                && let Err(error) = extras::account(reading, others())
            {
                *outcome = Err(error);
            }
        }
    }

    /// Reads the puzzles of an object, and tells which of its entries gave them.
    fn puzzles_among(&mut self, entries: &[Entry]) -> Vec<bool> {
        let before = self.found.len();
        let only = |index: usize| (0..entries.len()).map(|at| at == index).collect();
        let place = |key: &&str| {
            entries
                .iter()
                .position(|entry| entry.key.eq_ignore_ascii_case(key) && !entry.value.is_unset())
        };
        let named = PUZZLE_KEYS.iter().filter_map(place).find(|&index| {
            self.value(&entries[index].value, true);
            self.found.len() > before
        });
        // Some programs call the solution the grid, and keep the puzzle under another key.
        let has_blank = |reading: &Reading| reading.puzzle.givens.contains(&Digit::BLANK);
        let is_full = matches!(&self.found[before..], [Ok(only)] if !has_blank(only));
        match named {
            Some(index) if !is_full => return only(index),
            None if self.rows(entries) => {
                return entries.iter().map(|entry| is_row(&entry.value)).collect();
            }
            _ => {}
        }
        let own = before..self.found.len();
        let ranges: Vec<Range<usize>> = (0..entries.len())
            .map(
                |index| {
                    if named == Some(index) { own.clone() } else { self.within(&entries[index]) }
                },
            )
            .collect();
        let chosen = self.puzzle_of_the_rest(&ranges).or(named);
        let Some(index) = chosen else {
            return ranges.iter().map(|range| !range.is_empty()).collect();
        };
        let reading = self.found.swap_remove(ranges[index].start);
        self.found.truncate(before);
        self.found.push(reading);
        only(index)
    }

    /// The entry whose grid is the puzzle, if the few others are its solution or its regions.
    fn puzzle_of_the_rest(&self, ranges: &[Range<usize>]) -> Option<usize> {
        let mut grids = Vec::new();
        for (index, range) in ranges.iter().enumerate() {
            match &self.found[range.clone()] {
                [] => {}
                [Ok(reading)] if grids.len() < 4 => grids.push((index, &reading.puzzle)),
                _ => return None,
            }
        }
        let leads = |&&(index, puzzle): &&(usize, _)| {
            grids
                .iter()
                .all(|&(other, grid)| other == index || misreading::is_companion(grid, puzzle))
        };
        grids.iter().find(leads).map(|(index, _)| *index)
    }

    /// Reads a list whose elements are mostly rows, as lists or as strings.
    pub fn rows(&mut self, entries: &[Entry]) -> bool {
        let is_candidate = |value: &&Value| !matches!(value, Value::Word(_)) || is_row(value);
        let values: Vec<&Value> = entries.iter().map(|e| &e.value).filter(is_candidate).collect();
        let rows = values.iter().filter(|value| is_row(value)).count();
        if rows < 3 || 2 * rows <= values.len() || values.len() > 2 * LONGEST_ROW {
            return false;
        }
        let tokens: Vec<Vec<Cow<str>>> = values.into_iter().map(row_tokens).collect();
        let table: Vec<Vec<&str>> =
            tokens.iter().map(|row| row.iter().map(AsRef::as_ref).collect()).collect();
        let is_small_puzzle = |row: &Vec<&str>| {
            alphabet::size_of(row.len()).is_some_and(|size| self.cells(row, size).is_ok())
        };
        let size = grid::check_shape(&table, &|_| None);
        if size.is_err() && table.iter().all(is_small_puzzle) {
            return false;
        }
        self.found.push(size.and_then(|size| self.cells(&table.concat(), size)));
        true
    }

    fn cells(&self, tokens: &[&str], size: usize) -> Outcome {
        Ok(Reading::from(alphabet::from_values(tokens, true, size, self.symbols)?).guessed())
    }
}

fn is_cell(value: &Value) -> bool {
    match value {
        Value::List(_) => false,
        Value::Number(number) => *number < 1000,
        Value::Word(text) | Value::Text(text) => {
            text.len() <= 2 || text.len() == 3 && !text.is_ascii() || value.is_unset()
        }
    }
}

pub fn is_row(value: &Value) -> bool {
    let cells = match value {
        Value::List(entries) => entries.iter().filter(|entry| is_cell(&entry.value)).count(),
        _ => match line_kind::classify(&token(value)) {
            Kind::Cells(text) | Kind::Dashes(text) => separators::alone(&text).cells[0].len(),
            _ => 0,
        },
    };
    (4..=LONGEST_ROW).contains(&cells) && value.entries().len() <= 2 * cells
}

fn row_tokens(row: &Value) -> Vec<Cow<'_, str>> {
    match row.list() {
        Some(entries) => entries.iter().map(|entry| token(&entry.value)).collect(),
        None => {
            let text = token(row);
            let cells = &separators::alone(text.trim_end_matches('\n')).cells[0];
            cells.iter().map(|&cell| Cow::Owned(cell.to_owned())).collect()
        }
    }
}

fn token(value: &Value) -> Cow<'_, str> {
    match value {
        Value::Number(number @ 0..=9) => "0123456789"[*number as usize..][..1].into(),
        Value::Number(number) => number.to_string().into(),
        _ if value.is_unset() => "".into(),
        Value::Word(text) | Value::Text(text) => match normalise(text) {
            Cow::Borrowed(text) => text.trim_matches(' ').into(),
            Cow::Owned(text) => text.trim_matches(' ').to_owned().into(),
        },
        Value::List(_) => "[…]".into(),
    }
}
