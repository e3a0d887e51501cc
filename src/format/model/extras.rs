//! The account of what stands beside a puzzle: keys of an object, parameters of a link, and
//! further grids. Each is used, or is known to be harmless, or is reported.

use super::rule_words::{self, rule_named, squeezed};
use super::value::{Entry, Value};
use super::words::{is_among, words};
use super::{ReadCode, Reading, about, alphabet, misreading, unsupported};
use crate::grid::{Digit, Symbols};
use crate::message::Message;
use crate::puzzle::Boxes;

const SOLUTION_KEYS: &str = "solution solutions solved answer answers";
/// Keys that describe a puzzle, a game or a request, and cannot change the solutions.
const HARMLESS: &str = "name setter source url link date year day week time id uuid uid \
    hash slug key index number no n num page seed license licence copyright schema version \
    level difficulty rating grade score stars d clues givens hints count total results status \
    success ok message code size gridsize width height rows cols columns dimension order symmetry \
    symmetric unique valid created updated modified timestamp elapsed timer seconds moves mistakes \
    errors history notes marks pencilmarks entries progress completed techniques technique steps \
    lang language locale theme ref fbclid gclid empty blanks generator published";
const HARMLESS_ENDS: &str = "id count date time at rating rate url day week";
const HARMLESS_STARTS: &str = "utm user player difficulty setting show hide display highlight view \
    zoom font auto print selected cursor created updated export import app editor thumbnail preview";
/// Keys under which a program keeps whatever else it knows of a puzzle.
const DRAWERS: &str = "metadata meta stats statistics analysis preferences ui";
/// Keys whose text may speak of a rule.
const REMARKS: &str = "description comment comments note info tags category mode style format";
/// Keys whose value says what kind of puzzle this is.
const KINDS: &str = "rules rule ruleset variant variants type kind gametype puzzletype";
const USUAL_KINDS: &str = "classic standard normal regular plain traditional vanilla default basic \
    sudoku classicsudoku standardsudoku puzzle game daily easy medium hard expert";
const REGION_KEYS: &str = "regions region regionmap jigsaw jigmap areas blocks boxes groups layout";
/// Keys of rules that only a document can spell out.
const DOCUMENT_KEYS: &str = "cages regions constraints thermos thermometers arrows";

pub fn is_solution_key(key: &str) -> bool {
    is_among(key, SOLUTION_KEYS)
}

/// Whether the key only describes a puzzle, or says how it is shown.
pub fn is_harmless(key: &str) -> bool {
    let key = squeezed(key);
    is_among(&key, HARMLESS)
        || is_among(&key, DRAWERS)
        || HARMLESS_STARTS.split(' ').any(|start| key.starts_with(start))
}

/// Accounts for entries that stand beside the puzzle.
pub fn account<'a>(
    reading: &mut Reading,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> Result<(), Message> {
    let mut kinds = Vec::new();
    for entry in entries {
        let key = squeezed(&entry.key);
        if is_off(&entry.value) {
            continue;
        } else if is_among(&key, KINDS) {
            // Whether `"type": "jigsaw"` is understood depends on the other keys.
            kinds.push(entry);
        } else if !is_understood(reading, &key, entry)? {
            reading.leave_unread(if key.is_empty() {
                entry.value.text().unwrap_or("[…]")
            } else {
                &entry.key
            });
        }
    }
    kinds.into_iter().try_for_each(|entry| kind(reading, &entry.key, &entry.value))
}

/// A setter's note such as `title: Monday`, which SudokuPad keeps as a cage with no cells.
pub fn note(text: &str) -> Option<Entry> {
    text.split_once(':').map(|(key, value)| Entry::of_text(key, value.trim()))
}

/// Accounts for a setter's notes, whose rules are always in words.
pub fn account_for_notes<'a>(reading: &mut Reading, notes: impl IntoIterator<Item = &'a Entry>) {
    for note @ Entry { key, value } in notes {
        if is_among(key, "rules ruleset") {
            written_rules(reading, key, &texts(value).collect::<Vec<_>>().join("\n"));
        } else if key.starts_with("msg")
            || is_among(key, "giftmessage bgimageopacity bgimagetarget")
        {
        } else if is_among(key, "foglight") || account(reading, [note]).is_err() {
            reading.note_key(key);
        }
    }
}

fn is_off(value: &Value) -> bool {
    value.is_unset()
        || value.count() == Some(0) && value.text().is_none_or(|text| text.len() == 1)
        || value.text().is_some_and(|text| is_among(text, "false no off none"))
}

fn is_on(value: &Value) -> bool {
    value.count() == Some(1) || value.text().is_some_and(|text| is_among(text, "true yes on"))
}

