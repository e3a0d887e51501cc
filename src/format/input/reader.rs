//! Hands each line to the family of formats that it belongs to.
//!
//! The order of the tests is: HTML tables, XML, comments, LaTeX, arrays, the [`list`] of programs'
//! formats, one puzzle a line, rows of a grid. A text that gives only errors is then tried whole.

use super::block::{self, Block};
use super::lines::Line;
use super::long_json::LongJson;
use super::search::Search;
use crate::format::layouts::grid_series::Rows;
use crate::format::layouts::html::{self, Markup};
use crate::format::layouts::line_kind::{self, Kind, Row};
use crate::format::layouts::wrapped::Wrapped;
use crate::format::layouts::{latex, lookalikes, one_line};
use crate::format::list;
use crate::format::model::characters::{normalise, with_usual_blanks};
use crate::format::model::findings::Findings;
use crate::format::model::run::read_run;
use crate::format::model::words::{is_among, without_comment, words};
use crate::format::model::{Item, Outcome, ReadCode, Reading, SYMBOLS_COMMENT, TEXT_LIMIT, extras};
use crate::format::programs::{address, opensudoku, shudu_link};
use crate::message::Message;
use crate::puzzle::Symbols;

/// The most errors that wait to see whether the text is of some other kind.
const MOST_HELD_ERRORS: usize = 4096;
/// The sections of an .sdk file that hold no rule.
const SDK_SECTIONS: &str = "puzzle state pencilmarks colours colors solution time undo history";

/// At most one of `rows`, `block`, `long`, `tag` and `wrapped` is waiting for more lines.
#[derive(Default)]
pub struct Reader {
    pub found: Findings,
    rows: Rows,
    block: Option<Block>,
    long: Option<Box<LongJson>>,
    /// An HTML table that is still open. Its lines are read when it closes.
    table: Option<Markup>,
    /// Turns a table into lines, in a reader that takes tables.
    flatten: Option<fn(Markup) -> html::Lines>,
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
    let mut reader = Reader::without_tables(symbols);
    text.lines().zip(1..).for_each(|(line, number)| reader.line(number, Line::Whole(line)));
    reader.finish(None);
    let [only] = <[Item; 1]>::try_from(reader.found.items).ok()?;
    only.reading.ok().map(Ok)
}

impl Reader {
    pub fn new(symbols: Option<Symbols>) -> Self {
        Self { flatten: Some(Markup::into_lines), ..Self::without_tables(symbols) }
    }

    /// A wasm part that makes no other reader links no HTML parser.
    pub fn without_tables(symbols: Option<Symbols>) -> Self {
        Self { found: Findings::new(symbols), opening: Some((0, String::new())), ..Self::default() }
    }

