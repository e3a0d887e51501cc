use crate::format::RECORD;
use crate::solve::{self, solve_lines};
use crate::{Error, Verdict};

/// The answers to many classic 9×9 puzzles, which were solved side by side in vector lanes.
///
/// This is the fastest way to solve, and is at its best with hundreds of puzzles or more. It uses
/// one thread, and proves whether each solution is unique.
///
/// ```
/// use shudu::{Batch, Verdict};
///
/// let easy = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let batch = Batch::solve(format!("{easy}\n{}\n", ".".repeat(81)))?;
/// let (verdict, solution) = batch.iter().next().unwrap();
/// assert_eq!(verdict, Verdict::Unique);
/// assert_eq!(solution.unwrap()[..9], [5, 3, 4, 6, 7, 8, 9, 1, 2]);
/// assert_eq!(batch.counts(), [1, 2]);
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch(solve::Batch);

impl Batch {
    /// Solves lines of 81 cells, with `.` or `0` for a blank.
    ///
    /// # Errors
    ///
    /// If any line is something else. A [`Reader`](crate::Reader) takes a file in any format.
    pub fn solve(lines: impl AsRef<[u8]>) -> Result<Self, Error> {
        Ok(Self(solve_lines(lines.as_ref())?))
    }

    /// Solves arrays of 81 digits, with 0 for a blank.
    ///
    /// # Errors
    ///
    /// If any number is above 9.
    pub fn solve_arrays(puzzles: &[[u8; 81]]) -> Result<Self, Error> {
        let mut lines = vec![b'\n'; puzzles.len() * RECORD];
        for (line, puzzle) in lines.as_chunks_mut::<RECORD>().0.iter_mut().zip(puzzles) {
            line[..81].copy_from_slice(&puzzle.map(|digit| digit.saturating_add(b'0')));
        }
        Self::solve(lines)
    }

    /// How many puzzles there were.
    pub fn len(&self) -> usize {
        self.0.counts.len()
    }

    /// Whether there were none.
    pub fn is_empty(&self) -> bool {
        self.0.counts.is_empty()
    }

    /// Each puzzle's verdict, and its solution or one of several. Clashing givens are
    /// [`Verdict::None`] here.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Verdict, Option<[u8; 81]>)> {
        let lines = self.0.solutions.as_chunks::<RECORD>().0;
        self.0.counts.iter().zip(lines).map(|(count, line)| {
            let digits = || Some(std::array::from_fn(|cell| line[cell] - b'0'));
            match count {
                0 => (Verdict::None, None),
                1 => (Verdict::Unique, digits()),
                _ => (Verdict::Multiple, digits()),
            }
        })
    }

    /// For each puzzle, 0 or 1 solutions, or 2 for several.
    pub fn counts(&self) -> &[u8] {
        &self.0.counts
    }

    /// The solutions as text: for each puzzle 81 digits, or dots if it has none, and a line feed.
    pub fn lines(&self) -> &[u8] {
        &self.0.solutions
    }

    /// As [`Self::lines`], without a copy.
    pub fn into_lines(self) -> Vec<u8> {
        self.0.solutions
    }
}
