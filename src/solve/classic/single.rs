//! One puzzle's search: the lanes share its branches.

use super::guess::Guesser;
use super::lanes::Lanes;
use super::tree::Tree;
use super::{ALL, digit, lines, ones};
use crate::puzzle::{Digit, DigitSet};
use crate::solve::{Budget, End, Found, Goal};
use fearless_simd::{Level, Simd, dispatch, u16x8};

/// The same on every processor, so that solutions come in the same order everywhere.
const LANES: u32 = 8;

/// A sweep of all the lanes, with the guesses that follow it.
const WORK_PER_SWEEP: u64 = 8;

/// Finds the classic 9x9 grids that keep each cell within its candidates.
pub fn search(candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    search_at(Level::new(), candidates, goal, budget)
}

/// For a bare line that has a solution: whether that is the only one, and the solution.
pub fn solve_line(line: &[u8]) -> Option<(bool, Vec<Digit>)> {
    let mut found = search(&lines::candidates(line)?, Goal::UNIQUENESS, &mut Budget::unlimited());
    Some((found.count == 1, found.solutions.pop()?))
}

/// [`search`], with the given vector instructions.
pub fn search_at(level: Level, candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    let candidates = candidates.as_array().expect("a set for each cell");
    let mut found = Found { count: 0, solutions: Vec::new(), end: End::Exhausted };
    found.end = dispatch!(level, simd => explore(simd, candidates, goal, budget, &mut found));
    found
}

#[inline(always)]
fn explore<S: Simd>(
    simd: S,
    candidates: &[DigitSet; 81],
    goal: Goal,
    budget: &mut Budget,
    found: &mut Found,
) -> End {
    let mut lanes = Lanes::<S, u16x8<S>>::new(simd);
    lanes.load(0, |cell| candidates[cell].bits() as u16 & ALL);
    let (mut tree, mut guesser) = (Tree::default(), Guesser::new(simd));
    // Lanes join one for each finished branch: a search that goes straight to its goal would
    // only be slowed by their guesses.
    let (mut busy, mut joined) = (1_u64, 1);
    while busy != 0 {
        if budget.spend(WORK_PER_SWEEP).is_err() {
            return End::OutOfBudget;
        }
        budget.show_count(found.count);
        let outcome = lanes.sweep();
        for lane in ones(outcome.solved & busy) {
            if found.solutions.len() < goal.keep {
                found
                    .solutions
                    .push((0..81).map(|cell| Digit::new(digit(lanes.get(lane, cell)))).collect());
            }
            tree.forgive();
            found.count += 1;
            if found.count >= goal.limit {
                return End::Limit;
            }
        }
        for lane in ones(outcome.impossible & busy) {
            tree.note_dead_end(lane);
        }
        for lane in ones(outcome.stuck & busy) {
            tree.split(&mut lanes, lane, &mut guesser);
        }
        let finished = (outcome.solved | outcome.impossible) & busy;
        busy ^= finished;
        joined = LANES.min(joined + finished.count_ones());
        for lane in ones(!busy & ((1 << joined) - 1)) {
            if !tree.resume(&mut lanes, lane) {
                break;
            }
            busy |= 1 << lane;
        }
    }
    End::Exhausted
}
