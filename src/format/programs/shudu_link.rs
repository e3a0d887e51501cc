//! Shudu's own links: `#p=<line>&rules=latin`, with a key for each part of the document.

use super::packing;
use super::shudu_document::{check_version, ornament};
use crate::drawing::Colour;
use crate::format::model::value::Value;
use crate::format::model::words::{is_among, numbers, without_punctuation};
use crate::format::model::{
    Notes, Outcome, ReadCode, Reading, about, alphabet, bad, excerpt, extras, keys,
};
use crate::grid::{DigitSet, GridShape, line};
use crate::message::Message;
use crate::puzzle::document::{DocumentCage, DocumentConstraint, VERSION};
use crate::puzzle::{Ornament, PuzzleDocument};
use percent_encoding::percent_decode_str;

const KEYS: &str = "v p size grids rules regions cages constraints symbols candidates unread \
    unchecked written solution decoration entries marks corners colours markcolours title author";
/// Keys that hold people's words, which may be anything or nothing.
const TEXT_KEYS: &str = "title author unread written";
/// Keys that belong to the page around the puzzle.
const PAGE_KEYS: &str = "lang theme mode hide view step";
/// Ends a list, so that a link which was cut short is noticed.
pub const END: &str = "end";
/// What stands round a link in a sentence or in markup.
const AROUND: [char; 9] = [' ', '\t', '"', '\'', '<', '>', ')', ']', '`'];

/// The fragment of the first Shudu link in a line.
pub fn find(line: &str) -> Option<&str> {
    let is_ours = |fragment: &&str| {
        // A later version need not have `p`.
        fragment.split('&').any(|pair| pair.starts_with("p="))
            || fragment.starts_with("v=") && fragment.contains('&')
    };
    let (before, after) = line.trim_ascii().split_once('#')?;
    // Where the link is the whole line, its words may hold anything.
    let is_alone = !before.contains(AROUND)
        && !before.contains(['(', '['])
        && TEXT_KEYS.split(' ').any(|key| after.contains(&[key, "="].concat()))
        && after.rsplit(' ').next().is_some_and(|last| last.contains('&'));
    let mut fragments = line.split(AROUND).filter_map(|word| Some(word.split_once('#')?.1));
    Some(after).filter(|_| is_alone).filter(is_ours).or_else(|| fragments.find(is_ours))
}

pub fn read(fragment: &str) -> Outcome {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    // Some programs escape the ampersands too.
    let fragment =
        if fragment.contains('&') { fragment.replace("&amp;", "&") } else { decode(fragment) };
    let pairs = fragment.split('&').filter(|pair| !pair.is_empty());
    let pairs: Vec<_> = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect();
    let raw = |key: &str| Some(pairs.iter().find(|pair| pair.0.eq_ignore_ascii_case(key))?.1);
    // A sentence may go on after a link, but where dots are cells they have to stay.
    let get = |key| raw(key).map(|value| decode(value.trim_end_matches(['.', ',', ';', '!', '?'])));
    let cells = |key| raw(key).map(|value| decode(without_punctuation(value)));
    let words =
        |key| raw(key).filter(|text| !text.is_empty()).map(|text| decode(&text.replace('+', " ")));
    check_version(get("v").map_or(Some(VERSION), |v| v.parse().ok()))?;
    check_keys(&pairs)?;

    let givens = cells("p").ok_or_else(|| about(ReadCode::MissingKey, "p"))?;
    let found = givens.chars().count();
    let size = match get("size") {
        Some(size) => size.parse().map_err(|_| bad("size"))?,
        None => alphabet::size_of(found)
            .ok_or_else(|| ReadCode::BrokenLink.message().number("found", found))?,
    };
    let mut document = PuzzleDocument {
        version: VERSION,
        size,
        title: words("title"),
        author: words("author"),
        grids: get("grids").map(|names| cell_names(&names)),
        rules: get("rules").map(|names| vec![names]),
        regions: get("regions"),
        cages: get("cages")
            .map(|text| items(&text, '-', cage).ok_or_else(|| bad("cages")))
            .transpose()?,
        constraints: get("constraints")
            .map(|text| items(&text, ',', constraint).ok_or_else(|| bad("constraints")))
            .transpose()?,
        symbols: get("symbols").map(|name| excerpt(&name).into()),
        unchecked: get("unchecked").map(|names| cell_names(&names)),
        written_rules: words("written"),
        solution: get("solution"),
        decoration: get("decoration").map(|packed| ornaments(&packed)).transpose()?,
        ..PuzzleDocument::default()
    };
    let grid = document.grid()?;
    document.givens = line(&keys::digits("p", &givens, &grid)?);
    let mut puzzle = document.to_puzzle()?;
    let masks = |key, bits| {
        get(key).map(|text| read_masks(&text, bits, &grid).ok_or_else(|| bad(key))).transpose()
    };
    let sets = |key| -> Result<Option<Vec<_>>, Message> {
        Ok(masks(key, size)?.map(|masks| masks.into_iter().map(DigitSet::from_bits).collect()))
    };
    puzzle.candidates = sets("candidates")?;
    let entries = cells("entries").map(|line| keys::digits("entries", &line, &grid)).transpose()?;
    let mut reading =
        Reading::with_work(puzzle, entries.unwrap_or_default(), sets("marks")?.unwrap_or_default());
    for part in raw("unread").into_iter().flat_map(|parts| parts.split_terminator(',')) {
        reading.leave_unread(&decode(part));
    }
    reading.names_its_rules = true;
    let is_used = |masks: &Vec<u32>| masks.iter().any(|&mask| mask != 0);
    reading.notes = Notes {
        corners: masks("corners", size)?.filter(is_used),
        colours: masks("colours", Notes::COLOURS)?.filter(is_used),
        mark_colours: get("markcolours")
            .map(|text| read_mark_colours(&text, &grid).ok_or_else(|| bad("markcolours")))
            .transpose()?
            .filter(|cells| cells.iter().any(|figures| !figures.is_empty())),
    };
    get("mode").into_iter().for_each(|mode| extras::remark(&mut reading, &mode));
    Ok(reading)
}

