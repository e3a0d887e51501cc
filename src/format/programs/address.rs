//! Web addresses, which are decoded here and never fetched.

use super::sudokupad;
use crate::format::model::run::read_field;
use crate::format::model::value::Entry;
use crate::format::model::words::{is_among, without_punctuation};
use crate::format::model::{Outcome, ReadCode, Reading, extras, misreading};
use crate::message::Message;
use percent_encoding::percent_decode_str;

/// Sites whose links may hold only a name for a puzzle on their server.
const SITES: [&str; 8] = [
    "sudokupad.",
    "crackingthecryptic.",
    "f-puzzles.",
    "sudoku.coach",
    "sudokuwiki.",
    "sudokuexchange.",
    "sigh.github.io",
    "tinyurl.",
];

/// A longer link holds data of some kind.
const LONGEST_NAME: usize = 160;

/// Editors whose links hold a puzzle in a form that Shudu does not read.
const OTHER_EDITORS: [(&str, &str); 4] = [
    ("/SudokuStudio/?", "Sudoku Studio"),
    ("/penpa-edit/", "Penpa+"),
    ("sudokumaker.app/?", "Sudoku Maker"),
    ("puzz.link/p?", "puzz.link"),
];

/// The name of the editor whose link is all that the line holds.
pub fn find_other_editor(line: &str) -> Option<&str> {
    let line = Some(line.trim_ascii()).filter(|line| !line.contains(' '))?;
    OTHER_EDITORS.iter().find(|(mark, _)| line.contains(mark)).map(|(_, name)| *name)
}

pub fn refuse_editor(name: &str) -> Outcome {
    Err(ReadCode::OtherProgram.message().text("name", name))
}

/// An address, or the part of one that people pass round alone, with its escapes decoded.
pub struct Link(String);

impl Link {
    pub fn new(word: &str) -> Self {
        Self(percent_decode_str(word).decode_utf8_lossy().replace("&amp;", "&"))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn has(&self, part: &str) -> bool {
        self.0.contains(part)
    }

    /// Each `key=value` of the query and the fragment. A key with no value is switched on.
    fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut parts = self.0.split(['?', '&', '#']).enumerate();
        std::iter::from_fn(move || {
            parts.find_map(|(index, part)| match part.split_once('=') {
                None if index > 0 && (1..24).contains(&part.len()) => Some((part, "on")),
                pair => pair.filter(|(key, _)| !key.contains('/')),
            })
        })
    }

    pub fn parameter(&self, key: &str) -> Option<&str> {
        self.parameters().find(|pair| pair.0 == key).map(|pair| pair.1)
    }

    /// The long run of data after the first of the marks that the link has.
    pub fn packed(&self, marks: &[&str]) -> Option<&str> {
        let data = marks.iter().find_map(|mark| {
            let alone = || self.0.strip_prefix(mark.strip_prefix('/')?);
            self.0.split_once(mark).map(|(_, data)| data).or_else(alone)
        })?;
        let data = data.split(['&', '?', '#']).next()?.trim_end_matches(['.', ',', ';', '!']);
        (data.len() > 12).then_some(data)
    }

    /// Accounts for the parameters but those that are `used`, and the one that holds `data`.
    pub fn account(&self, mut reading: Reading, data: &str, used: &str) -> Outcome {
        let others = self.parameters().filter(|(key, value)| {
            !is_among(key, used)
                && !value.contains(data)
                && !key.contains(data.trim_end_matches('='))
        });
        let entry = |(key, value): (&str, &str)| {
            Entry::of_text(key, cells(value).trim_end_matches(|c| c == '.' && value.len() < 16))
        };
        extras::account(&mut reading, &others.map(entry).collect::<Vec<_>>())?;
        extras::remark(
            &mut reading,
            self.0.replacen(data, "", 1).split('?').next().unwrap_or_default(),
        );
        Ok(reading)
    }
}

/// The words of a line that may be addresses, or else what `is_bare` knows for a part of one.
pub fn links(line: &str, is_bare: fn(&str) -> bool) -> impl Iterator<Item = &str> {
    let is_link = move |word: &&str| {
        word.contains("://") || is_bare(word) || SITES.iter().any(|site| word.contains(site))
    };
    let words = line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', '`']);
    words.filter(|word| word.len() > 12).filter(is_link)
}

/// Why a line with a link to a puzzle site gave no puzzle.
pub fn without_puzzle(line: &str) -> Option<Message> {
    let link = links(line, |_| false).next()?;
    match SITES.iter().any(|site| link.contains(site)) && link.len() < LONGEST_NAME {
        true => {
            sudokupad::short_link(&Link::new(link)).or(Some(ReadCode::LinkWithoutPuzzle.message()))
        }
        false => (link == line.trim_ascii()).then(|| ReadCode::LinkNotRead.message()),
    }
}

/// The part of any site's address that is a run of cells, and is no map or solution if another is.
pub fn find(link: &Link) -> Option<&str> {
    let parts = link.0.split(['/', '?', '&', '=', '#']).map(cells);
    let mut runs = parts.filter_map(|part| Some((part, read_field(part, None)?)));
    let (first, next) = (runs.next()?, runs.next());
    match (&first.1, &next) {
        (Ok(grid), Some((part, Ok(puzzle))))
            if misreading::is_companion(&grid.puzzle, &puzzle.puzzle) =>
        {
            Some(part)
        }
        _ => Some(first.0),
    }
}

pub fn read(run: &str, _: &Link) -> Outcome {
    read_field(run, None)
        .unwrap_or_else(|| Err(ReadCode::NotAPuzzle.message()))
        .map(Reading::guessed)
}

/// A link's cells, without the full stop of the sentence around it.
pub fn cells(text: &str) -> &str {
    let text = without_punctuation(text);
    text.strip_suffix('.').filter(|rest| rest.len() == 81 || rest.len() > 160).unwrap_or(text)
}
