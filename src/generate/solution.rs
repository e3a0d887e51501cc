//! Random full grids.

use super::random::Random;
use crate::puzzle::{ByCell, Digit, Layout, Puzzle, Rules};
use crate::solve::{self, Budget, Goal};

/// The solver's work, for each candidate of an empty grid, in one try at completing it.
const SEARCH_WORK: u64 = 500;

/// Scatters digits and lets the solver complete them, with fewer each time that it cannot.
pub fn fill(rules: &Rules, random: &mut Random, budget: &mut Budget) -> Option<Vec<Digit>> {
    let layout = Layout::compile(rules).ok()?;
    let (size, count) = (rules.size(), rules.cell_count());
    let mut grid = [count / 5, count / 10, size / 2].into_iter().find_map(|scattered| {
        let start =
            Puzzle::new(rules.clone(), scatter(&layout, scattered, random)).starting_candidates();
        let search = |part: &mut Budget| solve::search(&layout, &start, Goal::ANY, part);
        budget.lend(SEARCH_WORK * (count * size) as u64, search).solutions.pop()
    })?;
    // The solver favours some digits, which renaming them hides.
    if layout.treats_digits_alike() {
        let names = random.shuffled(Digit::all(size));
        grid.iter_mut().for_each(|digit| *digit = names[digit.index()]);
    }
    Some(grid)
}

fn scatter(layout: &Layout, count: usize, random: &mut Random) -> Vec<Digit> {
    let mut digits = vec![Digit::BLANK; layout.cell_count()];
    for &cell in &random.shuffled(digits.cells())[..count] {
        let allowed = layout.fitting(&digits, cell);
        digits[cell] = allowed.iter().nth(random.below(allowed.len())).unwrap_or(Digit::BLANK);
    }
    digits
}