fn check_keys(pairs: &[(&str, &str)]) -> Result<(), Message> {
    let mut seen = Vec::new();
    for &(key, value) in pairs {
        if is_among(key, PAGE_KEYS) || key.starts_with("utm_") {
            continue;
        } else if !is_among(key, KEYS) {
            return Err(about(ReadCode::UnknownKey, key));
        } else if seen.iter().any(|known: &&str| known.eq_ignore_ascii_case(key)) {
            return Err(about(ReadCode::RepeatedKey, key));
        } else if value.is_empty() && !is_among(key, TEXT_KEYS) {
            return Err(bad(key));
        }
        seen.push(key);
    }
    Ok(())
}

/// Reads the document's list, which is packed as SudokuPad packs a puzzle.
fn ornaments(packed: &str) -> Result<Vec<Ornament>, Message> {
    let list = Value::from_json(&packing::lz_string(packed)?).ok_or_else(|| bad("decoration"))?;
    list.values().map(ornament).collect()
}

fn items<T>(text: &str, between: char, read: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.strip_suffix(END)?.strip_suffix(between)?.split(between).map(read).collect()
}

/// The names in `r1c1r1c2`.
fn cell_names(text: &str) -> Vec<String> {
    let text = text.strip_prefix('r').unwrap_or(text);
    text.split('r').map(|name| ["r", name].concat()).collect()
}

/// Reads a cage written as `3r1c1r1c2`.
fn cage(text: &str) -> Option<DocumentCage> {
    let (sum, cells) = text.split_once('r')?;
    Some(DocumentCage { sum: sum.parse().ok()?, cells: cell_names(cells) })
}

/// Reads a rule's name and then its parts, as in `kropki.white.r1c1r1c2` or `quadruple.d1d4.r1c1…`.
fn constraint(text: &str) -> Option<DocumentConstraint> {
    let mut parts = text.split('.');
    let mut found =
        DocumentConstraint { rule: excerpt(parts.next()?).into(), ..DocumentConstraint::default() };
    for part in parts {
        let is_repeated = match part.as_bytes() {
            [b'0'..=b'9', ..] => found.value.replace(part.parse().ok()?).is_some(),
            [b'r', b'0'..=b'9', ..] => found.cells.replace(cell_names(part)).is_some(),
            [b'd', b'0'..=b'9', ..] => {
                let digits = part[1..].split('d').map(|digit| digit.parse().ok());
                found.digits.replace(digits.collect::<Option<_>>()?).is_some()
            }
            [b'x', _, _, _, ..] => found.colour.replace(Colour::parse(&part[1..])?).is_some(),
            _ => found.kind.replace(part.into()).is_some(),
        };
        if is_repeated {
            return None;
        }
    }
    Some(found)
}

/// Reads a mask for each cell, in as many base-32 digits as its bits need.
fn read_masks(text: &str, bits: usize, grid: &GridShape) -> Option<Vec<u32>> {
    numbers(text, 32, bits.div_ceil(5))
        .filter(|masks| masks.len() == grid.cell_count() && masks.iter().all(|it| it >> bits == 0))
}

/// A coloured mark takes four base-32 digits: two for its cell, then its digit and its colour.
fn read_mark_colours(text: &str, grid: &GridShape) -> Option<Vec<String>> {
    let mut cells = vec![String::new(); grid.cell_count()];
    for mark in numbers(text.strip_suffix(END)?.strip_suffix('-')?, 32, 4)? {
        let (figures, digit) = (cells.get_mut(mark as usize >> 10)?, mark as usize >> 5 & 31);
        let colour = char::from_digit(mark & 31, 10).filter(|&colour| colour != '0')?;
        (1..=grid.size()).contains(&digit).then_some(())?;
        figures.extend(std::iter::repeat_n('0', digit.saturating_sub(figures.len())));
        figures.replace_range(digit - 1..digit, colour.encode_utf8(&mut [0; 4]));
    }
    Some(cells)
}
