//! One puzzle a line, with any comment, identifier or other columns around it.

use crate::format::model::run::{read_field, read_run};
use crate::format::model::value::Entry;
use crate::format::model::words::{is_among, without_comment, without_punctuation};
use crate::format::model::{Outcome, ReadCode, Reading, extras, misreading, rule_words};
use crate::grid::Symbols;

/// No rating, date or name is so long.
const LONG_FIELD: usize = 48;

/// The cells of the commonest line: 81 digits and dots, with nothing after them that matters.
#[inline]
pub fn plain(line: &str) -> Option<&[u8; 81]> {
    let run = leading_run(line)?;
    // The first cells are nearly always enough to tell a puzzle from a map or a solution.
    let blanks =
        |cells: &[u8]| cells.iter().fold(0u8, |count, &byte| count + u8::from(byte <= b'0'));
    let blanks = Some(blanks(&run[..64])).filter(|&count| count > 9).unwrap_or_else(|| blanks(run));
    let rest = &line[81..];
    // A full grid may be a column of solutions, with the puzzle still to come.
    let is_plain = (rest.is_empty() || blanks > 0 && is_harmless(run, rest))
        && (blanks > 9 || misreading::region_map(run).is_none());
    is_plain.then_some(run)
}

/// Whether these are the cells of a [`plain`] line and a line feed, with enough blanks to leave no
/// doubt.
#[inline]
pub fn is_bare(record: &[u8; 82]) -> bool {
    // No early exits, so that both are vectorised.
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    let are_cells = record[..80].iter().fold(true, |all, &byte| all & is_cell(byte));
    let blanks = record[..80].iter().fold(0_u8, |count, &byte| count + u8::from(byte <= b'0'));
    are_cells && is_cell(record[80]) && record[81] == b'\n' && blanks > 9
}

/// The 81 digits and dots that start the line as a field of their own.
pub fn leading_run(line: &str) -> Option<&[u8; 81]> {
    let (run, rest) = line.as_bytes().split_first_chunk::<81>()?;
    let is_cell = |&byte: &u8| byte.is_ascii_digit() | (byte == b'.');
    let ends = matches!(rest, [] | [b' ' | b'\t' | b',' | b';' | b'#' | b':', ..]);
    (ends && run.iter().fold(true, |all, byte| all & is_cell(byte))).then_some(run)
}

/// Whether the rest of a line holds only the solution, and remarks that speak of no rule.
fn is_harmless(run: &[u8; 81], rest: &str) -> bool {
    let solves = |field: &[u8]| field.try_into().is_ok_and(|grid| is_solution(grid, run));
    if rest.len() == 82 && solves(&rest.as_bytes()[1..]) {
        return true;
    }
    let (bytes, is_letter) = (rest.as_bytes(), |byte: &u8| *byte >= b'A');
    let may_set = || {
        bytes.windows(2).any(|pair| pair[1] == b'=' && matches!(pair[0] | 32, b'e' | b's' | b't'))
    };
    (rest.len() < LONG_FIELD
        || fields(rest).all(|field| field.len() < LONG_FIELD || solves(field.as_bytes())))
        && (!bytes.iter().any(is_letter)
            || !bytes.contains(&b'^')
                && rule_words::mentioned(rest).is_none()
                && !(may_set() && settings(rest).next().is_some()))
}

/// The bit of each digit's character.
static BITS: [u16; 256] = {
    let (mut bits, mut digit) = ([0; 256], 0);
    while digit < 9 {
        bits[b'1' as usize + digit] = 1 << digit;
        digit += 1;
    }
    bits
};

fn is_solution(grid: &[u8; 81], givens: &[u8; 81]) -> bool {
    // Three cells share a word, so that one operation serves three columns.
    let spread = |three: &[u8; 3]| {
        let [a, b, c] = three.map(|digit| u32::from(BITS[usize::from(digit)]));
        a | b << 9 | c << 18
    };
    let gather = |three: u32| three | three >> 9 | three >> 18;
    let (mut columns, mut all) = ([0; 3], 0x1FF);
    for band in grid.as_chunks::<27>().0 {
        let three = |at: usize| spread(&band.as_chunks().0[at]);
        let [top, middle, bottom] = [0, 3, 6].map(|at| [three(at), three(at + 1), three(at + 2)]);
        for at in 0..3 {
            let (row, stack) = ([top, middle, bottom][at], top[at] | middle[at] | bottom[at]);
            all &= gather(row[0] | row[1] | row[2]) & gather(stack);
            columns[at] |= stack;
        }
    }
    let keeps = |(digit, given): (&u8, &u8)| (*given <= b'0') | (given == digit);
    all == 0x1FF
        && columns == [(1 << 27) - 1; 3]
        && grid.iter().zip(givens).fold(true, |all, pair| all & keeps(pair))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| {
        matches!(character, ' ' | '\t' | ',' | ';' | '#' | ':' | '|' | '"' | '\'' | '`' | '=')
            || matches!(character, '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}' | '/' | '&')
    })
}