    /// The items that no later line can change.
    pub fn take_settled(&mut self) -> Vec<Item> {
        let items = &mut self.found.items;
        match items.len() {
            count @ 2.. if self.opening.is_none() => items.drain(..count - 1).collect(),
            _ => Vec::new(),
        }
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
                if let Some((first, opening)) = &mut self.opening {
                    *first = if opening.trim_ascii_start().is_empty() { number } else { *first };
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
    pub fn refuse(&mut self, number: usize, error: Message) {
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

    /// Ends the text. `encoding` names the one that was guessed for it, which may be to blame.
    pub fn finish(&mut self, encoding: Option<&str>) {
        let before = self.found.items.len();
        self.close_table();
        self.close_block();
        self.wrapped.join(&mut self.found);
        self.close();
        self.found.finish();
        self.watch_opening(before);
        self.judge_opening(true);
        if let Some(name) = encoding.filter(|_| !self.found.has_puzzle())
            && let [Item { line, reading: Err(error) }] = &mut self.found.items[..]
        {
            let wrapped = ReadCode::OldEncoding.message().text("name", name).number("line", *line);
            *error = wrapped.nested("reason", error.clone());
        }
    }

    fn watch_opening(&mut self, new_from: usize) {
        let items = &mut self.found.items;
        if self.is_refused && new_from < items.len() {
            let new = items.split_off(new_from);
            items.extend(new.into_iter().filter(|item| item.reading.is_ok()));
            self.is_refused = items.len() == new_from;
        }
        match &self.opening {
            Some(_) if self.found.has_puzzle() => self.opening = None,
            Some((_, text))
                if text.len() > TEXT_LIMIT + 1 || self.found.items.len() > MOST_HELD_ERRORS =>
            {
                self.judge_opening(false);
            }
            _ => {}
        }
    }

    /// Reads a text that has given only errors as a whole, or refuses it once, by its kind.
    fn judge_opening(&mut self, is_whole: bool) {
        let Some((line, text)) = self.opening.take() else { return };
        let errors: Vec<&Message> =
            self.found.items.iter().filter_map(|item| item.reading.as_ref().err()).collect();
        // A batch that starts badly may go on well, and its lines have to keep their places.
        let is_named = |refusal: &Message| {
            is_whole || !errors.is_empty() && !ReadCode::NothingReadable.is(refusal)
        };
        if let Some(read) = list::whole_text(&text).filter(|_| is_whole) {
            self.found.replace(line, read(&text));
        } else if let Some(reading) = with_usual_blanks(&text)
            .filter(|_| is_whole)
            .and_then(|text| read_rows(&text, self.found.symbols()))
        {
            self.found.replace(line, vec![reading]);
        } else if let Some(refusal) = lookalikes::refusal(&text, &errors).filter(is_named) {
            self.found.replace(line, vec![Err(refusal)]);
            self.is_refused = true;
        }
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

    fn table_or_text(&mut self, number: usize, raw: &str) {
        // A killer's string of arrows may spell `<TR>`, and a title in JSON may hold anything.
        if self.table.is_none()
            && (self.flatten.is_none()
                || self.block.is_some()
                || !html::may_start(raw)
                || raw.contains("^^")
                || is_json(raw))
        {
            return self.text(number, raw, true);
        }
        let table = self.table.get_or_insert_default();
        table.feed(number, raw);
        if !table.wants_more() {
            self.close_table();
        }
    }

    fn close_table(&mut self) {
        if let Some((table, flatten)) = self.table.take().zip(self.flatten) {
            flatten(table).iter().for_each(|(number, text)| self.text(*number, text, true));
        }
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
        if arrays && block::may_start(trimmed) && !one_line::starts_with_run(trimmed) {
            self.block = Some(Block::default());
            return self.continue_block(number, raw);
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
        if let Some(last) = self.found.last_reading().filter(|_| !is_among(name, SDK_SECTIONS)) {
            last.leave_unread(text);
        }
        self.found.expect_progress(is_among(name, "state"));
        (self.in_sdk, self.skipping) = (true, !is_among(name, "puzzle state"));
        true
    }

    /// Takes the symbols that a comment on this line names.
    fn declare_after(&mut self, text: &str) {
        if let Some((_, name)) = text.split_once(SYMBOLS_COMMENT)
            && let Ok(symbols) = Symbols::named(name.trim_ascii())
        {
            self.close();
            self.found.declare(symbols);
        }
    }

    fn is_comment(&mut self, text: &str) -> bool {
        self.declare_after(text);
        let is_link = !text.contains(' ') && shudu_link::find(text).is_some();
        // A sheet's `#REF!` is a bad cell.
        let is_cell = || !text.contains(' ') && line_kind::has_one_bad_field(text);
        let is_comment = text.starts_with('#') && !is_link && !is_cell() || text.starts_with("//");
        if is_comment {
            self.found.remark(text);
        }
        is_comment
    }

    fn search(&self) -> Search {
        Search::new(self.found.symbols(), read_rows)
    }

    fn continue_block(&mut self, number: usize, text: &str) {
        let Some(block) = &mut self.block else { return };
        match block.feed(number, text) {
            Ok(()) if !block.wants_more() => self.close_block(),
            Ok(()) if block.is_too_long() => self.continue_long(number, &[]),
            Ok(()) => {}
            Err(error) => {
                self.block = None;
                self.refuse(number, error);
            }
        }
    }

    /// Goes on with a list that is too long to hold, or starts one from the open block.
    fn continue_long(&mut self, number: usize, texts: &[&str]) {
        let mut long = self.long.take().unwrap_or_else(|| {
            let lines = self.block.take().map(Block::into_lines).unwrap_or_default();
            self.close();
            self.opening = None;
            let mut long =
                Box::new(LongJson::new(lines.first().map_or(number, |line| line.0), self.search()));
            for text in lines.iter().flat_map(|(_, text)| [text, "\n"]) {
                long.feed(text, &mut self.found);
            }
            long
        });
        texts.iter().for_each(|text| long.feed(text, &mut self.found));
        self.long = Some(long);
    }

    fn close_block(&mut self) {
        let Some(mut block) = self.block.take() else { return };
        let readings = block.readings(self.search());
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
        if tags.len() > TEXT_LIMIT {
            self.found.line(number, Err(ReadCode::TextTooLong.message()));
        } else if text.ends_with('>') {
            opensudoku::games(&tags)
                .into_iter()
                .for_each(|reading| self.found.line(number, reading));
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
        let whole =
            list::read_line(text).or_else(|| one_line::find(text, symbols, self.rows.is_empty()));
        let reading = match whole {
            Some(reading) => reading,
            None => match line_kind::classify(text) {
                Kind::Cells(cells) => {
                    if self.rows.is_empty() && is_size_header(&cells) {
                        return self.found.skip(number, text);
                    }
                    let row = Row::new(number, cells);
                    if !self.rows.is_whole_puzzle(&row, &self.found) {
                        self.wrapped.refuse(&mut self.found);
                        self.rows.push(row, &mut self.found);
                        let comment = &text[without_comment(text).len()..];
                        if !comment.is_empty() {
                            self.found.remark(comment);
                        }
                        return;
                    }
                    row.read_alone(symbols).map(|mut reading| {
                        extras::remark(&mut reading, &text.replacen(&row.text, "", 1));
                        reading
                    })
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

fn is_json(line: &str) -> bool {
    line.trim_start_matches([' ', '[']).starts_with("{\"")
}

/// Whether the line is a grid's height and width, as in `9 9`.
fn is_size_header(text: &str) -> bool {
    let side = |word: &str| word.parse::<usize>().ok().filter(|side| (4..=45).contains(side));
    matches!(words(text).map(side).collect::<Vec<_>>()[..], [Some(height), Some(width)] if height == width)
        && !text.contains(['|', ',', '\t', ';'])
}
