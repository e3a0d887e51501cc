//! Counting, rating, explaining and making puzzles.

use super::{Error, Puzzle};
use crate::api::{self, GenerateOptions, Recipe, StepRequest};
use crate::generate::GenerateCode;
use crate::solve::{self, Budget, Goal};

/// How hard a puzzle with one solution is.
///
/// ```
/// let puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
/// let rating: shudu::Rating = puzzle.rate().expect("it has one solution");
/// assert_eq!(rating.level, "easy");
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// `easy`, `medium`, `hard` or `diabolical`.
    pub level: &'static str,
    /// On Sudoku Explainer's scale. Missing where the techniques do not finish the puzzle.
    pub value: Option<f64>,
    /// The hardest step's technique, as the command names it.
    pub technique: Option<String>,
}

/// One step of solving as a person would. A cell is named like `r1c2`.
///
/// ```
/// let puzzle: shudu::Puzzle = "1243 3421 4312 213.".parse()?;
/// let step: &shudu::Step = &puzzle.explain()[0];
/// assert_eq!(step.place, [("r4c4".to_owned(), 4)]);
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    pub technique: String,
    /// The reasoning, in English.
    pub text: String,
    /// The digits that it places.
    pub place: Vec<(String, u8)>,
    /// The candidates that it rules out.
    pub remove: Vec<(String, u8)>,
}

impl Puzzle {
    /// The number of solutions, or `limit` if there are that many or more.
    ///
    /// ```
    /// let empty: shudu::Puzzle = ".".repeat(16).parse()?;
    /// assert_eq!(empty.count(u64::MAX), 288);
    /// assert_eq!(empty.count(10), 10);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn count(&self, limit: u64) -> u64 {
        let (candidates, goal) = (self.puzzle.starting_candidates(), Goal::count(limit.max(1)));
        solve::search(&self.layout, &candidates, goal, &mut Budget::unlimited()).count.min(limit)
    }

    /// The rating of its hardest step, if it has exactly one solution.
    ///
    /// ```
    /// let open: shudu::Puzzle = "1...............".parse()?;
    /// assert_eq!(open.rate(), None);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn rate(&self) -> Option<Rating> {
        let reply = api::rate(&self.puzzle, &mut Budget::unlimited()).ok()?;
        Some(Rating { level: reply.level?, value: reply.rating, technique: reply.technique })
    }

    /// The steps that solve it, as far as logic goes. A puzzle with no solution has none.
    ///
    /// ```
    /// let puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
    /// let placed: usize = puzzle.explain().iter().map(|step| step.place.len()).sum();
    /// assert_eq!(placed, 12);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn explain(&self) -> Vec<Step> {
        let named = |candidates: Vec<api::NamedCandidate>| {
            candidates.iter().map(|each| (each.cell.to_string(), each.digit.value())).collect()
        };
        let reply = api::explain(&self.puzzle, &StepRequest::default(), &mut Budget::unlimited());
        let steps = reply.into_iter().flat_map(|reply| reply.steps);
        steps
            .map(|step| Step {
                technique: step.technique,
                text: step.text,
                place: named(step.place),
                remove: named(step.remove),
            })
            .collect()
    }

    /// A new puzzle with one solution: the first that `shudu generate` makes with this size,
    /// these rules, this level and this seed.
    ///
    /// ```
    /// let puzzle = shudu::Puzzle::generate(9, "classic", "hard", 7)?;
    /// assert_eq!(puzzle.rate().map(|rating| rating.level), Some("hard"));
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn generate(size: u32, rules: &str, level: &str, seed: u32) -> Result<Self, Error> {
        let options = GenerateOptions {
            size: Some(size),
            rules: Some(rules.into()),
            level: Some(level.into()),
            seed: Some(seed),
            ..GenerateOptions::default()
        };
        let recipe = Recipe::from_options(&options).map_err(Error)?;
        let made = api::generate(&recipe, 0, &mut Budget::unlimited()).map_err(Error)?;
        Self::compile(made.ok_or_else(|| Error(GenerateCode::GenerationTimeout.message()))?.puzzle)
    }
}
