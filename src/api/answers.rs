//! The lines of `shudu solve`, for the command and for the page's batches.

use super::{ReadOptions, SolveReply, VerdictName, load};
pub use crate::format::Splitter;
use crate::format::{Piece, RECORD};
use crate::message::Message;
use crate::puzzle::{Digit, Puzzle, Symbols};
use crate::solve::solve_lines;

/// Enough classic puzzles to fill the vector lanes, and few enough to look at the clock often.
const BULK: usize = 512;

/// A puzzle's solution if it is unique, and otherwise its verdict with the detail.
pub fn answer_line(puzzle: &Puzzle, reply: &SolveReply) -> String {
    let solution = || in_own_symbols(puzzle, reply.solution.as_deref().unwrap_or_default());
    let line = match reply.verdict {
        VerdictName::Unique => return solution(),
        VerdictName::Multiple => multiple_line(&solution()),
        VerdictName::None => "none (no solution)".into(),
        VerdictName::Unknown => "unknown (out of time)".into(),
        VerdictName::Conflict => {
            let pairs: Vec<_> = reply.conflicts.iter().map(|[a, b]| format!("{a}={b}")).collect();
            let advice = reply.suggestion.map(|rules| format!(" (try --rules {rules})"));
            format!("conflict {}{}", pairs.join(" "), advice.unwrap_or_default())
        }
    };
    match reply.unread.join(", ").replace(char::is_control, " ") {
        parts if parts.is_empty() => line,
        parts => format!("{line} (unread: {parts})"),
    }
}

pub fn multiple_line(solution: &str) -> String {
    format!("multiple (one solution is {solution})")
}

/// The digits of a reply's line.
pub fn digits_of(line: &str) -> Vec<Digit> {
    line.chars().map(|symbol| Digit::new(symbol.to_digit(36).unwrap_or(0) as u8)).collect()
}

/// A reply's line in the symbols that the puzzle came in.
pub fn in_own_symbols(puzzle: &Puzzle, line: &str) -> String {
    if puzzle.symbols == Symbols::Standard {
        return line.to_owned();
    }
    let separator = if puzzle.symbols == Symbols::Numbers && puzzle.size() > 9 { " " } else { "" };
    let show = |digit| puzzle.symbols.show(digit);
    digits_of(line).into_iter().map(show).collect::<Vec<_>>().join(separator)
}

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

type Solve<'a> = &'a dyn Fn(&Puzzle) -> Result<SolveReply, Message>;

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
                    let line = multiple_line(&String::from_utf8_lossy(solution));
                    self.add(Some(VerdictName::Multiple), line.as_bytes());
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
        match puzzle.and_then(|puzzle| Ok((solve(&puzzle)?, puzzle))) {
            Ok((reply, puzzle)) => {
                self.add(Some(reply.verdict), answer_line(&puzzle, &reply).as_bytes());
            }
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
