//! One puzzle's search. It starts with one grid at a time, and if it proves long, the lanes share
//! its branches.

use super::guess::Guesser;
use super::kernel::{Kernel, Outcome};
use super::lanes::Lanes;
use super::packed::Packed;
use super::tree::Tree;
use super::{ALL, Candidates, digit, lines, ones};
use crate::grid::{Digit, DigitSet};
use crate::{Budget, End, Found, Goal};
use fearless_simd::{Level, dispatch, prelude::*, u16x8};

/// The same on every processor, so that solutions come in the same order everywhere.
const LANES: u32 = 8;

/// A search that goes straight to its goal would only be slowed by the guesses of other lanes. So
/// they join after this many finished branches.
const BRANCHES_ALONE: u32 = 16;

/// A puzzle with this many cells that are neither given nor free is set as candidates. If its search
/// outlasts so many sweeps with hardly a solution, it starts again and works in triads.
const SUKAKU_CELLS: usize = 27;
const SWEEPS_BY_CELLS: u32 = 1000;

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
    let mut kernel = Either { packed: Packed::new(simd), lanes: None };
    kernel.packed.load(0, |cell| candidates[cell].bits() as u16 & ALL);
    let (mut tree, mut guesser) = (Tree::default(), Guesser::new(simd));
    let (mut busy, mut branches) = (1_u64, 0);
    let (mut sweeps, mut checksum) = (0_u32, None);
    while busy != 0 {
        sweeps = sweeps.saturating_add(1);
        if sweeps == SWEEPS_BY_CELLS && found.count < 2 && is_sukaku(candidates) {
            kernel
                .lanes
                .get_or_insert_with(|| Lanes::new(simd))
                .load(0, |cell| candidates[cell].bits() as u16 & ALL);
            tree.abandon();
            found.solutions.clear();
            (busy, found.count, checksum) = (1, 0, Some(u16x8::splat(simd, 0)));
        }
        if budget.spend(WORK_PER_SWEEP).is_err() {
            return End::OutOfBudget;
        }
        budget.show_count(found.count);
        let outcome = kernel.sweep();
        for lane in ones(outcome.solved & busy) {
            if found.solutions.len() < goal.keep {
                let mut grid = [0; _];
                kernel.save(lane, &mut grid);
                found
                    .solutions
                    .push(grid[..81].iter().map(|&set| Digit::new(digit(set))).collect());
            }
            tree.forgive();
            found.count += 1;
            if found.count >= goal.limit {
                return End::Limit;
            }
        }
        if let (Some(before), Some(lanes)) = (&mut checksum, &mut kernel.lanes) {
            let now = lanes.count_triads();
            let is_still = std::mem::replace(before, now).simd_eq(now).to_bitmask();
            for lane in ones(outcome.stuck & is_still & busy) {
                tree.split_by_triad(lanes, lane);
            }
        } else {
            for lane in ones(outcome.impossible & busy) {
                tree.note_dead_end(lane);
            }
            for lane in ones(outcome.stuck & busy) {
                tree.split(&mut kernel, lane, &mut guesser);
            }
        }
        let finished = (outcome.solved | outcome.impossible) & busy;
        busy ^= finished;
        if kernel.lanes.is_none() {
            branches += finished.count_ones();
            if branches == BRANCHES_ALONE {
                kernel.lanes = Some(Lanes::new(simd));
            }
        }
        let lane_count = if kernel.lanes.is_some() { LANES } else { 1 };
        for lane in ones(!busy & ((1 << lane_count) - 1)) {
            if !tree.resume(&mut kernel, lane) {
                break;
            }
            busy |= 1 << lane;
        }
    }
    End::Exhausted
}

fn is_sukaku(candidates: &[DigitSet]) -> bool {
    candidates.iter().filter(|digits| (2..9).contains(&digits.len())).count() >= SUKAKU_CELLS
}

/// The lanes once there are any, and until then the packed grid.
struct Either<S: Simd> {
    packed: Packed<S>,
    lanes: Option<Lanes<S, u16x8<S>>>,
}

impl<S: Simd> Kernel for Either<S> {
    #[inline(always)]
    fn load(&mut self, lane: usize, candidates: impl Fn(usize) -> u16) {
        match &mut self.lanes {
            Some(lanes) => lanes.load(lane, candidates),
            None => self.packed.load(lane, candidates),
        }
    }

    #[inline(always)]
    fn save(&self, lane: usize, grid: &mut Candidates) {
        match &self.lanes {
            Some(lanes) => lanes.save(lane, grid),
            None => self.packed.save(lane, grid),
        }
    }

    #[inline(always)]
    fn place(&mut self, lane: usize, cell: usize, digit: u16) {
        match &mut self.lanes {
            Some(lanes) => lanes.place(lane, cell, digit),
            None => self.packed.place(lane, cell, digit),
        }
    }

    #[inline(always)]
    fn sweep(&mut self) -> Outcome {
        match &mut self.lanes {
            Some(lanes) => lanes.sweep(),
            None => self.packed.sweep(),
        }
    }
}
