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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh")]
    Chinese,
}

/// The language is a setting of the process, as a locale is, so no request has to carry it.
static IS_CHINESE: AtomicBool = AtomicBool::new(false);

impl Language {
    /// Words all messages in this language from now on.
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
    static CHINESE: LazyLock<Wording> = LazyLock::new(|| Wording {
        sentences: sentences!("zh"),
        comma: "、",
        and: " 和 ",
        or: " 或 ",
    });
    if IS_CHINESE.load(Relaxed) { &CHINESE } else { &ENGLISH }
}

impl Message {
    /// The sentence in the chosen [`Language`], with digits shown in `symbols`.
    pub fn worded(&self, symbols: Symbols) -> String {
        let mut rest = wording().sentences.get(self.code).map_or(self.code, String::as_str);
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
                        format!("{}{conjunction}{last}", most.join(wording().comma))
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
