//! New puzzles: a random grid, then as few of its digits as the level's techniques need.
//!
//! A puzzle depends on its recipe and its number alone. Every choice comes from the seeded
//! generator or from a count of work, and none from the clock or the platform.

mod clues;
mod grid;
mod random;
mod shapes;
mod swaps;

use crate::explain::{Geometry, Level, Rating};
use crate::puzzle::{Cage, Digit, Layout, Puzzle, Rules};
use crate::solve::Budget;
use clues::Clues;
use random::Random;
use swaps::Swaps;

crate::message::codes! {
    /// Messages about new puzzles, in `generate.json`.
    GenerateCode {
        UnknownLevel, LevelOutOfReach, NoGridFound, JigsawAndLatin, TooManyPuzzles,
        GenerationTimeout,
    }
}

/// Up to this size, a try is cheap enough to throw away.
const SMALL: usize = 9;

/// Printed killers have no givens. A small one gets some only after this many tries without.
const BARE_KILLER_TRIES: usize = 150;

/// How many sets of cages are drawn on one grid, for one that allows no swap.
const CAGE_DRAWS: usize = 4;

/// What kind of puzzles to make.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The rules, but for the regions and cages that each puzzle gets for itself.
    pub rules: Rules,
    pub jigsaw: bool,
    pub killer: bool,
    /// Without one, any level up to hard will do.
    pub level: Option<Level>,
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
    let mut random = Random::new(recipe.seed, index);
    let mut has_grid = false;
    for attempt in 0..recipe.tries() {
        let made = grid::full(recipe, &mut random, budget).and_then(|(rules, solution)| {
            has_grid = true;
            recipe.set(rules, solution, attempt, &mut random, budget)
        });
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

impl Recipe {
    /// Small grids are seldom hard, and quick to try again.
    fn tries(&self) -> usize {
        if self.rules.size <= SMALL { 5000 } else { 50 }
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
        self.rules.is_classic_9x9() && !self.jigsaw && !self.killer
    }

    /// A puzzle with this solution, if one try gives the right level.
    fn set(
        &self,
        mut rules: Rules,
        solution: Vec<Digit>,
        attempt: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Generated> {
        let is_bare = self.killer && rules.size <= SMALL && attempt < BARE_KILLER_TRIES;
        if is_bare {
            rules = self.bare_killer(rules, &solution, random, budget)?;
        } else if self.killer {
            rules.cages = self.cages(&solution, random);
        }
        let layout = Layout::compile(&rules).ok()?;
        let geometry = Geometry::new(&layout);
        let mut clues = Clues::new(&geometry, &solution, self.symmetric, random);
        let ceiling = self.ceiling();
        if !is_bare {
            // Simple techniques are quick to try, so they clear away most of the digits.
            let simple = ceiling.min(Level::Medium.ceiling());
            clues.add_until_solvable(simple, budget);
            clues.thin(simple, Rating::MAX, budget);
            if ceiling > simple {
                let enough = if self.is_classic_9x9() { Rating::MAX } else { self.floor() };
                clues.thin(ceiling, enough, budget);
            }
        }
        let rating =
            clues.rating(budget).filter(|rating| (self.floor()..=ceiling).contains(rating))?;
        let puzzle = Puzzle::new(rules, clues.givens);
        Some(Generated { puzzle, solution, rating })
    }

    fn cages(&self, solution: &[Digit], random: &mut Random) -> Vec<Cage> {
        let usual = [2, 3, 4, 4][self.level.unwrap_or(Level::Medium) as usize];
        shapes::cages(solution, usual, self.symmetric, random)
    }

    /// Cages that need no givens at this level. Where they are too easy, neighbours are joined.
    fn bare_killer(
        &self,
        mut rules: Rules,
        solution: &[Digit],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Rules> {
        let swaps = Swaps::new(&*Layout::compile(&rules).ok()?, solution);
        let mut drawn = (0..CAGE_DRAWS).map(|_| self.cages(solution, random));
        rules.cages = drawn.find(|cages| !swaps.fit(cages))?;
        let borders = shapes::borders(&rules.cages, rules.size, self.symmetric, random);
        let cells: Vec<_> = (0..solution.len()).collect();
        let mut is_hard_enough = |rules: &Rules| {
            let layout = Layout::compile(rules).ok()?;
            let geometry = Geometry::new(&layout);
            let clues = Clues::new(&geometry, solution, false, random);
            match self.level {
                Some(Level::Diabolical) => clues.is_diabolical(self.ceiling(), budget),
                _ => Some(clues.reach(&cells, self.ceiling(), budget)? >= self.floor()),
            }
        };
        let mut is_done = is_hard_enough(&rules)?;
        let mut borders = borders.into_iter();
        while !is_done {
            let joined = shapes::joined(&rules.cages, borders.next()?, solution, self.symmetric);
            let Some(cages) = joined.filter(|cages| !swaps.fit(cages)) else { continue };
            let harder = Rules { cages, ..rules.clone() };
            if let Some(found) = is_hard_enough(&harder) {
                (rules, is_done) = (harder, found);
            }
        }
        Some(rules)
    }
}
