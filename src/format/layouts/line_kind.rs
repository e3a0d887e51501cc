//! Telling a grid's rows from the rules, titles and prose around them.

use super::separators;
use crate::format::model::words::{is_date, is_moment, is_separator, without_comment, words};
use crate::format::model::{Outcome, Reading, alphabet, candidates, run};
use crate::grid::Symbols;
use crate::puzzle::Rules;
use std::borrow::Cow;

/// Markup around a grid, and what programs print for a blank, each with what replaces it.
const MARKUP: [(&str, &str); 13] = [
    ("[code]", ""),
    ("[CODE]", ""),
    ("<pre>", ""),
    ("</pre>", ""),
    ("<br>", ""),
    ("<br/>", ""),
    ("<br />", ""),
    ("&nbsp;", " "),
    ("[ ]", "[.]"),
    ("- [", "["),
    ("None", "."),
    ("null", "."),
    ("NaN", "."),
];

pub enum Kind {
    Blank,
    /// A line of a frame.
    Rule,
    /// A rule, or else a row of blanks.
    Dashes(String),
    Cells(String),
    /// Too few cells for a row: a puzzle's number, or a row that has lost some.
    Short(String),
    Prose,
}

/// What stands between a row and the one before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Gap {
    #[default]
    None,
    Rule,
    Blank,
}

pub struct Row {
    pub line: usize,
    pub text: String,
    pub gap: Gap,
    /// How many cells it seems to have, taken by itself.
    pub width: usize,
    /// Whether it could be a whole 4x4 or 5x5 puzzle.
    pub is_small_puzzle: bool,
}

impl Row {
    pub fn new(line: usize, text: String) -> Self {
        let mut row = Self { line, text, gap: Gap::None, width: 0, is_small_puzzle: false };
        row.width = separators::alone(&row.text).cells[0].len();
        row.is_small_puzzle =
            matches!(row.width, 16 | 25) && !row.text.contains('|') && row.read_alone(None).is_ok();
        row
    }

    /// Reads the row as a whole puzzle.
    pub fn read_alone(&self, symbols: Option<Symbols>) -> Outcome {
        let table = separators::alone(&self.text);
        let mut cells = &table.cells[0][..];
        if let [before @ .., ""] = cells
            && alphabet::size_of(before.len()).is_some()
        {
            cells = before;
        }
        // Programming contests put the number of puzzles first.
        if let ["1", after @ ..] = cells
            && after.len() == 81
            && self.text.trim_ascii_start().starts_with("1 ")
            && words(&self.text).skip(1).all(|row| row.len() == 9)
        {
            cells = after;
        }
        let size = run::size_for(cells.len())?;
        candidates::from_tokens(cells, table.separated, &Rules::classic(size), symbols)
            .map(Reading::guessed)
    }

    pub fn has_symbols(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_alphanumeric())
    }

    pub fn is_date(&self) -> bool {
        self.text.trim_ascii().len() == 10 && is_date(self.text.trim_ascii())
    }

    pub fn repeats_a_digit(&self) -> bool {
        (b'1'..=b'9').any(|digit| self.text.bytes().filter(|&byte| byte == digit).count() > 1)
    }
}

pub fn classify(line: &str) -> Kind {
    if is_moment(line) {
        return Kind::Prose;
    }
    // Among a sheet's cells, `#N/A` starts no comment.
    let before = without_comment(line);
    let goes_on = line[before.len()..].matches('\t').count() > 1 && has_one_bad_field(line);
    let line = without_markup(if goes_on { line } else { before });
    let text = without_label(line.trim_start_matches('>'));
    let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let cells = count(|c| !is_separator(c));
    let has_fields = count(|c| matches!(c, '\t' | ',' | ';')) >= 3;
    if count(is_letter_or_digit) == 0 {
        return without_symbols(text, cells, has_fields);
    }
    match without_remark(text) {
        None => Kind::Prose,
        Some(text) if cells >= 4 || has_fields || text.contains('|') => Kind::Cells(text.into()),
        Some(_) if count(|c| c.is_ascii_alphabetic()) > 0 => Kind::Prose,
        Some(text) if words(text).count() > 1 => Kind::Cells(text.into()),
        Some(text) => Kind::Short(text.into()),
    }
}

