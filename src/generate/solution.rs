//! Random full grids.

use super::random::Random;
use crate::grid::{ByCell, Digit};
use crate::puzzle::{Boxes, Layout, Puzzle, Rules};
use crate::solve::{self, Budget, Goal};

/// The solver's work, for each candidate of an empty grid, in one try at completing it.
const SEARCH_WORK: u64 = 500;

/// Scatters digits and lets the solver complete them, with fewer each time that it cannot.
pub fn fill(rules: &Rules, random: &mut Random, budget: &mut Budget) -> Option<Vec<Digit>> {
    let layout = Layout::compile(rules).ok()?;
    let (size, count) = (rules.size(), rules.cell_count());
    let found = [count / 5, count / 10, size / 2].into_iter().find_map(|scattered| {
        let start =
            Puzzle::new(rules.clone(), scatter(&layout, scattered, random)).starting_candidates();
        let search = |part: &mut Budget| solve::search(&layout, &start, Goal::ANY, part);
        budget.lend(SEARCH_WORK * (count * size) as u64, search).solutions.pop()
    });
    let mut grid = found.or_else(|| patterned(rules, &layout, random, budget))?;
    // The solver favours some digits, which renaming them hides.
    if layout.treats_digits_alike() {
        let names = random.shuffled(Digit::all(size));
        grid.iter_mut().for_each(|digit| *digit = names[digit.index()]);
    }
    Some(grid)
}

/// Large grids with extra houses are too hard to fill by search, but a pattern may fit them: each
/// row is the first one shifted. The solver then fills a few digits' cells again, to break it up.
fn patterned(
    rules: &Rules,
    layout: &Layout,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Vec<Digit>> {
    let (&Boxes::Shape { height, width }, size) = (&rules.boxes, rules.size()) else { return None };
    // The lines move in the same way within each band, so that cells keep their places in the boxes.
    let mut lines = |within: usize| -> Vec<usize> {
        let (bands, places) = (random.shuffled(0..size / within), random.shuffled(0..within));
        bands
            .iter()
            .flat_map(|band| places.iter().map(move |place| band * within + place))
            .collect()
    };
    let (rows, columns) = (lines(height), lines(width));
    let digit = |(row, column): (usize, usize)| {
        let (row, column) = (rows[row % size], columns[column % size]);
        Digit::from_index((row % height * width + row / height + column) % size)
    };
    let mut grid: Vec<Digit> =
        rules.grid.cells().map(|cell| digit(rules.grid.position(cell))).collect();
    layout.is_solution(&grid).then_some(())?;
    for _ in 0..size {
        let freed = random.shuffled(Digit::all(size)).split_off(size - size / 3);
        let blanked =
            grid.iter().map(|&digit| if freed.contains(&digit) { Digit::BLANK } else { digit });
        let start = Puzzle::new(rules.clone(), blanked.collect()).starting_candidates();
        let search = |part: &mut Budget| solve::search(layout, &start, Goal::ANY, part);
        grid = budget.lend(SEARCH_WORK * grid.len() as u64, search).solutions.pop().unwrap_or(grid);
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
