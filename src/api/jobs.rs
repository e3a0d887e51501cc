//! The lines of `shudu solve`, for the page's batches.

use super::{ReadOptions, VerdictName, load};
use crate::Solved;
pub use crate::format::Splitter;
use crate::format::{Piece, RECORD};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::solve_lines;

/// Enough classic puzzles to fill the vector lanes, and few enough to look at the clock often.
const BULK: usize = 512;

/// The answers to the first lines of a job.
#[derive(Default)]
pub struct Answers {
    /// How many of the job's bytes have been answered.
    pub used: usize,
    /// One line for each.
    pub text: Vec<u8>,
    /// One for each: `None` where there is an error.
    pub verdicts: Vec<Option<VerdictName>>,
    /// Why puzzles that were read cannot be solved, by their place in `verdicts`.
    pub errors: Vec<(usize, Message)>,
}

type Solve<'a> = &'a dyn Fn(&Puzzle) -> Result<Solved, Message>;

/// Answers a job's first lines, and goes on until `should_pause`. Each line is a classic puzzle
/// as the splitter gives it, a document, or empty in the place of input that could not be read.
pub fn answer_job(
    job: &[u8],
    solve: Solve,
    should_pause: &dyn Fn() -> bool,
) -> Result<Answers, Message> {
    let mut answers = Answers::default();
    while answers.used < job.len() && (answers.used == 0 || !should_pause()) {
        let rest = &job[answers.used..];
        let is_classic = |record: &&[u8]| !matches!(record[0], b'{' | b'\n');
        let run = rest.chunks_exact(RECORD).take(BULK).take_while(is_classic).count();
        if run > 0 {
            answers.add_classic(&rest[..run * RECORD], solve)?;
        } else {
            let end = rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
            answers.add_document(&String::from_utf8_lossy(&rest[..end]), solve);
        }
    }
    Ok(answers)
}

impl Answers {
    fn add_classic(&mut self, lines: &[u8], solve: Solve) -> Result<(), Message> {
        let batch = solve_lines(lines)?;
        let pairs = lines.chunks(RECORD).zip(batch.solutions.chunks(RECORD));
        for (count, (puzzle, solution)) in batch.counts.iter().zip(pairs) {
            let solution = &solution[..RECORD - 1];
            match count {
                1 => self.add(Some(VerdictName::Unique), solution),
                2 => {
                    let line = [b"multiple (one solution is ", solution, b")"].concat();
                    self.add(Some(VerdictName::Multiple), &line);
                }
                // Only a closer look tells clashing givens from a puzzle with no solution.
                _ => {
                    for item in (Piece::Plain { line: 0, text: puzzle.to_vec() }).into_items() {
                        self.add_puzzle(item.reading.map(|reading| reading.puzzle), solve);
                    }
                }
            }
        }
        self.used += lines.len();
        Ok(())
    }

    fn add_document(&mut self, document: &str, solve: Solve) {
        match document {
            "" => self.add(None, b"error"),
            _ => self.add_puzzle(load(document, &ReadOptions::default()), solve),
        }
        self.used += document.len() + 1;
    }

    fn add_puzzle(&mut self, puzzle: Result<Puzzle, Message>, solve: Solve) {
        match puzzle.and_then(|puzzle| solve(&puzzle)) {
            Ok(solved) => self.add(Some(solved.verdict), solved.to_string().as_bytes()),
            Err(message) => {
                self.errors.push((self.verdicts.len(), message));
                self.add(None, b"error");
            }
        }
    }

    fn add(&mut self, verdict: Option<VerdictName>, line: &[u8]) {
        self.verdicts.push(verdict);
        self.text.extend_from_slice(line);
        self.text.push(b'\n');
    }
}
