//! New puzzles: a random grid, then as few of its digits as the level's techniques need.
//!
//! A puzzle depends on its recipe and its number alone. Every choice comes from the seeded
//! generator or from a count of work, and none from the clock or the platform.

mod beginner;
pub mod daily;
mod givens;
mod kept;
mod practice;
mod random;
mod reachable;
mod rules;
mod solution;
mod target;
mod technique;
mod workbench;

pub use practice::{Exercise, exercise};
pub use rules::{SETTERS, Setter, rules_for};
pub use target::Target;
pub use technique::puzzle as needing;
pub use workbench::Workbench;
#[cfg(feature = "internals")]
pub use {
    random::Random,
    target::Need,
    technique::{eased, fresh, thin},
};

use crate::explain::{Board, Ending, Geometry, Level, Rating, Reasoner};
use crate::grid::Digit;
use crate::puzzle::{Layout, Puzzle, Rules};
use crate::solve::Budget;
use givens::Givens;
#[cfg(not(feature = "internals"))]
use random::Random;
use rules::Draft;

crate::message::codes! {
    /// Messages about new puzzles, in `generate.json`.
    GenerateCode {
        UnknownLevel, LevelOutOfReach, NoGridFound, JigsawAndLatin, NeedsOneSquare, NoSamurai, TooManyPuzzles,
        GenerationTimeout, NoDailySize, SettingSeveral, SettingUnsolvable, SettingOutOfTime,
        UnknownTechnique, TechniqueOutOfReach, TechniqueAndLevel,
    }
}

/// Up to this size, a try is cheap enough to throw away.
const SMALL: usize = 9;

/// What kind of puzzles to make.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The rules that all its puzzles share.
    pub rules: Rules,
    /// Those that each puzzle gets for itself.
    pub setters: Vec<&'static Setter>,
    /// Without one, any level up to hard will do.
    pub level: Option<Level>,
    /// Whether to give many more digits than the easiest level does.
    pub is_for_beginners: bool,
    /// The technique to need, for [`needing`].
    pub target: Option<Target>,
    /// Whether the givens and cages look the same upside down.
    pub symmetric: bool,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Vec<Digit>,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No try gave a full grid that obeys the rules.
    NoGrid,
    /// No try gave a puzzle of the level.
    OutOfReach,
    OutOfBudget,
}

/// Puzzle number `index` of the recipe.
pub fn puzzle(recipe: &Recipe, index: u32, budget: &mut Budget) -> Result<Generated, Failure> {
    if recipe.is_for_beginners {
        return beginner::puzzle(recipe, index, budget);
    }
    let mut random = Random::new(recipe.seed, index);
    let mut has_grid = false;
    for attempt in 0..recipe.tries() {
        let mut rules = recipe.rules.clone();
        let solution = match recipe.setters.iter().find_map(|setter| setter.fill) {
            Some(fill) => fill(&mut rules, &mut random, budget),
            None => solution::fill(&rules, &mut random, budget),
        };
        has_grid |= solution.is_some();
        let made = solution.and_then(|grid| recipe.set(rules, grid, attempt, &mut random, budget));
        // Checked first, since what was made on a budget that ran out is not the seed's puzzle.
        if budget.is_spent() {
            return Err(Failure::OutOfBudget);
        }
        if let Some(generated) = made {
            return Ok(generated);
        }
        if !has_grid && attempt >= recipe.tries() / 10 {
            return Err(Failure::NoGrid);
        }
    }
    Err(Failure::OutOfReach)
}

/// The rating of a puzzle that has one solution.
fn rating_of(geometry: &Geometry, puzzle: &Puzzle, budget: &mut Budget) -> Option<Rating> {
    let board = Board::new(geometry, &puzzle.givens, &puzzle.starting_candidates());
    let walk = Reasoner::new(board, true).walk(budget, &mut |_, _| {});
    (walk.ending == Ending::Solved).then(|| walk.rating())
}

impl Recipe {
    /// Small grids are seldom hard, and quick to try again.
    fn tries(&self) -> usize {
        if self.rules.size() <= SMALL { 5000 } else { 50 }
    }

    fn floor(&self) -> Rating {
        self.level.unwrap_or(Level::Easy).floor()
    }

    /// Forcing chains take too long to try at every turn, except in classic 9x9 grids.
    fn ceiling(&self) -> Rating {
        let ceiling = self.level.unwrap_or(Level::Hard).ceiling();
        if self.is_classic_9x9() { ceiling } else { ceiling.min(Rating(74)) }
    }

    fn is_classic_9x9(&self) -> bool {
        self.rules.is_classic_9x9() && self.setters.is_empty()
    }

    /// A puzzle with this solution, if one try gives the right level.
    fn set(
        &self,
        rules: Rules,
        solution: Vec<Digit>,
        attempt: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Generated> {
        let mut draft = Draft {
            recipe: self,
            rules,
            solution: &solution,
            attempt,
            needs_givens: true,
            random,
            budget,
        };
        self.setters.iter().try_for_each(|setter| (setter.draw)(&mut draft))?;
        let Draft { rules, needs_givens, .. } = draft;
        let layout = Layout::compile(&rules).ok()?;
        let geometry = Geometry::new(&layout);
        let mut givens = Givens::new(&geometry, &solution, self.symmetric, random);
        let ceiling = self.ceiling();
        if needs_givens {
            // Simple techniques are quick to try, so they clear away most of the digits.
            let simple = ceiling.min(Level::Medium.ceiling());
            givens.add_until_solvable(simple, budget);
            givens.thin(simple, Rating::MAX, budget);
            if ceiling > simple {
                let enough = if self.is_classic_9x9() { Rating::MAX } else { self.floor() };
                givens.thin(ceiling, enough, budget);
            }
        }
        let rating =
            givens.rating(budget).filter(|rating| (self.floor()..=ceiling).contains(rating))?;
        let puzzle = Puzzle::new(rules, givens.digits);
        Some(Generated { puzzle, solution, rating })
    }
}
