//! From the symbols in a grid's cells to digits. The alphabet is chosen from the whole grid.

use super::{ReadCode, excerpt};
use crate::message::Message;
use crate::puzzle::{Digit, Puzzle, Rules, SIZES, Symbols};

/// The size of the grid that has `count` cells.
pub fn size_of(count: usize) -> Option<usize> {
    SIZES.into_iter().find(|size| size * size == count)
}

/// Whether the character is a blank in every alphabet.
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '_' | '*' | '-')
}

/// Reads `size * size` characters, one for each cell.
pub fn from_characters(
    text: &str,
    size: usize,
    symbols: Option<Symbols>,
) -> Result<Puzzle, Message> {
    let symbols = match symbols {
        Some(symbols) => symbols,
        None => guess_symbols(text, size)?,
    };
    let mut givens = Vec::with_capacity(size * size);
    for (cell, character) in text.chars().enumerate() {
        match value(character, size, symbols) {
            Some(digit) if usize::from(digit) <= size => givens.push(digit),
            _ => return Err(refuse(character.encode_utf8(&mut [0; 4]), cell, size)),
        }
    }
    Ok(Puzzle { symbols, ..Puzzle::new(Rules::classic(size), givens) })
}

/// The digit that a character stands for, which may be too high for the grid; 0 is a blank.
pub fn value(character: char, size: usize, symbols: Symbols) -> Option<Digit> {
    let x_is_a_value = symbols == Symbols::Letters && size >= 24;
    if is_blank(character) || matches!(character, 'x' | 'X') && !x_is_a_value {
        return Some(0);
    }
    match (symbols, character.to_digit(36)? as Digit) {
        (Symbols::Hex, number) => Some(number + 1),
        (Symbols::Letters, 1..=9) => None,
        (Symbols::Letters, number) => Some(number.saturating_sub(9)),
        (_, number) => Some(number),
    }
}

pub fn guess_symbols(text: &str, size: usize) -> Result<Symbols, Message> {
    let (mut seen, mut zeros, mut blanks) = (0u64, 0, false);
    for character in text.chars() {
        zeros += usize::from(character == '0');
        match character.to_digit(36) {
            Some(number) if !matches!(character, 'x' | 'X') => seen |= 1 << number,
            _ => blanks |= is_blank(character) || character.is_ascii_alphabetic(),
        }
    }
    let (digits, letters, has_last) = (seen >> 1 & 0x1FF, seen >> 10, seen >> size & 1 != 0);
    // In a small grid, letters that are no digits either are slips, such as O for 0.
    if digits == 0 && letters != 0 && (size > 9 || letters >> size == 0) {
        return Ok(Symbols::Letters);
    }
    let from_zero = zeros > 0 && if blanks { zeros <= 2 * size } else { zeros == size };
    match (size == 16 && from_zero, has_last) {
        (true, false) => Ok(Symbols::Hex),
        (true, true) if blanks => Err(ReadCode::ZeroAndLast.message()),
        _ => Ok(Symbols::Standard),
    }
}

/// The error for a cell that holds no digit of this grid.
pub fn refuse(symbol: &str, cell: usize, size: usize) -> Message {
    let is_number = symbol.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = matches!(symbol.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let code = match symbol {
        "O" | "o" if size <= 9 => ReadCode::LetterO,
        _ if is_number || is_letter && size > 9 => ReadCode::OutOfRange,
        _ => ReadCode::BadCharacter,
    };
    let message = code.message().text("symbol", excerpt(symbol)).number("size", size);
    message.number("row", cell / size + 1).number("column", cell % size + 1)
}
