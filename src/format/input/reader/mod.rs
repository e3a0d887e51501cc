//! Hands each line to the family of formats that it belongs to.
//!
//! The order of the tests is: HTML tables, XML, comments, LaTeX, arrays, the [`list`] of programs'
//! formats, one puzzle a line, rows of a grid. A text that gives only errors is then tried whole.

mod opening;
mod several_lines;
mod single_line;

use super::block::{self, Block};
use super::lines::Line;
use super::long_json::LongJson;
use crate::format::layouts::grid_series::Rows;
use crate::format::layouts::html::Markup;
use crate::format::layouts::wrapped::Wrapped;
use crate::format::layouts::{latex, one_line};
use crate::format::list;
use crate::format::model::characters::{normalise, with_usual_blanks};
use crate::format::model::findings::Findings;
use crate::format::model::run::read_run;
use crate::format::model::{Item, Outcome, ReadCode, Reading, Skipped};
use crate::format::programs::{opensudoku, sudokupad::abridged};
use crate::grid::Symbols;
use crate::message::Message;

/// At most one of `rows`, `block`, `long`, `tag` and `wrapped` is waiting for more lines.
#[derive(Default)]
pub struct Reader {
    pub found: Findings,
    rows: Rows,
    block: Option<Block>,
    long: Option<Box<LongJson>>,
    /// An HTML table that is still open. Its lines are read when it closes.
    table: Option<Markup>,
    /// An OpenSudoku tag that is still open, and its line.
    tag: Option<(usize, String)>,
    wrapped: Wrapped,
    /// Whether an .sdk file's `[Puzzle]` has been seen, and whether this section is of no use.
    in_sdk: bool,
    skipping: bool,
    /// The text and its first line, for as long as it has given no puzzle.
    opening: Option<(usize, String)>,
    /// Whether the text was refused by its kind, so that further errors would say nothing new.
    is_refused: bool,
}

/// The puzzle of a string within JSON, if it has just one.
fn read_rows(text: &str, symbols: Option<Symbols>) -> Option<Outcome> {
    let mut reader = Reader::new(symbols);
    text.lines().zip(1..).for_each(|(line, number)| reader.line(number, Line::Whole(line)));
    reader.finish();
    let [only] = <[Item; 1]>::try_from(reader.found.items).ok()?;
    only.reading.ok().map(Ok)
}

impl Reader {
    pub fn new(symbols: Option<Symbols>) -> Self {
        Self { found: Findings::new(symbols), opening: Some((1, String::new())), ..Self::default() }
    }

    /// The items that no later line can change.
    pub fn take_settled(&mut self) -> Vec<Item> {
        let items = &mut self.found.items;
        match items.len() {
            count @ 2.. if self.opening.is_none() => items.drain(..count - 1).collect(),
            _ => Vec::new(),
        }
    }

    /// The lines that were passed over, once it is sure that the text is not to be read whole.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        if self.opening.is_some() { Vec::new() } else { std::mem::take(&mut self.found.skipped) }
    }

    /// Lets the caller keep a plain line for itself, if nothing before it bears on it.
    pub fn skip_plain_line(&mut self) -> bool {
        let idle = self.block.is_none()
            && self.long.is_none()
            && self.tag.is_none()
            && self.table.is_none();
        let skips = idle
            && !self.skipping
            && self.rows.is_empty()
            && self.wrapped.is_empty()
            && self.found.count_plain_line();
        if skips && self.opening.is_some() {
            self.opening = None;
        }
        skips
    }

    pub fn line(&mut self, number: usize, line: Line) {
        let before = self.found.items.len();
        match line {
            Line::Whole(text) if self.long.is_some() && one_line::plain(text).is_none() => {
                self.continue_long(number, &[text, "\n"]);
                self.long
                    .take_if(|long| !long.is_open())
                    .into_iter()
                    .for_each(|long| long.finish(&mut self.found));
            }
            Line::Whole(text) => {
                if let Some((first, opening)) = &mut self.opening
                    && !(opening.is_empty() && text.trim_matches(' ').is_empty())
                {
                    *first = if opening.is_empty() { number } else { *first };
                    opening.extend([&normalise(text), "\n"]);
                }
                self.table_or_text(number, text);
            }
            Line::Stretch(text) => {
                self.close_table();
                self.continue_long(number, &[text]);
            }
            Line::TooLong => self.refuse(number, ReadCode::LineTooLong.message()),
        }
        self.watch_opening(before);
    }

    /// Ends what was open with an error.
    fn refuse(&mut self, number: usize, error: Message) {
        self.close_table();
        self.close();
        self.found.line(number, Err(error));
    }

    /// The input has paused: lets out what is complete, unless the text is to be read whole.
    pub fn pause(&mut self) -> Vec<Item> {
        self.rows.pause(&mut self.found);
        self.found.close_heading();
        match &self.opening {
            _ if self.found.has_puzzle() => self.opening = None,
            Some((_, text))
                if self.found.items.is_empty()
                    || list::whole_text(text).is_some()
                    || with_usual_blanks(text).is_some() =>
            {
                return Vec::new();
            }
            Some(_) => self.judge_opening(false),
            None => {}
        }
        std::mem::take(&mut self.found.items)
    }

    pub fn finish(&mut self) {
        let before = self.found.items.len();
        self.close_table();
        self.close_block();
        self.wrapped.join(&mut self.found);
        self.close();
        self.found.finish();
        self.watch_opening(before);
        self.judge_opening(true);
    }

    /// Ends whatever was waiting for more lines.
    fn close(&mut self) {
        self.close_block();
        if let Some(long) = self.long.take() {
            long.finish(&mut self.found);
        }
        if let Some((number, _)) = self.tag.take() {
            self.found.line(number, Err(ReadCode::Unclosed.message()));
        }
        self.wrapped.refuse(&mut self.found);
        self.rows.close(&mut self.found);
    }

    fn text(&mut self, number: usize, raw: &str, arrays: bool) {
        let text = &*normalise(raw);
        let trimmed = text.trim_ascii();
        if one_line::leading_run(text).is_some() && !self.skipping {
            self.close();
            let symbols = self.found.symbols();
            let reading = match one_line::plain(text) {
                Some(cells) => Some(read_run(&text[..cells.len()], symbols).map(Reading::guessed)),
                None => one_line::find(text, symbols, false),
            };
            self.declare_after(text);
            return reading.into_iter().for_each(|reading| self.found.line(number, reading));
        }
        if self.block.is_some() {
            return self.continue_block(number, raw);
        }
        if self.tag.is_some() || opensudoku::may_start(trimmed) {
            return self.continue_tag(number, trimmed);
        }
        if self.is_section(trimmed) || self.skipping || self.is_comment(trimmed) {
            return;
        }
        if let Some(add) = list::sequel(trimmed).filter(|_| !self.rows.lacks_rows()) {
            self.close();
            if self.found.has_puzzle() {
                return self.found.last_reading().into_iter().for_each(|last| add(trimmed, last));
            }
        }
        match (!is_json(trimmed)).then(|| latex::rows(trimmed)).flatten().as_deref() {
            Some([]) => return self.rows.rule(),
            Some(rows) => return rows.iter().for_each(|row| self.single_line(number, row)),
            None => {}
        }
        if arrays
            && block::may_start(trimmed)
            && !one_line::starts_with_run(trimmed)
            && abridged::find(raw).is_none()
        {
            self.block = Some(Block::default());
            return self.continue_block(number, raw);
        }
        self.single_line(number, text);
    }
}

fn is_json(line: &str) -> bool {
    line.trim_start_matches([' ', '[']).starts_with("{\"") || abridged::find(line).is_some()
}
