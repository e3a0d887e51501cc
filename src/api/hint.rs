//! The next step from the player's own position.

use super::{Work, bad_option};
use crate::diagnose::{Attempt, Mistakes};
use crate::explain::{self, Board, Candidate, ExplainCode, Geometry, Link, Mark, Rating, Reasoner};
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, OutOfBudget, Verdict};
use serde::Serialize;

/// A hint names at most this many cells in its conclusion, so that it fits a phone's screen.
const MOST_NAMED_CELLS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hint {
    pub kind: HintKind,
    pub message: Message,
    /// The step's area, the wrong cells, or a blank that is worth revealing.
    pub cells: Vec<usize>,
    pub step: Option<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HintKind {
    Step,
    Mistake,
    Stuck,
    Finished,
    Unsolvable,
    /// Out of time.
    Unknown,
}

/// A step as the board draws it. Cells are indexes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Step {
    pub technique: String,
    pub name: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub rating: Rating,
    /// Where to look, giving little away.
    pub look: Message,
    /// The reasoning and its conclusion.
    pub why: Message,
    /// The cells that `look` points to.
    pub area: Vec<usize>,
    /// The pattern's cells.
    pub cells: Vec<usize>,
    /// The filled cells whose digits rule out the other work.
    pub blockers: Vec<usize>,
    /// The candidates in the reasoning, other than those placed or removed.
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Step {
    /// Describes a step on the board that it was found on.
    pub fn new(step: &explain::Step, board: &Board) -> Self {
        let blockers = step.blockers(board);
        let code = match blockers.needs_removals {
            true => ExplainCode::StepWhyAfterRemovals,
            false => ExplainCode::StepWhy,
        };
        let why = code.message().nested("reason", step.reason.clone());
        let mut marks = step.marks.clone();
        marks.retain(|&Mark { cell, digit, .. }| {
            !step.place.iter().chain(&step.remove).any(|&done| done == Candidate { cell, digit })
        });
        Self {
            technique: step.technique.id(),
            name: step.technique.message(),
            rating: step.rating,
            look: step.look.clone(),
            why: why.nested("conclusion", step.conclusion(board, MOST_NAMED_CELLS)),
            area: step.area.clone(),
            cells: step.cells(),
            blockers: blockers.cells,
            marks,
            links: step.links.clone(),
            place: step.place.clone(),
            remove: step.remove.clone(),
        }
    }
}

impl Hint {
    fn plain(kind: HintKind, code: ExplainCode) -> Self {
        Self { kind, message: code.message(), cells: Vec::new(), step: None }
    }
}

pub fn hint(puzzle: &Puzzle, work: &Work, budget: &mut Budget) -> Result<Hint, Message> {
    let layout = Layout::compile(&puzzle.rules)?;
    let digits = work.position(puzzle)?;
    let removed = work.removed.clone().unwrap_or_else(|| vec![0; digits.len()]);
    if removed.len() != digits.len() {
        return Err(bad_option("removed"));
    }
    let solution = match solve::verdict(&layout, puzzle, budget) {
        Verdict::Unique(solution) => Some(solution),
        Verdict::Multiple(_) => None,
        Verdict::Unknown => return Ok(Hint::plain(HintKind::Unknown, ExplainCode::HintOutOfTime)),
        _ => return Ok(Hint::plain(HintKind::Unsolvable, ExplainCode::HintUnsolvable)),
    };
    let attempt = Attempt { layout: &layout, puzzle, digits, solution };
    let hint = advise(&attempt, &removed, budget);
    Ok(hint.unwrap_or_else(|_| Hint::plain(HintKind::Unknown, ExplainCode::HintOutOfTime)))
}

fn advise(attempt: &Attempt, removed: &[u32], budget: &mut Budget) -> Result<Hint, OutOfBudget> {
    if let Some(mistakes) = attempt.mistakes(budget)? {
        return Ok(point_out(mistakes, attempt.layout.size()));
    }
    if !attempt.digits.contains(&0) {
        return Ok(Hint::plain(HintKind::Finished, ExplainCode::HintFinished));
    }
    let allowed = attempt.candidates(removed, budget)?;
    let geometry = Geometry::new(attempt.layout);
    let board = Board::new(&geometry, &attempt.digits, &allowed);
    let mut reasoner = Reasoner::new(board, attempt.solution.is_some());
    let Some(step) = reasoner.next_step(budget)? else {
        return Ok(stuck(attempt, &reasoner.board));
    };
    let step = Step::new(&step, &reasoner.board);
    let (message, cells) = (step.look.clone(), step.area.clone());
    Ok(Hint { kind: HintKind::Step, message, cells, step: Some(step) })
}

fn point_out(mistakes: Mistakes, size: usize) -> Hint {
    let (code, cells) = match mistakes {
        Mistakes::Each(cells) => (ExplainCode::HintMistake, cells),
        Mistakes::Together(cells) => (ExplainCode::HintMistakesTogether, cells),
    };
    let message = match cells.len() > MOST_NAMED_CELLS && code == ExplainCode::HintMistake {
        true => ExplainCode::HintManyMistakes.message().number("count", cells.len()),
        false => code.message().cells("cells", &cells, size),
    };
    Hint { kind: HintKind::Mistake, message, cells, step: None }
}

/// Offers the blank with the most candidates, whose digit tells the player the most.
fn stuck(attempt: &Attempt, board: &Board) -> Hint {
    let code = match attempt.solution {
        Some(_) => ExplainCode::HintStuck,
        None => ExplainCode::HintStuckSeveral,
    };
    let widest = (0..attempt.digits.len()).max_by_key(|&cell| board.candidates(cell).len());
    Hint { cells: widest.into_iter().collect(), ..Hint::plain(HintKind::Stuck, code) }
}