fn is_understood(reading: &mut Reading, key: &str, entry: &Entry) -> Result<bool, Message> {
    let value = &entry.value;
    let cells = cells_of(value, reading.puzzle.givens.len());
    let cells: Option<Vec<&str>> =
        cells.as_ref().map(|cells| cells.iter().map(String::as_str).collect());
    let names_a_rule = || rule_words::mentioned(&spaced(&entry.key)).is_some();
    if is_among(key, "title author") {
        let puzzle = &mut reading.puzzle;
        let part = if key == "title" { &mut puzzle.title } else { &mut puzzle.author };
        // The puzzle's own come before those of the list around it.
        *part = part.take().or(value
            .text()
            .map(str::trim)
            .filter(|text| !text.is_empty())
            .map(String::from));
    } else if is_among(key, REMARKS) {
        texts(value).for_each(|text| remark(reading, text));
    } else if is_solution_key(key) {
        // A list of solutions belongs to a list of puzzles.
        return Ok(cells
            .is_none_or(|cells| take_solution(reading, &cells) || second_grid(reading, &cells)));
    } else if let Some(rule) =
        rule_named(key).filter(|_| is_on(value) && (key != "x" || value.count().is_none()))
    {
        reading.puzzle.rules.add_named(rule)?;
    } else if is_among(key, REGION_KEYS)
        && cells.as_ref().is_some_and(|cells| take_regions(reading, cells))
    {
    } else if is_among(key, DOCUMENT_KEYS) {
        return Err(about(ReadCode::NeedsDocument, &entry.key));
    } else if names_a_rule() {
        return Err(unsupported(&entry.key));
    } else if is_among(key, DRAWERS) && value.has_keys() {
        let matters = |inner: &&Entry| {
            let key = squeezed(&inner.key);
            [KINDS, REMARKS, SOLUTION_KEYS, REGION_KEYS, DOCUMENT_KEYS, "title author"]
                .iter()
                .any(|keys| is_among(&key, keys))
                || rule_named(&key).is_some()
                || texts(&inner.value).any(|text| rule_words::mentioned(text).is_some())
                || rule_words::mentioned(&spaced(&inner.key)).is_some()
        };
        account(reading, value.entries().iter().filter(matters))?;
    } else if is_harmless(key) {
    } else if let Some(cells) = cells {
        return Ok(second_grid(reading, &cells));
    } else if ["box", "block", "subgrid"].iter().any(|word| key.starts_with(word)) {
        return Ok(is_box_shape(reading, key, value));
    } else if value.has_keys() {
        account(reading, value.entries())?;
    } else {
        let last = spaced(&entry.key);
        let last = last.rsplit([' ', '_', '-']).next().unwrap_or_default();
        return Ok(is_among(last, HARMLESS_ENDS));
    }
    Ok(true)
}

/// A key with a space before each capital that starts a word.
fn spaced(key: &str) -> String {
    let (mut text, mut after_small) = (String::new(), false);
    for character in key.chars() {
        text.extend((after_small && character.is_ascii_uppercase()).then_some(' '));
        text.push(character);
        after_small = character.is_ascii_lowercase();
    }
    text
}

fn texts(value: &Value) -> impl Iterator<Item = &str> {
    value.text().into_iter().chain(value.values().filter_map(Value::text))
}

/// Applies the rules that a value names. Rules in sentences are kept as they are written.
fn kind(reading: &mut Reading, key: &str, value: &Value) -> Result<(), Message> {
    if value.has_keys() {
        return account(reading, value.entries());
    } else if value.text().is_none()
        && (value.list().is_none() || value.values().any(|name| name.text().is_none()))
    {
        reading.leave_unread(key);
    }
    for text in texts(value) {
        if text.split(',').any(|part| part.split_whitespace().count() > 3)
            || text.contains(". ")
            || text.ends_with('.')
            || !text.is_ascii()
        {
            written_rules(reading, key, text);
            continue;
        }
        let names = match rule_named(text).is_some() || is_among(&squeezed(text), USUAL_KINDS) {
            true => vec![text],
            false => text.split([',', '+', ' ', '|']).filter(|name| !name.is_empty()).collect(),
        };
        for name in names {
            let is_size = name.bytes().all(|byte| byte.is_ascii_digit() || byte == b'x');
            match (rule_named(name), rule_words::mentioned(name)) {
                (Some(rule), _) => reading.puzzle.rules.add_named(rule)?,
                _ if is_size || is_among(&squeezed(name), USUAL_KINDS) => {}
                _ if is_among(name, "jigsaw irregular squiggly")
                    && matches!(reading.puzzle.rules.boxes, Boxes::Regions(_)) => {}
                _ if is_among(key, "rules rule") => reading.puzzle.rules.add_named(name)?,
                (None, Some(_)) => return Err(unsupported(name)),
                (None, None) => reading.leave_unread(key),
            }
        }
    }
    Ok(())
}

