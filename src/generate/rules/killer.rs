//! Cages that cover the grid, with no givens where the size allows.

use super::swaps::Swaps;
use super::{Draft, Setter, cage_shapes};
use crate::explain::{Geometry, Level};
use crate::generate::SMALL;
use crate::generate::givens::Givens;
use crate::grid::{ByCell, Cell, Digit};
use crate::puzzle::{Constraint, Layout, Rules};
use crate::rules::killer;

pub static SETTER: Setter = Setter { draw, ..Setter::named("killer") };

/// Printed killers have no givens. A small one gets some only after this many tries without.
const BARE_TRIES: usize = 150;

/// How many sets of cages are drawn on one grid, for one that allows no swap.
const CAGE_DRAWS: usize = 4;

fn draw(draft: &mut Draft) -> Option<()> {
    let is_small = draft.rules.size() <= SMALL && draft.rules.grid.is_square();
    draft.needs_givens = !is_small || draft.attempt >= BARE_TRIES;
    let cages = if draft.needs_givens { any_cages(draft) } else { sufficient_cages(draft)? };
    draft.rules = caged(&draft.rules, &cages, draft.solution);
    Some(())
}

fn caged(rules: &Rules, cages: &[Vec<Cell>], solution: &[Digit]) -> Rules {
    let mut rules = rules.clone();
    for cells in cages {
        let sum = cells.iter().map(|&cell| u32::from(solution[cell])).sum();
        rules.insert(Constraint::new(&killer::RULE, cells.clone()).valued(sum));
    }
    rules
}

fn any_cages(draft: &mut Draft) -> Vec<Vec<Cell>> {
    let usual = [2, 3, 4, 4][draft.recipe.level.unwrap_or(Level::Medium) as usize];
    let Draft { rules, solution, recipe, random, .. } = draft;
    cage_shapes::cages(&rules.grid, solution, usual, recipe.symmetric, random)
}

/// Cages that need no givens at this level. Where they are too easy, neighbours are joined.
fn sufficient_cages(draft: &mut Draft) -> Option<Vec<Vec<Cell>>> {
    let (recipe, solution) = (draft.recipe, draft.solution);
    let swaps = Swaps::new(&*Layout::compile(&draft.rules).ok()?, solution);
    let mut cages = (0..CAGE_DRAWS).map(|_| any_cages(draft)).find(|cages| !swaps.fit(cages))?;
    let Draft { rules, random, budget, .. } = draft;
    let borders = cage_shapes::borders(&cages, &rules.grid, recipe.symmetric, random);
    let cells: Vec<_> = solution.cells().collect();
    let mut is_hard_enough = |cages: &[Vec<Cell>]| {
        let layout = Layout::compile(&caged(rules, cages, solution)).ok()?;
        let geometry = Geometry::new(&layout);
        let givens = Givens::new(&geometry, solution, false, random);
        match recipe.level {
            Some(Level::Diabolical) => givens.is_diabolical(recipe.ceiling(), budget),
            _ => Some(givens.reach(&cells, recipe.ceiling(), budget)? >= recipe.floor()),
        }
    };
    let mut is_done = is_hard_enough(&cages)?;
    let mut borders = borders.into_iter();
    while !is_done {
        let joined = cage_shapes::joined(&cages, borders.next()?, solution, recipe.symmetric);
        let Some(harder) = joined.filter(|cages| !swaps.fit(cages)) else { continue };
        if let Some(found) = is_hard_enough(&harder) {
            (cages, is_done) = (harder, found);
        }
    }
    Some(cages)
}
