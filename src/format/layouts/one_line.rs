//! One puzzle a line, with any comment, identifier or other columns around it.

use crate::format::model::findings::Findings;
use crate::format::model::{ReadCode, Reading, alphabet, candidates};
use crate::message::Message;
use crate::puzzle::{SIZES, Symbols};

/// A run of more cells than this cannot be a row.
const LONGEST_ROW: usize = *SIZES.end();

/// The cells of the commonest line: 81 digits and dots, alone or before a comment.
pub fn plain(line: &[u8]) -> Option<&[u8; 81]> {
    let (run, rest) = line.split_first_chunk::<81>()?;
    let is_cell = |&byte: &u8| byte.is_ascii_digit() | (byte == b'.');
    let ends = match rest {
        [] => true,
        // A full grid may be a column of solutions, with the puzzle still to come.
        [b' ' | b'\t' | b',' | b';' | b'#' | b':', ..] => run.iter().any(|&byte| byte <= b'0'),
        _ => false,
    };
    (ends && run.iter().fold(true, |all, byte| all & is_cell(byte))).then_some(run)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| {
        matches!(character, ' ' | '\t' | ',' | ';' | '#' | ':' | '|' | '"' | '\'' | '`' | '=')
            || matches!(character, '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}' | '/' | '&')
    })
}

pub fn starts_with_run(line: &str) -> bool {
    fields(line).next().is_some_and(|field| read_field(field, None).is_some())
}

/// The puzzle in the first field that is a run of cells. `small` lets a 4x4 or 5x5 count, which
/// is as long as a row of a large grid.
pub fn find(line: &str, symbols: Option<Symbols>, small: bool) -> Option<Result<Reading, Message>> {
    if line.len() < 16 {
        return None;
    }
    let mut runs = fields(line).filter_map(|field| read_field(field, symbols));
    let Some(first) = runs.next() else {
        let rounded = fields(line).any(is_rounded).then(|| Err(ReadCode::Rounded.message()));
        return rounded.or_else(|| find_small(line, symbols).filter(|_| small).map(Ok));
    };
    if let Ok(solution) = &first
        && !solution.puzzle.givens.contains(&0)
        && let Some(Ok(next)) = runs.next()
        && next.puzzle.size() == solution.puzzle.size()
        && next.puzzle.givens.iter().zip(&solution.puzzle.givens).all(|(a, b)| *a == 0 || a == b)
    {
        return Some(Ok(next));
    }
    Some(first)
}

/// A 4x4 or 5x5 puzzle beside a comment or its solution.
fn find_small(line: &str, symbols: Option<Symbols>) -> Option<Reading> {
    let line = super::line_kind::without_comment(line).trim_ascii();
    let mut runs =
        fields(line).filter(|run| matches!(run.len(), 16 | 25) && run.len() + 4 <= line.len());
    let reading = read_run(runs.next()?, symbols).ok()?;
    (reading.puzzle.given_count() > 0).then_some(reading)
}

/// Reads a field that is, or was meant to be, a whole puzzle. Rules, hashes and words are not.
pub fn read_field(field: &str, symbols: Option<Symbols>) -> Option<Result<Reading, Message>> {
    if field.len() <= LONGEST_ROW {
        return None;
    }
    // A sentence may end in the puzzle, unless question marks are its blanks.
    let bare = field.trim_end_matches(['!', '?']);
    let field = if bare.contains('?') { field } else { bare };
    let count = |test: fn(char) -> bool| field.chars().filter(|&c| test(c)).count();
    let length = count(|_| true);
    let symbols_seen = count(|c| c.is_ascii_alphanumeric());
    // With no digit it is a rule, unless it is an empty grid.
    if length <= LONGEST_ROW || symbols_seen == 0 && count(|c| c != '.') > 0 {
        return None;
    }
    let reading = read_run(field, symbols);
    let strangers = count(|c| !c.is_ascii_digit() && !alphabet::is_blank(c) && !"xXO?".contains(c));
    let one_case = count(|c| c.is_ascii_lowercase()) == 0 || count(|c| c.is_ascii_uppercase()) == 0;
    let is_large = length > 90 && one_case && field.is_ascii();
    let has_cells = count(|c| c.is_ascii_digit()) >= 4 && (strangers <= 3 || length == 81);
    let is_cut_empty_grid = symbols_seen == 0 && (length.abs_diff(81) <= 2);
    (reading.is_ok() || has_cells || is_large && symbols_seen > 0 || is_cut_empty_grid)
        .then_some(reading)
}

