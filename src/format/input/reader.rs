//! Hands each line to the family of formats that it belongs to.
//!
//! The order of the tests is: HTML tables, XML, comments, LaTeX, arrays, links, one puzzle a
//! line, rows of a grid.

use super::lines::{Line, normalise};
use super::literals;
use super::literals::Block;
use crate::format::layouts::grid_series::Rows;
use crate::format::layouts::html::{self, Markup};
use crate::format::layouts::latex;
use crate::format::layouts::line_kind::{self, Kind, Row};
use crate::format::layouts::one_line::{self, Wrapped};
use crate::format::model::findings::Findings;
use crate::format::model::value::is_among;
use crate::format::model::{Item, ReadCode};
use crate::format::programs::{address, opensudoku, shudu_link};
use crate::message::Message;
use crate::puzzle::Symbols;

/// What starts the comment that names a puzzle's symbols, where they cannot be guessed.
pub const SYMBOLS_COMMENT: &str = "# symbols=";

/// At most one of `rows`, `block`, `tag` and `wrapped` is waiting for more lines.
#[derive(Default)]
pub struct Reader {
    found: Findings,
    rows: Rows,
    block: Option<Block>,
    /// An HTML table that is still open. Its lines are read when it closes.
    table: Option<Markup>,
    /// An OpenSudoku tag that is still open, and its line.
    tag: Option<(usize, String)>,
    wrapped: Wrapped,
    /// Whether an .sdk file's `[Puzzle]` has been seen, and whether this section is of no use.
    in_sdk: bool,
    skipping: bool,
}

impl Reader {
    pub fn new(symbols: Option<Symbols>) -> Self {
        Self { found: Findings::new(symbols), ..Self::default() }
    }

    pub fn take_items(&mut self) -> Vec<Item> {
        std::mem::take(&mut self.found.items)
    }

    pub fn last_item(&self) -> Option<&Item> {
        self.found.items.last()
    }

    pub fn notes(&self) -> &[Message] {
        &self.found.notes
    }

    /// Lets the caller keep a plain line for itself, if nothing before it bears on it.
    pub fn skip_plain_line(&mut self) -> bool {
        let idle = self.block.is_none() && self.tag.is_none() && self.table.is_none();
        idle && !self.skipping
            && self.rows.is_empty()
            && self.wrapped.is_empty()
            && self.found.count_plain_line()
    }

    pub fn line(&mut self, number: usize, line: Line) {
        match line {
            Ok(bytes) => self.table_or_text(number, &normalise(bytes)),
            Err(error) => {
                self.close_table();
                self.close();
                self.found.line(number, Err(error));
            }
        }
    }

    pub fn pause(&mut self) {
        self.rows.pause(&mut self.found);
    }

    pub fn finish(&mut self) {
        self.close_table();
        self.close_block();
        self.wrapped.join(&mut self.found);
        self.close();
        self.found.finish();
    }

    /// Ends whatever was waiting for more lines.
    fn close(&mut self) {
        self.close_block();
        if let Some((number, _)) = self.tag.take() {
            self.found.line(number, Err(ReadCode::Unclosed.message()));
        }
        self.wrapped.refuse(&mut self.found);
        self.rows.close(&mut self.found);
    }

    fn table_or_text(&mut self, number: usize, text: &str) {
        let is_table = self.table.is_some() || self.block.is_none() && html::may_start(text);
        if !is_table {
            return self.text(number, text, true);
        }
        let table = self.table.get_or_insert_default();
        table.feed(number, text);
        if !table.wants_more() {
            self.close_table();
        }
    }

    fn close_table(&mut self) {
        if let Some(table) = self.table.take() {
            table.into_lines().iter().for_each(|(number, text)| self.text(*number, text, true));
        }
    }

    fn text(&mut self, number: usize, text: &str, arrays: bool) {
        let trimmed = text.trim_ascii();
        if let Some(cells) = one_line::plain(text.as_bytes()).filter(|_| !self.skipping) {
            self.close();
            let reading = one_line::read_run(&text[..cells.len()], self.found.symbols());
            return self.found.line(number, reading);
        }
        if self.block.is_some() {
            return self.continue_block(number, text);
        }
        if self.tag.is_some() || trimmed.starts_with('<') && trimmed.contains("<game") {
            return self.continue_tag(number, trimmed);
        }
        if self.is_section(trimmed) || self.skipping || self.is_comment(trimmed) {
            return;
        }
        match latex::rows(trimmed).as_deref() {
            Some([]) => return self.rows.rule(),
            Some(rows) => return rows.iter().for_each(|row| self.single_line(number, row)),
            None => {}
        }
        if arrays && literals::may_start(trimmed) && !one_line::starts_with_run(trimmed) {
            self.block = Some(Block::default());
            return self.continue_block(number, text);
        }
        self.single_line(number, text);
    }

