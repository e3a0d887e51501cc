//! A puzzle's rating, from a walk through it.

use super::VerdictName;
use crate::explain::{Board, Ending, ExplainCode, Geometry, Level, Rating, Reasoner, Step, Walk};
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget};
use serde::Serialize;

/// Only a puzzle with one solution has a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Grade {
    /// `unknown` if the time ran out, even after the solutions were counted.
    pub verdict: VerdictName,
    /// Missing, though the level is diabolical, when the techniques do not finish the puzzle.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub rating: Option<Rating>,
    pub level: Option<Level>,
    /// The name of the hardest step's technique.
    pub technique: Option<Message>,
    pub estimate: bool,
    /// All of the above as a sentence, or why there is no rating.
    pub message: Message,
}

/// The scale is defined for classic 9x9 puzzles only.
pub fn is_estimate(puzzle: &Puzzle) -> bool {
    !puzzle.rules.is_classic_9x9()
}

pub fn grade(puzzle: &Puzzle, budget: &mut Budget) -> Result<Grade, Message> {
    Ok(Grade::new(puzzle, &Outcome::of(puzzle, false, budget, &mut |_, _| {})?))
}

impl Grade {
    pub(super) fn new(puzzle: &Puzzle, &Outcome { verdict, walk }: &Outcome) -> Self {
        let estimate = is_estimate(puzzle);
        let unrated = |code: ExplainCode| {
            let message = code.message();
            Self { verdict, rating: None, level: None, technique: None, estimate, message }
        };
        let walk = match (verdict, walk) {
            (VerdictName::Unique, Some(walk)) => walk,
            (VerdictName::Multiple, _) => return unrated(ExplainCode::GradeSeveral),
            (VerdictName::Unknown, _) => return unrated(ExplainCode::GradeOutOfTime),
            _ => return unrated(ExplainCode::HintUnsolvable),
        };
        if walk.ending == Ending::Stuck {
            return Self { level: Some(Level::Diabolical), ..unrated(ExplainCode::GradeBeyond) };
        }
        let (rating, level) = (walk.rating(), walk.rating().level());
        let technique = walk.hardest.map(|(_, technique)| technique.message());
        let message = technique.clone().map_or(ExplainCode::GradeFull.message(), |technique| {
            let code = if estimate { ExplainCode::GradeEstimated } else { ExplainCode::GradeRated };
            let message = code.message().nested("level", level.name());
            message.text("rating", &rating.text()).nested("technique", technique)
        });
        Self { verdict, rating: Some(rating), level: Some(level), technique, estimate, message }
    }
}

/// A puzzle's verdict, and how far logic gets from its givens.
pub(super) struct Outcome {
    pub verdict: VerdictName,
    pub walk: Option<Walk>,
}

impl Outcome {
    /// Walks through a puzzle with one solution, and on request through one with several.
    pub fn of(
        puzzle: &Puzzle,
        even_if_several: bool,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Board, &Step),
    ) -> Result<Self, Message> {
        let layout = Layout::compile(&puzzle.rules)?;
        let verdict = VerdictName::from(&solve::verdict(&layout, puzzle, budget));
        let is_unique = verdict == VerdictName::Unique;
        if !(is_unique || (even_if_several && verdict == VerdictName::Multiple)) {
            return Ok(Self { verdict, walk: None });
        }
        let geometry = Geometry::new(&layout);
        let board = Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates());
        let walk = Reasoner::new(board, is_unique).walk(budget, visit);
        let verdict =
            if walk.ending == Ending::OutOfBudget { VerdictName::Unknown } else { verdict };
        Ok(Self { verdict, walk: Some(walk) })
    }
}
