//! The puzzle of a day, which must be the same in every release.
//!
//! So it rests on facts, and not on how they are found. Its grid is the first in a seeded order,
//! which any engine agrees on. A level is how far a fixed list of deductions gets.
//! Nothing here may be tuned: `tests/promises/` holds a thousand days.

mod deductions;

use super::random::Random;
use super::rules::Draft;
use super::{Failure, Recipe};
use crate::explain::{Level, Repertoire};
use crate::grid::{Cell, Digit};
use crate::puzzle::{Layout, Puzzle, Rules};
use crate::solve::{self, Budget, End, Goal, OutOfBudget, Verdict};
use deductions::Deductions;

/// Beyond this, the first grid in an order takes too long to find.
pub const LARGEST: usize = 16;

/// These prove nothing of a puzzle, but one that they help with is not diabolical.
const ASSUMING_UNIQUENESS: [&str; 1] = ["unique_rectangle"];

/// The puzzle of the recipe whose seed is the date, as in 20270131. Where the size and rules
/// hardly allow the level, it is an easier one, so that no day goes without.
pub fn puzzle(recipe: &Recipe, budget: &mut Budget) -> Result<Puzzle, Failure> {
    let level = recipe.level.unwrap_or(Level::Medium);
    let recipe = &Recipe { level: Some(level), symmetric: true, ..recipe.clone() };
    let random = &mut Random::new(recipe.seed, series(recipe, level));
    let mut rules = recipe.rules.clone();
    let solution = &match recipe.setters.iter().find_map(|setter| setter.fill_daily) {
        Some(fill) => fill(&mut rules, random, budget)?,
        None => first_grid(&rules, random, budget)?,
    };
    let tries = if solution.len() <= 81 { 100 } else { 4 };
    let levels = Level::ALL[..=level as usize].iter().rev();
    for level in levels.flat_map(|&level| std::iter::repeat_n(level, tries)) {
        let (rules, attempt) = (rules.clone(), usize::MAX);
        let mut draft =
            Draft { recipe, rules, solution, attempt, needs_givens: true, random, budget };
        if recipe.setters.iter().try_for_each(|setter| (setter.draw)(&mut draft)).is_none() {
            continue;
        }
        let rules = draft.rules;
        let layout = Layout::compile(&rules).map_err(|_| Failure::NoGrid)?;
        let mut thinning = Thinning::new(&layout, Puzzle::new(rules, solution.clone()), random);
        if thinning.thin_to(level, budget)? {
            return Ok(thinning.puzzle);
        }
    }
    Err(Failure::NoGrid)
}

impl From<OutOfBudget> for Failure {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}

/// A number for each level, size and set of rules, so that one day's puzzles share no solution.
fn series(recipe: &Recipe, level: Level) -> u32 {
    let mut names = recipe.rules.names();
    names.extend(recipe.setters.iter().map(|setter| setter.name));
    names.sort_unstable();
    let start = (recipe.rules.size() * 4 + level as usize) as u32;
    names.concat().bytes().fold(start, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()))
}

/// Gives each cell in turn the first digit, of an order of its own, that leaves a solution.
pub(super) fn first_grid(
    rules: &Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Digit>, Failure> {
    let layout = Layout::compile(rules).map_err(|_| Failure::NoGrid)?;
    let mut start = Puzzle::new(rules.clone(), vec![Digit::BLANK; rules.cell_count()]);
    // A solution that begins with the digits so far, which saves asking again.
    let mut witness = Vec::new();
    for cell in rules.grid.cells() {
        let fitting = layout.fitting(&start.givens, cell);
        let order = random.shuffled(Digit::all(rules.size()));
        for digit in order.into_iter().filter(|&digit| fitting.contains(digit)) {
            start.givens[cell] = digit;
            if witness.get(cell.index()) == Some(&digit) {
                break;
            }
            let mut found = solve::search(&layout, &start.starting_candidates(), Goal::ANY, budget);
            if let Some(solution) = found.solutions.pop() {
                witness = solution;
                break;
            } else if found.end == End::OutOfBudget {
                return Err(Failure::OutOfBudget);
            }
        }
        if witness.is_empty() {
            return Err(Failure::NoGrid);
        }
    }
    Ok(witness)
}

/// A puzzle that loses givens, in pairs that look the same upside down.
struct Thinning<'a> {
    puzzle: Puzzle,
    layout: &'a Layout,
    pairs: Vec<[Cell; 2]>,
    deductions: Deductions<'a>,
}

impl<'a> Thinning<'a> {
    fn new(layout: &'a Layout, puzzle: Puzzle, random: &mut Random) -> Self {
        let count = puzzle.givens.len();
        Self {
            deductions: Deductions::new(layout, &puzzle.rules),
            puzzle,
            layout,
            pairs: random.shuffled(
                Cell::all(count).take(count.div_ceil(2)).map(|cell| [cell, cell.opposite(count)]),
            ),
        }
    }

    /// Takes away givens, and tells whether the puzzle has come to be of the level.
    fn thin_to(&mut self, level: Level, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let simple = if level == Level::Easy { Level::Easy } else { Level::Medium };
        for pair in self.pairs.clone() {
            self.take_if(pair, |it| it.finds(&pair, simple, budget))?;
        }
        let all: Vec<Cell> = self.puzzle.grid().cells().collect();
        match level {
            Level::Easy => return Ok(true),
            Level::Medium => return Ok(!self.finds(&all, Level::Easy, budget)?),
            Level::Hard | Level::Diabolical => {}
        }
        for pair in self.pairs.clone() {
            // No pair that is left can be found again by simple means, so the first to go will do.
            let is_done = if level == Level::Hard {
                self.take_if(pair, |it| it.finds(&pair, Level::Hard, budget))?
            } else {
                self.take_if(pair, |it| it.is_unique(budget))?
                    && self.is_diabolical(&all, budget)?
            };
            if is_done {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes a pair of givens away if the puzzle without them passes the test.
    fn take_if(
        &mut self,
        pair: [Cell; 2],
        test: impl FnOnce(&Self) -> Result<bool, OutOfBudget>,
    ) -> Result<bool, OutOfBudget> {
        let digits = pair.map(|cell| self.puzzle.givens[cell]);
        pair.iter().for_each(|&cell| self.puzzle.givens[cell] = Digit::BLANK);
        let passes = !digits[0].is_blank() && test(self)?;
        if !passes {
            pair.iter().zip(digits).for_each(|(&cell, digit)| self.puzzle.givens[cell] = digit);
        }
        Ok(passes)
    }

    fn finds(
        &self,
        cells: &[Cell],
        level: Level,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.deductions.stuck_short_of(cells, &self.puzzle.givens, level, budget)?.is_none())
    }

    fn is_diabolical(&self, all: &[Cell], budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let stuck =
            self.deductions.stuck_short_of(all, &self.puzzle.givens, Level::Hard, budget)?;
        let Some(mut stuck) = stuck else { return Ok(false) };
        stuck.is_unique = true;
        Ok(stuck.next_of(&Repertoire::of(&ASSUMING_UNIQUENESS), budget)?.is_none())
    }

    fn is_unique(&self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        match solve::verdict(self.layout, &self.puzzle, budget) {
            Verdict::Unknown => Err(OutOfBudget),
            verdict => Ok(matches!(verdict, Verdict::Unique(_))),
        }
    }
}
