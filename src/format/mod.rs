//! Text in and out.

use crate::message::Message;
use crate::puzzle::{Digit, Puzzle, Rules, SIZES};

crate::message::codes! {
    /// Messages about reading, in `read.json`.
    ReadCode { BadCharacter, CellCount }
}

/// Reads one puzzle, written as a line or as rows.
pub fn read_one(text: &str) -> Result<Puzzle, Message> {
    let mut givens = Vec::new();
    for (index, line) in text.lines().enumerate() {
        for character in line.chars().filter(|character| !character.is_whitespace()) {
            let digit = if character == '.' { Some(0) } else { character.to_digit(10) };
            givens.push(digit.ok_or_else(|| {
                let message = ReadCode::BadCharacter.message().number("line", index + 1);
                message.text("character", &character.to_string())
            })? as Digit);
        }
    }
    let size = givens.len().isqrt();
    let fits = givens.iter().all(|&digit| usize::from(digit) <= size);
    if size * size != givens.len() || !SIZES.contains(&size) || !fits {
        return Err(ReadCode::CellCount.message().number("found", givens.len()));
    }
    Ok(Puzzle::new(Rules::classic(size), givens))
}
