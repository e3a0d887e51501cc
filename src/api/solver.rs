//! The crate's way to each request: it supplies the budget.

use super::{ConvertOptions, SearchOptions, SplitOptions, StepRequest, TechniqueOptions};
use crate::message::Message;
use crate::solve::Budget;
use crate::{
    Advice, Candidates, Count, Diagnosis, Error, Explanation, Format, Order, Puzzle, Rated,
    Searched, Solutions, Solved, Split,
};
use std::cell::Cell;
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Answers puzzles within limits. [`Puzzle`]'s own methods use one that has none.
///
/// A search that is stopped never passes for a finished one: its verdict is
/// [`Unknown`](crate::Verdict::Unknown), it is not `exact` or `complete`, or it is an [`Error`].
/// Every method runs on the calling thread, and is an error if the puzzle's rules cannot hold as
/// they are drawn, such as a cage with an impossible sum. [`Self::diagnose`] looks into those too.
///
/// ```
/// use shudu::{Puzzle, Solver};
/// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
///
/// let (puzzle, cancelled) = (Puzzle::empty(9)?, AtomicBool::new(false));
/// let solver = Solver::new().stop_when(|| cancelled.load(Relaxed));
/// let count = std::thread::scope(|scope| {
///     let counting = scope.spawn(|| solver.count(&puzzle, u64::MAX));
///     cancelled.store(true, Relaxed);
///     counting.join().unwrap()
/// })?;
/// assert!(!count.exact);
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Solver<'a> {
    timeout: Option<Duration>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync + 'a>>,
    techniques: TechniqueOptions,
}

impl<'a> Solver<'a> {
    /// The most parts that [`Self::split`] makes.
    pub const MOST_PARTS: u32 = super::MOST_PARTS;

    /// A solver with no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up on each call soon after this long.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Gives up soon after `stop` returns true. A search asks it about every millisecond.
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'a) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// Whether steps may count on the puzzle having one solution. By default they may.
    pub fn uniqueness(self, is_allowed: bool) -> Self {
        Self { techniques: TechniqueOptions { uniqueness: Some(is_allowed) }, ..self }
    }

    /// A function that tells whether a call that starts now should stop.
    pub(super) fn deadline(&self) -> impl Fn() -> bool + Send + Sync + use<'a> {
        let end = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let stop = self.stop.clone();
        move || end.is_some_and(|end| Instant::now() >= end) || stop.as_ref().is_some_and(|it| it())
    }

    pub(super) fn run<T>(
        &self,
        request: impl FnOnce(&mut Budget) -> Result<T, Message>,
    ) -> Result<T, Error> {
        Ok(request(&mut Budget::until(&self.deadline()))?)
    }

    fn position(&self, puzzle: &Puzzle) -> StepRequest<'static> {
        let mut request = StepRequest::of(&puzzle.reading, self.techniques);
        request.work.removed = puzzle.removed.clone();
        request
    }

    /// As [`Puzzle::solve`].
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solved, Error> {
        self.run(|budget| super::solve(puzzle.core(), budget))
    }

    /// As [`Puzzle::solutions`]. The timeout is for the whole list.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions<'a> {
        Solutions::new(puzzle.core(), Box::new(self.deadline()))
    }

    /// As [`Puzzle::count`].
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, Error> {
        self.count_with_progress(puzzle, limit, |_| ())
    }

    /// Counts, and now and then tells `progress` how many solutions have been found.
    pub fn count_with_progress(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        progress: impl Fn(u64),
    ) -> Result<Count, Error> {
        let (so_far, expired) = (Cell::new(0), self.deadline());
        let should_stop = || {
            progress(so_far.get());
            expired()
        };
        let budget = &mut Budget::until(&should_stop).counting_in(&so_far);
        Ok(super::count_up_to(puzzle.core(), limit, budget)?)
    }

    /// As [`Puzzle::candidates`].
    pub fn candidates(&self, puzzle: &Puzzle) -> Result<Candidates, Error> {
        self.run(|budget| super::candidates(puzzle.core(), budget))
    }

    /// As [`Puzzle::diagnose`].
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Diagnosis, Error> {
        self.run(|budget| super::diagnose(puzzle.core(), budget))
    }

    /// As [`Puzzle::hint`].
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Advice, Error> {
        self.run(|budget| super::written_hint(puzzle.core(), &self.position(puzzle), budget))
    }

    /// Every step that applies in the player's position, by technique and easiest first.
    pub fn steps(&self, puzzle: &Puzzle) -> Result<Advice, Error> {
        self.run(|budget| super::written_steps(puzzle.core(), &self.position(puzzle), budget))
    }

    /// As [`Puzzle::explain`].
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Error> {
        let request = StepRequest { techniques: self.techniques, ..StepRequest::default() };
        self.run(|budget| super::explain(puzzle.core(), &request, budget))
    }

    /// As [`Puzzle::rate`].
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rated, Error> {
        self.run(|budget| super::rate(puzzle.core(), budget))
    }

    /// As [`Puzzle::convert`]. Finding out whether pencil marks can be left out takes a search.
    pub fn convert(&self, puzzle: &Puzzle, format: Format) -> Result<String, Error> {
        let options = ConvertOptions { to: Some(format.to_string()) };
        self.run(|budget| super::convert_reading(&puzzle.reading, &options, budget))
    }

    /// Cuts a puzzle into about so many parts, which other threads or machines can search.
    ///
    /// ```
    /// use shudu::{Puzzle, Solver};
    ///
    /// let mut total = 0;
    /// for part in Solver::new().split(&Puzzle::empty(4)?, 8)?.parts {
    ///     total += part.count(u64::MAX)?.count;
    /// }
    /// assert_eq!(total, 288);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn split(&self, puzzle: &Puzzle, parts: u32) -> Result<Split, Error> {
        self.run(|budget| super::split(puzzle.core(), &SplitOptions { parts: Some(parts) }, budget))
    }

    /// Runs a plain backtracker to its first solution, to measure its work. The seed is for
    /// [`Order::Random`]. With no limit on placements and no timeout, it stops at 100,000,000.
    pub fn search(
        &self,
        puzzle: &Puzzle,
        order: Order,
        seed: u32,
        limit: Option<u64>,
    ) -> Result<Searched, Error> {
        let options = SearchOptions {
            order: Some(order.to_string()),
            seed: Some(seed),
            limit: limit.map(|limit| limit as f64),
            timeout: self.timeout.map(|timeout| timeout.as_secs_f64()),
        };
        self.run(|budget| super::search(puzzle.core(), &options, budget))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Solver").field("timeout", &self.timeout).finish_non_exhaustive()
    }
}

