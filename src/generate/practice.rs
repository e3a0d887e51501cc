//! Positions in which a technique is the next step.

use super::random::Random;
use super::target::Target;
use super::technique::{Solved, fresh, of_level};
use super::{Failure, Recipe, kept};
use crate::explain::{Board, Geometry, Level, Step};
use crate::puzzle::Layout;
use crate::solve::Budget;

/// New puzzles tried before a kept one. Only the techniques up to Hard turn up in so few.
const TRIES_BEFORE_KEPT: usize = 40;
const MOST_TRIES: usize = 500;

pub struct Exercise<'a> {
    pub puzzle: &'a Solved,
    pub board: &'a Board<'a>,
    /// Every step of the technique that is known to apply. The first is the one to show.
    pub steps: Vec<Step>,
    /// Whether there is no other. Of forcing chains, only the easiest is found.
    pub are_all: bool,
}

/// Finds a position, and shows it to `describe`. The worked example is always the same one.
pub fn exercise<T>(
    recipe: &Recipe,
    target: Target,
    is_example: bool,
    budget: &mut Budget,
    describe: impl Fn(Exercise) -> T,
) -> Result<T, Failure> {
    let mut random = Random::new(if is_example { 0 } else { recipe.seed }, 0);
    let first_kept = kept::puzzles(target).next().filter(|_| recipe.is_classic_9x9());
    let is_common = target.technique.rating <= Level::Hard.ceiling();
    for attempt in 0..MOST_TRIES {
        let puzzle = match &first_kept {
            Some(givens) if is_example => kept::solved(givens.clone(), budget),
            Some(_) if !is_common || attempt >= TRIES_BEFORE_KEPT => {
                kept::disguised(target, &mut random, budget)
            }
            _ if target.is_seldom_needed() => {
                Some(of_level(recipe, Level::Hard, &mut random, budget)?)
            }
            _ => Some(fresh(recipe, target, &mut random, budget)?),
        };
        let found = puzzle.and_then(|puzzle| within(&puzzle, target, budget, &describe));
        if budget.is_spent() {
            return Err(Failure::OutOfBudget);
        }
        if let Some(described) = found {
            return Ok(described);
        }
    }
    Err(Failure::OutOfReach)
}

fn within<T>(
    puzzle: &Solved,
    target: Target,
    budget: &mut Budget,
    describe: impl Fn(Exercise) -> T,
) -> Option<T> {
    let layout = Layout::compile(&puzzle.0.rules).ok()?;
    let geometry = Geometry::new(&layout);
    let mut reasoner = target.reasoner(&geometry, &puzzle.0.givens);
    let first = target.reach(&mut reasoner, budget)?;
    let mut steps = target.steps(&mut reasoner, budget)?;
    let are_all = !steps.is_empty();
    steps.retain(|step| step.place.is_empty() == first.place.is_empty() && *step != first);
    steps.insert(0, first);
    Some(describe(Exercise { puzzle, board: &reasoner.board, steps, are_all }))
}
