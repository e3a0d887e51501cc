//! One puzzle's search: the lanes share its branches.

use super::lanes::Lanes;
use super::{ALL, Grid, digit, ones, split};
use crate::puzzle::DigitSet;
use crate::solve::{Budget, End, Found, Goal};
use fearless_simd::{Level, Simd, dispatch, u16x8};

/// The same on every processor, so that solutions come in the same order everywhere.
const LANES: u32 = 8;

const WORK_PER_SWEEP: u64 = 8;

/// Finds the classic 9x9 grids that keep each cell within its candidates.
pub fn search(candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    search_at(Level::new(), candidates, goal, budget)
}

/// [`search`], with the given vector instructions.
pub fn search_at(level: Level, candidates: &[DigitSet], goal: Goal, budget: &mut Budget) -> Found {
    let mut grid = [0; _];
    for (set, candidates) in grid.iter_mut().zip(candidates) {
        *set = candidates.bits() as u16 & ALL;
    }
    let mut found = Found { count: 0, solutions: Vec::new(), end: End::Exhausted };
    found.end = dispatch!(level, simd => explore(simd, &grid, goal, budget, &mut found));
    found
}

#[inline(always)]
fn explore<S: Simd>(
    simd: S,
    grid: &Grid,
    goal: Goal,
    budget: &mut Budget,
    found: &mut Found,
) -> End {
    let mut lanes = Lanes::<u16x8<S>>::new(simd);
    lanes.load(0, grid);
    let mut pending = Vec::new();
    // Lanes join one for each finished branch: a search that goes straight to its goal would
    // only be slowed by their guesses.
    let (mut busy, mut joined) = (1_u64, 1);
    while busy != 0 {
        if budget.spend(WORK_PER_SWEEP).is_err() {
            return End::OutOfBudget;
        }
        let outcome = lanes.sweep(simd);
        for lane in ones(outcome.solved & busy) {
            if found.solutions.len() < goal.keep {
                found
                    .solutions
                    .push(lanes.grid(lane)[..81].iter().map(|&set| digit(set)).collect());
            }
            found.count += 1;
            if found.count >= goal.limit {
                return End::Limit;
            }
        }
        for lane in ones(outcome.stuck & busy) {
            split(&mut lanes, lane, &mut pending);
        }
        let finished = (outcome.solved | outcome.impossible) & busy;
        busy ^= finished;
        joined = LANES.min(joined + finished.count_ones());
        for lane in ones(!busy & ((1 << joined) - 1)) {
            let Some(grid) = pending.pop() else { break };
            lanes.load(lane, &grid);
            busy |= 1 << lane;
        }
    }
    End::Exhausted
}
