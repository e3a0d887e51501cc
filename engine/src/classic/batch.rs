//! Many puzzles at once: each lane has its own, and takes the next when it is done.

use super::guess::Guesser;
use super::kernel::Kernel;
use super::lanes::{Lanes, Sets};
use super::tree::Tree;
use super::{BadLine, lines, ones};
use fearless_simd::{Level, dispatch, prelude::*};

/// The answers to a batch of puzzles, in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// How many solutions each has: 0, 1, or 2 for several. Clashing givens count 0.
    pub counts: Vec<u8>,
    /// 82 bytes for each: a solution, or 81 dots where there is none, and a newline.
    pub solutions: Vec<u8>,
}

/// Solves classic 9x9 puzzles, one a line, and proves whether each solution is unique.
///
/// A line is 81 of `1`-`9`, with `.` or `0` for a blank, and ends in LF or CRLF. The last may
/// have no ending, or be followed by empty lines. Any other line is an error that gives its number.
pub fn solve_lines(bytes: &[u8]) -> Result<Batch, BadLine> {
    solve_lines_at(Level::new(), bytes)
}

/// [`solve_lines`], with the given vector instructions.
pub fn solve_lines_at(level: Level, bytes: &[u8]) -> Result<Batch, BadLine> {
    dispatch!(level, simd => Ok(solve_widely(simd, &lines::split(bytes)?)))
}

#[inline(always)]
fn solve_widely<S: Simd>(simd: S, puzzles: &[&lines::Line]) -> Batch {
    solve_all::<S, S::u16s>(simd, puzzles, |_, _| ())
}

/// What a batch takes in the eight lanes of wasm: sweeps, lanes that were busy in them, and guesses.
pub fn count_effort(bytes: &[u8]) -> Result<[u64; 3], BadLine> {
    let (puzzles, [mut sweeps, mut busy_lanes, mut guesses]) = (lines::split(bytes)?, [0; 3]);
    let count = |busy: u64, stuck: u64| {
        sweeps += 1;
        busy_lanes += u64::from(busy.count_ones());
        guesses += u64::from(stuck.count_ones());
    };
    dispatch!(Level::new(), simd => solve_all::<_, fearless_simd::u16x8<_>>(simd, &puzzles, count));
    Ok([sweeps, busy_lanes, guesses])
}

/// A lane's puzzle.
#[derive(Clone, Default)]
struct Job {
    puzzle: usize,
    tree: Tree,
}

/// After each sweep, `watch` is shown the lanes that were busy and those that are stuck.
#[inline(always)]
fn solve_all<S: Simd, V: Sets<S>>(
    simd: S,
    puzzles: &[&lines::Line],
    mut watch: impl FnMut(u64, u64),
) -> Batch {
    let mut unsolved = [b'.'; 82];
    unsolved[81] = b'\n';
    let mut batch =
        Batch { counts: vec![0; puzzles.len()], solutions: unsolved.repeat(puzzles.len()) };
    let mut lanes = Lanes::<S, V>::new(simd);
    let mut guesser = Guesser::new(simd);
    let mut jobs = vec![Job::default(); V::LEN];
    let mut waiting = puzzles.iter().enumerate();
    let mut busy = (1 << jobs.len()) - 1;
    let mut finished = busy;
    while busy != 0 {
        for lane in ones(finished) {
            let job = &mut jobs[lane];
            if job.tree.resume(&mut lanes, lane) {
                continue;
            }
            if let Some((puzzle, line)) = waiting.next() {
                job.puzzle = puzzle;
                job.tree.forgive();
                lines::read(line, &mut lanes, lane);
            } else {
                busy ^= 1 << lane;
            }
        }
        let outcome = lanes.sweep();
        watch(busy, outcome.stuck & busy);
        for lane in ones(outcome.solved & busy) {
            let job = &mut jobs[lane];
            batch.counts[job.puzzle] += 1;
            if batch.counts[job.puzzle] == 1 {
                lines::write(&lanes, lane, &mut batch.solutions.as_chunks_mut().0[job.puzzle]);
            } else {
                job.tree.abandon();
            }
        }
        for lane in ones(outcome.impossible & busy) {
            jobs[lane].tree.note_dead_end(lane);
        }
        for lane in ones(outcome.stuck & busy) {
            jobs[lane].tree.split(&mut lanes, lane, &mut guesser);
        }
        finished = (outcome.solved | outcome.impossible) & busy;
    }
    batch
}
