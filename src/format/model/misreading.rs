//! Grids that have a puzzle's shape and are something else.

use super::{Outcome, ReadCode, alphabet};
use crate::grid::{ByCell, Digit, Symbols};
use crate::message::Message;
use crate::puzzle::Puzzle;

/// Even a line that has slipped by a cell repeats fewer digits than this.
const LEAST_WHOLESALE: usize = 20;

/// Refuses givens that no slips could explain, and says what they look like. Boxes are left out
/// of it, since a jigsaw or a Latin square that came without its rules breaks those.
pub fn check(puzzle: &Puzzle) -> Result<(), Message> {
    let (givens, size, count) = (&puzzle.givens, puzzle.size(), puzzle.given_count());
    let values: Vec<u8> = givens.iter().map(|digit| digit.value()).collect();
    let code = if region_map(givens).is_some() {
        ReadCode::LooksLikeRegions
    } else if size >= 12 && count >= 2 * size && values.iter().all(|&value| value <= 9) {
        ReadCode::LooksLikeOverlapping
    } else if repeats(&values, size, |value| value != 0) >= LEAST_WHOLESALE.max(count / 3) {
        ReadCode::WholesaleClashes
    } else {
        return Ok(());
    };
    Err(code.message().number("size", size))
}

/// Whether a grid's cells are marks of some kind, such as sums or shading: it has signs and no
/// digit, or more faults than slips could explain. `reading` is what came of taking them for digits.
pub fn are_marks(tokens: &[&str], reading: &Outcome) -> bool {
    let size = tokens.len().isqrt();
    let (digits, strangers): (Vec<u8>, _) = match reading {
        Ok(reading) if reading.puzzle.given_count() == 0 => {
            return tokens.iter().filter(|&token| *token != tokens[0]).count() >= size
                && tokens.iter().all(|token| token.len() <= 1);
        }
        Ok(reading) => (reading.puzzle.givens.iter().map(|digit| digit.value()).collect(), 0),
        Err(_) => {
            let value = |token: &&str| {
                let symbol = alphabet::character(token, size, None)?;
                alphabet::value(symbol, size, Symbols::Standard).map(Digit::value)
            };
            let values =
                tokens.iter().map(|token| value(token).filter(|&it| usize::from(it) <= size));
            // One strange sign in every blank is one mistake.
            let mut strange: Vec<&str> =
                values.clone().zip(tokens).filter(|it| it.0.is_none()).map(|it| *it.1).collect();
            strange.dedup();
            (values.map(Option::unwrap_or_default).collect(), strange.len())
        }
    };
    let filled = digits.iter().filter(|&&digit| digit != 0).count() + strangers;
    repeats(&digits, size, |digit| digit != 0) + strangers >= size.max(filled / 2)
}

/// How many of the symbols that `count` already stand earlier in their row, or in their column.
fn repeats(symbols: &[u8], size: usize, counts: fn(u8) -> bool) -> usize {
    let (mut seen, mut total) = (vec![0u64; 2 * size], 0);
    for (cell, &symbol) in symbols.by_cell().filter(|(_, symbol)| counts(**symbol)) {
        for line in [cell.index() / size, size + cell.index() % size] {
            total += (seen[line] >> (symbol % 64) & 1) as usize;
            seen[line] |= 1 << (symbol % 64);
        }
    }
    total
}

/// Each cell's region, if the symbols are a jigsaw's map: one for each row, equally common, and
/// lying in clumps.
pub fn region_map<T: PartialEq>(symbols: &[T]) -> Option<Vec<u8>> {
    let size = symbols.len().isqrt();
    if symbols.iter().filter(|&symbol| Some(symbol) == symbols.first()).count() != size {
        return None;
    }
    let (mut known, mut regions) = (Vec::new(), Vec::with_capacity(symbols.len()));
    for symbol in symbols {
        let region = known.iter().position(|other| *other == symbol).unwrap_or(known.len());
        if region == size {
            return None;
        } else if region == known.len() {
            known.push(symbol);
        }
        regions.push(region as u8);
    }
    let is_whole =
        |region| regions.iter().filter(|&&other| usize::from(other) == region).count() == size;
    ((0..size).all(is_whole) && 2 * repeats(&regions, size, |_| true) >= symbols.len())
        .then_some(regions)
}

/// Whether `grid` keeps every digit of `givens`.
pub fn extends(grid: &[Digit], givens: &[Digit]) -> bool {
    grid.len() == givens.len() && grid.iter().zip(givens).all(|(&a, &b)| b.is_blank() || a == b)
}

/// Whether `grid` is the solution of `puzzle` or its map of regions, and no puzzle itself.
pub fn is_companion(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    let is_map = |puzzle: &Puzzle| region_map(&puzzle.givens).is_some();
    !grid.givens.contains(&Digit::BLANK) && extends(&grid.givens, &puzzle.givens)
        || grid.size() == puzzle.size() && is_map(grid) && !is_map(puzzle)
}
