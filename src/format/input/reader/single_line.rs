//! A line by itself: a section's heading, a comment, a link, a whole puzzle, a row or prose.

use super::Reader;
use crate::format::layouts::line_kind::{self, Kind, Row};
use crate::format::layouts::one_line;
use crate::format::list;
use crate::format::model::words::{is_among, without_comment, words};
use crate::format::model::{ReadCode, SYMBOLS_COMMENT, extras};
use crate::format::programs::{address, shudu_link};
use crate::puzzle::symbols_named;

/// The sections of an .sdk file that hold no rule.
const SDK_SECTIONS: &str = "puzzle state pencilmarks colours colors solution time undo history";

impl Reader {
    pub(super) fn is_section(&mut self, text: &str) -> bool {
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
    pub(super) fn declare_after(&mut self, text: &str) {
        if let Some((_, name)) = text.split_once(SYMBOLS_COMMENT)
            && let Ok(symbols) = symbols_named(name.trim_ascii())
        {
            self.close();
            self.found.declare(symbols);
        }
    }

    pub(super) fn is_comment(&mut self, text: &str) -> bool {
        self.declare_after(text);
        let is_link = !text.contains(' ') && shudu_link::find(text).is_some();
        let is_cell = || text.split([',', ';', '\t']).next().and_then(sheet_error).is_some();
        let is_comment = text.starts_with('#') && !is_link && !is_cell() || text.starts_with("//");
        if is_comment {
            self.found.remark(text);
        }
        is_comment
    }

    /// A line that is a link, a whole puzzle, a row or prose.
    pub(super) fn single_line(&mut self, number: usize, text: &str) {
        if self.wrapped.extend(number, text) {
            return;
        }
        let symbols = self.found.symbols();
        let whole =
            list::read_line(text).or_else(|| one_line::find(text, symbols, self.rows.is_empty()));
        // In a row of a grid, the error that names the cell says more.
        let lost = || {
            let value = sheet_error(text).filter(|_| !line_kind::has_one_bad_field(text))?;
            Some(Err(ReadCode::SheetError.message().text("symbol", value)))
        };
        let reading = match whole.or_else(lost) {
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

/// Whether the line is a grid's height and width, as in `9 9`.
fn is_size_header(text: &str) -> bool {
    let side = |word: &str| word.parse::<usize>().ok().filter(|side| (4..=45).contains(side));
    matches!(words(text).map(side).collect::<Vec<_>>()[..], [Some(height), Some(width)] if height == width)
        && !text.contains(['|', ',', '\t', ';'])
}

/// The field in which a spreadsheet shows that a formula failed: `#N/A`, `#VALUE!` and the like.
fn sheet_error(line: &str) -> Option<&str> {
    line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"'])).find(|field| {
        let Some(name) = field.strip_prefix('#') else { return false };
        let is_shouted = name.chars().all(|c| c.is_uppercase() || "0/_¡¿!?".contains(c));
        is_among(name, "N/A N/D N/B NV Н/Д")
            || is_shouted && name.ends_with(['!', '?']) && (4..16).contains(&name.len())
    })
}
