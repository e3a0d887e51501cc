//! A puzzle's rating, from a walk through it.

use super::VerdictName;
use crate::explain::{Board, Ending, ExplainCode, Geometry, Level, Rating, Reasoner};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::{self, Budget};
use crate::{Grid, Rated, Technique};
use serde::Serialize;

/// A rating for the board to show. Only a puzzle with one solution has a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PuzzleRating {
    /// `unknown` if the time ran out, even after the solutions were counted.
    pub verdict: VerdictName,
    /// Missing, though the level is diabolical, when the techniques do not finish the puzzle.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub rating: Option<Rating>,
    pub level: Option<Level>,
    /// That of the hardest step.
    pub technique: Option<Technique>,
    /// Whether the puzzle is other than classic 9x9, for which the scale was made.
    pub estimate: bool,
    /// All of the above as a sentence, or why there is no rating.
    pub message: Message,
}

pub fn is_estimate(puzzle: &Puzzle) -> bool {
    !puzzle.rules.is_classic_9x9()
}

pub fn rating(puzzle: &Puzzle, budget: &mut Budget) -> Result<PuzzleRating, Message> {
    let (layout, estimate) = (puzzle.layout()?, is_estimate(puzzle));
    let verdict = VerdictName::from(&solve::verdict(&layout, puzzle, budget));
    let unrated = |verdict: VerdictName, level, code: ExplainCode| {
        Ok(PuzzleRating {
            verdict,
            rating: None,
            level,
            technique: None,
            estimate,
            message: match verdict {
                VerdictName::Unique | VerdictName::Unknown => code.message(),
                _ => puzzle.hedged(code.message(), verdict.as_read()),
            },
        })
    };
    match verdict {
        VerdictName::Unique => {}
        VerdictName::Multiple => return unrated(verdict, None, ExplainCode::RatedSeveral),
        VerdictName::Unknown => return unrated(verdict, None, ExplainCode::RatedOutOfTime),
        _ => return unrated(verdict, None, ExplainCode::HintUnsolvable),
    }
    let geometry = Geometry::new(&layout);
    let board = Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates());
    let walk = Reasoner::new(board, true).walk(budget, &mut |_, _| {});
    match walk.ending {
        Ending::Solved => {}
        Ending::Stuck => {
            return unrated(verdict, Some(Level::Diabolical), ExplainCode::RatedBeyond);
        }
        Ending::OutOfBudget => {
            return unrated(VerdictName::Unknown, None, ExplainCode::RatedOutOfTime);
        }
    }
    let (rating, level) = (walk.rating(), walk.rating().level());
    let hardest = walk.hardest.map(|(_, technique)| technique);
    let message = hardest.map_or(ExplainCode::RatedFull.message(), |technique| {
        let code = if estimate { ExplainCode::RatedRoughly } else { ExplainCode::RatedExactly };
        let message = code.message().nested("level", level.name());
        message.text("rating", &rating.text()).nested("technique", technique.message())
    });
    let technique = hardest.map(|technique| technique.kind);
    Ok(PuzzleRating {
        verdict,
        rating: Some(rating),
        level: Some(level),
        technique,
        estimate,
        message,
    })
}

pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rated, Message> {
    let PuzzleRating { verdict, rating, level, technique, estimate, message } =
        self::rating(puzzle, budget)?;
    Ok(Rated {
        verdict,
        rating: rating.map(Rating::value),
        level,
        technique,
        estimate,
        summary: message.worded(puzzle.symbols),
        puzzle: Grid::new(puzzle, puzzle.givens.clone()),
        unread: puzzle.doubts(),
    })
}
