//! The player's moves, which Simple Sudoku saves under its grid: `I018` puts an 8 in cell 1, and
//! `E14006` takes the 6 from the candidates of cell 14.

use crate::format::model::Reading;
use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::Layout;

pub fn recognise(line: &str) -> bool {
    matches!(line.as_bytes(), [b'I', _, _, _] | [b'E', _, _, b'0', b'0', _])
        && line[1..].bytes().all(|byte| byte.is_ascii_digit())
}

pub fn read(line: &str, reading: &mut Reading) {
    let bytes = line.as_bytes();
    let cell = Cell::new(usize::from((bytes[1] - b'0') * 10 + bytes[2] - b'0'));
    let digit = Digit::from_ascii(bytes[bytes.len() - 1]);
    let puzzle = &reading.puzzle;
    if puzzle.size() != 9
        || puzzle.givens.get(cell.index()) != Some(&Digit::BLANK)
        || digit.is_blank()
    {
        return;
    }
    if bytes[0] == b'I' {
        reading.entries.get_or_insert_with(|| vec![Digit::BLANK; 81])[cell] = digit;
        return;
    }
    let marks = &mut reading.marks.get_or_insert_with(|| vec![DigitSet::EMPTY; 81])[cell];
    if marks.is_empty() {
        *marks = Layout::outline(&puzzle.rules).allowed(&puzzle.givens, cell);
    }
    *marks -= DigitSet::only(digit);
    reading.marks.take_if(|marks| marks.iter().all(|set| set.is_empty()));
}
