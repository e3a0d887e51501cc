//! The crate's public interface. It is small because it is kept for good.

mod study;

pub use study::{Rating, Step};

use crate::api::{self, ReadOptions};
use crate::message::Message;
use crate::puzzle::{self, Digit, Layout};
use crate::solve::{self, Budget};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A puzzle and its rules, parsed from text in any format that Shudu reads.
///
/// ```
/// let puzzle: shudu::Puzzle = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4".parse()?;
/// assert_eq!(puzzle.givens().to_string(), "1.....2..3.....4");
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone)]
pub struct Puzzle {
    puzzle: puzzle::Puzzle,
    layout: Arc<Layout>,
}

/// A grid's digits. It displays as a line: `.` for a blank, `1`-`9`, then `A`-`P`.
///
/// ```
/// let puzzle: shudu::Puzzle = "1000 0020 0300 0004".parse()?;
/// let grid: shudu::Grid = puzzle.givens();
/// assert_eq!(grid.to_string(), "1.....2..3.....4");
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid(Vec<u8>);

/// How many solutions a puzzle has.
///
/// ```
/// use shudu::{Puzzle, Verdict};
///
/// let clashing: Puzzle = "11..............".parse()?;
/// assert_eq!(clashing.solve(), Verdict::Conflict(vec![["r1c1".into(), "r1c2".into()]]));
/// let open: Puzzle = "1...............".parse()?;
/// assert!(matches!(open.solve(), Verdict::Multiple(_)));
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Exactly this one.
    Unique(Grid),
    /// This one, and at least one more.
    Multiple(Grid),
    /// None, though no two givens clash.
    None,
    /// None, because the givens in these pairs of cells clash. A cell is named like `r1c2`.
    Conflict(Vec<[String; 2]>),
    /// Time ran out. This says nothing about the puzzle.
    Unknown,
}

/// Why text or rules were refused. It displays as an English sentence.
///
/// ```
/// let error: shudu::Error = "123".parse::<shudu::Puzzle>().unwrap_err();
/// println!("Cannot read the puzzle: {error}");
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(Message);

impl Puzzle {
    fn compile(puzzle: puzzle::Puzzle) -> Result<Self, Error> {
        Ok(Self { layout: Layout::compile(&puzzle.rules).map_err(Error)?, puzzle })
    }

    /// Adds rules by name: `classic`, `latin`, `diagonal`, `windoku`, or several with commas.
    ///
    /// ```
    /// use shudu::{Puzzle, Verdict};
    ///
    /// let square: Puzzle = "1234 2341 3412 ....".parse()?;
    /// assert!(matches!(square.solve(), Verdict::Conflict(_)));
    /// assert!(matches!(square.with_rules("latin")?.solve(), Verdict::Unique(_)));
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn with_rules(mut self, names: &str) -> Result<Self, Error> {
        self.puzzle.rules.add_named(names).map_err(Error)?;
        Self::compile(self.puzzle)
    }

    /// The digits that the puzzle starts with.
    ///
    /// ```
    /// let puzzle: shudu::Puzzle = "12..............".parse()?;
    /// assert_eq!(puzzle.givens().digits()[..3], [1, 2, 0]);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn givens(&self) -> Grid {
        Grid::new(&self.puzzle.givens)
    }

    /// Solves the puzzle and checks for a second solution, however long that takes.
    ///
    /// ```
    /// use shudu::{Puzzle, Verdict};
    ///
    /// let puzzle: Puzzle = "1.....2..3.....4".parse()?;
    /// let Verdict::Unique(solution) = puzzle.solve() else { panic!("not a proper puzzle") };
    /// assert_eq!(solution.to_string(), "1243342143122134");
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn solve(&self) -> Verdict {
        self.judge(&mut Budget::unlimited())
    }

    /// As [`solve`](Self::solve), but gives up soon after `timeout`. Large grids can need it.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let puzzle: shudu::Puzzle = ".".repeat(25 * 25).parse()?;
    /// assert_eq!(puzzle.solve_within(Duration::ZERO), shudu::Verdict::Unknown);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn solve_within(&self, timeout: Duration) -> Verdict {
        let start = Instant::now();
        self.judge(&mut Budget::until(&|| start.elapsed() >= timeout))
    }

    fn judge(&self, budget: &mut Budget) -> Verdict {
        let name = |cell| self.puzzle.grid().name(cell).to_string();
        match solve::verdict(&self.layout, &self.puzzle, budget) {
            solve::Verdict::Unique(digits) => Verdict::Unique(Grid::new(&digits)),
            solve::Verdict::Multiple(digits) => Verdict::Multiple(Grid::new(&digits)),
            solve::Verdict::None => Verdict::None,
            solve::Verdict::Conflict(pairs) => {
                Verdict::Conflict(pairs.iter().map(|pair| pair.map(name)).collect())
            }
            solve::Verdict::Unknown => Verdict::Unknown,
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::compile(api::load(text, &ReadOptions::default()).map_err(Error)?)
    }
}

/// One line of text that parses back to this puzzle: its givens, or a document if it has rules.
///
/// ```
/// let killer = shudu::Puzzle::generate(4, "killer", "easy", 1)?;
/// let copy: shudu::Puzzle = killer.to_string().parse()?;
/// assert_eq!(copy.count(2), 1);
/// # Ok::<(), shudu::Error>(())
/// ```
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&crate::format::one_line(&self.puzzle))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.puzzle.fmt(out)
    }
}

impl Grid {
    fn new(digits: &[Digit]) -> Self {
        Self(digits.iter().map(|digit| digit.value()).collect())
    }

    /// One digit for each cell, row by row; 0 is a blank.
    ///
    /// ```
    /// let grid = "1.....2..3.....4".parse::<shudu::Puzzle>()?.givens();
    /// let second_row = grid.digits().chunks(4).nth(1);
    /// assert_eq!(second_row, Some(&[0, 0, 2, 0][..]));
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn digits(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digits: Vec<Digit> = self.0.iter().copied().map(Digit::new).collect();
        out.pad(&puzzle::line(&digits))
    }
}

impl Error {
    /// A name for the kind of error, the same as in the command's and the module's errors.
    ///
    /// ```
    /// let puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
    /// assert_eq!(puzzle.with_rules("knight").unwrap_err().code(), "unknown_rule");
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn code(&self) -> &'static str {
        self.0.code
    }
}