    fn is_section(&mut self, text: &str) -> bool {
        let Some(name) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
            return false;
        };
        let is_puzzle = is_among(name, "puzzle");
        if !(is_puzzle || self.in_sdk && name.bytes().all(|byte| byte.is_ascii_alphabetic())) {
            return false;
        }
        self.close();
        self.found.expect_progress(is_among(name, "state"));
        (self.in_sdk, self.skipping) = (true, !is_among(name, "puzzle state"));
        true
    }

    fn is_comment(&mut self, text: &str) -> bool {
        if let Some((_, name)) = text.split_once(SYMBOLS_COMMENT)
            && let Ok(symbols) = Symbols::named(name)
        {
            self.close();
            self.found.declare(symbols);
        }
        let is_link = !text.contains(' ') && shudu_link::find(text).is_some();
        // A sheet's `#REF!` is a bad cell.
        let is_cell = || !text.contains(' ') && line_kind::has_one_bad_field(text);
        text.starts_with('#') && !is_link && !is_cell() || text.starts_with("//")
    }

    fn continue_block(&mut self, number: usize, text: &str) {
        let Some(block) = &mut self.block else { return };
        match block.feed(number, text) {
            Ok(()) if block.is_outgrown_list() => {
                // A list too long to hold is read an element at a time.
                let lines = self.block.take().map(Block::into_lines).unwrap_or_default();
                lines[1..].iter().for_each(|(number, text)| self.text(*number, text, true));
            }
            Ok(()) if block.wants_more() => {}
            Ok(()) => self.close_block(),
            Err(error) => {
                self.block = None;
                self.line(number, Err(error));
            }
        }
    }

    fn close_block(&mut self) {
        let Some(mut block) = self.block.take() else { return };
        let readings = block.readings(self.found.symbols());
        let lines = block.into_lines();
        if readings.is_empty() {
            return lines.iter().for_each(|(number, text)| self.text(*number, text, false));
        }
        self.close();
        // Code may print a board and then its solution, whereas a list has a puzzle a line.
        let (number, first) = &lines[0];
        let in_list = lines.len() == 1 && first.trim_ascii().starts_with(['[', '{']);
        let is_board = readings.len() == 1 && !in_list && !first.contains('{');
        for reading in readings {
            match is_board {
                true => self.found.grid(*number, reading),
                false => self.found.line(*number, reading),
            }
        }
    }

    fn continue_tag(&mut self, number: usize, text: &str) {
        let (number, mut tags) = self.tag.take().unwrap_or((number, String::new()));
        self.close();
        tags.push(' ');
        tags += text;
        if tags.len() > crate::format::model::TEXT_LIMIT {
            self.found.line(number, Err(ReadCode::TextTooLong.message()));
        } else if text.ends_with('>') {
            opensudoku::games(&tags).for_each(|reading| self.found.line(number, reading));
        } else {
            self.tag = Some((number, tags));
        }
    }

    /// A line that is a link, a whole puzzle, a row or prose.
    fn single_line(&mut self, number: usize, text: &str) {
        if self.wrapped.extend(number, text) {
            return;
        }
        let symbols = self.found.symbols();
        let whole = (shudu_link::find(text).map(shudu_link::read))
            .or_else(|| address::read(text))
            .or_else(|| opensudoku::hodoku(text))
            .or_else(|| one_line::find(text, symbols, self.rows.is_empty()));
        let reading = match whole {
            Some(reading) => reading,
            None => match line_kind::classify(text) {
                Kind::Cells(cells) => {
                    let row = Row::new(number, cells);
                    if !self.rows.is_whole_puzzle(&row, &self.found) {
                        self.wrapped.refuse(&mut self.found);
                        return self.rows.push(row, &mut self.found);
                    }
                    row.read_alone(symbols)
                }
                other => return self.between_rows(number, text, other),
            },
        };
        self.close();
        if reading.is_ok() || !self.found.is_empty() || !self.wrapped.start(number, text, &reading)
        {
            self.found.line(number, reading);
        }
    }

    fn between_rows(&mut self, number: usize, text: &str, kind: Kind) {
        match kind {
            Kind::Blank => {
                self.rows.blank_line(&mut self.found);
                self.found.blank_line();
            }
            Kind::Rule => self.rows.rule(),
            Kind::Dashes(dashes) => self.rows.dashes(Row::new(number, dashes), &mut self.found),
            Kind::Short(cells) if self.rows.lacks_rows() => {
                self.rows.push(Row::new(number, cells), &mut self.found);
            }
            _ => {
                self.rows.close(&mut self.found);
                self.found.prose(number, text, address::without_puzzle(text));
            }
        }
    }
}
