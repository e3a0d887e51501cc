//! The engine for any layout.

use super::{Budget, End, Found, Goal};
use crate::puzzle::{Cell, DigitSet, Layout};

pub fn search(layout: &Layout, candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    let mut found = Found { count: 0, solutions: Vec::new(), end: End::Exhausted };
    let singles = (0..candidates.len()).filter(|&cell| candidates[cell].len() == 1).collect();
    let mut stack = vec![(candidates.to_vec(), singles)];
    while let Some((mut grid, fixed)) = stack.pop() {
        if budget.spend(grid.len() as u64).is_err() {
            return Found { end: End::OutOfBudget, ..found };
        }
        if propagate(layout, &mut grid, fixed).is_none() {
            continue;
        }
        let open = (0..grid.len()).filter(|&cell| grid[cell].len() != 1);
        if let Some(cell) = open.min_by_key(|&cell| grid[cell].len()) {
            for digit in grid[cell].iter() {
                grid[cell] = DigitSet::only(digit);
                stack.push((grid.clone(), vec![cell]));
            }
            continue;
        }
        let digits: Vec<_> = grid.iter().filter_map(|set| set.single()).collect();
        if layout.wrong_cages(&digits).next().is_some() {
            continue;
        }
        found.count += 1;
        if found.solutions.len() < goal.keep {
            found.solutions.push(digits);
        }
        if found.count >= goal.limit {
            return Found { end: End::Limit, ..found };
        }
    }
    found
}

/// Applies naked and hidden singles. `None` is a contradiction.
fn propagate(layout: &Layout, grid: &mut [DigitSet], mut fixed: Vec<Cell>) -> Option<()> {
    while !fixed.is_empty() {
        while let Some(cell) = fixed.pop() {
            let digit = grid[cell];
            for &peer in layout.peers(cell) {
                if !(grid[peer] & digit).is_empty() {
                    grid[peer] -= digit;
                    grid[peer].lowest()?;
                    fixed.extend(grid[peer].single().map(|_| peer));
                }
            }
        }
        for house in layout.houses() {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in &house.cells {
                twice |= once & grid[cell];
                once |= grid[cell];
            }
            (once.len() == layout.size()).then_some(())?;
            for &cell in &house.cells {
                let hidden = grid[cell] - twice;
                if !hidden.is_empty() && grid[cell].len() > 1 {
                    grid[cell] = DigitSet::only(hidden.single()?);
                    fixed.push(cell);
                }
            }
        }
    }
    Some(())
}
