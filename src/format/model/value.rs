//! One lenient parser for the literals of JSON, Python, PHP and the C family.
//!
//! Any bracket opens a list, commas are optional, and `:`, `=` or `=>` makes a key of what
//! stands before it. It is fed a line at a time and never recurses.

use super::{NESTING_LIMIT, ReadCode};
use crate::message::Message;

pub enum Value {
    Number(i32),
    /// Anything else without quotes, such as `null`.
    Word(Box<str>),
    Text(Box<str>),
    /// An array, or an object if its entries have keys.
    List(Box<[Entry]>),
}

pub struct Entry {
    /// Empty where there is none.
    pub key: Box<str>,
    pub value: Value,
}

impl Value {
    pub fn entries(&self) -> &[Entry] {
        self.list().unwrap_or_default()
    }

    pub fn list(&self) -> Option<&[Entry]> {
        if let Self::List(entries) = self { Some(entries) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) | Self::Word(text) = self { Some(text) } else { None }
    }

    /// A whole number from 0 up, in quotes or not.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Number(number) => usize::try_from(*number).ok(),
            _ => self.text()?.parse().ok(),
        }
    }

    /// Whether it says nothing: null, false, or an empty text or list.
    pub fn is_unset(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Word(word) => is_among(word, "null none nil na nan false undefined"),
            Self::Text(text) => text.is_empty(),
            Self::List(entries) => entries.is_empty(),
        }
    }

    /// The value of `key`, if it is set.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let found = self.entries().iter().find(|entry| entry.key.eq_ignore_ascii_case(key));
        found.map(|entry| &entry.value).filter(|value| !value.is_unset())
    }
}

/// Whether `word` is one of the space-separated `words`, in any case.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

#[derive(Default)]
pub struct Parser {
    /// The lists around the current one, each with the key that its open list will have.
    outer: Vec<(Vec<Entry>, Box<str>)>,
    current: Vec<Entry>,
    key: Box<str>,
    in_comment: bool,
}

impl Parser {
    /// Whether a bracket is still open.
    pub fn is_open(&self) -> bool {
        !self.outer.is_empty()
    }

    /// Drops what was read, and keeps only the count of open brackets.
    pub fn forget(&mut self) {
        self.current.clear();
        self.outer.iter_mut().for_each(|(entries, _)| entries.clear());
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
                (b'[' | b'{' | b'(', _) => self.open()?,
                (b']' | b'}' | b')', _) => self.close(),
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

    fn open(&mut self) -> Result<(), Message> {
        if self.outer.len() == NESTING_LIMIT {
            return Err(ReadCode::TooDeep.message().number("limit", NESTING_LIMIT));
        }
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

fn unescape(characters: &mut std::str::Chars) -> char {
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
