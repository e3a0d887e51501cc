//! Plain depth-first search, which gives up once it stalls.

use super::propagate::{Propagator, is_fixed};
use super::tally::Tally;
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::solve::{Budget, End};

/// A step from the root of the search tree.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: Cell,
    pub digit: Digit,
    /// Whether the side where the cell holds the digit is finished, and the path takes the other.
    pub explored: bool,
}

/// Each solution earns this share of the first patience, so that a fruitful count carries on.
const PATIENCE_PER_SOLUTION: u64 = 100;

/// Tallies the solutions of a settled grid. If it stalls, it returns the path to where it was.
pub fn search(
    propagator: &mut Propagator,
    root: &[DigitSet],
    patience: u64,
    tally: &mut Tally,
    budget: &mut Budget,
) -> Result<Option<Vec<Branch>>, End> {
    let mut grid = root.to_vec();
    // The grid as it was before each branch that is not yet explored.
    let mut saved: Vec<DigitSet> = Vec::new();
    let mut path: Vec<Branch> = Vec::new();
    let mut patience_left = patience;
    let mut consistent = true;
    loop {
        let work = propagator.take_work() + root.len() as u64 / 16;
        budget.spend(work)?;
        if consistent {
            if let Some((cell, digit)) = choose(&grid, &propagator.failures) {
                if patience_left < work {
                    return Ok(Some(path));
                }
                patience_left -= work;
                saved.extend_from_slice(&grid);
                path.push(Branch { cell, digit, explored: false });
                consistent = propagator.assume(&mut grid, cell, DigitSet::only(digit)).is_ok();
                continue;
            }
            tally.record(&grid)?;
            patience_left = patience_left.saturating_add(patience / PATIENCE_PER_SOLUTION);
        }
        patience_left = patience_left.saturating_sub(work);
        while path.pop_if(|branch| branch.explored).is_some() {}
        let Some(branch) = path.last_mut() else { return Ok(None) };
        branch.explored = true;
        let start = saved.len() - grid.len();
        grid.copy_from_slice(&saved[start..]);
        saved.truncate(start);
        let others = grid[branch.cell] - DigitSet::only(branch.digit);
        consistent = propagator.assume(&mut grid, branch.cell, others).is_ok();
    }
}

/// The open cell with the fewest candidates for its share of failures, and its lowest digit.
fn choose(grid: &[DigitSet], failures: &[u32]) -> Option<(Cell, Digit)> {
    let (mut best, mut best_count, mut best_failures) = (None, 1, 0);
    for (cell, (&digits, &failures)) in grid.iter().zip(failures).enumerate() {
        if !is_fixed(digits) {
            let (count, failures) = (digits.len() as u64, u64::from(failures));
            if count * best_failures < best_count * failures {
                (best, best_count, best_failures) = (Some(cell), count, failures);
            }
        }
    }
    Some((best?, grid[best?].lowest()?))
}
