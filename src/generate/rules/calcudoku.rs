//! A Latin square under cages with a result and an operation.

use super::{Draft, Setter, cage_shapes};
use crate::explain::{Geometry, Level};
use crate::generate::SMALL;
use crate::generate::givens::Givens;
use crate::generate::random::Random;
use crate::grid::{Cell, Digit};
use crate::puzzle::{Constraint, Layout};
use crate::rules::calcudoku;

pub static SETTER: Setter = Setter { draw, ..Setter::latin("calcudoku") };

/// A small puzzle gets givens only after this many tries without.
const BARE_TRIES: usize = 100;

fn draw(draft: &mut Draft) -> Option<()> {
    let Draft { recipe, rules, solution, random, budget, .. } = draft;
    let level = recipe.level.unwrap_or(Level::Medium);
    let usual = [2, 2, 3, 3][level as usize];
    for cage in cage_shapes::cages(&rules.grid, solution, usual, false, random) {
        // An easy puzzle starts from cages of one cell.
        let parts = if level == Level::Easy && cage.len() <= 2 && random.below(3) == 0 {
            1
        } else {
            usize::MAX
        };
        cage.chunks(parts).for_each(|cells| rules.insert(clue(cells, solution, random)));
    }
    draft.needs_givens = rules.size() > SMALL || draft.attempt >= BARE_TRIES;
    if !draft.needs_givens {
        let layout = Layout::compile(rules).ok()?;
        let cells: Vec<Cell> = rules.grid.cells().collect();
        let geometry = Geometry::new(&layout);
        Givens::new(&geometry, solution, false, random).reach(&cells, recipe.ceiling(), budget)?;
    }
    Some(())
}

fn clue(cells: &[Cell], solution: &[Digit], random: &mut Random) -> Constraint {
    let digits = cells.iter().map(|&cell| u32::from(solution[cell]));
    let (low, high) =
        digits.clone().fold((u32::MAX, 0), |(low, high), d| (low.min(d), high.max(d)));
    let cage = Constraint::new(&calcudoku::RULE, cells.to_vec());
    let (kind, value) = match (cells.len(), random.below(6)) {
        (1, _) => return cage.valued(low),
        (2, 0..4) if high % low == 0 => ("divide", high / low),
        (2, 0..3) => ("subtract", high - low),
        (_, turn) if turn % 2 == 0 => ("add", digits.sum()),
        _ => ("multiply", digits.product()),
    };
    cage.of_kind(kind).valued(value)
}
