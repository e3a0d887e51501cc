//! Puzzles in code and in JSON: nested or flat arrays, objects around them, and documents.

use crate::format::layouts::line_kind::{self, Kind};
use crate::format::layouts::{grid, one_line, separators};
use crate::format::model::value::{Entry, Parser, Value, is_among};
use crate::format::model::{ReadCode, Reading, TEXT_LIMIT, alphabet};
use crate::format::programs::shudu_document::{self, about};
use crate::format::programs::{address, fpuzzles, packing, shudu_link};
use crate::message::Message;
use crate::puzzle::{Rules, Symbols};
use std::borrow::Cow;

const PUZZLE_KEYS: [&str; 8] =
    ["puzzle", "givens", "clues", "board", "grid", "quiz", "question", "mission"];
const SOLUTION_KEYS: &str = "solution solutions solved answer answers";
/// Keys beside a puzzle that would change its rules.
const RULE_KEYS: &str = "cages regions constraints thermos thermometers arrows";
/// A flat list with more cells than this cannot be a row.
const LONGEST_ROW: usize = 27;

type Readings = Vec<Result<Reading, Message>>;

/// Whether the line has a bracket that may open an array. Prose has round ones too.
pub fn may_start(text: &str) -> bool {
    text.contains(['[', '{'])
        || text.contains('(')
            && (["((", "rray", "rbind(", "(c(", "="].iter().any(|sign| text.contains(sign))
                || text == "(")
}

/// Lines from an opening bracket to the one that closes it.
#[derive(Default)]
pub struct Block {
    parser: Parser,
    /// Kept to be read again, should they hold no array after all.
    lines: Vec<(usize, String)>,
    bytes: usize,
}

impl Block {
    pub fn feed(&mut self, number: usize, text: &str) -> Result<(), Message> {
        self.bytes = self.bytes.saturating_add(text.len() + 1);
        self.parser.feed(text)?;
        if self.is_too_long() && !self.is_outgrown_list() {
            self.parser.forget();
            self.lines.truncate(1);
        } else {
            self.lines.push((number, text.into()));
        }
        Ok(())
    }

    fn is_too_long(&self) -> bool {
        self.bytes > TEXT_LIMIT + 1
    }

    /// Whether it is past the limit, and its first line only opens a list.
    pub fn is_outgrown_list(&self) -> bool {
        self.is_too_long() && self.lines.first().is_some_and(|(_, text)| text.trim_ascii() == "[")
    }

    pub fn wants_more(&self) -> bool {
        self.parser.is_open()
    }

    pub fn into_lines(self) -> Vec<(usize, String)> {
        self.lines
    }

    /// The puzzles that the block holds or was meant to hold.
    pub fn readings(&mut self, symbols: Option<Symbols>) -> Readings {
        if self.is_too_long() {
            return vec![Err(ReadCode::TextTooLong.message())];
        }
        let is_cut_short = self.parser.is_open();
        let all = std::mem::take(&mut self.parser).finish();
        let mut search = Search { symbols, found: Vec::new() };
        let is_list = |entry: &&Entry| entry.value.list().is_some();
        let lists: Vec<&Entry> = all.entries().iter().filter(is_list).collect();
        if lists.len() >= 4 && lists.iter().all(|list| is_row(&list.value)) {
            search.rows(all.entries());
        } else {
            // A short list on a line of its own may be one row of a grid.
            let whole = self.lines.len() > 1;
            for list in lists.iter().filter(|list| whole || !is_row(&list.value)) {
                search.value(&list.value, false);
            }
        }
        let is_json = self.lines[0].1.trim_ascii().starts_with('{')
            && lists.first().is_some_and(|list| has_keys(&list.value))
            && self.lines.iter().take(2).any(|(_, text)| text.contains("\":"));
        if is_json && search.found.is_empty() {
            search.found.push(Err(ReadCode::NotAPuzzle.message()));
        }
        match search.found {
            found if is_cut_short && !found.is_empty() => vec![Err(ReadCode::Unclosed.message())],
            found => found,
        }
    }
}

struct Search {
    symbols: Option<Symbols>,
    found: Readings,
}

impl Search {
    fn among(&mut self, entries: &[Entry]) {
        for entry in entries.iter().filter(|entry| !is_among(&entry.key, SOLUTION_KEYS)) {
            self.value(&entry.value, false);
        }
    }

