//! A step in words, for those who have no board to draw it on.

use crate::explain::{Board, Candidate, ExplainCode, Step};
use crate::message::Arg;
use crate::puzzle::{CellName, Digit, Puzzle};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WrittenStep {
    pub technique: String,
    pub rating: f64,
    /// The reasoning in brief, with every removal.
    pub text: String,
    pub place: Vec<NamedCandidate>,
    pub remove: Vec<NamedCandidate>,
    /// Empty where `text` says it all.
    pub proof: Vec<WrittenLine>,
}

/// One inference of a proof.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WrittenLine {
    /// It ends by naming its premises.
    pub text: String,
    /// How many suppositions hold here.
    pub depth: usize,
    /// The earlier lines that it rests on, counted from 1.
    pub premises: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NamedCandidate {
    pub cell: CellName,
    pub digit: Digit,
}

impl WrittenStep {
    pub(super) fn new(step: &Step, board: &Board, puzzle: &Puzzle) -> Self {
        let named = |&Candidate { cell, digit }: &Candidate| NamedCandidate {
            cell: puzzle.grid().name(cell),
            digit,
        };
        let text = ExplainCode::StepText
            .message()
            .nested("name", step.technique.message())
            .nested("reason", step.reason.clone())
            .nested("conclusion", step.conclusion(board, usize::MAX));
        Self {
            technique: step.technique.id(),
            rating: step.rating.value(),
            text: text.worded(puzzle.symbols),
            place: step.place.iter().map(named).collect(),
            remove: step.remove.iter().map(named).collect(),
            proof: if step.length() > 1 { lines(step, board, puzzle) } else { Vec::new() },
        }
    }
}

fn lines(step: &Step, board: &Board, puzzle: &Puzzle) -> Vec<WrittenLine> {
    let proof = step.proof();
    let line = |index: usize| {
        let (node, mut text) = (&proof.nodes[index], proof.sentence(index, board));
        let mut premises: Vec<usize> = node.rests_on.iter().map(|premise| premise + 1).collect();
        premises.sort_unstable();
        if !premises.is_empty() {
            let numbers =
                Arg::List(premises.iter().map(|&line| Arg::Number(line as u32)).collect());
            text = ExplainCode::LineRestsOn.message().nested("text", text).with("lines", numbers);
        }
        WrittenLine { text: text.worded(puzzle.symbols), depth: node.depth, premises }
    };
    (0..proof.nodes.len()).map(line).collect()
}
