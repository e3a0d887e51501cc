//! The pencil marks that a careful player would write.

use super::Work;
use crate::message::Message;
use crate::puzzle::{ByCell, Cell, Digit, DigitSet, Layout, Puzzle};

/// For each blank, a bit mask of the digits that its peers allow, and each of its clues taken
/// alone, such as its cage's sum.
pub fn pencil_marks(puzzle: &Puzzle, work: &Work) -> Result<Vec<u32>, Message> {
    let digits = work.position(puzzle)?;
    let layout = Layout::compile(&puzzle.rules)?;
    let starting = puzzle.starting_candidates();
    let marks = |cell: Cell| match digits[cell] {
        Digit::BLANK => {
            (starting[cell] & layout.fitting(&digits, cell) & addends(&layout, &digits, cell))
                .bits()
        }
        _ => 0,
    };
    Ok(digits.cells().map(marks).collect())
}

/// The digits of the combinations that complete a blank's cage.
fn addends(layout: &Layout, digits: &[Digit], cell: Cell) -> DigitSet {
    let all = DigitSet::all(layout.size());
    let Some(cage) = layout.cage_of(cell).map(|index| &layout.cages()[index]) else { return all };
    let placed: Vec<Digit> =
        cage.cells.iter().map(|&at| digits[at]).filter(|&d| !d.is_blank()).collect();
    let unused = all - placed.iter().copied().collect();
    let (others, left) = (cage.cells.len() - placed.len() - 1, cage.sum as i32 - total(&placed));
    let completes = |&digit: &Digit| {
        let pool: Vec<Digit> = unused.iter().filter(|&other| other != digit).collect();
        can_add_up(&pool, others, left - i32::from(digit))
    };
    unused.iter().filter(completes).collect()
}

fn total(digits: &[Digit]) -> i32 {
    digits.iter().map(|&digit| i32::from(digit)).sum()
}

/// Whether `count` digits of an ascending pool have this sum.
fn can_add_up(pool: &[Digit], count: usize, sum: i32) -> bool {
    let Some(spare) = pool.len().checked_sub(count) else { return false };
    (total(&pool[..count])..=total(&pool[spare..])).contains(&sum)
        && (count == 0
            || can_add_up(&pool[1..], count - 1, sum - i32::from(pool[0]))
            || can_add_up(&pool[1..], count, sum))
}
