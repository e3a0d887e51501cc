//! The pencil marks that a careful player would write.

use super::Work;
use crate::explain::{Clue, ClueKind, Sum};
use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::message::Message;
use crate::puzzle::Puzzle;

/// For each blank, a bit mask of the digits that its peers allow, and each of its clues taken
/// alone, such as its cage's sum.
pub fn pencil_marks(puzzle: &Puzzle, work: &Work) -> Result<Vec<u32>, Message> {
    let digits = work.position(puzzle)?;
    let layout = puzzle.layout()?;
    let starting = puzzle.starting_candidates();
    let marks = |cell: Cell| match digits[cell] {
        Digit::BLANK => (starting[cell] & layout.fitting(&digits, cell)).bits(),
        _ => 0,
    };
    let mut marks: Vec<u32> = digits.cells().map(marks).collect();
    let held = |&cell: &Cell| match digits[cell] {
        Digit::BLANK => DigitSet::all(layout.size()),
        digit => DigitSet::only(digit),
    };
    for (cells, total) in layout.distinct_sums() {
        let sum = Sum::new(&layout, cells, vec![1; cells.len()], total as i32);
        let cage = Clue::of_sum(&layout, ClueKind::Cage, cells.to_vec(), sum);
        let kept = cage.narrowed(&cells.iter().map(held).collect::<Vec<_>>());
        cells.iter().zip(kept).for_each(|(&cell, kept)| marks[cell] &= kept.bits());
    }
    Ok(marks)
}
