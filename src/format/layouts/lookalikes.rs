//! Kinds of file that are not read, and are told by their look so that one refusal can name them.

use crate::format::model::words::words;
use crate::format::model::{ReadCode, excerpt};
use crate::message::{Arg, Message};
use quick_xml::events::Event;

/// More errors than this, with no puzzle among them, come of one cause.
const MOST_ERRORS: usize = 8;

/// One refusal for a text that gave nothing but these errors, if that says more than they do.
pub fn refusal(text: &str, errors: &[&Message]) -> Option<Message> {
    // A puzzle with one slip in it has an error of its own, which says more.
    let is_near_miss = |error: &Message| {
        error.arg("row").is_some() || matches!(error.arg("found"), Some(Arg::Number(60..)))
    };
    let is_vague = !matches!(errors, [only] if is_near_miss(only));
    let is_of_a_list =
        |error: &&Message| ReadCode::CellCount.is(error) || ReadCode::Rounded.is(error);
    if text.contains('\0') {
        Some(ReadCode::NotText.message())
    } else if let Some(root) = xml_root(text).filter(|_| is_vague) {
        Some(ReadCode::UnknownXml.message().text("name", excerpt(&root)))
    } else if let Some(width) = board_width(errors) {
        Some(ReadCode::TooWide.message().number("columns", width))
    } else if is_triples(text) {
        Some(ReadCode::LooksLikeTriples.message())
    } else if errors.len() > MOST_ERRORS && !errors.iter().all(is_of_a_list) {
        Some(ReadCode::NothingReadable.message().nested("reason", errors[0].clone()))
    } else {
        None
    }
}

/// The outermost element of an XML file. Web pages and OpenSudoku have errors of their own.
fn xml_root(text: &str) -> Option<String> {
    let text = Some(text.trim_ascii_start()).filter(|text| text.starts_with('<'))?;
    let mut xml = quick_xml::Reader::from_str(text);
    let root = loop {
        match xml.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => break tag.name().0.to_owned(),
            Event::Eof => return None,
            _ => {}
        }
    };
    let is_known = ["<table", "<tr", "<html", "<game "].iter().any(|tag| text.contains(tag));
    (!is_known).then_some(root)
}

/// How wide the rows are, if they are those of one board that is wider than any grid.
fn board_width(errors: &[&Message]) -> Option<usize> {
    let found = errors.first().filter(|error| ReadCode::CellCount.is(error))?.arg("found")?;
    let &Arg::Number(width @ 26..=60) = found else { return None };
    (errors.len() > MOST_ERRORS && errors.iter().all(|error| error.arg("found") == Some(found)))
        .then_some(width as usize)
}

/// Whether nearly every line is a row, a column and a digit.
fn is_triples(text: &str) -> bool {
    let is_small = |word: &str| word.trim_matches(['(', ')']).parse::<u8>().is_ok_and(|n| n <= 25);
    let lines = || text.lines().filter(|line| !line.trim_ascii().is_empty());
    let triples =
        lines().filter(|line| words(line).count() == 3 && words(line).all(is_small)).count();
    triples >= 10 && triples + 2 >= lines().count()
}
