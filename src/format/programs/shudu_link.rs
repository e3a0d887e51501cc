//! Shudu's own links: `#p=<line>&rules=latin`, with a key for each part of the document.

use super::shudu_document::{self, about, bad};
use crate::format::model::value::is_among;
use crate::format::model::{ReadCode, Reading, alphabet, excerpt};
use crate::message::Message;
use crate::puzzle::{DigitSet, Puzzle, Rules, Symbols};

const KEYS: &str = "v p rules regions cages symbols candidates entries marks";
/// Keys that belong to the page around the puzzle.
const PAGE_KEYS: &str = "lang theme mode hide view";
/// Ends the list of cages, so that a link which was cut short is noticed.
const END: &str = "-end";

/// The fragment of the first Shudu link in a line.
pub fn find(line: &str) -> Option<&str> {
    let words = line.split([' ', '\t', '"', '\'', '<', '>', ')', ']', '`']);
    let mut fragments = words.filter_map(|word| Some(word.split_once('#')?.1));
    fragments.find(|fragment| {
        // A later version need not have `p`.
        fragment.split('&').any(|pair| pair.starts_with("p="))
            || fragment.starts_with("v=") && fragment.contains('&')
    })
}

pub fn read(fragment: &str) -> Result<Reading, Message> {
    let fragment = percent_decode(fragment).replace("&amp;", "&");
    let pairs = fragment.split('&').filter(|pair| !pair.is_empty());
    let pairs: Vec<_> = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect();
    let raw = |key: &str| Some(pairs.iter().find(|pair| pair.0.eq_ignore_ascii_case(key))?.1);
    // A sentence may go on after a link, but where dots are cells they have to stay.
    let get = |key| raw(key).map(|value| value.trim_end_matches(['.', ',', ';', '!', '?']));
    let line = |key| raw(key).map(without_punctuation);
    shudu_document::check_version(
        get("v").map_or(Some(shudu_document::VERSION), |v| v.parse().ok()),
    )?;
    check_keys(&pairs)?;

    let givens = line("p").ok_or_else(|| about(ReadCode::MissingKey, "p"))?;
    let found = givens.chars().count();
    let broken = || ReadCode::BrokenLink.message().number("found", found);
    let size = alphabet::size_of(found).ok_or_else(broken)?;
    let mut puzzle = Puzzle::new(Rules::classic(size), shudu_document::digits("p", givens, size)?);
    puzzle.rules.add_named(get("rules").unwrap_or_default())?;
    if let Some(letters) = get("regions") {
        puzzle.rules.boxes = shudu_document::regions(letters, size)?;
    }
    if let Some(cages) = get("cages") {
        read_cages(cages, &mut puzzle.rules)?;
    }
    if let Some(name) = get("symbols") {
        puzzle.symbols = Symbols::named(excerpt(name))?;
    }
    let sets = |key| get(key).map(|text| read_sets(text, size).ok_or_else(|| bad(key))).transpose();
    puzzle.candidates = sets("candidates")?;
    let entries =
        line("entries").map(|line| shudu_document::digits("entries", line, size)).transpose()?;
    Ok(Reading::with_work(puzzle, entries.unwrap_or_default(), sets("marks")?.unwrap_or_default()))
}

/// A link's line without the punctuation of the sentence around it. A last dot is a cell
/// unless the blanks are zeros.
pub fn without_punctuation(line: &str) -> &str {
    let line = line.trim_end_matches([',', ';', '!', '?']);
    line.strip_suffix('.').filter(|rest| rest.contains('0') && !rest.contains('.')).unwrap_or(line)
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
        } else if value.is_empty() {
            return Err(bad(key));
        }
        seen.push(key);
    }
    Ok(())
}

/// Reads cages written as `3r1c1r1c2-15r1c3r1c4r1c5-end`.
fn read_cages(text: &str, rules: &mut Rules) -> Result<(), Message> {
    for cage in text.strip_suffix(END).ok_or_else(|| bad("cages"))?.split('-') {
        let mut parts = cage.split('r');
        let sum = parts.next().and_then(|sum| sum.parse().ok());
        let cells = parts.map(|name| shudu_document::cell(&["r", name].concat(), rules.size()));
        let cells = cells.collect::<Result<_, _>>()?;
        shudu_document::add_cage(rules, sum, cells)?;
    }
    Ok(())
}

/// Reads a bit mask for each cell, in as many base-32 digits as the size needs.
fn read_sets(text: &str, size: usize) -> Option<Vec<DigitSet>> {
    let masks = numbers(text, 32, size.div_ceil(5)).filter(|masks| masks.len() == size * size)?;
    masks.iter().map(|&mask| (mask >> size == 0).then_some(DigitSet::from_bits(mask))).collect()
}

/// Numbers of `width` digits each, written with nothing between them.
pub fn numbers(text: &str, radix: u32, width: usize) -> Option<Vec<u32>> {
    let add = |number, digit: &u8| Some(number * radix + char::from(*digit).to_digit(radix)?);
    let number = |digits: &[u8]| digits.iter().try_fold(0, add).filter(|_| digits.len() == width);
    text.as_bytes().chunks(width).map(number).collect()
}

/// Decodes `%2B` and the like. Unlike form decoding, it leaves `+` alone.
pub fn percent_decode(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let code = part.get(..2).and_then(|hex| numbers(hex, 16, 2));
        decoded.push(code.as_ref().map_or('%', |code| char::from(code[0] as u8)));
        decoded += &part[if code.is_some() { 2 } else { 0 }..];
    }
    decoded
}

/// The fragment that opens the puzzle and the player's work, with its `#`.
pub fn fragment(reading: &Reading) -> String {
    let Reading { puzzle, entries, marks } = reading;
    let document = crate::format::PuzzleDocument::from(puzzle);
    // Editors turn dots into ellipses, and take the last for the end of a sentence.
    let zeros = |digits: &[u8]| crate::puzzle::line(digits).replace('.', "0");
    let sets = |sets: &Vec<DigitSet>| write_sets(sets, puzzle.size());
    let cage = |cage: &shudu_document::DocumentCage| {
        cage.cells.iter().fold(cage.sum.to_string(), |text, cell| format!("{text}{cell}"))
    };
    let cages = document.cages.map(|cages| cages.iter().map(cage).collect::<Vec<_>>().join("-"));
    let parts = [
        ("rules", document.rules.map(|names| names.join(","))),
        ("regions", document.regions),
        ("cages", cages.map(|cages| cages + END)),
        ("symbols", document.symbols),
        ("candidates", puzzle.candidates.as_ref().map(sets)),
        ("entries", entries.as_deref().map(zeros)),
        ("marks", marks.as_ref().map(sets)),
    ];
    let parts = parts.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?)));
    format!("#p={}{}", zeros(&puzzle.givens), parts.collect::<String>())
}

fn write_sets(sets: &[DigitSet], size: usize) -> String {
    let digits = |set: &DigitSet| {
        let mask = set.bits();
        let places = (0..size.div_ceil(5)).rev();
        places.filter_map(move |place| char::from_digit((mask >> (5 * place)) & 31, 32))
    };
    sets.iter().flat_map(digits).collect()
}