fn is_letter_or_digit(character: char) -> bool {
    character.is_ascii_alphanumeric() || is_foreign_letter(character)
}

/// Roughly, a letter of another script.
fn is_foreign_letter(character: char) -> bool {
    matches!(character, '\u{C0}'..='\u{1FFF}' | '\u{2E80}'..='\u{FFFF}' | '\0'..='\u{8}')
}

fn without_symbols(text: &str, cells: usize, has_fields: bool) -> Kind {
    let only = |blank| text.chars().all(|c| c == blank || is_separator(c) && !"+=:'".contains(c));
    let has_bars = text.bytes().filter(|&byte| byte == b'|').count() >= 2;
    if only('.') && (cells >= 4 || has_fields || has_bars) {
        if cells > 27 && !text.contains([' ', ',']) { Kind::Rule } else { Kind::Cells(text.into()) }
    } else if cells >= 4 && (only('-') || only('_') || only('*')) {
        Kind::Dashes(text.into())
    } else if text.trim_ascii().is_empty() {
        Kind::Blank
    } else if text.contains(['-', '=', '_', '+', '*', '~']) || cells == 0 || text.contains("....:")
    {
        Kind::Rule
    } else if cells < 4 {
        Kind::Short(text.into())
    } else {
        Kind::Cells(text.into())
    }
}

fn without_markup(line: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(line);
    if line.contains(['[', '<', '&', 'N', 'n']) {
        for (markup, plain) in MARKUP {
            line = Cow::Owned(line.replace(markup, plain));
        }
    }
    if line.contains("NA") || line.contains("nan") {
        line = Cow::Owned(without_missing_values(&line));
    }
    if line.as_bytes().windows(2).any(|pair| pair == b"+0") {
        line = Cow::Owned(without_exponents(&line));
    }
    line
}

/// Turns R's `NA` and NumPy's `nan` into dots, where they are whole words.
fn without_missing_values(line: &str) -> String {
    let plain = line.split_inclusive(is_separator).flat_map(|word| {
        let (value, end) = word.split_at(word.trim_end_matches(is_separator).len());
        [if matches!(value, "NA" | "nan") { "." } else { value }, end]
    });
    plain.collect()
}

/// Turns `1.200e+01`, as NumPy saves a number, into `12`.
fn without_exponents(line: &str) -> String {
    let mut plain = String::new();
    for word in line.split_inclusive([' ', '\t', ',', ';']) {
        let (number, end) = word.split_at(word.trim_end_matches([' ', '\t', ',', ';']).len());
        let (units, fraction, shift) = match number.as_bytes() {
            [units, b'.', fraction @ .., b'e' | b'E', b'+', b'0', shift] => {
                (units, fraction, shift)
            }
            [units, b'e' | b'E', b'+', b'0', shift] => (units, &[][..], shift),
            _ => (&0, &[][..], &0),
        };
        let mut digits = fraction.iter().map(|&digit| char::from(digit));
        let tens = (*shift == b'1').then(|| digits.next().unwrap_or('0'));
        if units.is_ascii_digit()
            && matches!(shift, b'0' | b'1')
            && digits.all(|digit| digit == '0')
        {
            plain.push(char::from(*units));
            plain.extend(tens);
            plain += end;
        } else {
            plain += word;
        }
    }
    plain
}

