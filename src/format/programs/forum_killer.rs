//! The two strings in which forums pass killers round.

use crate::format::model::{Outcome, ReadCode};
use crate::grid::{ByCell, Cell, Digit};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};

fn damaged() -> Message {
    ReadCode::DamagedCode.message().text("name", "Killer Sudoku")
}

/// Makes a cage of the cells that share a mark, wherever `sum_of` gives the mark a sum.
fn killer(marks: &[usize], sum_of: &dyn Fn(usize) -> Option<usize>) -> Result<Puzzle, Message> {
    let mut rules = Rules::classic(9);
    for (_, mark) in marks.iter().enumerate().filter(|(at, mark)| !marks[..*at].contains(mark)) {
        if let Some(sum) = sum_of(*mark) {
            let cells: Vec<Cell> = marks.cells().filter(|&cell| marks[cell] == *mark).collect();
            let sum = u32::try_from(sum).map_err(|_| damaged())?;
            rules.add_overlapping_cage(cells, Some(sum).filter(|&sum| sum > 0))?;
        }
    }
    Ok(Puzzle::new(rules, vec![Digit::BLANK; 81]))
}

pub fn find_numbers(line: &str) -> Option<&str> {
    let start = ["3x3::k:", "3x3:d:k:"].iter().find_map(|header| line.find(header))?;
    line[start..].split([' ', '\t', '[', '<', '"']).next()
}

/// Reads `3x3::k:` and a number for each cell: its cage's sum times 256, plus the cage's id.
pub fn read_numbers(code: &str) -> Outcome {
    let (header, cells) = code.split_once("k:").ok_or_else(damaged)?;
    let numbers = cells.trim_end_matches([':', '.']).split(':').map(|number| number.parse().ok());
    let marks = numbers.collect::<Option<Vec<usize>>>().filter(|marks| marks.len() == 81);
    // A cell with no sum is in no cage.
    let mut puzzle =
        killer(&marks.ok_or_else(damaged)?, &|mark| Some(mark / 256).filter(|&sum| sum > 0))?;
    if header.contains('d') {
        puzzle.rules.add_named("diagonal")?;
    }
    Ok(puzzle.into())
}

/// Whether the text is one such code, which a forum has broken into lines.
pub fn is_wrapped(text: &str) -> bool {
    text.trim_ascii().lines().count() > 1
        && text.matches(":k:").count() == 1
        && text.trim_ascii().starts_with("3x3:")
}

pub fn read_wrapped(text: &str) -> Vec<Outcome> {
    vec![read_numbers(&text.split_whitespace().collect::<String>())]
}

pub fn find_arrows(line: &str) -> Option<&str> {
    let is_code = |word: &&str| {
        (60..=100).contains(&word.len())
            && word.matches('^').count() > 3
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"<>^".contains(&byte))
    };
    line.split([' ', '\t', '[', ']', '"', '`', ',', ';']).find(is_code)
}

/// Reads a character for each cell: its cage's sum, or an arrow to another cell of that cage.
pub fn read_arrows(code: &str) -> Outcome {
    let code: &[u8; 81] = code.as_bytes().try_into().map_err(|_| damaged())?;
    let sum_at = |at: usize| match code[at] {
        digit @ b'0'..=b'9' => Some(usize::from(digit - b'0')),
        letter @ b'A'..=b'Z' => Some(usize::from(letter - b'A') + 10),
        letter @ b'a'..=b'j' => Some(usize::from(letter - b'a') + 36),
        _ => None,
    };
    let next = |&at: &usize| match code[at] {
        b'<' if at % 9 > 0 => Some(at - 1),
        b'>' if at % 9 < 8 => Some(at + 1),
        b'^' => at.checked_sub(9),
        b'v' => Some(at + 9).filter(|&below| below < 81),
        _ => None,
    };
    // Arrows that go round in a ring reach no sum.
    let head =
        |start| std::iter::successors(Some(start), next).take(81).find(|&at| sum_at(at).is_some());
    let heads: Option<Vec<usize>> = (0..81).map(head).collect();
    Ok(killer(&heads.ok_or_else(damaged)?, &sum_at)?.into())
}
