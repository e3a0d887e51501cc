//! Random full grids, and the regions that go with them.

use super::random::Random;
use super::{Recipe, SMALL, shapes};
use crate::puzzle::{Boxes, Digit, Layout, Puzzle, Rules};
use crate::solve::{self, Budget, Goal};

/// The solver's work, for each candidate of an empty grid, in one try at completing it.
const SEARCH_WORK: u64 = 500;

/// The recipe's rules, with regions if it asks for them, and a grid that obeys them.
pub fn full(
    recipe: &Recipe,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<(Rules, Vec<Digit>)> {
    let (mut rules, size) = (recipe.rules.clone(), recipe.rules.size);
    if !recipe.jigsaw {
        return fill(&rules, random, budget).map(|grid| (rules, grid));
    }
    let mut regions = rules.boxes.regions(size).unwrap_or_else(|| shapes::bands(size));
    // Large irregular regions are very hard to fill, so those are bent after they are filled.
    if size <= SMALL {
        shapes::bend(&mut regions, &vec![0; size * size], random);
    }
    rules.boxes = Boxes::from_regions(regions.clone(), size);
    let grid = fill(&rules, random, budget)?;
    if size > SMALL {
        shapes::bend(&mut regions, &grid, random);
        rules.boxes = Boxes::from_regions(regions, size);
    }
    matches!(rules.boxes, Boxes::Regions(_)).then_some((rules, grid))
}

/// Scatters digits and lets the solver complete them, with fewer each time that it cannot.
fn fill(rules: &Rules, random: &mut Random, budget: &mut Budget) -> Option<Vec<Digit>> {
    let layout = Layout::compile(rules).ok()?;
    let (size, count) = (rules.size, rules.cell_count());
    let mut grid = [count / 5, count / 10, size / 2].into_iter().find_map(|scattered| {
        let start = scatter(&layout, scattered, random).starting_candidates();
        let search = |part: &mut Budget| solve::search(&layout, &start, Goal::ANY, part);
        budget.lend(SEARCH_WORK * (count * size) as u64, search).solutions.pop()
    })?;
    // The solver favours some digits, which renaming them hides.
    let names = random.shuffled(1..=size as Digit);
    grid.iter_mut().for_each(|digit| *digit = names[usize::from(*digit) - 1]);
    Some(grid)
}

fn scatter(layout: &Layout, count: usize, random: &mut Random) -> Puzzle {
    let mut digits = vec![0; layout.cell_count()];
    for &cell in &random.shuffled(0..digits.len())[..count] {
        let allowed = layout.allowed(&digits, cell);
        digits[cell] = allowed.iter().nth(random.below(allowed.len())).unwrap_or(0);
    }
    Puzzle::new(layout.rules().clone(), digits)
}
