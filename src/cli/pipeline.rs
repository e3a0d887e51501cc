//! Runs jobs on several threads, and delivers their results in the jobs' order.
//!
//! Each thread takes a job, does it, and delivers whatever is next in line. No thread is set
//! apart for reading or writing, so one that waits for input holds up no finished answer.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough to hide the locks and system calls, short enough to share work evenly.
const JOB_TIME: Duration = Duration::from_millis(2);
const LARGEST_JOB: usize = 4096;
/// How many results may wait behind a slow one. This bounds the memory.
const MOST_WAITING: usize = 128;

/// `take` is asked for a job of at most so many puzzles, until it has none.
pub fn run<Job, Done: Send>(
    threads: usize,
    take: impl FnMut(usize) -> Option<Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    deliver: impl FnMut(Done) + Send,
) {
    let source = Mutex::new((take, 0));
    let queue = Queue::new(deliver);
    let take_numbered = |size| {
        let (take, taken) = &mut *lock(&source);
        *taken += 1;
        Some((*taken - 1, take(size)?))
    };
    on_threads(threads, || {
        let mut size = 1;
        while let Some((number, job)) = take_numbered(size) {
            let start = Instant::now();
            let done = work(job);
            size = next_size(size, start.elapsed());
            queue.hand_in(number, done);
        }
    });
}

/// Runs `task` on this thread and on others, `threads` in all or as many as the system allows.
fn on_threads(threads: usize, task: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, &task).is_err() {
                break;
            }
        }
        task();
    });
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("another thread panicked")
}

fn next_size(size: usize, took: Duration) -> usize {
    let fitting = size as f64 * JOB_TIME.div_duration_f64(took);
    (fitting as usize).clamp(1, LARGEST_JOB.min(size * 2))
}

struct Queue<Done, Deliver> {
    line: Mutex<Line<Done, Deliver>>,
    moved: Condvar,
}

struct Line<Done, Deliver> {
    next: u64,
    waiting: BTreeMap<u64, Done>,
    deliver: Deliver,
}

impl<Done, Deliver: FnMut(Done)> Queue<Done, Deliver> {
    fn new(deliver: Deliver) -> Self {
        let line = Line { next: 0, waiting: BTreeMap::new(), deliver };
        Self { line: Mutex::new(line), moved: Condvar::new() }
    }

    /// Delivers all that is ready, and then waits while too much is not.
    fn hand_in(&self, number: u64, done: Done) {
        let mut guard = lock(&self.line);
        let line = &mut *guard;
        line.waiting.insert(number, done);
        while let Some(done) = line.waiting.remove(&line.next) {
            (line.deliver)(done);
            line.next += 1;
        }
        self.moved.notify_all();
        drop(self.moved.wait_while(guard, |line| line.waiting.len() >= MOST_WAITING));
    }
}