/// The line after `Row 1:`, `1)`, `board[0] =` and the like. Of `r1`, the number stays, and is
/// dropped later with the other labels.
fn without_label(line: &str) -> &str {
    let trimmed = line.trim_ascii_start();
    let named = ["Row", "row", "ROW", "第", "r", "R"].iter().find_map(|w| trimmed.strip_prefix(w));
    let numbered = named.unwrap_or(trimmed).trim_ascii_start();
    let after = numbered.trim_start_matches(|character: char| character.is_ascii_digit());
    if (1..=2).contains(&(numbered.len() - after.len())) {
        let after = after.strip_prefix('行').unwrap_or(after);
        if let Some(cells) = after.strip_prefix([':', ')']) {
            return cells;
        } else if let Some(cells) = after.strip_prefix(". ")
            // In `12. .5. ...` the first word is a group of cells like the rest.
            && words(cells).next().is_some_and(|next| next.len() != numbered.len() - cells.len() - 1)
        {
            return cells;
        } else if named.is_some() && after.starts_with([' ', '\t', ',', ';', '|']) {
            let is_letter_row = numbered.len() + 1 < trimmed.len() && trimmed.starts_with("R ");
            return if is_letter_row { line } else { numbered };
        }
    }
    match line.split_once(['=', ':']) {
        Some((name, value)) if name.chars().any(is_word_character) => {
            // Words such as `array` or `new int[]` only introduce the list.
            let list =
                value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || " .!".contains(c));
            if list.starts_with(['(', '[', '{']) && list.contains(',') {
                return list.trim_matches(['(', ')', ';', ' ']);
            }
            let opens = value.trim_ascii_start().starts_with(['[', '{', '"', '\'']);
            if opens || separators::alone(value).cells[0].len() >= 36 { value } else { line }
        }
        _ => line,
    }
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphabetic() || is_foreign_letter(character)
}

/// The line's cells, without any words after its last bar; `None` if it is prose throughout.
fn without_remark(text: &str) -> Option<&str> {
    if !has_words(text) || has_one_bad_field(text) {
        return Some(text);
    }
    let framed = &text[..=text.rfind('|')?];
    (framed.trim_ascii_start().starts_with('|') && framed.len() > 9 && !has_words(framed))
        .then_some(framed)
}

/// Whether the line is a sheet's row with a word in one cell, which the error should point at.
pub fn has_one_bad_field(text: &str) -> bool {
    let fields = text.split(['\t', ',', ';']).map(str::trim_ascii);
    let count = |test: fn(&str) -> bool| fields.clone().filter(|field| test(field)).count();
    // A title stands in the first field, perhaps with a number after it.
    let fewest = if fields.clone().next().is_some_and(|first| first.len() > 2) { 2 } else { 1 };
    count(|_| true) >= 9
        && count(|field| field.len() > 2) == 1
        && count(|field| matches!(field.len(), 1 | 2)) >= fewest
}

/// Whether the line's letters are words, and not the symbols of a large grid or a slip or two.
fn has_words(text: &str) -> bool {
    let is_letter = |c: char| is_word_character(c) && !matches!(c, 'x' | 'X');
    let letters: Vec<char> = text.chars().filter(|&c| is_letter(c)).collect();
    if letters.iter().all(|&letter| letter == 'O') {
        return false;
    }
    let tokens: Vec<&str> = words(text).collect();
    let cells: usize = tokens.iter().map(|token| token.chars().count()).sum();
    let is_table = text.bytes().filter(|byte| b"\t,;|".contains(byte)).count() >= 3
        || text.trim_ascii_start().starts_with('|');
    if is_table && cells == tokens.len() && text.is_ascii() {
        return false;
    }
    let is_column_name = |token: &&str| token.len() > 1 && token.starts_with(['c', 'C', 'V']);
    let has_digit = |token: &str| token.bytes().any(|byte| byte.is_ascii_digit());
    if tokens.len() >= 4 && tokens[1..].iter().all(|t| is_column_name(t) && has_digit(t)) {
        return true;
    }
    let one_case = letters.iter().all(char::is_ascii_uppercase)
        || letters.iter().all(char::is_ascii_lowercase);
    let is_pencil_cell =
        |token: &&str| has_digit(token) || one_case && separators::is_rising(token);
    if tokens.len() >= (if is_table { 4 } else { 9 })
        && text.is_ascii()
        && tokens.iter().all(is_pencil_cell)
    {
        return false;
    }
    let adjacent =
        text.chars().zip(text.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b));
    if !adjacent && 3 * letters.len() <= cells {
        return false;
    }
    let rank = |letter: &char| letter.to_digit(36).map_or(usize::MAX, |number| number as usize - 9);
    let too_high = letters.iter().filter(|letter| rank(letter) > cells.min(25)).count();
    let body = &tokens[usize::from(tokens.len() > 1 && tokens[0].len() <= 2)..];
    let even = body.iter().all(|token| token.len() == body[0].len());
    !(even && one_case && too_high <= usize::from(cells > 9))
}
