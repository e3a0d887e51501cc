//! Messages as English text, for the command and the module.
//!
//! `www/messages/render.js` reads the same catalogues with the same placeholders: `{name}`,
//! `{name:or}` for a list of alternatives, and `{name|one|many}` for a word that agrees with a
//! number or with a list's length.

use super::{Arg, Message};
use crate::grid::Symbols;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

const CATALOGUES: &[&str] = &[
    include_str!("../../www/messages/en/puzzle.json"),
    include_str!("../../www/messages/en/clues.json"),
    include_str!("../../www/messages/en/read.json"),
    include_str!("../../www/messages/en/write.json"),
    include_str!("../../www/messages/en/diagnose.json"),
    include_str!("../../www/messages/en/explain.json"),
    include_str!("../../www/messages/en/generate.json"),
    include_str!("../../www/messages/en/scan.json"),
    include_str!("../../www/messages/en/search.json"),
];

static SENTENCES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let parse = |json: &&str| -> BTreeMap<String, String> {
        serde_json::from_str(json).expect("a catalogue is an object of strings")
    };
    CATALOGUES.iter().flat_map(parse).collect()
});

impl Message {
    /// The sentence in English, with digits shown in `symbols`.
    pub fn english(&self, symbols: Symbols) -> String {
        let mut rest = SENTENCES.get(self.code).map_or(self.code, String::as_str);
        let mut sentence = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            let (placeholder, after) = after.split_once('}').unwrap_or((after, ""));
            sentence += before;
            sentence += &self.fill(placeholder, symbols);
            rest = after;
        }
        sentence + rest
    }

    fn fill(&self, placeholder: &str, symbols: Symbols) -> String {
        let name = placeholder.split([':', '|']).next().unwrap_or_default();
        let Some(value) = self.arg(name) else {
            return format!("{{{placeholder}}}");
        };
        let form = &placeholder[name.len()..];
        match form.strip_prefix('|').and_then(|words| words.split_once('|')) {
            Some((one, many)) => if value.is_one() { one } else { many }.to_owned(),
            None => value.english(if form == ":or" { "or" } else { "and" }, symbols),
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

    fn english(&self, conjunction: &str, symbols: Symbols) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Digit { digit } => symbols.show(*digit),
            Self::Cell { cell } => cell.to_string(),
            Self::Message(message) => message.english(symbols),
            Self::List(items) => {
                let words: Vec<_> = items.iter().map(|item| item.english("and", symbols)).collect();
                match words.as_slice() {
                    [most @ .., last] if !most.is_empty() => {
                        format!("{} {conjunction} {last}", most.join(", "))
                    }
                    _ => words.concat(),
                }
            }
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.english(Symbols::Standard))
    }
}

impl std::error::Error for Message {}