/// Keeps rules that are written in words. Unless they only repeat the classic ones, they are
/// reported under `key`, since they may say more than was read.
pub fn written_rules(reading: &mut Reading, key: &str, text: &str) {
    let usual = "normal standard classic regular default sudoku rules apply";
    if !text
        .split(|c: char| !c.is_alphanumeric())
        .all(|word| word.is_empty() || is_among(word, usual))
    {
        reading.puzzle.written_rules = Some(text.trim().into());
        reading.leave_unread(key);
    }
}

/// Reports a rule that some words speak of, where none was read.
pub fn remark(reading: &mut Reading, text: &str) {
    if let Some(word) = rule_words::mentioned(text).filter(|_| reading.is_classic()) {
        reading.leave_unread(word);
    }
}

/// Takes the boxes' height or width, and tells whether the value was one.
fn is_box_shape(reading: &mut Reading, key: &str, value: &Value) -> bool {
    let size = reading.puzzle.size();
    let Some(side) = value.count() else {
        let is_side = |entry: &Entry| is_box_shape(reading, &squeezed(&entry.key), &entry.value);
        return value.list().is_some_and(|sides| sides.iter().all(is_side));
    };
    let ends_in = |ends: [&str; 3]| ends.iter().any(|end| key.ends_with(end));
    let height = match size.checked_div(side) {
        _ if side.checked_mul(side) == Some(size) => return true,
        Some(height) if ends_in(["width", "w", "cols"]) => height,
        Some(_) if ends_in(["height", "h", "rows"]) && !key.ends_with("width") => side,
        _ => return false,
    };
    let fits = (2..size).contains(&side) && size.is_multiple_of(side);
    if fits && matches!(reading.puzzle.rules.boxes, Boxes::Shape { .. }) {
        reading.puzzle.rules.boxes = Boxes::Shape { height, width: size / height };
    }
    fits
}

/// A token for each of `count` cells, if the value has so many in any nesting.
pub fn cells_of(value: &Value, count: usize) -> Option<Vec<String>> {
    fn gather(value: &Value, tokens: &mut Vec<String>, most: usize) {
        match value {
            _ if tokens.len() > most => {}
            Value::List(_) => value.values().for_each(|inner| gather(inner, tokens, most)),
            Value::Number(number) => tokens.push(number.to_string()),
            _ if value.is_unset() => tokens.push(".".into()),
            Value::Word(text) | Value::Text(text) => {
                tokens.extend(text.lines().flat_map(words).take(most + 1).map(str::to_owned));
            }
        }
    }
    let mut tokens = Vec::new();
    gather(value, &mut tokens, count);
    if tokens.len() < count && tokens.iter().map(String::len).sum::<usize>() == count {
        tokens = tokens.concat().chars().map(String::from).collect();
    }
    (tokens.len() == count && tokens.iter().all(|token| token.len() <= 3)).then_some(tokens)
}

/// Takes a further grid as the puzzle's solution, progress or regions, and tells whether it is any.
pub fn second_grid(reading: &mut Reading, cells: &[&str]) -> bool {
    let givens = &reading.puzzle.givens;
    match digits_of(reading, cells).filter(|digits| misreading::extends(digits, givens)) {
        _ if reading.is_classic() && take_regions(reading, cells) => true,
        Some(digits) => digits.contains(&Digit::BLANK) || take_solution(reading, cells),
        None => false,
    }
}

fn digits_of(reading: &Reading, cells: &[&str]) -> Option<Vec<Digit>> {
    let puzzle = &reading.puzzle;
    let are_numbers = cells.iter().any(|cell| cell.len() > 1);
    let symbols = if are_numbers { Symbols::Numbers } else { puzzle.symbols };
    Some(alphabet::from_values(cells, true, puzzle.size(), Some(symbols)).ok()?.givens)
}

fn take_solution(reading: &mut Reading, cells: &[&str]) -> bool {
    let digits = digits_of(reading, cells).filter(|digits| !digits.contains(&Digit::BLANK));
    digits.map(|digits| reading.puzzle.solution = Some(digits)).is_some()
}

fn take_regions(reading: &mut Reading, cells: &[&str]) -> bool {
    let size = reading.puzzle.size();
    let regions = misreading::region_map(cells);
    regions.map(|regions| reading.puzzle.rules.boxes = Boxes::from_regions(regions, size)).is_some()
}
