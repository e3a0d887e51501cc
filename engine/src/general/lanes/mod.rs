//! Depth-first search in vector lanes, for grids of up to nine digits. Each lane holds a branch of
//! the one puzzle, and takes the latest from a shared stack when it has finished.

mod distinct;
mod links;
mod sequence;
mod sets;
mod sum;
mod sweep;

use super::choice::Failures;
use super::sums::Sum;
use super::tally::Tally;
use crate::grid::{Cell, Digit, DigitSet};
use crate::{Budget, End};
use fearless_simd::Simd;
pub use sets::LARGEST;
use sets::{LANES, bits};
pub use sweep::Plan;
use sweep::Sweeper;

/// A sweep that changes no more cells than this is not worth another before a guess.
const CALM: i16 = 2;

/// The first guesses are made before any failure is known. So after this many dead ends, and a
/// quarter more each time, the search starts again unless it is well on its way.
const FIRST_RESTART: u32 = 100;
const WELL_ON_ITS_WAY: f64 = 0.3;

/// One side of a guess.
#[derive(Clone, Copy)]
struct Branch {
    cell: Cell,
    /// The digit that the cell holds on this side. On the other it only lacks it.
    digit: Option<Digit>,
    /// Its share of the search tree, if each guess halves it.
    share: f64,
}

pub struct Search<'a, S: Simd> {
    sweeper: Sweeper<'a, S>,
    failures: Failures,
    root: &'a [DigitSet],
    lanes: [Option<Branch>; LANES],
    waiting: Vec<Branch>,
    /// The grids of the branches that wait, end to end.
    saved: Vec<DigitSet>,
    /// The share of the tree that is finished.
    finished: f64,
    dead_ends: u32,
    restart_after: u32,
}

impl<'a, S: Simd> Search<'a, S> {
    pub fn new(simd: S, plan: &'a Plan, root: &'a [DigitSet], failures: Failures) -> Self {
        let mut search = Self {
            sweeper: Sweeper::new(simd, plan),
            failures,
            root,
            lanes: [None; LANES],
            waiting: Vec::new(),
            saved: Vec::new(),
            finished: 0.0,
            dead_ends: 0,
            restart_after: FIRST_RESTART,
        };
        search.start();
        search
    }

    /// A new search under another plan, with what this one has learnt of where guesses fail.
    pub fn under<'b>(mut self, plan: &'b Plan, joint: &[Sum]) -> Search<'b, S>
    where
        'a: 'b,
    {
        self.failures.lean_towards(joint);
        Search::new(self.sweeper.changes.simd, plan, self.root, self.failures)
    }

    fn start(&mut self) {
        (self.lanes, self.finished) = ([None; LANES], 0.0);
        self.waiting = vec![Branch { cell: Cell::default(), digit: None, share: 1.0 }];
        self.saved = self.root.to_vec();
    }

    /// Tallies solutions until it has done this much work. Tells whether it has found them all.
    pub fn run(&mut self, work: u64, tally: &mut Tally, budget: &mut Budget) -> Result<bool, End> {
        for _ in 0..=work / self.sweeper.plan.work {
            budget.spend(self.sweeper.plan.work)?;
            self.fill_lanes();
            self.sweeper.sweep();
            (0..LANES).try_for_each(|lane| self.attend_to(lane, tally, budget))?;
            if self.waiting.is_empty() && self.lanes.iter().all(Option::is_none) {
                return Ok(true);
            }
            if self.dead_ends > self.restart_after {
                self.dead_ends = 0;
                self.restart_after = self.restart_after.saturating_add(self.restart_after / 4);
                if self.finished < WELL_ON_ITS_WAY && tally.can_start_again() {
                    self.start();
                }
            }
        }
        Ok(false)
    }

    fn fill_lanes(&mut self) {
        for (lane, branch) in self.lanes.iter_mut().enumerate().filter(|it| it.1.is_none()) {
            let Some(start) = self.saved.len().checked_sub(self.root.len()) else { break };
            for (sets, &digits) in self.sweeper.grids.iter_mut().zip(&self.saved[start..]) {
                sets[lane] = bits(digits);
            }
            self.saved.truncate(start);
            *branch = self.waiting.pop();
        }
    }

    /// After a sweep: ends a lane's branch, splits it, or leaves it to settle further.
    fn attend_to(&mut self, lane: usize, tally: &mut Tally, budget: &Budget) -> Result<(), End> {
        let Some(branch) = self.lanes[lane] else { return Ok(()) };
        let changes = self.sweeper.changes[lane];
        if let Some(cells) = self.sweeper.culprit(lane) {
            self.failures.blame(cells);
            self.failures.blame_guess(branch.cell, branch.digit);
            self.dead_ends = self.dead_ends.saturating_add(1);
        } else if changes > CALM {
            return Ok(());
        } else {
            let start = self.saved.len();
            let in_lane = self.sweeper.grids.iter().map(|sets| sets[lane] as u32);
            self.saved.extend(in_lane.map(DigitSet::from_bits));
            let grid = &mut self.saved[start..];
            if let Some((cell, digit)) = self.failures.choose(grid, &self.sweeper.plan.model.houses)
            {
                let share = branch.share / 2.0;
                grid[cell] -= DigitSet::only(digit);
                self.waiting.push(Branch { cell, digit: None, share });
                self.sweeper.grids[cell][lane] = bits(DigitSet::only(digit));
                self.lanes[lane] = Some(Branch { cell, digit: Some(digit), share });
                return Ok(());
            }
            let grid = self.saved.split_off(start);
            if changes > 0 {
                // It filled up during the sweep, so the next one judges it.
                return Ok(());
            }
            tally.record(&grid, budget)?;
        }
        self.lanes[lane] = None;
        self.finished += branch.share;
        Ok(())
    }
}
