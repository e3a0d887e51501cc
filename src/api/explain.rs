//! A puzzle solved step by step: for the page's walkthrough, and for `explain`.

use super::VerdictName;
use super::position::{HintKind, Position, StepRequest, candidate_masks};
use super::written_step::WrittenSteps;
use crate::Explanation;
use crate::explain::{Board, DrawnStep, Ending, ExplainCode, Guide, Step};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Walkthrough {
    /// `unknown` if the time ran out. The steps up to then are kept.
    pub verdict: VerdictName,
    pub solved: bool,
    /// Each cell's candidates before any of the steps, as bit masks. Empty if there are no steps.
    pub candidates: Vec<u32>,
    pub steps: Vec<DrawnStep>,
    /// How it ended, or what is wrong with the player's work.
    pub message: Message,
}

pub fn walkthrough(
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
) -> Result<Walkthrough, Message> {
    let (mut steps, mut candidates) = (Vec::new(), Vec::new());
    let (verdict, solved, message) = walk(puzzle, request, budget, &mut |board, step| {
        if steps.is_empty() {
            candidates = candidate_masks(board);
        }
        steps.push(DrawnStep::new(step, board));
    })?;
    Ok(Walkthrough { verdict, solved, candidates, steps, message })
}

pub fn explain(
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
) -> Result<Explanation, Message> {
    let mut written = WrittenSteps::default();
    let (verdict, solved, message) = walk(puzzle, request, budget, &mut |board, step| {
        written.add(step, board, puzzle);
    })?;
    Ok(Explanation {
        verdict,
        solved,
        steps: written.steps,
        candidates: written.candidates,
        summary: message.worded(puzzle.symbols),
        unread: puzzle.doubts(),
    })
}

/// The verdict, whether the grid was filled, and the sentence that says so.
fn walk(
    puzzle: &Puzzle,
    request: &StepRequest,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&Board, &Step),
) -> Result<(VerdictName, bool, Message), Message> {
    let mut count = 0;
    let ended = request.reason(puzzle, budget, |position, budget| {
        let Position { verdict, givens, reasoner, struck, .. } = position;
        let ending = Guide::new(reasoner, &struck).walk(givens, budget, &mut |board, step| {
            visit(board, step);
            count += 1;
            request.tell(count);
        });
        Ok((verdict, ending))
    })?;
    let (verdict, ending) = match ended {
        Ok(ended) => ended,
        Err(remark) => match remark.kind {
            HintKind::Finished => (remark.verdict, Ending::Solved),
            HintKind::Unknown => (remark.verdict, Ending::OutOfBudget),
            _ => return Ok((remark.verdict, false, remark.message)),
        },
    };
    let (verdict, code) = match (verdict, ending) {
        (_, Ending::OutOfBudget) => (VerdictName::Unknown, ExplainCode::WalkOutOfTime),
        (_, Ending::Solved) => (verdict, ExplainCode::WalkSolved),
        (VerdictName::Unique, Ending::Stuck) => (verdict, ExplainCode::WalkStuck),
        (_, Ending::Stuck) => (verdict, ExplainCode::WalkSeveral),
    };
    let mut message = code.message().number("count", count);
    if code == ExplainCode::WalkSeveral {
        message = puzzle.hedged(message, verdict.as_read());
    }
    Ok((verdict, ending == Ending::Solved, message))
}
