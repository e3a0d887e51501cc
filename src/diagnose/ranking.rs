//! Which repair is likeliest, by Bayes' rule: the chance that a setter would print the repaired
//! puzzle, times the chance of making just that slip in copying it.
//!
//! The weights are round guesses about people and newspapers. They are fitted to no data.

use super::{Repair, Slip, symmetry};
use crate::puzzle::{Cell, Puzzle};

/// Most printed patterns are symmetric, and next to none of all possible patterns are.
const SYMMETRY_ODDS: f32 = 1000.0;

/// A repair this much less likely than the best makes no cell a suspect, unless it is one digit.
const LONG_ODDS: f32 = 20.0;

/// The repairs, and the cells to check, each with the likeliest first.
pub fn rank(puzzle: &Puzzle, repairs: Vec<Repair>) -> (Vec<Repair>, Vec<Cell>) {
    let weigh = |repair: &Repair| {
        chance_of_slip(repair, puzzle) * chance_of_print(&repair.applied_to(puzzle))
    };
    let weights: Vec<f32> = repairs.iter().map(weigh).collect();
    let best = weights.iter().copied().fold(0.0, f32::max);
    let mut blame = vec![0.0; puzzle.givens.len()];
    for (repair, &weight) in repairs.iter().zip(&weights) {
        if repair.slip == Slip::WrongDigit || weight * LONG_ODDS >= best {
            let cells = blamed_cells(repair, puzzle);
            cells.iter().for_each(|&cell| blame[cell] += weight);
        }
    }
    let ranked = falling_order(&weights).into_iter().map(|index| repairs[index].clone());
    (ranked.collect(), falling_order(&blame).into_iter().map(Cell::new).collect())
}

/// The givens that a repair takes to be wrong, or the cell that carries its clue.
fn blamed_cells(repair: &Repair, puzzle: &Puzzle) -> Vec<Cell> {
    let anchor =
        repair.clue.as_ref().and_then(|clue| puzzle.rules.constraints[clue.index].anchor());
    let changed = repair.changes.iter().map(|change| change.cell);
    changed.filter(|&cell| !puzzle.givens[cell].is_blank()).chain(anchor).collect()
}

/// The indexes of the positive weights, the heaviest first.
fn falling_order(weights: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::new();
    for (index, &weight) in weights.iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
        order.insert(order.partition_point(|&other| weights[other] >= weight), index);
    }
    order
}

/// How often such a slip is made, shared among all the ways to make it in this puzzle.
fn chance_of_slip(repair: &Repair, puzzle: &Puzzle) -> f32 {
    let (size, givens) = (puzzle.size(), puzzle.given_count());
    let (share, ways) = match repair.slip {
        Slip::WrongDigit => (0.5, givens * (size - 1)),
        Slip::WrongCell => (0.2, givens * 4),
        Slip::ExtraGiven => (0.1, givens * size),
        Slip::Swap => (0.1, 1 + 2 * givens * givens / (size * size)),
        Slip::ShiftedRun { .. } => (0.05, givens * 2),
        Slip::ShiftedRow { .. } => (0.05, size * 2),
        Slip::ClippedRow { .. } => (0.05, size * 2 * size),
        Slip::WrongClue => (0.5, puzzle.rules.clues().count() * size * 2),
    };
    share / ways as f32
}

/// Setters favour a symmetric pattern, and givens that use the digits evenly. How hard the puzzle
/// is says nothing: false repairs turn out as easy as true ones.
fn chance_of_print(puzzle: &Puzzle) -> f32 {
    let symmetry = if symmetry::is_symmetric(puzzle) { SYMMETRY_ODDS } else { 1.0 };
    let uses = |digit| puzzle.givens.iter().filter(|&&given| usize::from(given) == digit).count();
    let squares: usize = (1..=puzzle.size()).map(|digit| uses(digit).pow(2)).sum();
    let evenness = (1 + puzzle.given_count().pow(2)) as f32 / (1 + puzzle.size() * squares) as f32;
    symmetry * evenness
}
