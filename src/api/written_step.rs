//! A step in words and with its cells named, for those who have no board to draw it on.

use crate::explain::{Board, Candidate, DrawnStep, ExplainCode, Step};
use crate::grid::{ByCell, Cell, Digit};
use crate::message::Arg;
use crate::puzzle::Puzzle;
use crate::{Link, Mark, ProofLine, Shape};

/// Some steps, with each cell's candidates before the first.
#[derive(Default)]
pub(super) struct WrittenSteps {
    pub steps: Vec<crate::Step>,
    pub candidates: Vec<Vec<Digit>>,
}

impl WrittenSteps {
    pub fn add(&mut self, step: &Step, board: &Board, puzzle: &Puzzle) {
        if self.steps.is_empty() {
            let digits = |cell| board.candidates(cell).iter().collect();
            self.candidates = board.digits().cells().map(digits).collect();
        }
        self.steps.push(crate::Step::new(step, board, puzzle));
    }
}

impl crate::Step {
    fn new(step: &Step, board: &Board, puzzle: &Puzzle) -> Self {
        let step = &*step.described(board);
        let DrawnStep { area, cells, blockers, marks, links, shapes, .. } =
            DrawnStep::new(step, board);
        let name = |cell: Cell| puzzle.grid().name(cell);
        let names = |cells: Vec<Cell>| cells.into_iter().map(name).collect();
        let named =
            |&Candidate { cell, digit }: &Candidate| crate::Candidate { cell: name(cell), digit };
        let text = ExplainCode::StepText
            .message()
            .nested("name", step.name())
            .nested("reason", step.reason.clone())
            .nested("conclusion", step.conclusion(board, usize::MAX));
        Self {
            technique: step.technique.kind,
            rating: step.rating.value(),
            text: text.worded(puzzle.symbols),
            place: step.place.iter().map(named).collect(),
            remove: step.remove.iter().map(named).collect(),
            proof: if step.length() > 1 { lines(step, board, puzzle) } else { Vec::new() },
            area: names(area),
            cells: names(cells),
            blockers: names(blockers),
            candidates: (marks.into_iter())
                .map(|it| Mark { cell: name(it.cell), digit: it.digit, role: it.role })
                .collect(),
            links: (links.into_iter())
                .map(|it| Link { from: named(&it.from), to: named(&it.to), strong: it.strong })
                .collect(),
            shapes: (shapes.into_iter())
                .map(|it| Shape { role: it.role, cells: names(it.cells), digits: it.digits })
                .collect(),
        }
    }
}

fn lines(step: &Step, board: &Board, puzzle: &Puzzle) -> Vec<ProofLine> {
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
        ProofLine { text: text.worded(puzzle.symbols), depth: node.depth, premises }
    };
    (0..proof.nodes.len()).map(line).collect()
}
