//! Which repair is likeliest, by Bayes' rule: the chance that a setter would print the repaired
//! puzzle, times the chance of making just that slip in copying it.
//!
//! The weights are round guesses about people and newspapers. They are fitted to no data.

use super::{Culprit, Repair, Slip, symmetry};
use crate::puzzle::{Constraint, Puzzle};

/// Most printed patterns are symmetric, and next to none of all possible patterns are.
const SYMMETRY_ODDS: f32 = 1000.0;

/// A cell that a picture left in doubt is so many times likelier to be wrong than another.
const UNCHECKED_ODDS: f32 = 20.0;

/// A repair this much less likely than the best makes no given a suspect, unless it is one digit.
const LONG_ODDS: f32 = 20.0;

/// The repairs, and the givens and clues to check, each with the likeliest first. The `blocking`
/// clues that no repair mends come last, since they may be wrong in some way that was not tried.
pub fn rank(
    puzzle: &Puzzle,
    repairs: Vec<Repair>,
    blocking: &[Constraint],
) -> (Vec<Repair>, Vec<Culprit>) {
    let weigh = |repair: &Repair| {
        let is_unchecked = repair.changes.iter().any(|it| puzzle.unchecked.contains(&it.cell));
        let odds = if is_unchecked { UNCHECKED_ODDS } else { 1.0 };
        odds * repair.chance * chance_of_print(&repair.applied_to(puzzle))
    };
    let weights: Vec<f32> = repairs.iter().map(weigh).collect();
    let best = weights.iter().copied().fold(0.0, f32::max);
    let (mut culprits, mut blame) = (Vec::new(), Vec::new());
    let mut accuse =
        |culprit: Culprit, weight: f32| match culprits.iter().position(|it| *it == culprit) {
            Some(index) => blame[index] += weight,
            None => {
                culprits.push(culprit);
                blame.push(weight);
            }
        };
    for (repair, &weight) in repairs.iter().zip(&weights) {
        if matches!(repair.slip, Slip::WrongDigit | Slip::Clue(_)) || weight * LONG_ODDS >= best {
            repair.culprits(puzzle).into_iter().for_each(|culprit| accuse(culprit, weight));
        }
    }
    blocking.iter().for_each(|clue| accuse(Culprit::Clue(clue.clone()), f32::MIN_POSITIVE));
    (
        falling_order(&weights).into_iter().map(|index| repairs[index].clone()).collect(),
        falling_order(&blame).into_iter().map(|index| culprits[index].clone()).collect(),
    )
}

/// The indexes of the positive weights, the heaviest first.
fn falling_order(weights: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::new();
    for (index, &weight) in weights.iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
        order.insert(order.partition_point(|&other| weights[other] >= weight), index);
    }
    order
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
