//! One lenient parser for the literals of Python, PHP, R and the C family, which no library shares.
//!
//! Any bracket opens a list, commas are optional, and `:`, `=` or `=>` makes a key of what
//! stands before it. It is fed a line at a time and never recurses.

use crate::format::model::value::{Entry, Value};
use crate::format::model::words::is_among;
use crate::format::model::{NESTING_LIMIT, ReadCode};
use crate::message::Message;

#[derive(Default)]
pub struct Parser {
    /// The lists around the current one, each with the key that its open list will have.
    outer: Vec<(Vec<Entry>, Box<str>)>,
    current: Vec<Entry>,
    key: Box<str>,
    in_comment: bool,
    /// The bracket that should close each open list.
    closers: Vec<u8>,
    mismatched: bool,
}

impl Parser {
    /// Whether a bracket is still open.
    pub fn is_open(&self) -> bool {
        !self.outer.is_empty()
    }

    /// Whether a bracket was closed by one of another kind.
    pub fn is_mismatched(&self) -> bool {
        self.mismatched
    }

    /// All that was read, as one list. Open brackets are closed.
    pub fn finish(mut self) -> Value {
        while self.is_open() {
            self.close();
        }
        Value::List(self.current.into())
    }

    pub fn feed(&mut self, mut rest: &str) -> Result<(), Message> {
        while let Some(&first) = rest.as_bytes().first() {
            if self.in_comment {
                let Some((_, after)) = rest.split_once("*/") else { break };
                (rest, self.in_comment) = (after, false);
                continue;
            }
            let mut length = 1;
            match (first, rest.as_bytes().get(1)) {
                (b'#', _) | (b'/', Some(b'/')) => break,
                (b'/', Some(b'*')) => (length, self.in_comment) = (2, true),
                (b'[', _) => self.open(b']')?,
                (b'{', _) => self.open(b'}')?,
                (b'(', _) => self.open(b')')?,
                (b']' | b'}' | b')', _) => {
                    self.mismatched |= self.closers.pop().is_some_and(|closer| closer != first);
                    self.close();
                }
                // The slashes of a web address start no comment.
                (b':', Some(b'/')) => length = rest.find([' ', ')', ']']).unwrap_or(rest.len()),
                (b':' | b'=', _) => self.take_key(),
                (b',' | b';', _) => self.key = Box::default(),
                (b' ' | b'\t' | b'\n' | b'\r' | b'>' | b'/', _) => {}
                (b'"' | b'\'', _) => length = self.quoted(rest),
                _ => length = self.word(rest),
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    fn add(&mut self, value: Value) {
        self.current.push(Entry { key: std::mem::take(&mut self.key), value });
    }

    fn open(&mut self, closer: u8) -> Result<(), Message> {
        if self.outer.len() == NESTING_LIMIT {
            return Err(ReadCode::TooDeep.message().number("limit", NESTING_LIMIT));
        }
        self.closers.push(closer);
        self.outer.push((std::mem::take(&mut self.current), std::mem::take(&mut self.key)));
        Ok(())
    }

    fn close(&mut self) {
        if let Some((around, key)) = self.outer.pop() {
            let list = std::mem::replace(&mut self.current, around);
            self.key = key;
            self.add(Value::List(list.into()));
        }
    }

    fn take_key(&mut self) {
        if let Some(last) = self.current.pop() {
            self.key = match last.value {
                Value::Text(text) | Value::Word(text) => text,
                _ => last.key,
            };
        }
    }

    /// Reads the string that starts `rest`, and returns its length.
    fn quoted(&mut self, rest: &str) -> usize {
        let quote = char::from(rest.as_bytes()[0]);
        let mut text = String::new();
        let mut characters = rest[1..].chars();
        while let Some(character) = characters.next().filter(|&character| character != quote) {
            text.push(if character == '\\' { unescape(&mut characters) } else { character });
        }
        self.add(Value::Text(text.into()));
        rest.len() - characters.as_str().len()
    }

    /// Reads the number or word that starts `rest`, and returns its length.
    fn word(&mut self, rest: &str) -> usize {
        let ends = |byte| b" \t\n\r,;:=#/\"[]{}()".contains(&byte);
        let (word, after) = rest.split_at(rest.bytes().position(ends).unwrap_or(rest.len()));
        // A word such as `array` or `vec!` only introduces the list that follows.
        if !after.starts_with(['(', '[']) && !is_among(word, "array new") {
            self.add(number(word).map_or_else(|| Value::Word(word.into()), Value::Number));
        }
        word.len()
    }
}

/// A whole number, which NumPy may print as `5.` or `5.0`. Leading zeros are cells.
fn number(word: &str) -> Option<i32> {
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.')).filter(|whole| whole.len() < 3);
    let whole = whole.unwrap_or(word);
    whole.parse().ok().filter(|_| whole.len() < 3 || !whole.starts_with(['0', '-']))
}

pub fn unescape(characters: &mut dyn Iterator<Item = char>) -> char {
    match characters.next() {
        Some('n' | 'r') => '\n',
        Some('t') => '\t',
        Some('u') => {
            let digits = characters.take(4).map(|digit| digit.to_digit(16).unwrap_or(0));
            char::from_u32(digits.fold(0, |code, digit| code * 16 + digit)).unwrap_or('\u{FFFD}')
        }
        other => other.unwrap_or('\\'),
    }
}
