//! The step that a diagram names, with the position that it applies in.

use super::position::{Position, StepRequest, candidate_masks};
use crate::explain::{Candidate, DrawnStep, Step, Technique};
use crate::grid::{ByCell, Cell, Digit};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use serde::{Deserialize, Serialize};

crate::message::codes! {
    /// Messages about diagrams, in `write.json`.
    DiagramCode { DiagramUnknownStep, DiagramNotHere, DiagramNowhere }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct DiagramOptions {
    /// `next`, or a technique. After a colon may come a cell that the step changes, with or
    /// without its digit: `x-wing`, `x-wing:r3c4` or `x-wing:7r3c4`. After one more may come the
    /// figure from a step's `address`, which tells it from others with that effect.
    pub step: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Diagram {
    /// The givens and all other digits, before the step.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub digits: Vec<Digit>,
    /// Each cell's candidates before the step, as bit masks.
    pub candidates: Vec<u32>,
    pub step: DrawnStep,
}

/// Full pencil marks fix the position. Without them, the puzzle is solved until the step applies.
pub fn diagram(
    puzzle: &Puzzle,
    request: &StepRequest,
    options: &DiagramOptions,
    budget: &mut Budget,
) -> Result<Diagram, Message> {
    let name = options.step.as_deref().unwrap_or("next");
    let about = |code: DiagramCode| code.message().text("name", name);
    let wish = Wish::parse(name, puzzle).ok_or_else(|| about(DiagramCode::DiagramUnknownStep))?;
    let target = wish.cell.zip(wish.digit).map(|(cell, digit)| Candidate { cell, digit });
    let search = |position: Position, budget: &mut Budget| {
        let Position { mut reasoner, struck, has_full_marks, .. } = position;
        for (cell, struck) in struck.by_cell().filter(|_| has_full_marks) {
            struck.iter().for_each(|digit| reasoner.board.remove(Candidate { cell, digit }));
        }
        loop {
            let mut steps = match wish.technique {
                Some(technique) => reasoner.instances(technique, target, budget)?,
                None => reasoner.next_lesson(budget)?.into_iter().collect(),
            };
            steps.retain(|step| wish.is_met_by(step));
            if let Some(target) = target.filter(|_| has_full_marks && steps.is_empty()) {
                steps = reasoner.clue_steps_at(target, budget)?;
            }
            let board = &reasoner.board;
            let very = steps.iter().find(|step| Some(step.fingerprint(board)) == wish.fingerprint);
            if let Some(step) = very.or(steps.first()) {
                let (digits, candidates) = (board.digits().to_vec(), candidate_masks(board));
                return Ok(Ok(Diagram { digits, candidates, step: DrawnStep::new(step, board) }));
            }
            if has_full_marks {
                return Ok(Err(about(DiagramCode::DiagramNotHere)));
            }
            match reasoner.next_lesson(budget)? {
                Some(step) => reasoner.board.apply(&step),
                None => return Ok(Err(about(DiagramCode::DiagramNowhere))),
            }
        }
    };
    request.reason(puzzle, budget, search)?.map_err(|remark| remark.message)?
}

/// What a step must be. Each part that is left out may be anything.
struct Wish {
    technique: Option<Technique>,
    cell: Option<Cell>,
    digit: Option<Digit>,
    fingerprint: Option<u32>,
}

impl Wish {
    fn parse(name: &str, puzzle: &Puzzle) -> Option<Self> {
        let (id, target) = name.split_once(':').unwrap_or((name, ""));
        let (target, figure) = target.split_once(':').unwrap_or((target, ""));
        let id = id.trim().to_ascii_lowercase().replace(' ', "-");
        let (digit, cell) = target.trim().split_at(target.trim().find('r').unwrap_or(0));
        Some(Self {
            technique: if id == "next" { None } else { Some(Technique::with_id(&id)?) },
            cell: if cell.is_empty() { None } else { Some(puzzle.grid().parse(cell)?) },
            digit: if digit.is_empty() { None } else { Some(digit.parse().ok()?) },
            fingerprint: if figure.is_empty() {
                None
            } else {
                Some(u32::from_str_radix(figure.trim(), 16).ok()?)
            },
        })
    }

    fn is_met_by(&self, step: &Step) -> bool {
        step.place.iter().chain(&step.remove).any(|change| {
            self.cell.is_none_or(|cell| cell == change.cell)
                && self.digit.is_none_or(|digit| digit == change.digit)
        })
    }
}
