//! Grids of candidates: pencil marks, .sdx files and Sukaku.

use super::{Reading, alphabet};
use crate::grid::{ByCell, Cell, Digit, DigitSet, Symbols};
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle, Rules};

/// Nine places for each of 81 cells.
pub const SUKAKU_LENGTH: usize = 729;

/// Reads a token for each cell: one symbol, a number, or pencil marks.
pub fn from_tokens(
    tokens: &[&str],
    separated: bool,
    rules: &Rules,
    symbols: Option<Symbols>,
) -> Result<Reading, Message> {
    let size = rules.size();
    let (mut blanks, mut groups) = (0, 0);
    for token in tokens {
        match alphabet::character(token, size, symbols) {
            Some('0') if symbols == Some(Symbols::Hex) => {}
            Some('.' | '0') => blanks += 1,
            Some(_) if !token.starts_with('(') => {}
            _ => groups += 1,
        }
    }
    // A large grid needs more than one odd cell to be pencil marks, and not a slip.
    let least = if size > 9 && symbols.is_none() { size } else { 1 };
    if groups > blanks && groups >= least || size <= 9 && tokens.iter().any(|t| is_entry(t)) {
        return read(tokens, rules, symbols);
    }
    Ok(Puzzle { rules: rules.clone(), ..alphabet::from_values(tokens, separated, size, symbols)? }
        .into())
}

/// Whether the token is a player's digit in an .sdx file, as in `u5`.
fn is_entry(token: &str) -> bool {
    matches!(token.as_bytes(), [b'u' | b'U', b'1'..=b'9'])
}

/// Reads a token for each cell. One digit is a given, unless it is in brackets.
fn read(tokens: &[&str], rules: &Rules, symbols: Option<Symbols>) -> Result<Reading, Message> {
    let (size, count) = (rules.size(), tokens.len());
    let symbols = symbols.unwrap_or_else(|| guess_symbols(tokens, size));
    let is_sdx = size <= 9 && tokens.iter().any(|token| is_entry(token));
    let mut puzzle = Puzzle { symbols, ..Puzzle::new(rules.clone(), vec![Digit::BLANK; count]) };
    let (mut entries, mut sets) = (vec![Digit::BLANK; count], vec![DigitSet::EMPTY; count]);
    for (cell, token) in tokens.by_cell() {
        let set =
            candidates(token, size, symbols).ok_or_else(|| alphabet::refuse(token, cell, size))?;
        match set.single() {
            Some(digit) if is_sdx && is_entry(token) => entries[cell] = digit,
            Some(digit) if !token.starts_with('(') => puzzle.givens[cell] = digit,
            _ if is_sdx && set == DigitSet::all(size) && token.len() < size => {}
            _ => sets[cell] = set,
        }
    }
    Ok(if is_sdx { Reading::with_work(puzzle, entries, sets) } else { constrain(puzzle, sets) })
}

fn guess_symbols(tokens: &[&str], size: usize) -> Symbols {
    let holds = |test: fn(char) -> bool| tokens.iter().any(|token| token.contains(test));
    if !holds(|character| character.is_ascii_digit()) {
        Symbols::Letters
    } else if size > 9 && holds(|character| character == '0') {
        Symbols::Hex
    } else {
        Symbols::Standard
    }
}

/// A token's digits, without the marks by which a forum post points at them. A blank has all.
fn candidates(token: &str, size: usize, symbols: Symbols) -> Option<DigitSet> {
    if token
        .chars()
        .all(|character| alphabet::value(character, size, symbols) == Some(Digit::BLANK))
    {
        return Some(DigitSet::all(size));
    }
    let letters_are_marks = size <= 9 && symbols != Symbols::Letters;
    let is_symbol = |c: &char| c.is_ascii_digit() || c.is_ascii_alphabetic() && !letters_are_marks;
    let mut set = DigitSet::EMPTY;
    for symbol in token.chars().filter(is_symbol) {
        let digit = alphabet::value(symbol, size, symbols)?;
        set |= DigitSet::only((1..=size).contains(&digit.into()).then_some(digit)?);
    }
    (!set.is_empty() || token == "()").then_some(set)
}

/// Reads nine places for each cell, of which place d holds the digit d or a blank.
pub fn sukaku(run: &str) -> Result<Reading, Message> {
    let mut sets = vec![DigitSet::EMPTY; 81];
    for (at, symbol) in run.bytes().enumerate() {
        let (cell, digit) = (Cell::new(at / 9), Digit::from_index(at % 9));
        if symbol == b'0' + digit.value() {
            sets[cell] |= DigitSet::only(digit);
        } else if symbol != b'0' && !alphabet::is_blank(char::from(symbol)) {
            let error = super::ReadCode::BadCandidate.message().text("symbol", &run[at..=at]);
            return Err(error
                .cell("cell", cell, &crate::grid::GridShape::square(9))
                .number("place", digit.into()));
        }
    }
    let givens = sets.iter().map(|set| set.single().unwrap_or(Digit::BLANK)).collect();
    Ok(constrain(Puzzle::new(Rules::classic(9), givens), sets))
}

/// Makes the sets part of the puzzle if they rule out more than the givens do. Otherwise they
/// are only the player's marks.
pub fn constrain(mut puzzle: Puzzle, mut sets: Vec<DigitSet>) -> Reading {
    let givens = &puzzle.givens;
    let adds_nothing = Layout::compile(&puzzle.rules).is_ok_and(|layout| {
        let keeps_all = |cell| (layout.allowed(givens, cell) - sets[cell]).is_empty();
        givens.cells().all(|cell| !givens[cell].is_blank() || keeps_all(cell))
    });
    if adds_nothing {
        return Reading::with_work(puzzle, Vec::new(), sets);
    }
    for (set, &given) in sets.iter_mut().zip(givens).filter(|(_, given)| !given.is_blank()) {
        *set = DigitSet::only(given);
    }
    // A given that is later corrected or cleared must not be held to its old digit.
    let free = |(set, given): (DigitSet, &Digit)| match given.is_blank() {
        true => set,
        false => DigitSet::all(puzzle.size()),
    };
    puzzle.candidates = Some(sets.into_iter().zip(&puzzle.givens).map(free).collect());
    puzzle.into()
}
