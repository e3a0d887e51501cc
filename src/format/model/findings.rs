//! What has been read so far, and what that says about the next line or grid.

use super::{Item, ReadCode, Reading};
use crate::message::Message;
use crate::puzzle::{Digit, Symbols};

/// More lines of prose than this after a puzzle are a paragraph, and not slips in a list.
const MOST_DOUBTFUL: usize = 8;

#[derive(Default)]
pub struct Findings {
    pub items: Vec<Item>,
    /// The first case of each kind.
    pub notes: Vec<Message>,
    any: bool,
    /// The symbols that the caller named, and those that a comment named for the next puzzle.
    chosen: Option<Symbols>,
    declared: Option<Symbols>,
    /// The givens of the last item, if it was a grid in rows.
    last_grid: Vec<Digit>,
    progress_expected: bool,
    /// How many one-line puzzles have followed each other, and whether a title came first.
    listed: usize,
    titled: bool,
    /// Prose after a lone one-line puzzle. It is an error only if the list goes on.
    doubtful: Vec<(usize, Message)>,
    /// What to say if the text turns out to hold no puzzle.
    excuse: Option<(usize, Message)>,
}

impl Findings {
    pub fn new(chosen: Option<Symbols>) -> Self {
        Self { chosen, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        !self.any
    }

    /// The symbols of the next puzzle, if they need no guessing.
    pub fn symbols(&self) -> Option<Symbols> {
        self.chosen.or(self.declared)
    }

    pub fn declare(&mut self, symbols: Symbols) {
        self.declared = Some(symbols);
    }

    /// Whether a comment has announced one puzzle, written with nothing around its cells.
    pub fn is_declared(&self) -> bool {
        self.declared.is_some()
    }

    pub fn expect_progress(&mut self, expected: bool) {
        self.progress_expected = expected;
        if !expected {
            self.last_grid.clear();
        }
    }

    /// Counts a plain line that the caller keeps, unless it must go through [`Self::line`].
    pub fn count_plain_line(&mut self) -> bool {
        let free = self.doubtful.is_empty() && self.symbols().is_none();
        if free {
            self.count_line();
        }
        free
    }

    fn count_line(&mut self) {
        (self.any, self.listed) = (true, self.listed.saturating_add(1));
        self.last_grid.clear();
    }

    /// Adds an item of a list with one puzzle a line.
    pub fn line(&mut self, line: usize, reading: Result<Reading, Message>) {
        for (line, error) in std::mem::take(&mut self.doubtful) {
            self.add(line, Err(error));
        }
        self.count_line();
        self.add(line, reading);
    }

    /// Adds a grid in rows, unless it only shows progress on the one before.
    pub fn grid(&mut self, line: usize, reading: Result<Reading, Message>) {
        self.blank_line();
        match reading {
            Ok(reading) if self.is_progress(&reading) => {
                self.note(ReadCode::Progress, line);
                self.declared = None;
                if let Some(Item { reading: Ok(first), .. }) = self.items.last_mut() {
                    take_progress(first, reading);
                }
            }
            _ => {
                let givens = reading.as_ref().map(|reading| reading.puzzle.givens.clone());
                self.last_grid = givens.unwrap_or_default();
                self.add(line, reading);
            }
        }
    }

    fn is_progress(&self, next: &Reading) -> bool {
        let (before, after) = (&self.last_grid, &next.puzzle.givens);
        let has_marks = next.marks.is_some() || next.puzzle.candidates.is_some();
        before.len() == after.len()
            && before.iter().any(|&digit| digit != 0)
            && before.iter().zip(after).all(|(&given, &shown)| given == 0 || given == shown)
            && (before != after || has_marks || self.progress_expected)
    }

    /// Takes a line that holds no puzzle: a title or a remark, or else a slip in a list.
    pub fn prose(&mut self, line: usize, text: &str, reason: Option<Message>) {
        let text = text.trim_ascii();
        let is_remark = reason.is_none()
            && (text.contains([':', '<', '[', '=', '`']) || text.ends_with(['.', '!', '?']));
        let is_title = self.listed == 0 || self.listed == 1 && self.titled;
        if is_title || is_remark || self.doubtful.len() == MOST_DOUBTFUL {
            // The header of a table is no promise of further titles.
            let titled = is_title && !text.contains([',', ';', '\t']);
            self.blank_line();
            self.titled = titled;
            self.note(ReadCode::Skipped, line);
            self.excuse = self.excuse.take().or(reason.map(|reason| (line, reason)));
            return;
        }
        let error = reason.unwrap_or_else(|| ReadCode::NotAPuzzle.message());
        match self.listed {
            1 => self.doubtful.push((line, error)),
            _ => self.add(line, Err(error)),
        }
    }

    pub fn blank_line(&mut self) {
        if let Some(&(line, _)) = self.doubtful.first() {
            self.note(ReadCode::Skipped, line);
        }
        self.doubtful.clear();
        (self.listed, self.titled) = (0, false);
    }

    pub fn note(&mut self, code: ReadCode, line: usize) {
        if self.notes.iter().all(|note| note.code != <&str>::from(code)) {
            self.notes.push(code.message().number("line", line));
        }
    }

    pub fn finish(&mut self) {
        self.blank_line();
        if !self.any {
            let (line, error) = self.excuse.take().unwrap_or((1, ReadCode::NoPuzzle.message()));
            self.add(line, Err(error));
        }
    }

    fn add(&mut self, line: usize, reading: Result<Reading, Message>) {
        (self.any, self.declared) = (true, None);
        let placed = |error: Message| match error.arg("line") {
            Some(_) => error,
            None => error.number("line", line),
        };
        self.items.push(Item { line, reading: reading.map_err(placed) });
    }
}

/// Keeps a later grid as the player's work. A full one is the solution, and stays hidden.
fn take_progress(first: &mut Reading, later: Reading) {
    if later.puzzle.givens.contains(&0) {
        let marks = later.marks.or(later.puzzle.candidates).unwrap_or_default();
        *first = Reading::with_work(first.puzzle.clone(), later.puzzle.givens, marks);
    }
}