/// Answering a puzzle, however long that takes. A [`Solver`] can be stopped, and says which
/// errors there are.
impl Puzzle {
    /// Solves it, and checks for a second solution.
    ///
    /// ```
    /// let puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
    /// let solution = puzzle.solve()?.unique().expect("a proper puzzle");
    /// assert_eq!(solution.to_string(), "1243342143122134");
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Solved, Error> {
        Solver::new().solve(self)
    }

    /// Its solutions, found as they are asked for.
    ///
    /// ```
    /// for solution in shudu::Puzzle::empty(9)?.solutions().take(3) {
    ///     println!("{}", solution?);
    /// }
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn solutions(&self) -> Solutions<'static> {
        Solver::new().solutions(self)
    }

    /// Counts its solutions, up to `limit`.
    ///
    /// ```
    /// let empty = shudu::Puzzle::empty(4)?;
    /// assert_eq!(empty.count(u64::MAX)?.count, 288);
    /// assert_eq!(empty.count(10)?.to_string(), "10+");
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn count(&self, limit: u64) -> Result<Count, Error> {
        Solver::new().count(self, limit)
    }

    /// The digits that each cell holds in some solution, however many solutions there are.
    pub fn candidates(&self) -> Result<Candidates, Error> {
        Solver::new().candidates(self)
    }

    /// Finds the slip in a puzzle with no solution, or the open cells of one with several.
    pub fn diagnose(&self) -> Result<Diagnosis, Error> {
        Solver::new().diagnose(self)
    }

    /// A short way from the player's position to the next digit, or the mistakes in it.
    pub fn hint(&self) -> Result<Advice, Error> {
        Solver::new().hint(self)
    }

    /// Solves it from its givens as a person would, step by step.
    ///
    /// ```
    /// let puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
    /// let placed: usize = puzzle.explain()?.steps.iter().map(|step| step.place.len()).sum();
    /// assert_eq!(placed, 12);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Explanation, Error> {
        Solver::new().explain(self)
    }

    /// Rates it by the hardest step that it needs.
    ///
    /// ```
    /// let puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
    /// assert_eq!(puzzle.rate()?.level, Some(shudu::Level::Easy));
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn rate(&self) -> Result<Rated, Error> {
        Solver::new().rate(self)
    }

    /// Writes it in a format. It is an error if that would lose a rule or a doubt.
    ///
    /// ```
    /// let puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
    /// assert_eq!(puzzle.convert(shudu::Format::Csv)?, "1,,,\n,,2,\n,3,,\n,,,4");
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn convert(&self, format: Format) -> Result<String, Error> {
        Solver::new().convert(self, format)
    }

    /// Draws it as an SVG picture, with the player's digits and marks.
    pub fn to_svg(&self) -> String {
        super::convert::position_svg(&self.reading)
    }
}