/// Whether a spreadsheet has written the field as a huge number, such as `8.54003E+72`.
fn is_rounded(field: &str) -> bool {
    matches!(field.as_bytes(), [.., b'0'..=b'9', b'E' | b'e', b'+', b'1'..=b'9', b'0'..=b'9'])
}

/// Reads a run of cells, whose length gives the size.
pub fn read_run(run: &str, symbols: Option<Symbols>) -> Result<Reading, Message> {
    if run.len() == candidates::SUKAKU_LENGTH && run.is_ascii() {
        return candidates::sukaku(run);
    }
    let size = size_for(run.chars().count())?;
    match alphabet::from_characters(run, size, symbols) {
        // A 9x9 line that was cut short may have the length of a smaller grid.
        Err(error) if size < 9 && error.code == <&str>::from(ReadCode::OutOfRange) => {
            Err(wrong_count(size * size, 81))
        }
        reading => Ok(reading?.into()),
    }
}

/// The size of the grid with this many cells, or an error that names the likeliest size.
pub fn size_for(found: usize) -> Result<usize, Message> {
    alphabet::size_of(found).ok_or_else(|| {
        let near = |needed: &usize| found.abs_diff(*needed) <= (needed / 40).max(2);
        let close = [16, 36, 144, 256, 625, candidates::SUKAKU_LENGTH].into_iter().find(near);
        wrong_count(found, close.unwrap_or(if found < 200 { 81 } else { 256 }))
    })
}

fn wrong_count(found: usize, needed: usize) -> Message {
    ReadCode::CellCount.message().number("found", found).number("needed", needed)
}

/// A text's first lines, which may be one puzzle that a mail program has wrapped.
#[derive(Default)]
pub struct Wrapped {
    /// Each line's number, and what is wrong with it if it stands alone.
    lines: Vec<(usize, Message)>,
    cells: String,
    width: usize,
}

impl Wrapped {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Holds a line that could not be read, if it has nothing but cells.
    pub fn start(&mut self, number: usize, text: &str, reading: &Result<Reading, Message>) -> bool {
        let (Some(cells), Err(error)) = (only_cells(text), reading) else { return false };
        *self = Self { lines: vec![(number, error.clone())], width: cells.len(), cells };
        true
    }

    /// Holds the next line too, if it is as wide as the first or makes the total exact.
    pub fn extend(&mut self, number: usize, text: &str) -> bool {
        if self.is_empty() || self.cells.len() != self.width * self.lines.len() {
            return false;
        }
        let Some(cells) = only_cells(text).filter(|cells| cells.len() <= self.width) else {
            return false;
        };
        let total = self.cells.len() + cells.len();
        let completes = alphabet::size_of(total).is_some() || total == candidates::SUKAKU_LENGTH;
        let goes_on = cells.len() == self.width && total < candidates::SUKAKU_LENGTH;
        match read_run(&cells, None) {
            Ok(_) if cells.len() == self.width => return false,
            _ if !completes && !goes_on => return false,
            Ok(_) => self.lines.push((number, wrong_count(cells.len(), 81))),
            Err(error) => self.lines.push((number, error)),
        }
        self.cells += &cells;
        true
    }

    /// At the end of the text: joins the lines, if they make a puzzle that uses its size.
    pub fn join(&mut self, found: &mut Findings) {
        if let [(first, _), _, ..] = self.lines[..]
            && let Ok(reading) = read_run(&self.cells, found.symbols())
            && (reading.puzzle.size() <= 9 || reading.puzzle.givens.iter().any(|&digit| digit > 9))
        {
            self.lines.clear();
            found.line(first, Ok(reading));
            found.note(ReadCode::Joined, first);
        }
    }

    /// Reports each line by itself, since the text holds something else too.
    pub fn refuse(&mut self, found: &mut Findings) {
        self.lines.drain(..).for_each(|(number, error)| found.line(number, Err(error)));
    }
}

fn only_cells(text: &str) -> Option<String> {
    let text = text.trim_start_matches(['>', ' ']).trim_ascii();
    let cells: String = text.chars().filter(|&character| character != ' ').collect();
    let is_cell =
        |character: char| character.is_ascii_alphanumeric() || alphabet::is_blank(character);
    (!cells.is_empty() && cells.chars().all(is_cell)).then_some(cells)
}
