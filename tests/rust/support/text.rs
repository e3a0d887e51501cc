//! Texts for the reader's tests, and what it makes of them.

use super::EASY;
use shudu::internals::format::{self, Item, Piece, Splitter};
use shudu::internals::grid::line;
use shudu::internals::message::Message;
use shudu::internals::puzzle::Puzzle;

/// A puzzle whose first and last rows are empty, as are its first and last columns.
pub const FRAMED: &str =
    "..........2.4.6.8...6.8.1...1.3.5.9...5.9.2...9.2.4.6...1.4.9...4.9.8.3..........";

/// Each puzzle of the text as a line, or its error in English.
pub fn outcomes(text: impl AsRef<[u8]>) -> Vec<String> {
    let items = format::read(text.as_ref(), None).items.into_iter();
    items
        .map(|item| item.reading.map_or_else(|e| e.to_string(), |r| line(&r.puzzle.givens)))
        .collect()
}

/// Checks every case before it fails, so that one run shows them all.
pub fn assert_read<T: AsRef<str>>(texts: &[T], puzzles: &[&str]) {
    let wrong = texts.iter().map(AsRef::as_ref).filter(|text| outcomes(text) != puzzles);
    let report: String = wrong.map(|text| format!("{text}\n=> {:?}\n\n", outcomes(text))).collect();
    assert!(report.is_empty(), "{report}");
}

/// Checks that each text gives no puzzle, and an error that names the cause.
pub fn assert_refused<T: AsRef<str>>(cases: &[(T, &str)]) {
    let mut report = String::new();
    for (text, cause) in cases {
        let (text, found) = (text.as_ref(), outcomes(text.as_ref()));
        let items = format::read(text.as_bytes(), None).items;
        if items.iter().any(|item| item.reading.is_ok()) || !found[0].contains(cause) {
            report += &format!("{text:.2000}\n=> {found:?}, not {cause:?}\n\n");
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// The rows of a line, with `blank` for each dot and `between` between the cells.
pub fn rows(line: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

/// The rows, one a line, in a pattern where `@` is the row, `%` its number and `$` its letter.
pub fn each(rows: &[String], pattern: &str) -> String {
    let fill = |(index, row): (usize, &String)| {
        let labelled = pattern.replace('%', &(index + 1).to_string());
        labelled.replace('$', &char::from(b'A' + index as u8).to_string()).replace('@', row) + "\n"
    };
    rows.iter().enumerate().map(fill).collect()
}

/// The rows of a 9x9 line, with `bar` between its boxes.
pub fn boxed(line: &str, blank: &str, between: &str, bar: &str) -> Vec<String> {
    let three = |cells: &str| rows(&cells.repeat(3), blank, between).remove(0);
    let row = |row: &String| [&row[..3], &row[3..6], &row[6..]].map(three).join(bar);
    rows(line, ".", "").iter().map(row).collect()
}

/// Nine rows, one a line, with `rule` between the bands.
pub fn banded(rows: &[String], pattern: &str, rule: &str) -> String {
    let lines: Vec<String> = each(rows, pattern).lines().map(|line| format!("{line}\n")).collect();
    lines.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

/// The usual puzzle as nine plain rows.
pub fn plain_rows() -> String {
    each(&rows(EASY, ".", ""), "@")
}

pub fn stream(text: &[u8], chunk: usize) -> Vec<Piece> {
    let mut splitter = Splitter::new(None);
    let mut pieces: Vec<Piece> =
        text.chunks(chunk).flat_map(|bytes| splitter.push(bytes)).collect();
    pieces.extend(splitter.finish());
    pieces
}

/// A batch has no use for the player's work.
pub fn puzzles(items: impl IntoIterator<Item = Item>) -> Vec<(usize, Result<Puzzle, Message>)> {
    items.into_iter().map(|item| (item.line, item.reading.map(|reading| reading.puzzle))).collect()
}

pub fn streamed(text: &[u8], chunk: usize) -> Vec<(usize, Result<Puzzle, Message>)> {
    puzzles(stream(text, chunk).into_iter().flat_map(Piece::into_items))
}
