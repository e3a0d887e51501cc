//! A run of cells with nothing between them, whose length gives the size.

use super::{Outcome, ReadCode, alphabet, candidates};
use crate::grid::{SIZES, Symbols};
use crate::message::Message;

/// A run of more cells than this cannot be a row.
const LONGEST_ROW: usize = *SIZES.end();

/// Reads a field that is, or was meant to be, a whole puzzle. Rules, hashes and words are not.
pub fn read_field(field: &str, symbols: Option<Symbols>) -> Option<Outcome> {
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
    let reading = read_run(field, symbols).or_else(|error| match joined_rows(field) {
        Some(run) => read_run(&run, symbols),
        None => Err(error),
    });
    let strangers = count(|c| !c.is_ascii_digit() && !alphabet::is_blank(c) && !"xXO?".contains(c));
    let one_case = count(|c| c.is_ascii_lowercase()) == 0 || count(|c| c.is_ascii_uppercase()) == 0;
    let is_large = length > 90 && one_case && field.is_ascii();
    let has_cells = count(|c| c.is_ascii_digit()) >= 4 && (strangers <= 3 || length == 81);
    let is_cut_empty_grid = symbols_seen == 0 && (length.abs_diff(81) <= 2);
    (reading.is_ok() || has_cells || is_large && symbols_seen > 0 || is_cut_empty_grid)
        .then_some(reading)
}

/// The cells of rows that have a dash between each two.
fn joined_rows(field: &str) -> Option<String> {
    let size = field.split('-').count();
    field.split('-').all(|row| row.len() == size).then(|| field.replace('-', ""))
}

/// Reads a run of cells, whose length gives the size.
pub fn read_run(run: &str, symbols: Option<Symbols>) -> Outcome {
    if run.len() == candidates::SUKAKU_LENGTH && run.is_ascii() {
        return candidates::sukaku(run);
    }
    let size = size_for(run.chars().count())?;
    match alphabet::from_characters(run, size, symbols) {
        // A 9x9 line that was cut short may have the length of a smaller grid.
        Err(error) if size < 9 && ReadCode::OutOfRange.is(&error) => {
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

pub fn wrong_count(found: usize, needed: usize) -> Message {
    ReadCode::CellCount.message().number("found", found).number("needed", needed)
}
