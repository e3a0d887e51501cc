//! Puzzles that need one technique and nothing harder: a puzzle that uses it is given more digits,
//! until the harder steps are gone.

use super::random::Random;
use super::target::{Need, Target};
use super::{Failure, Generated, Recipe, SMALL, kept, rating_of, solution};
use crate::explain::{Geometry, Level};
use crate::grid::{ByCell, Cell, Digit};
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, Verdict};

/// How many random puzzles are tried before a kept one is taken, where there is one.
const TRIES_BEFORE_KEPT: usize = 300;
/// How many givens in all may be tried on one puzzle, for each row of its grid.
const EASINGS_FOR_A_ROW: usize = 4;

/// Puzzle number `index` of a recipe, made to need the target.
pub fn puzzle(
    recipe: &Recipe,
    target: Target,
    index: u32,
    budget: &mut Budget,
) -> Result<Generated, Failure> {
    let mut random = Random::new(recipe.seed, index);
    let has_kept = recipe.is_classic_9x9() && kept::puzzles(target).next().is_some();
    for attempt in 0..if recipe.rules.size() <= SMALL { 2000 } else { 50 } {
        let start = if has_kept && attempt >= TRIES_BEFORE_KEPT {
            kept::disguised(target, &mut random, budget)
        } else {
            Some(fresh(recipe, target, &mut random, budget)?)
        };
        let made = start.and_then(|it| eased(it, target, recipe.symmetric, &mut random, budget));
        if budget.is_spent() {
            return Err(Failure::OutOfBudget);
        }
        if let Some(generated) = made {
            return Ok(generated);
        }
    }
    Err(Failure::OutOfReach)
}

/// A puzzle with one solution, and that solution.
pub type Solved = (Puzzle, Vec<Digit>);

/// A random puzzle that may well use the target.
pub fn fresh(
    recipe: &Recipe,
    target: Target,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Solved, Failure> {
    if recipe.is_classic_9x9() {
        let layout = Layout::compile(&recipe.rules).map_err(|_| Failure::NoGrid)?;
        let solution = solution::fill(&recipe.rules, random, budget).ok_or(Failure::OutOfBudget)?;
        let mut puzzle = Puzzle::new(recipe.rules.clone(), solution.clone());
        let order = random.shuffled(solution.cells());
        thin(&mut puzzle, &layout, &order, recipe.symmetric, budget);
        return Ok((puzzle, solution));
    }
    of_level(recipe, target.technique.rating.level(), random, budget)
}

pub fn of_level(
    recipe: &Recipe,
    level: Level,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Solved, Failure> {
    let (level, seed) = (Some(level), random.below(1 << 31) as u32);
    let made = super::puzzle(&Recipe { level, seed, ..recipe.clone() }, 0, budget)?;
    Ok((made.puzzle, made.solution))
}

/// Takes away, in this order, each given without which the solution is still unique.
pub fn thin(
    puzzle: &mut Puzzle,
    layout: &Layout,
    order: &[Cell],
    symmetric: bool,
    budget: &mut Budget,
) {
    let (count, blanks) = (puzzle.givens.len(), (Digit::BLANK, Digit::BLANK));
    for &cell in order.iter().filter(|&&cell| !symmetric || cell <= cell.opposite(count)) {
        let mirror = if symmetric { cell.opposite(count) } else { cell };
        let digits = (puzzle.givens[cell], puzzle.givens[mirror]);
        (puzzle.givens[cell], puzzle.givens[mirror]) = blanks;
        if digits != blanks && !matches!(solve::verdict(layout, puzzle, budget), Verdict::Unique(_))
        {
            (puzzle.givens[cell], puzzle.givens[mirror]) = digits;
        }
    }
}

/// The puzzle with enough more givens that the target is its hardest step, if any are found.
pub fn eased(
    (mut puzzle, solution): Solved,
    target: Target,
    symmetric: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Generated> {
    let layout = Layout::compile(&puzzle.rules).ok()?;
    let geometry = Geometry::new(&layout);
    // The simplest techniques turn up once the puzzle is easy enough, and the others seldom do.
    let is_simple = target.technique.rating < Level::Hard.floor();
    let mut need = target.need(&geometry, &puzzle.givens, budget);
    for _ in 0..EASINGS_FOR_A_ROW * layout.size() {
        let Need::More { digits, has_met } = &need else { break };
        if !(*has_met || is_simple) {
            break;
        }
        let blanks: Vec<Cell> = digits.cells().filter(|&cell| digits[cell].is_blank()).collect();
        let cell = blanks[random.below(blanks.len())];
        let mirror = if symmetric { cell.opposite(digits.len()) } else { cell };
        let mut givens = puzzle.givens.clone();
        (givens[cell], givens[mirror]) = (solution[cell], solution[mirror]);
        match target.need(&geometry, &givens, budget) {
            Need::None => {}
            Need::More { has_met: false, .. } if *has_met => {}
            closer => (need, puzzle.givens) = (closer, givens),
        }
    }
    let rating = (need == Need::Exactly).then(|| rating_of(&geometry, &puzzle, budget))??;
    Some(Generated { puzzle, solution, rating })
}
