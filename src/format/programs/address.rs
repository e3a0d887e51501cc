//! Other sites' links. They are decoded here and never fetched.

use super::fpuzzles;
use super::shudu_link::{numbers, percent_decode, without_punctuation};
use crate::format::layouts::one_line;
use crate::format::model::{ReadCode, Reading, excerpt};
use crate::message::Message;
use crate::puzzle::{Digit, DigitSet, Puzzle, Rules};

/// Sites whose links may hold only a name for a puzzle on their server.
const SITES: [&str; 7] = [
    "sudokupad.",
    "crackingthecryptic.",
    "f-puzzles.",
    "sudoku.coach",
    "sudokuwiki.",
    "sudokuexchange.",
    "tinyurl.",
];

/// Pages of SudokuWiki for rules that its links to them do not spell out.
const OTHER_PAGES: [&str; 5] = ["jigsaw", "killer", "colour", "kenken", "str8ts"];

fn links(text: &str) -> impl Iterator<Item = &str> {
    let is_link = |word: &&str| {
        word.contains("://") || word.starts_with("SCv") || SITES.iter().any(|s| word.contains(s))
    };
    let words = text.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', '`']);
    words.filter(|word| word.len() > 12).filter(is_link)
}

/// The puzzle of the line's first link that holds one.
pub fn read(text: &str) -> Option<Result<Reading, Message>> {
    if !text.contains(['/', 'S']) {
        return None;
    }
    links(text).find_map(|link| read_link(&percent_decode(link)))
}

/// Why a line with a link to a puzzle site gave no puzzle.
pub fn without_puzzle(text: &str) -> Option<Message> {
    let is_alone = |link: &str| link.len() == text.trim_ascii().len();
    let mut known =
        links(text).filter(|link| is_alone(link) || SITES.iter().any(|s| link.contains(s)));
    known.next().map(|_| ReadCode::LinkWithoutPuzzle.message())
}

fn read_link(link: &str) -> Option<Result<Reading, Message>> {
    let after = |mark: &str| link.split_once(mark)?.1.split(['&', '?', '#']).next();
    let packed = |mark| Some(after(mark)?.trim_end_matches(['.', ',', ';', '!']));
    let parameter = |name| after(&["?", name].concat()).or_else(|| after(&["&", name].concat()));
    let is_long = |data: &&str| data.len() > 40;
    let marks = ["/fpuzzles", "=fpuzzles", "/fpuz", "?load=", "&load="];
    if let Some(data) = marks.into_iter().find_map(packed).filter(is_long) {
        Some(fpuzzles::fpuzzles_link(data))
    } else if let Some(data) = packed("SCv7_32_") {
        Some(fpuzzles::coach_link(data))
    } else if ["/scl", "/ctc", "=scl", "=ctc"]
        .into_iter()
        .find_map(packed)
        .filter(is_long)
        .is_some()
    {
        Some(Err(ReadCode::UnknownLink.message().text("name", "SudokuPad (scl)")))
    } else if let Some(board) = parameter("bd=") {
        Some(sudokuwiki(&link[..link.find("bd=")?].to_ascii_lowercase(), cells(board)))
    } else if let Some(board) = parameter("s=").filter(|_| link.contains("sudokuexchange")) {
        Some(exchange(cells(board)))
    } else {
        link.split(['/', '?', '&', '=', '#'])
            .find_map(|part| one_line::read_field(cells(part), None))
    }
}

/// A link's cells, without the full stop of the sentence around it.
fn cells(text: &str) -> &str {
    let text = without_punctuation(text);
    text.strip_suffix('.').filter(|rest| rest.len() == 81 || rest.len() > 160).unwrap_or(text)
}

fn sudokuwiki(page: &str, board: &str) -> Result<Reading, Message> {
    let unsupported = |name| ReadCode::UnsupportedRule.message().text("name", excerpt(name));
    if let Some(name) = OTHER_PAGES.into_iter().find(|name| page.contains(name)) {
        return Err(unsupported(name));
    }
    let mut reading = match board.as_bytes() {
        [b'S', b'9', b'B', ..] => packed_cells(&board[3..], 36, |number| match number {
            0..=9 => (true, number, 0),
            10..=18 => (false, number - 9, 0),
            _ => (false, 0, number - 18),
        })?,
        [b'A'..=b'Z', b'0'..=b'9', b'B', ..] => return Err(unsupported(&board[..3])),
        _ if board.len() > 120 => packed_cells(board, 32, |number| {
            let digit = DigitSet::from_bits(number >> 1).single().map_or(0, u32::from);
            (number & 1 == 1, digit, if digit == 0 { number >> 1 } else { 0 })
        })?,
        _ => one_line::read_run(board, None)?,
    };
    for (word, rule) in [("sudokux", "diagonal"), ("windoku", "windoku")] {
        if page.contains(word) {
            reading.puzzle.rules.add_named(rule)?;
        }
    }
    Ok(reading)
}

/// Reads two digits a cell. `unpack` gives whether it is a given, its digit, and its marks.
fn packed_cells(
    text: &str,
    radix: u32,
    unpack: fn(u32) -> (bool, u32, u32),
) -> Result<Reading, Message> {
    let cells = numbers(text, radix, 2).filter(|cells| cells.len() == 81).ok_or_else(damaged)?;
    let (mut givens, mut entries, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for (is_given, digit, mask) in cells.into_iter().map(unpack) {
        if mask >> 9 != 0 || is_given && mask != 0 {
            return Err(damaged());
        }
        givens.push(if is_given { digit as Digit } else { 0 });
        entries.push(digit as Digit);
        marks.push(DigitSet::from_bits(mask));
    }
    Ok(Reading::with_work(Puzzle::new(Rules::classic(9), givens), entries, marks))
}

/// Reads 81 digits, or the short form in which a character is a digit and up to five blanks.
fn exchange(board: &str) -> Result<Reading, Message> {
    let mut cells = String::new();
    for character in board.trim_end_matches('.').bytes().take(200) {
        let number = match character {
            b'0'..=b'9' => character - b'0',
            b'A'..=b'Z' => character - b'A' + 10,
            b'a'..=b'x' => character - b'a' + 36,
            _ => return one_line::read_run(board, None),
        };
        cells.push(char::from(b'0' + number % 10));
        cells += &"00000"[..usize::from(number / 10)];
    }
    match cells.len() {
        81 => one_line::read_run(&cells, None),
        _ if board.len() == 81 => one_line::read_run(board, None),
        found => Err(ReadCode::BrokenLink.message().number("found", found)),
    }
}

pub fn damaged() -> Message {
    ReadCode::DamagedLink.message()
}
