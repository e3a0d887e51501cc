//! A list too long to hold, cut into its elements by following its brackets. Each element is then
//! read by itself, so the list may have any length and any lines.

use super::search::Search;
use crate::format::layouts::literal::Parser;
use crate::format::model::findings::Findings;
use crate::format::model::value::{Entry, Value};
use crate::format::model::{NESTING_LIMIT, ReadCode, Reading, TEXT_LIMIT, about, extras};
use crate::grid::Digit;
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};

/// A key that every puzzle of a long list is held against may weigh this much.
const HEAVIEST_KEY: usize = 4096;

/// A list or an object whose elements are being read one by one.
struct Opened {
    is_object: bool,
    holds_solutions: bool,
    /// The keys so far that hold no puzzle, and speak for all those that follow.
    beside: Vec<Entry>,
    has_puzzles: bool,
}

pub struct LongJson {
    search: Search,
    opened: Vec<Opened>,
    /// The element so far, the line on which it starts, and where its first bracket is.
    held: String,
    held_line: usize,
    first_bracket: Option<usize>,
    /// Whether the element outgrew the limit with no bracket in it, and is being passed over.
    is_dropped: bool,
    depth: usize,
    in_string: bool,
    escaped: bool,
    first_line: usize,
    line: usize,
    has_items: bool,
}

impl LongJson {
    pub fn new(line: usize, search: Search) -> Self {
        Self {
            search,
            opened: Vec::new(),
            held: String::new(),
            held_line: line,
            first_bracket: None,
            is_dropped: false,
            depth: 0,
            in_string: false,
            escaped: false,
            first_line: line,
            line,
            has_items: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    pub fn feed(&mut self, text: &str, found: &mut Findings) {
        for character in text.chars() {
            self.step(character, found);
            if self.held.len() > TEXT_LIMIT {
                self.open_up(found);
            }
        }
    }

    pub fn finish(mut self, found: &mut Findings) {
        if self.is_open() && !self.is_dropped {
            self.refuse(ReadCode::Unclosed.message(), self.first_line, found);
        } else if !self.has_items {
            self.refuse(ReadCode::TextTooLong.message(), self.first_line, found);
        }
    }

    fn refuse(&mut self, error: Message, line: usize, found: &mut Findings) {
        self.has_items = true;
        found.line(line, Err(error));
    }

    fn step(&mut self, character: char, found: &mut Findings) {
        let is_between = self.depth == self.opened.len() && !self.in_string;
        match character {
            '\n' => (self.line, self.in_string, self.escaped) = (self.line + 1, false, false),
            _ if std::mem::take(&mut self.escaped) => {}
            '\\' if self.in_string => self.escaped = true,
            '"' => self.in_string = !self.in_string,
            _ if self.in_string => {}
            ',' if is_between => return self.end_element(found),
            ']' | '}' if is_between => {
                self.end_element(found);
                let has_puzzles = self.opened.pop().is_some_and(|closed| closed.has_puzzles);
                self.opened.iter_mut().for_each(|outer| outer.has_puzzles |= has_puzzles);
                return self.depth = self.opened.len();
            }
            '[' | '{' => {
                self.first_bracket.get_or_insert(self.held.len());
                self.depth += 1;
            }
            ']' | '}' => self.depth -= 1,
            _ => {}
        }
        if self.is_dropped || self.held.is_empty() && character.is_whitespace() {
            return;
        } else if self.held.is_empty() {
            self.held_line = self.line;
        }
        self.held.push(character);
    }

    /// The element is itself too long to hold, so its own elements are read one by one.
    fn open_up(&mut self, found: &mut Findings) {
        let held = std::mem::take(&mut self.held);
        let Some(at) = self.first_bracket.take().filter(|_| self.opened.len() < NESTING_LIMIT)
        else {
            self.is_dropped = true;
            let error = match self.opened.len() {
                NESTING_LIMIT => ReadCode::TooDeep.message().number("limit", NESTING_LIMIT),
                _ => ReadCode::TextTooLong.message(),
            };
            return self.refuse(error, self.held_line, found);
        };
        let key = held[..at].trim_matches(|c: char| !c.is_alphanumeric());
        self.opened.push(Opened {
            is_object: held[at..].starts_with('{'),
            holds_solutions: extras::is_solution_key(key),
            beside: Vec::new(),
            has_puzzles: false,
        });
        (self.depth, self.in_string, self.escaped) = (self.opened.len(), false, false);
        self.line = self.held_line + held[..at].matches('\n').count();
        self.feed(&held[at + 1..], found);
    }

    fn end_element(&mut self, found: &mut Findings) {
        let (held, line) = (std::mem::take(&mut self.held), self.held_line);
        (self.first_bracket, self.is_dropped) = (None, false);
        let Some(parent) = self.opened.last().filter(|_| !held.is_empty()) else { return };
        if self.opened.iter().any(|outer| outer.holds_solutions) {
            return;
        }
        let text = if parent.is_object { format!("{{{held}}}") } else { format!("[{held}]") };
        match parse(&text) {
            Ok(Value::List(entries)) => {
                entries.into_iter().for_each(|entry| self.element(entry, line, found))
            }
            Ok(_) => {}
            Err(error) => self.refuse(error, line, found),
        }
    }

    fn element(&mut self, entry: Entry, line: usize, found: &mut Findings) {
        if !extras::is_solution_key(&entry.key) {
            self.search.value(&entry.value, false);
        }
        let readings = std::mem::take(&mut self.search.found);
        let is_puzzle = !readings.is_empty();
        for reading in readings {
            let beside = self.opened.iter().flat_map(|outer| &outer.beside);
            self.has_items = true;
            found.line(
                line,
                reading.and_then(|mut reading| {
                    extras::account(&mut reading, beside).map(|()| reading)
                }),
            );
        }
        let Some(parent) = self.opened.last_mut() else { return };
        parent.has_puzzles |= is_puzzle;
        match (is_puzzle, parent.is_object, parent.has_puzzles) {
            (true, ..) | (false, false, false) => {}
            (false, false, true) => self.refuse(ReadCode::NotAPuzzle.message(), line, found),
            (false, true, false) if parent.beside.len() < 64 => {
                parent.beside.push(if entry.weight() > HEAVIEST_KEY {
                    entry.stand_in()
                } else {
                    entry
                });
            }
            // The puzzles that this key speaks for are gone.
            (false, true, _) if !is_harmless(&entry) => {
                self.refuse(about(ReadCode::LateKey, &entry.key), line, found)
            }
            (false, true, _) => {}
        }
    }
}

/// The list or object that is the whole text, in JSON or as a literal.
fn parse(text: &str) -> Result<Value, Message> {
    Value::from_json(text).map_or_else(
        || {
            let mut literal = Parser::default();
            text.lines().try_for_each(|line| literal.feed(line))?;
            match (literal.is_mismatched(), literal.finish()) {
                (false, Value::List(all)) => {
                    Ok(all.into_iter().next().map_or(Value::Number(0), |first| first.value))
                }
                _ => Err(ReadCode::WrongBracket.message()),
            }
        },
        Ok,
    )
}

fn is_harmless(entry: &Entry) -> bool {
    let bare = Reading::from(Puzzle::new(Rules::classic(9), vec![Digit::BLANK; 81]));
    let mut trial = bare.clone();
    extras::account(&mut trial, [entry]).is_ok()
        && trial.is_classic()
        && trial.puzzle.unread.is_empty()
}