    /// `named` says that the value's key calls it a puzzle.
    fn value(&mut self, value: &Value, named: bool) {
        if self.found.last().is_some_and(packing::is_too_long) {
            return;
        }
        let Some(entries) = value.list() else {
            return self.text(value.text().unwrap_or_default(), named);
        };
        if has_keys(value) {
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
            let reading = one_line::size_for(count).and_then(|size| self.cells(&tokens, size));
            // Sixteen numbers above 4 are some other list.
            if reading.is_ok() || count > LONGEST_ROW || named {
                self.found.push(reading);
            }
        } else {
            self.among(entries);
        }
    }

    fn text(&mut self, text: &str, named: bool) {
        let cells: String =
            separators::words(text).flat_map(str::chars).filter(|&c| c != '\n').collect();
        let small = || {
            let reading = one_line::read_run(&cells, self.symbols);
            let is_meant =
                named && cells.len() > 9 && matches!(line_kind::classify(&cells), Kind::Cells(_));
            (reading.is_ok() && cells.len() == text.len() || is_meant).then_some(reading)
        };
        let link = shudu_link::find(text).map(shudu_link::read).or_else(|| address::read(text));
        let reading =
            link.or_else(|| one_line::find(text, self.symbols, false).filter(Result::is_ok));
        self.found
            .extend(reading.or_else(|| one_line::read_field(&cells, self.symbols)).or_else(small));
    }

    /// Reads a document, or the puzzle under a key that names one.
    fn object(&mut self, object: &Value) {
        let before = self.found.len();
        if fpuzzles::is_fpuzzles(object) {
            self.found.push(fpuzzles::fpuzzles(object));
        } else if is_document(object) {
            self.found.push(shudu_document::read(object).map(Reading::from));
        } else {
            for value in PUZZLE_KEYS.iter().filter_map(|key| object.get(key)) {
                if self.found.len() == before {
                    self.value(value, true);
                }
            }
            if self.found.len() == before && !self.rows(object.entries()) {
                self.among(object.entries());
            }
            if self.found.len() == before && object.get("version").is_some() {
                self.found.push(shudu_document::read(object).map(Reading::from));
            }
            for reading in &mut self.found[before..] {
                if let Ok(Reading { puzzle, .. }) = reading
                    && let Err(error) = add_rules(object, &mut puzzle.rules)
                {
                    *reading = Err(error);
                }
            }
        }
    }

    /// Reads a list whose elements are mostly rows, as lists or as strings.
    fn rows(&mut self, entries: &[Entry]) -> bool {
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

    fn cells(&self, tokens: &[&str], size: usize) -> Result<Reading, Message> {
        Ok(alphabet::from_values(tokens, true, size, self.symbols)?.into())
    }
}

fn has_keys(value: &Value) -> bool {
    value.entries().iter().any(|entry| !entry.key.is_empty())
}

/// Whether the object has two of a document's three keys. Others use one of them alone.
fn is_document(object: &Value) -> bool {
    let version = matches!(object.get("version"), Some(Value::Number(_)));
    let givens = object.get("givens").is_some_and(|givens| givens.text().is_some());
    u8::from(version) + u8::from(givens) + u8::from(object.get("size").is_some()) >= 2
}

/// Takes the rules that stand beside a puzzle in an object, so that none is ignored.
fn add_rules(object: &Value, rules: &mut Rules) -> Result<(), Message> {
    for entry in object.entries().iter().filter(|entry| !entry.value.is_unset()) {
        if is_among(&entry.key, RULE_KEYS) {
            return Err(about(ReadCode::NeedsDocument, &entry.key));
        } else if is_among(&entry.key, "rules") {
            rules.add_named(&shudu_document::rule_names(&entry.value)?)?;
        }
    }
    Ok(())
}

fn is_cell(value: &Value) -> bool {
    match value {
        Value::List(_) => false,
        Value::Number(number) => *number < 1000,
        Value::Word(text) | Value::Text(text) => text.len() <= 2 || value.is_unset(),
    }
}

fn is_row(value: &Value) -> bool {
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
        Value::Word(text) | Value::Text(text) => text.trim_matches(' ').into(),
        Value::List(_) => "[…]".into(),
    }
}
