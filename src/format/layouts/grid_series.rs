//! Gathers rows, and decides where one grid ends and the next begins.

use super::grid;
use super::line_kind::{Gap, Row};
use crate::format::model::findings::Findings;
use crate::format::model::words::is_separator;

/// Rows are held until there are this many: two of the largest grids, with their labels.
const MOST_HELD: usize = 56;
/// A wider row than this, labels included, is a whole puzzle.
const WIDEST: usize = 27;
/// How many rows more than its width a grid may have: column numbers, and a title.
const EXTRA: usize = 3;

#[derive(Default)]
pub struct Rows {
    held: Vec<Row>,
    gap: Gap,
    /// Lines of dashes before the first row, which only that row can show to be blanks.
    dashes: Vec<Row>,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && self.dashes.is_empty()
    }

    /// Whether a grid has begun and is not yet complete.
    pub fn lacks_rows(&self) -> bool {
        self.gap != Gap::Blank
            && !self.held.is_empty()
            && self.held.len() < grid::width(&self.held).max(4)
    }

    /// Whether the row must be a puzzle by itself. A 4x4 is as long as a row of a 16x16, but
    /// no row repeats a digit.
    pub fn is_whole_puzzle(&self, row: &Row, found: &Findings) -> bool {
        let in_large_grid = |other: &Row| other.width == row.width && !other.is_small_puzzle;
        row.width > WIDEST && row.text.contains(|c| !is_separator(c))
            || row.is_small_puzzle
                && row.repeats_a_digit()
                && !found.is_declared()
                && !self.held.iter().any(in_large_grid)
    }

    pub fn push(&mut self, mut row: Row, found: &mut Findings) {
        // Where blanks are dots, a line of bars and spaces only pads the frame.
        let is_padding = |row: &Row| row.text.bytes().all(|byte| matches!(byte, b' ' | b'|'));
        if is_padding(&row) && self.held.last().is_some_and(|last| last.text.contains(" . ")) {
            return;
        } else if !self.held.is_empty()
            && self.held.iter().all(is_padding)
            && row.text.contains(" . ")
        {
            self.held.clear();
        }
        // Once a sheet's empty rows would fill a grid, more of them say nothing new.
        let empty = self.held.iter().rev().take_while(|row| is_empty_field_row(row)).count();
        if empty > row.width.min(WIDEST) && is_empty_field_row(&row) {
            return;
        }
        for dashes in std::mem::take(&mut self.dashes) {
            if are_blanks_of(&dashes, &row) {
                self.held.push(dashes);
            }
        }
        row.gap = std::mem::take(&mut self.gap);
        self.held.push(row);
        while self.held.len() >= MOST_HELD {
            self.take_one(false, found);
        }
    }

    pub fn dashes(&mut self, dashes: Row, found: &mut Findings) {
        if self.held.iter().any(|row| are_blanks_of(&dashes, row)) {
            return self.push(dashes, found);
        } else if self.held.is_empty() && self.dashes.len() < WIDEST {
            self.dashes.push(dashes);
        }
        self.rule();
    }

    pub fn rule(&mut self) {
        if self.gap == Gap::None {
            self.gap = Gap::Rule;
        }
    }

    /// A blank line ends a complete grid, but may also stand between bands or rows.
    pub fn blank_line(&mut self, found: &mut Findings) {
        if std::mem::replace(&mut self.gap, Gap::Blank) == Gap::Blank {
            return;
        }
        while !self.held.is_empty() {
            let (count, width) = (self.held.len(), grid::width(&self.held));
            let may_be_header = count == width && grid::is_header(&self.held[0]);
            let small = self.held.iter().all(|row| row.is_small_puzzle) && !found.is_declared();
            if count > width + EXTRA || small {
                self.take_one(true, found);
            } else if count + 2 < width || may_be_header || !self.take(count, found) {
                return;
            }
        }
    }

    /// The input has paused: takes what is complete, and is unlikely to be the start of more.
    pub fn pause(&mut self, found: &mut Findings) {
        let Some(first) = self.held.first() else { return };
        let count = self.held.len();
        let digits =
            |row: &Row| row.text.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).count();
        let may_be_header =
            count == first.width && (grid::is_header(first) || !first.has_symbols());
        if self.held.iter().all(|row| row.is_small_puzzle) {
            if self.held.iter().all(|row| digits(row) >= 3) && !found.is_declared() {
                self.close(found);
            }
        } else if !may_be_header {
            self.take(count, found);
        }
    }

    pub fn close(&mut self, found: &mut Findings) {
        while !self.held.is_empty() {
            self.take_one(true, found);
        }
        self.dashes.clear();
    }

    /// Takes a puzzle or an error from the front. `ended` says that no row follows these.
    fn take_one(&mut self, ended: bool, found: &mut Findings) {
        let count = self.held.len();
        if let spare @ 1.. = self.spare_rows(ended, found) {
            return drop(self.held.drain(..spare));
        } else if self.first_stands_alone(found) {
            return self.take_line(found);
        } else if ended && self.take(count, found) {
            return;
        }
        let width = grid::width(&self.held).clamp(1, WIDEST);
        for gap in [Gap::Blank, Gap::Rule] {
            for end in width.saturating_sub(2).max(4)..count.min(width + EXTRA + 1) {
                if self.held[end].gap == gap && self.take(end, found) {
                    return;
                }
            }
        }
        let end = self.likeliest_end(width, ended);
        let reading = grid::read(&self.held[..end], found);
        found.grid(self.held[0].line, reading);
        let is_parted = self.is_parted_by_empty_rows(end, ended);
        self.held.drain(..end + usize::from(is_parted));
    }

    /// How many of the first rows are a sheet's empty ones that belong to no grid. Those are all
    /// that is left, or stand above a grid whose first and last rows show where it lies.
    fn spare_rows(&self, ended: bool, found: &Findings) -> usize {
        let (count, width) = (self.held.len(), self.held[0].width);
        let empty = self.held.iter().take_while(|row| is_empty_field_row(row)).count();
        let is_filled = |at: usize| self.held.get(at).is_some_and(|row| !is_empty_field_row(row));
        // An empty puzzle has just a grid's rows, and stands apart.
        let is_empty_puzzle =
            count == width && (found.is_empty() || self.held[0].gap == Gap::Blank);
        let is_spare = match empty == count {
            true => !is_empty_puzzle,
            false => {
                (ended || count > empty + width)
                    && is_filled(empty + width.max(1) - 1)
                    && !is_filled(empty + width)
            }
        };
        if is_spare { empty } else { 0 }
    }

    /// Where the first grid ends, when no gap sets off a good one.
    fn likeliest_end(&self, width: usize, ended: bool) -> usize {
        let count = self.held.len();
        let is_gap = |&end: &usize| self.held.get(end).map_or(ended, |row| row.gap == Gap::Blank);
        let nearest = (1..=count).filter(is_gap).min_by_key(|end| end.abs_diff(width));
        let is_ragged =
            |end| self.held[..end].iter().filter(|row| row.width != width).count() > end / 4;
        let is_empty = |at: usize| self.held.get(at).is_some_and(is_empty_field_row);
        match nearest {
            _ if self.is_parted_by_empty_rows(width, ended) => width,
            _ if [0, width - 1, width].map(is_empty) == [false, false, true] => width,
            // Nothing says which of the empty rows are the grid's own, so its rows are miscounted.
            _ if is_empty(0) && is_empty(1) && !count.is_multiple_of(width) => count,
            Some(end) if !end.is_multiple_of(width) && !self.has_even_bands(width) => end,
            Some(end) if is_ragged(end) && width < 9 => end,
            _ => width,
        }
    }

    /// Whether blank lines cut the first `size` rows into three or more equal bands.
    fn has_even_bands(&self, size: usize) -> bool {
        let is_gap = |at: usize| self.held[at].gap == Gap::Blank;
        let height = (1..self.held.len().min(size)).find(|&at| is_gap(at)).unwrap_or(size);
        self.held.len() > size + height
            && height > 1
            && 3 * height <= size
            && (1..size).all(|at| is_gap(at) == at.is_multiple_of(height))
    }

    /// Whether grids of `size` rows follow each other with an empty row of a sheet after each.
    fn is_parted_by_empty_rows(&self, size: usize, ended: bool) -> bool {
        let count = self.held.len();
        count > 2 * size
            && !(ended && count.is_multiple_of(size))
            && self.held[size..].iter().step_by(size + 1).all(is_empty_field_row)
    }

    /// Takes the first `end` rows, if they are a good grid.
    fn take(&mut self, end: usize, found: &mut Findings) -> bool {
        if end == self.spare_rows(true, found) && self.held[..end].iter().all(is_empty_field_row) {
            self.held.drain(..end);
            return true;
        }
        let Ok(reading) = grid::read(&self.held[..end], found) else { return false };
        found.grid(self.held[0].line, Ok(reading));
        self.held.drain(..end);
        true
    }

    /// Whether the first row is a line of a list, or a stray line, and no part of a grid.
    fn first_stands_alone(&self, found: &Findings) -> bool {
        let first = &self.held[0];
        let Some(next) = self.held.get(1) else { return true };
        if first.is_small_puzzle && !found.is_declared() {
            let grid = self.held.iter().take(first.width);
            return grid.filter(|row| row.width == first.width).all(|row| row.is_small_puzzle);
        }
        let is_set_off =
            next.gap == Gap::Blank && !grid::is_header(first) && !first.text.contains('|');
        (next.is_small_puzzle && self.held.iter().skip(1).all(|row| row.is_small_puzzle)
            || is_set_off)
            && first.width != next.width
    }

    fn take_line(&mut self, found: &mut Findings) {
        let row = self.held.remove(0);
        let text = row.text.trim_ascii();
        let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let is_cut_line = text.len() > 4 && row.has_symbols() && is_plain && !row.is_date();
        match row.read_alone(found.symbols()) {
            Err(_) if text.chars().all(is_separator) => found.skip(row.line, text),
            Err(error) if !is_cut_line => found.prose(row.line, text, Some(error)),
            reading => found.line(row.line, reading),
        }
    }
}

fn is_empty_field_row(row: &Row) -> bool {
    row.text.chars().all(is_separator) && !row.text.contains('|')
}

/// Whether a line of dashes is as long as a row that has such dashes for its blanks.
fn are_blanks_of(dashes: &Row, row: &Row) -> bool {
    let mark = dashes.text.chars().find(|&character| !is_separator(character));
    dashes.width == row.width
        && row.has_symbols()
        && mark.is_some_and(|mark| row.text.contains(mark))
}
