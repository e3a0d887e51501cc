//! The saves of HoDoKu and OpenSudoku, which tell givens from the player's digits.

use super::shudu_document::bad;
use crate::format::layouts::one_line;
use crate::format::model::Reading;
use crate::message::Message;
use crate::puzzle::{Digit, DigitSet, Puzzle, Rules};

/// Reads `:technique:digits:grid:…`, where `+5` is a digit that the player placed.
pub fn hodoku(text: &str) -> Option<Result<Reading, Message>> {
    let mut fields = text.trim_ascii().strip_prefix(':')?.split(':');
    let grid = fields.nth(2).filter(|grid| grid.len() > 25 && !grid.contains(' '))?;
    if !grid.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let shown: String = grid.chars().filter(|&character| character != '+').collect();
    Some(one_line::read_run(&shown, None).map(|Reading { mut puzzle, .. }| {
        let entries = puzzle.givens.clone();
        let placed = grid.bytes().enumerate().filter(|&(_, byte)| byte == b'+');
        for (signs_before, (at, _)) in placed.enumerate() {
            if let Some(given) = puzzle.givens.get_mut(at - signs_before) {
                *given = 0;
            }
        }
        Reading::with_work(puzzle, entries, Vec::new())
    }))
}

/// Reads the `data` of each `<game>` tag.
pub fn games(tags: &str) -> impl Iterator<Item = Result<Reading, Message>> {
    let is_game = |tag: &&str| tag.strip_prefix("game").is_some_and(|t| t.starts_with([' ', '\t']));
    tags.split('<').filter(is_game).map(|tag| {
        let data = attribute(tag).ok_or_else(|| bad("data"))?;
        match data.strip_prefix("version:") {
            Some(saved) => saved_game(&saved.replace("&#10;", " ")).ok_or_else(|| bad("data")),
            None => one_line::read_run(data.trim_ascii(), None),
        }
    })
}

fn attribute(tag: &str) -> Option<&str> {
    let value = tag.split_once("data=")?.1;
    let quote = value.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    Some(value[1..].split_once(quote)?.0)
}

/// Reads a version number and then `value|notes|editable|` for each cell.
fn saved_game(data: &str) -> Option<Reading> {
    let mut fields = data.split(['|', ' ']).filter(|field| !field.is_empty());
    let notes_are_masks = fields.next()? != "1";
    let mut puzzle = Puzzle::new(Rules::classic(9), vec![0; 81]);
    let (mut entries, mut marks) = (Vec::new(), Vec::new());
    for given in &mut puzzle.givens {
        let digit = fields.next()?.parse::<usize>().ok().filter(|&digit| digit <= 9)? as Digit;
        let notes = fields.next()?;
        let listed = notes.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).map(|b| b - b'0');
        marks.push(match notes.parse::<usize>() {
            Ok(mask) if notes_are_masks => DigitSet::from_bits(mask as u32) & DigitSet::all(9),
            _ => listed.collect(),
        });
        entries.push(digit);
        match fields.next()? {
            "0" => *given = digit,
            "1" => {}
            _ => return None,
        }
    }
    fields.next().is_none().then(|| Reading::with_work(puzzle, entries, marks))
}
