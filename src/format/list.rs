//! Every program's format, with a way to recognise it and a way to read it. The first that
//! recognises some input reads it, and what none does is tried as a plain layout.

use super::layouts::{cage_map, futoshiki, overlapping};
use super::model::value::Value;
use super::model::{Outcome, ReadCode, Reading, extras};
use super::programs::address::{self, Link};
use super::programs::sudokupad::{abridged, classic, native};
use super::programs::tatham::{self, keen, solo, unequal};
use super::programs::{
    coach, exchange, forum_killer, fpuzzles, hodoku, iss, maker, shudu_document, shudu_link,
    simple_sudoku, sudokuwiki,
};

enum Format {
    /// A code within a line: the way to find it, and the way to read what was found.
    Code(fn(&str) -> Option<&str>, fn(&str) -> Outcome),
    /// The data within a link, likewise, and the other parameters that it makes use of.
    Link(fn(&Link) -> Option<&str>, fn(&str, &Link) -> Outcome, &'static str),
    /// An object of JSON.
    Object(fn(&Value) -> bool, fn(&Value) -> Outcome),
    /// A line that adds to the puzzle before it.
    Sequel(fn(&str) -> bool, fn(&str, &mut Reading)),
    /// A whole text in which no line or grid was a puzzle by itself.
    Text(fn(&str) -> bool, fn(&str) -> Vec<Outcome>),
}

const FORMATS: &[Format] = &[
    Format::Code(abridged::find, native::read_text),
    Format::Code(address::find_other_editor, address::refuse_editor),
    Format::Code(shudu_link::find, shudu_link::read),
    Format::Code(hodoku::find, hodoku::read),
    Format::Code(forum_killer::find_numbers, forum_killer::read_numbers),
    Format::Code(forum_killer::find_arrows, forum_killer::read_arrows),
    Format::Code(keen::find, keen::read),
    Format::Code(unequal::find, unequal::read),
    Format::Code(solo::find, solo::read),
    Format::Code(tatham::find_seed, tatham::refuse_seed),
    Format::Code(tatham::find_other_game, tatham::refuse_game),
    Format::Link(native::find, native::read_link, ""),
    Format::Link(classic::find, classic::read, ""),
    Format::Link(fpuzzles::find, fpuzzles::read_link, ""),
    Format::Link(coach::find, coach::read_link, ""),
    Format::Link(iss::find, iss::read_link, "q"),
    Format::Link(sudokuwiki::find, sudokuwiki::read, "shape"),
    Format::Link(exchange::find, exchange::read, ""),
    Format::Link(address::find, address::read, ""),
    Format::Object(fpuzzles::recognise, fpuzzles::read),
    Format::Object(native::recognise, native::read),
    Format::Object(maker::recognise, maker::refuse),
    Format::Object(coach::recognise, coach::read),
    Format::Object(shudu_document::recognise, shudu_document::read),
    Format::Sequel(simple_sudoku::recognise, simple_sudoku::read),
    Format::Text(forum_killer::is_wrapped, forum_killer::read_wrapped),
    Format::Text(iss::recognise, iss::read_text),
    Format::Text(tatham::is_save, tatham::read_save),
    Format::Text(futoshiki::recognise, futoshiki::read),
    Format::Text(cage_map::recognise, cage_map::read),
    Format::Text(overlapping::recognise, overlapping::read),
];

/// Whether the word is the data of a link, which people pass round without the address.
fn is_bare_link(word: &str) -> bool {
    ["SCv", "bd=", "N4Ig", "fpuzN", "fpuzzlesN", "sclN", "ctcN", "scf"]
        .iter()
        .any(|start| word.starts_with(start))
        || word.contains("&bd=")
        || sudokuwiki::is_packed(word)
}

/// The puzzle of the line's first code or link.
pub fn read_line(line: &str) -> Option<Outcome> {
    // Every code and link has one of these, and the cells of a long list seldom do.
    if !line.bytes().any(|byte| matches!(byte, b':' | b'#' | b'/' | b'+' | b'=' | b'%' | b'A'..)) {
        return None;
    }
    let with_remarks = |mut reading: Reading, own: &str| {
        let words =
            line.split([' ', '\t', '"', '[', ']', '<', '>']).filter(|word| !word.contains(own));
        extras::remark(&mut reading, &words.collect::<Vec<_>>().join(" ").replacen(own, "", 1));
        reading
    };
    let code = FORMATS.iter().find_map(|format| match format {
        Format::Code(find, read) => find(line).map(|code| Ok(with_remarks(read(code)?, code))),
        _ => None,
    });
    code.or_else(|| {
        address::links(line, is_bare_link).find_map(|word| {
            let outcome = read_link(&Link::new(word))?.map(|reading| with_remarks(reading, word));
            // A form may have turned each plus of packed data into a space.
            let with_spaces = || read_link(&Link::new(line[line.find(word)?..].trim_ascii()));
            Some(match outcome {
                Err(error) if ReadCode::DamagedLink.is(&error) => {
                    with_spaces().unwrap_or(Err(error))
                }
                outcome => outcome,
            })
        })
    })
}

fn read_link(link: &Link) -> Option<Outcome> {
    FORMATS.iter().find_map(|format| match format {
        Format::Link(find, read, used) => {
            find(link).map(|data| link.account(read(data, link)?, data, used))
        }
        _ => None,
    })
}

pub fn read_object(object: &Value) -> Option<Outcome> {
    FORMATS.iter().find_map(|format| match format {
        Format::Object(recognise, read) => recognise(object).then(|| read(object)),
        _ => None,
    })
}

/// The way to add this line to the puzzle before it, if it is such a line.
pub fn sequel(line: &str) -> Option<fn(&str, &mut Reading)> {
    FORMATS.iter().find_map(|format| match format {
        Format::Sequel(recognise, read) => recognise(line).then_some(*read),
        _ => None,
    })
}

/// The way to read this whole text, if there is one.
pub fn whole_text(text: &str) -> Option<fn(&str) -> Vec<Outcome>> {
    FORMATS.iter().find_map(|format| match format {
        Format::Text(recognise, read) => recognise(text).then_some(*read),
        _ => None,
    })
}
