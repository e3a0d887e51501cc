//! Messages as text, for the command and the module.
//!
//! `www/messages/render.js` reads the same catalogues with the same placeholders: `{name}`,
//! `{name:or}` for a list of alternatives, and `{name|one|many}` for a word that agrees with a
//! number or with a list's length.

use super::{Arg, Message};
use crate::grid::Symbols;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The language of sentences. It is English until another is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    English,
    /// `zh`, in simplified characters.
    Chinese,
}

/// The language is a setting of the process, as a locale is, so no request has to carry it.
static IS_CHINESE: AtomicBool = AtomicBool::new(false);

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Its tag, such as `en`.
    pub fn tag(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// The language with this tag.
    pub fn with_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.tag() == tag)
    }

    /// Words every answer and error of this process in this language from now on, as a locale does.
    pub fn choose(self) {
        IS_CHINESE.store(self == Self::Chinese, Relaxed);
    }
}

struct Wording {
    sentences: BTreeMap<String, String>,
    comma: &'static str,
    and: &'static str,
    or: &'static str,
}

/// One language's sentences, from the catalogues that the core speaks.
macro_rules! sentences {
    ($language:literal) => {
        sentences!($language: "puzzle" "clues" "read" "write" "diagnose" "explain" "generate" "scan" "search")
    };
    ($language:literal: $($name:literal)+) => {
        parse(&[$(include_str!(concat!("../../www/messages/", $language, "/", $name, ".json"))),+])
    };
}

fn parse(catalogues: &[&str]) -> BTreeMap<String, String> {
    let parse = |json: &&str| -> BTreeMap<String, String> {
        serde_json::from_str(json).expect("a catalogue is an object of strings")
    };
    catalogues.iter().flat_map(parse).collect()
}

fn wording() -> &'static Wording {
    static ENGLISH: LazyLock<Wording> = LazyLock::new(|| Wording {
        sentences: sentences!("en"),
        comma: ", ",
        and: " and ",
        or: " or ",
    });
    static CHINESE: LazyLock<Wording> =
        LazyLock::new(|| Wording {
            sentences: sentences!("zh"), comma: "、", and: "和", or: "或"
        });
    if IS_CHINESE.load(Relaxed) { &CHINESE } else { &ENGLISH }
}

/// Joins two pieces of a sentence. Chinese has a space beside a Latin letter or a figure, and none
/// between its own characters, so a seam depends on what a placeholder was filled with.
fn joined(text: &str, piece: &str) -> String {
    let is_han = |letter| matches!(letter, '\u{4e00}'..='\u{9fff}');
    let is_wide = |letter| {
        is_han(letter) || matches!(letter, '\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ffef}')
    };
    let is_spaced = |one, other: char| is_han(one) && other.is_ascii_alphanumeric();
    let (left, right) = (text.trim_end(), piece.trim_start());
    match (left.chars().next_back(), right.chars().next()) {
        (Some(last), Some(first)) if is_wide(last) && is_wide(first) => [left, right].concat(),
        (Some(last), Some(first)) if is_spaced(last, first) || is_spaced(first, last) => {
            [left, right].join(" ")
        }
        _ => [text, piece].concat(),
    }
}

impl Message {
    /// The sentence in the chosen [`Language`], with digits shown in `symbols`.
    pub fn worded(&self, symbols: Symbols) -> String {
        let mut rest = wording().sentences.get(self.code).map_or(self.code, String::as_str);
        let mut sentence = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            let (placeholder, after) = after.split_once('}').unwrap_or((after, ""));
            sentence = joined(&joined(&sentence, before), &self.fill(placeholder, symbols));
            rest = after;
        }
        joined(&sentence, rest)
    }

    fn fill(&self, placeholder: &str, symbols: Symbols) -> String {
        let name = placeholder.split([':', '|']).next().unwrap_or_default();
        let Some(value) = self.arg(name) else {
            return format!("{{{placeholder}}}");
        };
        let form = &placeholder[name.len()..];
        match form.strip_prefix('|').and_then(|words| words.split_once('|')) {
            Some((one, many)) => if value.is_one() { one } else { many }.to_owned(),
            None => value.worded(if form == ":or" { wording().or } else { wording().and }, symbols),
        }
    }
}

impl Arg {
    fn is_one(&self) -> bool {
        match self {
            Self::Number(number) => *number == 1,
            Self::List(items) => items.len() == 1,
            _ => true,
        }
    }

    fn worded(&self, conjunction: &str, symbols: Symbols) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Digit { digit } => symbols.show(*digit),
            Self::Cell { cell } => cell.to_string(),
            Self::Message(message) => message.worded(symbols),
            Self::List(items) => {
                let words: Vec<_> =
                    items.iter().map(|item| item.worded(wording().and, symbols)).collect();
                match words.as_slice() {
                    [most @ .., last] if !most.is_empty() => {
                        joined(&joined(&most.join(wording().comma), conjunction), last)
                    }
                    _ => words.concat(),
                }
            }
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.worded(Symbols::Standard))
    }
}

impl std::error::Error for Message {}
