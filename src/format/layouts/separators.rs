//! Cutting rows into cells: at tabs or commas, at bars, at spaces, or at every character.

use super::spaced_blanks;
use crate::format::model::alphabet;
use crate::format::model::words::{is_separator, words};

/// Rows cut into cells. An empty cell is a blank.
pub struct Table<'a> {
    pub cells: Vec<Vec<&'a str>>,
    /// Whether anything stood between the cells, so that they may be numbers.
    pub separated: bool,
}

pub fn alone(text: &str) -> Table<'_> {
    table(&[text])
}

/// Cuts all rows in the one way that suits most of them.
pub fn table<'a>(rows: &[&'a str]) -> Table<'a> {
    let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&mark| is_delimiter(mark, rows));
    let mut cells: Vec<Vec<&str>> = match delimiter {
        Some('|') => between_bars(rows),
        Some(mark) => rows.iter().map(|row| fields(row, mark)).collect(),
        None => rows.iter().map(|row| words(row).collect()).collect(),
    };
    let votes: isize = cells.iter().map(|row| vote_for_groups(row)).sum();
    if votes > 0 {
        for row in &mut cells {
            *row = row.iter().flat_map(|group| group.split_inclusive(|_| true)).collect();
        }
    }
    let is_square = cells.iter().all(|row| row.len() == rows.len());
    match (delimiter.is_none() && !is_square).then(|| spaced_blanks::by_position(rows)).flatten() {
        Some(cells) => Table { cells, separated: true },
        None => Table { cells, separated: votes <= 0 },
    }
}

/// Whether most rows have several of the mark, with at most one word between any two.
fn is_delimiter(mark: char, rows: &[&str]) -> bool {
    let needed = if mark == '|' && rows.iter().all(|row| is_framed(row)) { 5 } else { 3 };
    let has_several = |row: &str| row.bytes().filter(|&byte| byte == mark as u8).count() >= needed;
    let is_cut = |row: &str| row.split(mark).all(|field| words(field).nth(1).is_none());
    let marked = rows.iter().filter(|row| has_several(row));
    let cut = marked.clone().filter(|row| is_cut(row)).count();
    2 * cut > rows.len() && (mark != '|' || cut == marked.count())
}

fn is_framed(row: &str) -> bool {
    row.trim_ascii_end().ends_with('|') && row.trim_ascii_start().starts_with('|')
}

fn fields(row: &str, mark: char) -> Vec<&str> {
    // A row of code ends in a comma that is no cell.
    let is_code = row.trim_ascii_start().starts_with(['[', '{', '(']);
    let row = if is_code { row.trim_matches(|c| is_separator(c) || "()".contains(c)) } else { row };
    if !row.contains(mark) {
        return words(row).collect();
    }
    row.split(mark).filter(|field| field.trim_ascii() != "|").map(bare).collect()
}

/// A field without its padding, quotes or Markdown emphasis.
fn bare(field: &str) -> &str {
    let field = field.trim_matches(is_separator);
    let inner = field.trim_matches(['*', '_']);
    if inner.is_empty() { field } else { inner }
}

/// Rows with a bar between all cells, as in Markdown. A row with none may hold column numbers.
fn between_bars<'a>(rows: &[&'a str]) -> Vec<Vec<&'a str>> {
    let barred = || rows.iter().map(|row| row.trim_ascii()).filter(|row| row.contains('|'));
    let opens = barred().all(|row| row.starts_with('|'));
    let closes = barred().all(|row| row.ends_with('|'));
    // Double bars mark boxes if all rows have them, and are otherwise empty cells.
    let doubles = |row: &str| row.as_bytes().windows(2).filter(|pair| pair == b"||").count();
    let first = barred().next().map_or(0, doubles);
    let marks_boxes = barred().all(|row| doubles(row) == first && row.contains(' '));
    let cut = |row: &&'a str| {
        if !row.contains('|') {
            return words(row).collect();
        }
        let parts: Vec<&str> = row.split('|').collect();
        let last = parts.len() - 1;
        let is_cell = |&at: &usize| match at {
            0 => !opens,
            _ if at == last => !closes,
            _ => !(marks_boxes && parts[at].is_empty()),
        };
        (0..=last).filter(is_cell).map(|at| bare(parts[at])).collect()
    };
    rows.iter().map(cut).collect()
}

/// 1 if the row's words are groups of cells, as in `53. .7. ...`; -1 if each is one cell, as
/// numbers and pencil marks are; 0 if it makes no difference.
fn vote_for_groups(row: &[&str]) -> isize {
    if row.iter().all(|word| word.len() <= 1) {
        return 0;
    }
    let mixes_in_dots = |word: &&str| {
        word.contains('.') && !matches!(word.as_bytes(), [b'.'] | [b'.', b'.']) && !is_decimal(word)
    };
    // The first word may be a label.
    let body = &row[1..];
    let is_even = |length| length > 1 && body.iter().all(|word| word.len() == length);
    let are_groups = row.len() < 4
        || row.iter().filter(|word| mixes_in_dots(word)).count() > row.len() / 4
        || is_even(body[0].len())
            && (body[0].len() > 2 || row.len() < 9)
            && !body.iter().all(|word| is_rising(word) || is_decimal(word));
    if are_groups { 1 } else { -1 }
}

/// Whether the word is a number as a table of floats prints it.
fn is_decimal(word: &str) -> bool {
    word.ends_with(".0")
}

/// Whether the word could be a cell's candidates: symbols in rising order, with no blank.
pub fn is_rising(word: &str) -> bool {
    let word = word.trim_matches(['(', ')']);
    !word.contains(alphabet::is_blank) && word.as_bytes().windows(2).all(|pair| pair[0] < pair[1])
}
