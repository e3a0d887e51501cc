//! The way to the next digit, and every step that applies, from the player's own position.

use super::VerdictName;
use super::position::{HintKind, Position, Remark, StepRequest, candidate_masks};
use super::written_step::WrittenSteps;
use crate::Advice;
use crate::explain::{Board, Candidate, DrawnStep, ExplainCode, Guide, LONGEST_CHAIN, Step};
use crate::grid::{ByCell, Cell};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, OutOfBudget};
use serde::Serialize;

/// Steps for the board to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hint {
    pub kind: HintKind,
    pub message: Message,
    /// The wrong cells, or a blank that is worth revealing.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    /// Each cell's candidates before any of the steps, as bit masks. Empty if there are no steps.
    pub candidates: Vec<u32>,
    pub steps: Vec<DrawnStep>,
}

/// [`written_hint`] or [`written_steps`].
pub type Ask = fn(&Puzzle, &StepRequest, &mut Budget) -> Result<Advice, Message>;

/// Finds steps, shows each to `visit` with its board, and says what they come to.
type Finder = fn(
    Position,
    &StepRequest,
    &mut Budget,
    &mut dyn FnMut(&Board, &Step),
) -> Result<Remark, OutOfBudget>;

/// The shortest way to a digit, which only the last step places, or the first part of a long one.
pub fn hint(puzzle: &Puzzle, request: &StepRequest, budget: &mut Budget) -> Result<Hint, Message> {
    drawn(route, puzzle, request, budget)
}

pub fn written_hint(
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
) -> Result<Advice, Message> {
    written(route, puzzle, request, budget)
}

/// Every step that applies, grouped by technique and easiest first.
pub fn steps(puzzle: &Puzzle, request: &StepRequest, budget: &mut Budget) -> Result<Hint, Message> {
    drawn(every_step, puzzle, request, budget)
}

pub fn written_steps(
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
) -> Result<Advice, Message> {
    written(every_step, puzzle, request, budget)
}

fn drawn(
    find: Finder,
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
) -> Result<Hint, Message> {
    let (mut steps, mut candidates) = (Vec::new(), Vec::new());
    let mut visit = |board: &Board, step: &Step| {
        if steps.is_empty() {
            candidates = candidate_masks(board);
        }
        steps.push(DrawnStep::new(step, board));
    };
    let remark = remark_of(find, puzzle, request, budget, &mut visit)?;
    Ok(Hint { kind: remark.kind, message: remark.message, cells: remark.cells, candidates, steps })
}

fn written(
    find: Finder,
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
) -> Result<Advice, Message> {
    let mut written = WrittenSteps::default();
    let mut visit = |board: &Board, step: &Step| written.add(step, board, puzzle);
    let remark = remark_of(find, puzzle, request, budget, &mut visit)?;
    let wrong =
        remark.cells.iter().filter(|_| !matches!(remark.kind, HintKind::Stuck | HintKind::Doubt));
    Ok(Advice {
        verdict: remark.verdict,
        mistakes: wrong.map(|&cell| puzzle.grid().name(cell)).collect(),
        steps: written.steps,
        candidates: written.candidates,
        summary: remark.message.worded(puzzle.symbols),
        unread: puzzle.doubts(),
    })
}

fn remark_of(
    find: Finder,
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&Board, &Step),
) -> Result<Remark, Message> {
    let (Ok(mut remark) | Err(mut remark)) =
        request
            .reason(puzzle, budget, |position, budget| find(position, request, budget, visit))?;
    if remark.kind == HintKind::Stuck && remark.verdict != VerdictName::Unique {
        remark.message = puzzle.hedged(remark.message, remark.verdict.as_read());
    }
    Ok(remark)
}

fn route(
    Position { verdict, givens, reasoner, struck, .. }: Position,
    request: &StepRequest,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&Board, &Step),
) -> Result<Remark, OutOfBudget> {
    let mut route =
        Guide::new(reasoner, &struck).route(givens, &|steps| request.tell(steps), budget)?;
    if route.steps.is_empty() {
        return Ok(stuck(verdict, &route.start));
    }
    for step in &route.steps {
        visit(&route.start, step);
        route.start.apply(step);
    }
    let is_whole = route.steps.iter().any(|step| !step.place.is_empty());
    let code = if is_whole { ExplainCode::HintRoute } else { ExplainCode::HintProgress };
    let message = code.message().number("count", route.steps.len());
    Ok(Remark { verdict, kind: HintKind::Step, message, cells: Vec::new() })
}

/// Whoever asks for every step means their own candidates, so full marks are taken as they are.
fn every_step(
    Position { verdict, mut reasoner, struck, has_full_marks, .. }: Position,
    _: &StepRequest,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&Board, &Step),
) -> Result<Remark, OutOfBudget> {
    for (cell, struck) in struck.by_cell().filter(|_| has_full_marks) {
        struck.iter().for_each(|digit| reasoner.board.remove(Candidate { cell, digit }));
    }
    let steps = reasoner.every_step(budget)?;
    if steps.is_empty() {
        return Ok(stuck(verdict, &reasoner.board));
    }
    steps.iter().for_each(|step| visit(&reasoner.board, step));
    let message = ExplainCode::StepsFound.message().number("count", steps.len());
    let message = message.number("links", LONGEST_CHAIN);
    Ok(Remark { verdict, kind: HintKind::Step, message, cells: Vec::new() })
}

/// Offers the blank with the most candidates, whose digit tells the player the most.
fn stuck(verdict: VerdictName, board: &Board) -> Remark {
    let code = match verdict {
        VerdictName::Unique => ExplainCode::HintStuck,
        _ => ExplainCode::HintStuckSeveral,
    };
    let widest = board.digits().cells().max_by_key(|&cell| board.candidates(cell).len());
    Remark { cells: widest.into_iter().collect(), ..Remark::new(verdict, HintKind::Stuck, code) }
}
