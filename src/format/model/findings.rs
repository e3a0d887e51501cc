//! What has been read so far, and what that says about the next line or grid.

use super::run::wrong_count;
use super::words::{is_among, is_moment};
use super::{Item, Outcome, ReadCode, Reading, Skipped, misreading, rule_words};
use crate::grid::{Digit, Symbols};
use crate::message::Message;
use crate::puzzle::{Boxes, Layout};

/// More lines of prose than this after a puzzle are a paragraph, and not slips in a list.
const MOST_DOUBTFUL: usize = 8;
const LEAST_MAP_ROWS: usize = 4;
const SECOND_GRID: &str = "second grid";

#[derive(Default)]
pub struct Findings {
    /// What follows may still add to the last of them.
    pub items: Vec<Item>,
    pub skipped: Vec<Skipped>,
    /// The first case of each kind.
    pub notes: Vec<Message>,
    any: bool,
    any_puzzle: bool,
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
    doubtful: Vec<(Skipped, Message)>,
    /// What to say if the text turns out to hold no puzzle.
    excuse: Option<(usize, Message)>,
    /// The size of the last one-line puzzle, while the list goes on.
    list_size: usize,
    /// A map of regions that is the last item, and whose puzzle may come next.
    lone_map: Option<Vec<u8>>,
    /// A rule that the last heading spoke of, and whether a puzzle has followed that heading.
    mention: Option<String>,
    heading_used: bool,
    /// The last skipped line's number and length, and how many in a row have had that length.
    last_skipped: (usize, usize, usize),
}

