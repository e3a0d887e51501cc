//! From the symbols in a grid's cells to digits. The alphabet is chosen from the whole grid.

use super::{ReadCode, excerpt};
use crate::grid::{ByCell, Cell, Digit, SIZES, Symbols};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};

/// The size of the grid that has `count` cells.
pub fn size_of(count: usize) -> Option<usize> {
    SIZES.into_iter().find(|size| size * size == count)
}

/// Whether the character is a blank in every alphabet.
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '_' | '*' | '-')
}

/// Reads a symbol or a number for each cell.
pub fn from_values(
    tokens: &[&str],
    separated: bool,
    size: usize,
    symbols: Option<Symbols>,
) -> Result<Puzzle, Message> {
    let mut text = String::with_capacity(tokens.len());
    for (cell, token) in tokens.by_cell() {
        text.push(character(token, size, symbols).ok_or_else(|| refuse(token, cell, size))?);
    }
    let mut puzzle = from_characters(&text, size, symbols)?;
    // Numbers from 10 up are letters in `text`, and must not pass for the alphabet where A is 1.
    let was_a_number =
        |(token, symbol): (&&str, char)| symbol.is_ascii_alphabetic() && !token.contains(symbol);
    if puzzle.symbols == Symbols::Letters && tokens.iter().zip(text.chars()).any(was_a_number) {
        puzzle = from_characters(&text, size, Some(Symbols::Standard))?;
    }
    let are_numbers =
        || !tokens.iter().any(|token| token.contains(|c: char| c.is_ascii_alphabetic()));
    if size > 9
        && separated
        && symbols.is_none()
        && puzzle.symbols == Symbols::Standard
        && are_numbers()
    {
        puzzle.symbols = Symbols::Numbers;
    }
    Ok(puzzle)
}

/// The one character that would stand for the token in a line.
pub fn character(token: &str, size: usize, symbols: Option<Symbols>) -> Option<char> {
    let mut characters = token.chars();
    match (characters.next(), characters.next()) {
        (Some(only), None) => return Some(if is_blank(only) { '.' } else { only }),
        _ if token == "-1" || token.len() <= 2 && token.chars().all(is_blank) => return Some('.'),
        _ => {}
    }
    let digits = token.strip_suffix(".0").unwrap_or(token).trim_matches(['(', ')', '*']);
    let allows_numbers = digits.len() == 1 || symbols.is_none_or(|s| s == Symbols::Numbers);
    let number = digits.parse::<usize>().ok().filter(|&n| n <= size && digits.len() <= 2);
    char::from_digit(number.filter(|_| allows_numbers)? as u32, 36)
}

/// Reads `size * size` characters, one for each cell.
pub fn from_characters(
    text: &str,
    size: usize,
    symbols: Option<Symbols>,
) -> Result<Puzzle, Message> {
    // Beside other blanks, a question mark is a digit that someone could not read.
    let is_usual_blank =
        |c| value(c, size, symbols.unwrap_or(Symbols::Standard)) == Some(Digit::BLANK);
    if text.contains('?') && !text.contains(is_usual_blank) {
        return from_characters(&text.replace('?', "."), size, symbols);
    }
    let symbols = match symbols {
        Some(symbols) => symbols,
        None => guess_symbols(text, size)?,
    };
    let mut givens = Vec::with_capacity(size * size);
    for (index, character) in text.chars().enumerate() {
        match value(character, size, symbols) {
            Some(digit) if usize::from(digit) <= size => givens.push(digit),
            _ => return Err(refuse(character.encode_utf8(&mut [0; 4]), Cell::new(index), size)),
        }
    }
    Ok(Puzzle { symbols, ..Puzzle::new(Rules::classic(size), givens) })
}

/// The digit that a character stands for, which may be too high for the grid; 0 is a blank.
pub fn value(character: char, size: usize, symbols: Symbols) -> Option<Digit> {
    let x_is_a_value = symbols == Symbols::Letters && size >= 24;
    if is_blank(character) || matches!(character, 'x' | 'X') && !x_is_a_value {
        return Some(Digit::BLANK);
    }
    let value = match (symbols, character.to_digit(36)? as u8) {
        (Symbols::Hex, number) => number + 1,
        (Symbols::Letters, 1..=9) => return None,
        (Symbols::Letters, number) => number.saturating_sub(9),
        (_, number) => number,
    };
    Some(Digit::new(value))
}

fn guess_symbols(text: &str, size: usize) -> Result<Symbols, Message> {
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
    match (size > 9 && from_zero, has_last) {
        (true, false) => Ok(Symbols::Hex),
        (true, true) if blanks => {
            let error = ReadCode::ZeroAndLast.message().number("count", size + 1);
            Err(error.text("symbol", &Symbols::Standard.show(Digit::new(size as u8))))
        }
        _ => Ok(Symbols::Standard),
    }
}

/// The error for a cell that holds no digit of this grid.
pub fn refuse(symbol: &str, cell: Cell, size: usize) -> Message {
    let is_number = symbol.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = matches!(symbol.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let code = match symbol {
        "O" | "o" if size <= 9 => ReadCode::LetterO,
        _ if is_number || is_letter && size > 9 => ReadCode::OutOfRange,
        _ => ReadCode::BadCharacter,
    };
    let message = code.message().text("symbol", excerpt(symbol)).number("size", size);
    message.number("row", cell.index() / size + 1).number("column", cell.index() % size + 1)
}
