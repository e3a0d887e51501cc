//! One puzzle's line, which a mail program has broken into several.

use crate::format::model::findings::Findings;
use crate::format::model::run::{read_run, wrong_count};
use crate::format::model::{Outcome, ReadCode, alphabet, candidates};
use crate::grid::Digit;
use crate::message::Message;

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
    pub fn start(&mut self, number: usize, text: &str, reading: &Outcome) -> bool {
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
            && (reading.puzzle.size() <= 9
                || reading.puzzle.givens.iter().any(|&digit| digit > Digit::new(9)))
        {
            self.lines.clear();
            found.line(first, Ok(reading.guessed()));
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
