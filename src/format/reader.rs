//! Hands each line to the family of formats that it belongs to.

use super::text::{Line, normalise};
use super::value::Parser;
use super::{Item, ReadCode, Reading, cells, document, line, share};
use crate::message::Message;
use crate::puzzle::Symbols;

#[derive(Default)]
pub struct Reader {
    symbols: Option<Symbols>,
    items: Vec<Item>,
    notes: Vec<Message>,
    any: bool,
    start: usize,
    rows: Vec<String>,
    parser: Option<Parser>,
}

impl Reader {
    pub fn new(symbols: Option<Symbols>) -> Self {
        Self { symbols, ..Self::default() }
    }

    pub fn take_items(&mut self) -> Vec<Item> {
        std::mem::take(&mut self.items)
    }

    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// Lets the caller keep a plain line for itself, if nothing unfinished stands before it.
    pub fn skip_plain_line(&mut self) -> bool {
        self.any = true;
        self.rows.is_empty() && self.parser.is_none() && self.symbols.is_none()
    }

    pub fn line(&mut self, number: usize, line: Line) {
        if self.rows.is_empty() && self.parser.is_none() {
            self.start = number;
        }
        match line {
            Ok(bytes) => self.text(number, &normalise(bytes)),
            Err(error) => self.emit(number, Err(error)),
        }
    }

    fn text(&mut self, number: usize, text: &str) {
        if self.parser.is_some() || text.trim_start().starts_with('{') {
            let mut parser = self.parser.take().unwrap_or_default();
            match parser.feed(text) {
                Err(error) => self.emit(number, Err(error)),
                Ok(()) if parser.is_open() => self.parser = Some(parser),
                Ok(()) => {
                    for entry in parser.finish().entries() {
                        self.emit(self.start, document::read(&entry.value).map(Reading::from));
                    }
                }
            }
        } else if let Some(fragment) = share::find(text) {
            self.emit(number, share::read(fragment));
        } else if line::plain(text.as_bytes()).is_some() {
            self.close_rows();
            self.emit(number, line::read_run(&text[..81], self.symbols));
        } else if !text.starts_with('#') {
            self.row(number, text.split([' ', '\t', '|']).collect());
        }
    }

    fn row(&mut self, number: usize, row: String) {
        if row.len() > 25 || self.rows.is_empty() && cells::size_of(row.len()).is_some() {
            self.close_rows();
            self.emit(number, line::read_run(&row, self.symbols));
        } else if !row.is_empty() {
            self.rows.push(row);
            if self.rows.len() == self.rows[0].len().max(9) {
                self.close_rows();
            }
        }
    }

    fn close_rows(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let Some(size) = rows.first().map(String::len) else { return };
        let reading = match rows.iter().position(|row| row.len() != size) {
            Some(row) => {
                let error = ReadCode::RowLength.message().number("row", row + 1);
                Err(error.number("found", rows[row].len()).number("needed", size))
            }
            None if rows.len() != size => {
                let error = ReadCode::RowCount.message().number("found", rows.len());
                Err(error.number("needed", size))
            }
            None => line::read_run(&rows.concat(), self.symbols),
        };
        self.emit(self.start, reading);
    }

    pub fn finish(&mut self) {
        self.close_rows();
        if self.parser.take().is_some() {
            self.emit(self.start, Err(ReadCode::Unclosed.message()));
        } else if !self.any {
            self.emit(1, Err(ReadCode::NoPuzzle.message()));
        }
    }

    fn emit(&mut self, line: usize, reading: Result<Reading, Message>) {
        self.any = true;
        self.items
            .push(Item { line, reading: reading.map_err(|error| error.number("line", line)) });
    }
}
