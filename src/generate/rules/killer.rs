//! Cages that cover the grid, with no givens where the size allows.

use super::swaps::Swaps;
use super::{Draft, Setter, cage_shapes};
use crate::explain::{Geometry, Level};
use crate::generate::SMALL;
use crate::generate::clues::Clues;
use crate::puzzle::{ByCell, Cage, Layout, Rules};

pub static SETTER: Setter = Setter { draw, ..Setter::named("killer") };

/// Printed killers have no givens. A small one gets some only after this many tries without.
const BARE_TRIES: usize = 150;

/// How many sets of cages are drawn on one grid, for one that allows no swap.
const CAGE_DRAWS: usize = 4;

fn draw(draft: &mut Draft) -> Option<()> {
    let is_small = draft.rules.size() <= SMALL && draft.rules.grid.is_square();
    draft.needs_givens = !is_small || draft.attempt >= BARE_TRIES;
    let cages = if draft.needs_givens { any_cages(draft) } else { sufficient_cages(draft)? };
    draft.rules = draft.rules.clone().with_cages(cages);
    Some(())
}

fn any_cages(draft: &mut Draft) -> Vec<Cage> {
    let usual = [2, 3, 4, 4][draft.recipe.level.unwrap_or(Level::Medium) as usize];
    let Draft { rules, solution, recipe, random, .. } = draft;
    cage_shapes::cages(&rules.grid, solution, usual, recipe.symmetric, random)
}

/// Cages that need no givens at this level. Where they are too easy, neighbours are joined.
fn sufficient_cages(draft: &mut Draft) -> Option<Vec<Cage>> {
    let (recipe, solution) = (draft.recipe, draft.solution);
    let swaps = Swaps::new(&*Layout::compile(&draft.rules).ok()?, solution);
    let mut cages = (0..CAGE_DRAWS).map(|_| any_cages(draft)).find(|cages| !swaps.fit(cages))?;
    let Draft { rules, random, budget, .. } = draft;
    let borders = cage_shapes::borders(&cages, &rules.grid, recipe.symmetric, random);
    let cells: Vec<_> = solution.cells().collect();
    let mut is_hard_enough = |cages: &[Cage]| {
        let layout = Layout::compile(&Rules::with_cages(rules.clone(), cages.to_vec())).ok()?;
        let geometry = Geometry::new(&layout);
        let clues = Clues::new(&geometry, solution, false, random);
        match recipe.level {
            Some(Level::Diabolical) => clues.is_diabolical(recipe.ceiling(), budget),
            _ => Some(clues.reach(&cells, recipe.ceiling(), budget)? >= recipe.floor()),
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