/// Fields such as `rules=diagonal`.
fn settings(line: &str) -> impl Iterator<Item = Entry> {
    let pairs = line.split([' ', '\t', ';', '&', '#', '|']).filter_map(|word| word.split_once('='));
    let pairs = pairs.map(|(key, value)| (key.rsplit(',').next().unwrap_or(key), value));
    pairs
        .filter(|(key, value)| is_among(key, "rule rules variant") && !value.is_empty())
        .map(|(key, value)| Entry::of_text(key, value.trim_matches(['"', '\''])))
}

pub fn starts_with_run(line: &str) -> bool {
    fields(line).next().is_some_and(|field| read_field(field, None).is_some())
}

/// The puzzle in the first field that is a run of cells. `small` lets a 4x4 or 5x5 count, which
/// is as long as a row of a large grid.
pub fn find(line: &str, symbols: Option<Symbols>, small: bool) -> Option<Outcome> {
    if line.len() < 16 {
        return None;
    }
    let read = |field| {
        let reading = read_field(field, symbols)?;
        // After words, a last dot among zeros ends the sentence.
        let in_sentence =
            || read_field(without_punctuation(field), symbols).filter(|_| !line.starts_with(field));
        Some((
            field,
            reading.or_else(|error| in_sentence().filter(Result::is_ok).unwrap_or(Err(error))),
        ))
    };
    let mut runs = fields(line).filter_map(read);
    let (field, reading) = match runs.next() {
        Some((field, Ok(first))) => match runs.next() {
            Some((next_field, Ok(next)))
                if misreading::is_companion(&first.puzzle, &next.puzzle) =>
            {
                (next_field, next)
            }
            _ => (field, first),
        },
        Some((_, error)) => return Some(error),
        None if fields(line).any(is_rounded) => return Some(Err(ReadCode::Rounded.message())),
        None => find_small(line, symbols).filter(|_| small)?,
    };
    Some(account(reading.guessed(), line, field))
}

/// Accounts for all that the line holds beside the puzzle's own field.
fn account(mut reading: Reading, line: &str, own: &str) -> Outcome {
    let rest = line.replacen(own, " ", 1);
    let count = reading.puzzle.givens.len();
    let is_id =
        |field: &str| field.bytes().all(|byte| byte.is_ascii_hexdigit()) && field.len() <= 64;
    for field in fields(&rest) {
        let cells: Vec<&str> = field.split_inclusive(|_| true).collect();
        let is_understood = match cells.len() == count {
            true => extras::second_grid(&mut reading, &cells) || count < 81 && is_id(field),
            false => field.len() < LONG_FIELD || is_id(field) || !field.is_ascii(),
        };
        if !is_understood {
            reading.leave_unread(field);
        }
    }
    if let Some(cages) = rest.split([' ', '\t']).find(|word| word.matches('^').count() > 3) {
        reading.leave_unread(cages);
    }
    extras::account(&mut reading, &settings(&rest).collect::<Vec<_>>())?;
    extras::remark(&mut reading, &rest);
    Ok(reading)
}

/// A 4x4 or 5x5 puzzle beside a comment or its solution.
fn find_small(line: &str, symbols: Option<Symbols>) -> Option<(&str, Reading)> {
    let line = without_comment(line).trim_ascii();
    let run =
        fields(line).find(|run| matches!(run.len(), 16 | 25) && run.len() + 4 <= line.len())?;
    let reading = read_run(run, symbols).ok()?;
    (reading.puzzle.given_count() > 0).then_some((run, reading))
}

/// Whether a spreadsheet has written the field as a huge number, such as `8.54003E+72`.
fn is_rounded(field: &str) -> bool {
    matches!(field.as_bytes(), [.., b'0'..=b'9', b'E' | b'e', b'+', b'1'..=b'9', b'0'..=b'9'])
}
