//! One count on many threads: the puzzle is split, and idle cores take parts from a queue.

use super::context::Context;
use super::pipeline::lock;
use super::progress::Progress;
use shudu::{Count, Error, Puzzle, Solver};
use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// Most counts end within this time, and are not worth splitting.
const TIME_ALONE: Duration = Duration::from_millis(10);
/// The last part keeps one thread busy while the others idle, so parts must be small.
const PARTS_FOR_EACH_THREAD: usize = 24;
/// Splitting runs on one thread, which more parts than this would keep too long.
const MOST_PARTS: usize = 2000;

/// Counts up to `limit` solutions, within the timeout.
pub fn count(context: &Context, puzzle: &Puzzle, limit: u64) -> Result<Count, Error> {
    // Even on one core, parts are what tells how far a long count has come.
    if context.cores.all == 1 && !Progress::can_show() {
        return context.solver.count(puzzle, limit);
    }
    let expired = context.deadline();
    let solver = Solver::new().stop_when(&expired);
    let mut count = solver.clone().timeout(TIME_ALONE).count(puzzle, limit)?;
    if count.exact || count.count == limit || expired() {
        return Ok(count);
    }
    let threads = 1 + context.cores.idle();
    let parts = solver.split(puzzle, MOST_PARTS.min(threads * PARTS_FOR_EACH_THREAD) as u32)?.parts;
    let quota = limit.div_ceil(threads as u64);
    let queue = parts.into_iter().map(|puzzle| Part { puzzle, quota, counted: 0 }).collect();
    let tally = Mutex::new(Tally::new(queue));
    SharedCount { context, limit, expired: &expired, tally: &tally }.run();
    let tally = tally.into_inner().expect("another thread panicked");
    count.exact = tally.queue.is_empty() && tally.total < limit;
    count.count = tally.total.max(count.count).min(limit);
    tally.failure.map_or(Ok(count), Err)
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
    failure: Option<Error>,
}

impl Tally {
    fn new(queue: VecDeque<Part>) -> Self {
        Self { parts: queue.len(), queue, total: 0, running: 0, parts_done: 0, failure: None }
    }

    fn show(&self, progress: &Progress) {
        progress.counted(self.total.saturating_add(self.running), self.parts_done, self.parts);
    }
}

struct SharedCount<'a> {
    context: &'a Context,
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
        let tally = lock(self.tally);
        tally.total >= self.limit || tally.failure.is_some() || (self.expired)()
    }

    fn next_part(&self) -> Option<Part> {
        if self.is_over() { None } else { lock(self.tally).queue.pop_front() }
    }

    fn count(&self, part: Part) {
        let wanted = self.limit.saturating_sub(lock(self.tally).total).max(1);
        let limit = part.quota.min(wanted.saturating_add(part.counted));
        let shown = Cell::new(0);
        let show = |so_far: u64| {
            let (mut tally, new) = (lock(self.tally), so_far.saturating_sub(part.counted));
            tally.running = tally.running.wrapping_add(new - shown.replace(new));
            tally.show(&self.context.progress);
        };
        let solver = Solver::new().stop_when(|| self.is_over());
        let found = match solver.count_with_progress(&part.puzzle, limit, show) {
            Ok(found) => found,
            Err(error) => {
                lock(self.tally).failure = Some(error);
                return;
            }
        };
        let counted = found.count.max(part.counted);
        let mut tally = lock(self.tally);
        tally.total = tally.total.saturating_add(counted - part.counted);
        tally.running = tally.running.wrapping_sub(shown.get());
        if found.exact {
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
    use clap::Parser;

    // Only a very uneven split leads here, which no call of the command can arrange.
    #[test]
    fn a_part_that_reached_its_quota_is_finished_and_counted_once() {
        let context = &Context::new(Arguments::parse_from(["shudu", "count"]).shared).unwrap();
        let puzzle = Puzzle::empty(4).unwrap();
        for (limit, expected) in [(1000, (288, 0)), (200, (200, 1))] {
            let queue = [Part { puzzle: puzzle.clone(), quota: 10, counted: 0 }].into();
            let tally = &Mutex::new(Tally::new(queue));
            SharedCount { context, limit, expired: &|| false, tally }.run();
            let tally = lock(tally);
            assert_eq!((tally.total, tally.queue.len()), expected);
        }
    }
}
