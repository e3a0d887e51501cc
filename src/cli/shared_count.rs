//! One count on many threads: the puzzle is split, and idle cores take parts from a queue.

use super::context::Context;
use super::pipeline::lock;
use super::progress::Progress;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, End, Goal};
use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::Mutex;
use std::thread;

/// Most counts end within this work, and are not worth splitting.
const WORK_ALONE: u64 = 50_000;
/// The last part keeps one thread busy while the others idle, so parts must be small.
const PARTS_FOR_EACH_THREAD: usize = 24;
/// Splitting runs on one thread, which more parts than this would keep too long.
const MOST_PARTS: usize = 2000;

/// Counts up to `limit` solutions, within the timeout.
pub fn count(context: &Context, layout: &Layout, puzzle: &Puzzle, limit: u64) -> (u64, End) {
    let expired = context.deadline();
    let mut budget = Budget::until(&expired);
    // Even on one core, parts are what tells how far a long count has come.
    let work = if context.cores.all == 1 && !Progress::can_show() { u64::MAX } else { WORK_ALONE };
    let candidates = puzzle.starting_candidates();
    let alone =
        budget.lend(work, |budget| solve::search(layout, &candidates, Goal::count(limit), budget));
    if alone.end != End::OutOfBudget || budget.is_spent() {
        return (alone.count, alone.end);
    }
    let threads = 1 + context.cores.idle();
    let wanted = MOST_PARTS.min(threads * PARTS_FOR_EACH_THREAD);
    let parts = solve::split(layout, puzzle, wanted, &mut budget);
    let quota = limit.div_ceil(threads as u64);
    let queue = parts.into_iter().map(|puzzle| Part { puzzle, quota, counted: 0 }).collect();
    let tally = Mutex::new(Tally::new(queue));
    SharedCount { context, layout, limit, expired: &expired, tally: &tally }.run();
    match &*lock(&tally) {
        tally if tally.total >= limit => (limit, End::Limit),
        tally if tally.queue.is_empty() => (tally.total, End::Exhausted),
        tally => (tally.total.max(alone.count), End::OutOfBudget),
    }
}

struct Part {
    puzzle: Puzzle,
    /// Where to leave off at first. Otherwise, on parts larger than the limit, each thread
    /// would count all the way to it.
    quota: u64,
    /// Its solutions that are in the total already.
    counted: u64,
}

struct Tally {
    /// A part that is left unfinished comes back here.
    queue: VecDeque<Part>,
    total: u64,
    /// The solutions that running searches have found, and that are not yet in the total.
    running: u64,
    parts_done: usize,
    parts: usize,
}

impl Tally {
    fn new(queue: VecDeque<Part>) -> Self {
        Self { parts: queue.len(), queue, total: 0, running: 0, parts_done: 0 }
    }

    fn show(&self, progress: &Progress) {
        progress.counted(self.total.saturating_add(self.running), self.parts_done, self.parts);
    }
}

struct SharedCount<'a> {
    context: &'a Context,
    layout: &'a Layout,
    limit: u64,
    expired: &'a (dyn Fn() -> bool + Sync),
    tally: &'a Mutex<Tally>,
}

impl SharedCount<'_> {
    fn run(&self) {
        thread::scope(|scope| {
            while let Some(part) = self.next_part() {
                // In a batch, cores fall idle as the other puzzles end.
                let queued = lock(self.tally).queue.len();
                for core in (0..queued).map_while(|_| self.context.cores.occupy_if_idle()) {
                    // If the system has no thread to spare, this one does the work.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        std::iter::from_fn(|| self.next_part()).for_each(|part| self.count(part));
                        drop(core);
                    });
                }
                self.count(part);
            }
        });
    }

    fn is_over(&self) -> bool {
        (self.expired)() || lock(self.tally).total >= self.limit
    }

    fn next_part(&self) -> Option<Part> {
        if self.is_over() { None } else { lock(self.tally).queue.pop_front() }
    }

    fn count(&self, part: Part) {
        let wanted = self.limit.saturating_sub(lock(self.tally).total).max(1);
        let goal = Goal::count(part.quota.min(wanted.saturating_add(part.counted)));
        let candidates = part.puzzle.starting_candidates();
        let (so_far, shown) = (Cell::new(0_u64), Cell::new(0));
        let is_over = || {
            let (mut tally, new) = (lock(self.tally), so_far.get().saturating_sub(part.counted));
            tally.running = tally.running.wrapping_add(new - shown.replace(new));
            tally.show(&self.context.progress);
            drop(tally);
            self.is_over()
        };
        let budget = &mut Budget::until(&is_over).counting_in(&so_far);
        let found = solve::search(self.layout, &candidates, goal, budget);
        let counted = found.count.max(part.counted);
        let mut tally = lock(self.tally);
        tally.total = tally.total.saturating_add(counted - part.counted);
        tally.running = tally.running.wrapping_sub(shown.get());
        if found.end == End::Exhausted {
            tally.parts_done += 1;
        } else {
            tally.queue.push_back(Part { quota: u64::MAX, counted, ..part });
        }
        tally.show(&self.context.progress);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::args::Arguments;
    use crate::puzzle::{Digit, Rules};
    use clap::Parser;

    // Only a very uneven split leads here, which no call of the command can arrange.
    #[test]
    fn a_part_that_reached_its_quota_is_finished_and_counted_once() {
        let context = &Context::new(Arguments::parse_from(["shudu", "count"]).shared);
        let puzzle = Puzzle::new(Rules::classic(4), vec![Digit::BLANK; 16]);
        let layout = &Layout::compile(&puzzle.rules).unwrap();
        for (limit, expected) in [(1000, (288, 0)), (200, (200, 1))] {
            let queue = [Part { puzzle: puzzle.clone(), quota: 10, counted: 0 }].into();
            let tally = &Mutex::new(Tally::new(queue));
            SharedCount { context, layout, limit, expired: &|| false, tally }.run();
            let tally = lock(tally);
            assert_eq!((tally.total, tally.queue.len()), expected);
        }
    }
}