impl Findings {
    pub fn new(chosen: Option<Symbols>) -> Self {
        Self { chosen, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        !self.any
    }

    pub fn has_puzzle(&self) -> bool {
        self.any_puzzle
    }

    /// The last item's puzzle, for a later line to add to.
    pub fn last_reading(&mut self) -> Option<&mut Reading> {
        self.items.last_mut()?.reading.as_mut().ok()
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

    /// Whether the last item is a grid in rows with so many cells.
    pub fn follows_grid(&self, cells: usize) -> bool {
        self.last_grid.len() == cells
    }

    pub fn expect_progress(&mut self, expected: bool) {
        self.progress_expected = expected;
        if !expected {
            self.last_grid.clear();
        }
    }

    /// Counts a plain line that the caller keeps, unless it must go through [`Self::line`].
    pub fn count_plain_line(&mut self) -> bool {
        let free = self.doubtful.is_empty()
            && self.symbols().is_none()
            && self.mention.is_none()
            && self.lone_map.is_none();
        if free {
            self.join_list(9);
            (self.any_puzzle, self.heading_used) = (true, true);
            self.count_line();
        }
        free
    }

    fn count_line(&mut self) {
        (self.any, self.listed) = (true, self.listed.saturating_add(1));
        self.last_grid.clear();
    }

    /// Adds an item of a list with one puzzle a line.
    pub fn line(&mut self, line: usize, reading: Outcome) {
        for (slip, error) in std::mem::take(&mut self.doubtful) {
            self.add(slip.line, Err(error));
        }
        let reading = reading.and_then(|reading| match reading.puzzle.size() {
            size if self.list_size == 9
                && reading.is_guess
                && self.symbols().is_none()
                && is_cut_short(&reading) =>
            {
                Err(wrong_count(size * size, 81))
            }
            size => {
                self.join_list(if reading.is_guess || size == 9 { size } else { 0 });
                Ok(reading)
            }
        });
        self.count_line();
        self.add(line, reading);
    }

    /// Notes the size of a list's next puzzle. If it is 9x9, the first line may have been cut.
    fn join_list(&mut self, size: usize) {
        if (self.listed, size) == (1, 9)
            && (1..9).contains(&self.list_size)
            && self.chosen.is_none()
            && let Some(Item { line, reading }) = self.items.last_mut()
            && reading.as_ref().is_ok_and(is_cut_short)
        {
            *reading = Err(wrong_count(self.list_size.pow(2), 81).number("line", *line));
        }
        self.list_size = size;
    }

    /// Adds a grid in rows, unless it only shows progress on the one before.
    pub fn grid(&mut self, line: usize, reading: Outcome) {
        self.blank_line();
        match reading {
            Ok(reading) if self.is_progress(&reading) => {
                self.note(ReadCode::Progress, line);
                self.declared = None;
                let is_state = self.progress_expected;
                if let Some(first) = self.last_reading() {
                    take_progress(first, reading, is_state);
                }
            }
            Err(error) if ReadCode::WholesaleClashes.is(&error) && !self.last_grid.is_empty() => {
                if let Some(first) = self.last_reading() {
                    first.leave_unread(SECOND_GRID);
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
        before.iter().any(|&digit| !digit.is_blank())
            && misreading::extends(after, before)
            && misreading::region_map(after).is_none()
            && (before != after || has_marks || self.progress_expected)
    }

    /// Takes a line that holds no puzzle: a title or a remark, or else a slip in a list.
    pub fn prose(&mut self, line: usize, text: &str, reason: Option<Message>) {
        let text = text.trim_ascii();
        let is_title = self.listed == 0 || self.listed == 1 && self.titled;
        if is_title || reason.is_none() && is_remark(text) || self.doubtful.len() == MOST_DOUBTFUL {
            // The header of a table is no promise of further titles.
            let titled = is_title && !text.contains([',', ';', '\t']);
            self.blank_line();
            self.titled = titled;
            self.skip(line, text);
            self.excuse = self.excuse.take().or(reason.map(|reason| (line, reason)));
            return self.remark(text);
        }
        let error = reason.unwrap_or_else(|| ReadCode::NotAPuzzle.message());
        if self.listed == 1 {
            self.doubtful.push((skipped(line, text), error));
            self.remark(text);
        } else {
            self.add(line, Err(error));
        }
    }

    /// Takes words that may speak of a rule. That holds for the puzzles up to the next heading,
    /// or for the last one if none follows.
    pub fn remark(&mut self, text: &str) {
        let earlier = self.mention.take().filter(|_| !self.heading_used);
        self.mention = earlier.or_else(|| {
            rule_words::mentioned(text).or_else(|| rule_words::clue_in(text)).map(str::to_owned)
        });
        self.heading_used = false;
    }

    pub fn skip(&mut self, line: usize, text: &str) {
        self.note(ReadCode::Skipped, line);
        let (text, last) = (text.trim_ascii(), self.last_skipped);
        self.last_skipped = match (line, text.len()) == (last.0 + 1, last.1) {
            true => (line, text.len(), last.2 + 1),
            false => (line, text.len(), 1),
        };
        // Even lines of letters are no prose, and may mark the cells of the grid before them.
        if self.last_skipped.2 == LEAST_MAP_ROWS
            && let Some(last) = self.last_reading()
        {
            last.leave_unread(text);
        }
        self.skipped.push(skipped(line, text));
    }

    pub fn blank_line(&mut self) {
        for (Skipped { line, text }, _) in std::mem::take(&mut self.doubtful) {
            self.skip(line, &text);
        }
        (self.listed, self.titled, self.list_size) = (0, false, 0);
    }

    pub fn note(&mut self, code: ReadCode, line: usize) {
        if self.notes.iter().all(|note| !code.is(note)) {
            self.notes.push(code.message().number("line", line));
        }
    }

    pub fn finish(&mut self) {
        self.blank_line();
        if !self.any {
            let (line, error) = self.excuse.take().unwrap_or((1, ReadCode::NoPuzzle.message()));
            self.add(line, Err(error));
        }
        self.close_heading();
    }

    /// Gives the last puzzle a rule that was spoken of after it, since no other has followed.
    pub fn close_heading(&mut self) {
        if let Some(word) = self.mention.clone().filter(|_| !self.heading_used)
            && let Some(last) = self.last_reading().filter(|last| last.is_classic())
        {
            last.leave_unread(&word);
        }
    }

    /// Puts what the whole text turned out to be in the place of all that its lines gave.
    pub fn replace(&mut self, line: usize, readings: Vec<Outcome>) {
        *self = Self::new(self.chosen);
        readings.into_iter().for_each(|reading| self.add(line, reading));
    }

    fn add(&mut self, line: usize, reading: Outcome) {
        let is_declared = self.declared.take().is_some();
        let lone_map = self.lone_map.take();
        self.any = true;
        let reading = match reading {
            Ok(mut reading) => match std::mem::take(&mut reading.is_guess) && !is_declared {
                true => self.weigh(reading, lone_map),
                false => Some(Ok(reading)),
            },
            error => Some(error),
        };
        let Some(mut reading) = reading else { return };
        if let Ok(reading) = &mut reading {
            (self.any_puzzle, self.heading_used) = (true, true);
            if let Some(word) = self.mention.as_ref().filter(|_| reading.is_classic()) {
                reading.leave_unread(word);
            }
        }
        let placed = |error: Message| match error.arg("line") {
            Some(_) => error,
            None => error.number("line", line),
        };
        self.items.push(Item { line, reading: reading.map_err(placed) });
    }

    /// Refuses a misreading, and joins a map of regions to the puzzle before or after it.
    fn weigh(&mut self, mut reading: Reading, lone_map: Option<Vec<u8>>) -> Option<Outcome> {
        let size = reading.puzzle.size();
        let takes_map = |other: &Reading, map: &[u8]| {
            other.is_classic() && other.puzzle.givens.len() == map.len()
        };
        if let Some(map) = misreading::region_map(&reading.puzzle.givens) {
            if let Some(last) = self.last_reading().filter(|last| takes_map(last, &map)) {
                last.puzzle.rules.boxes = Boxes::from_regions(map, size);
                // The heading that spoke of a jigsaw is explained now.
                last.puzzle.unread.retain(|part| rule_words::mentioned(part).is_none());
                self.last_grid = self.last_reading()?.puzzle.givens.clone();
                return None;
            }
            self.lone_map = Some(map);
        } else if let Some(map) = lone_map.filter(|map| takes_map(&reading, map)) {
            self.items.pop();
            reading.puzzle.rules.boxes = Boxes::from_regions(map, size);
        }
        Some(misreading::check(&reading.puzzle).map(|()| reading))
    }
}

fn skipped(line: usize, text: &str) -> Skipped {
    Skipped { line, text: text.trim_ascii().chars().take(80).collect() }
}

/// Whether words within a list are a sentence, a label or its end, and stand for no puzzle.
fn is_remark(text: &str) -> bool {
    let is_failure = |word| is_among(word, "error failed failure exception timeout invalid");
    let is_worded = text.contains(|c: char| c.is_alphabetic()) || text.contains('`');
    let is_sentence = text.contains([':', '<', '[', '=', '`']) || text.ends_with(['.', '!', '?']);
    is_among(text, "end eof")
        || is_moment(text)
        || is_worded && is_sentence && !text.split(|c: char| !c.is_alphabetic()).any(is_failure)
}

/// Whether a small puzzle among 9x9 lines is more likely one of them that has lost its end.
fn is_cut_short(reading: &Reading) -> bool {
    let (puzzle, size) = (&reading.puzzle, reading.puzzle.size());
    let clashes = || !Layout::outline(&puzzle.rules).conflicts(&puzzle.givens).is_empty();
    size < 9
        && puzzle.given_count() > 0
        && reading.is_classic()
        && (size >= 7 || puzzle.given_count() + 1 < size || clashes())
}

/// Keeps a later grid as the player's work. A full one is the solution, and stays hidden.
fn take_progress(first: &mut Reading, later: Reading, is_state: bool) {
    if later.puzzle.givens.contains(&Digit::BLANK) {
        let marks = later.marks.or(later.puzzle.candidates).unwrap_or_default();
        let work = Reading::with_work(first.puzzle.clone(), later.puzzle.givens, marks);
        (first.entries, first.marks) = (work.entries, work.marks);
    } else if !is_state {
        first.puzzle.solution = Some(later.puzzle.givens);
    }
}
