//! A whole puzzle explained: for the page's walkthrough, and for `explain` and `rate`.

use super::grade::Outcome;
use super::{Grade, Step, VerdictName};
use crate::explain::{self, Board, Candidate, Ending, ExplainCode, Fact, Rating};
use crate::message::Message;
use crate::puzzle::{CellName, Digit, Puzzle, Symbols};
use crate::solve::Budget;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Walkthrough {
    /// `unknown` if the time ran out. The steps up to then are kept.
    pub verdict: VerdictName,
    pub solved: bool,
    pub steps: Vec<Step>,
    /// How it ended.
    pub message: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExplainReply {
    /// `unknown` if the time ran out. The steps up to then are kept.
    pub verdict: VerdictName,
    pub solved: bool,
    pub steps: Vec<ExplainedStep>,
    /// How it ended, in English.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExplainedStep {
    pub technique: String,
    pub rating: f64,
    pub text: String,
    pub place: Vec<NamedCandidate>,
    pub remove: Vec<NamedCandidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NamedCandidate {
    pub cell: CellName,
    pub digit: Digit,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RateReply {
    /// `unknown` if the time ran out.
    pub verdict: VerdictName,
    /// Missing unless there is one solution and the techniques reach it.
    pub rating: Option<f64>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Level | null"))]
    pub level: Option<&'static str>,
    pub technique: Option<String>,
    /// Whether the puzzle is other than classic 9x9, for which the scale was made.
    pub estimate: bool,
    /// The rating, or why there is none, in English.
    pub summary: String,
}

pub fn walkthrough(puzzle: &Puzzle, budget: &mut Budget) -> Result<Walkthrough, Message> {
    let mut steps = Vec::new();
    let outcome =
        Outcome::of(puzzle, true, budget, &mut |board, step| steps.push(Step::new(step, board)))?;
    let message = outcome.summary(steps.len());
    Ok(Walkthrough { verdict: outcome.verdict, solved: outcome.is_solved(), steps, message })
}

pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Result<ExplainReply, Message> {
    let mut steps = Vec::new();
    let outcome = Outcome::of(puzzle, true, budget, &mut |board, step| {
        steps.push(ExplainedStep::new(step, board, puzzle.symbols));
    })?;
    let summary = outcome.summary(steps.len()).english(puzzle.symbols);
    Ok(ExplainReply { verdict: outcome.verdict, solved: outcome.is_solved(), steps, summary })
}

pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<RateReply, Message> {
    let outcome = Outcome::of(puzzle, false, budget, &mut |_, _| {})?;
    let grade = Grade::new(puzzle, &outcome);
    let hardest = outcome.walk.filter(|_| outcome.is_solved()).and_then(|walk| walk.hardest);
    Ok(RateReply {
        verdict: grade.verdict,
        rating: grade.rating.map(Rating::value),
        level: grade.level.map(Into::into),
        technique: hardest.map(|(_, technique)| technique.id()),
        estimate: grade.estimate,
        summary: grade.message.english(puzzle.symbols),
    })
}

impl Outcome {
    fn is_solved(&self) -> bool {
        self.walk.is_some_and(|walk| walk.ending == Ending::Solved)
    }

    fn summary(&self, steps: usize) -> Message {
        let code = match self.verdict {
            VerdictName::Unique if self.is_solved() => ExplainCode::WalkSolved,
            VerdictName::Unique => ExplainCode::WalkStuck,
            VerdictName::Multiple => ExplainCode::WalkSeveral,
            VerdictName::Unknown => ExplainCode::WalkOutOfTime,
            VerdictName::None | VerdictName::Conflict => ExplainCode::HintUnsolvable,
        };
        code.message().number("count", steps)
    }
}

impl ExplainedStep {
    /// With no board to draw on, the text lists every removal and writes the chains out.
    fn new(step: &explain::Step, board: &Board, symbols: Symbols) -> Self {
        let named = |&Candidate { cell, digit }: &Candidate| NamedCandidate {
            cell: CellName::of(cell, board.size()),
            digit,
        };
        let fact = |fact: &Fact| {
            let NamedCandidate { cell, digit } = named(&fact.candidate());
            format!("{cell}{}{}", if fact.is_on() { '=' } else { '≠' }, symbols.show(digit))
        };
        let branch = |facts: &Vec<Fact>| facts.iter().map(fact).collect::<Vec<_>>().join(" → ");
        let chains: Vec<String> = step.branches.iter().map(branch).collect();
        let code =
            if chains.is_empty() { ExplainCode::StepText } else { ExplainCode::StepTextWithChains };
        let text = code
            .message()
            .nested("name", step.technique.message())
            .nested("reason", step.reason.clone())
            .text("chains", &chains.join("; "))
            .nested("conclusion", step.conclusion(board, usize::MAX));
        Self {
            technique: step.technique.id(),
            rating: step.rating.value(),
            text: text.english(symbols),
            place: step.place.iter().map(named).collect(),
            remove: step.remove.iter().map(named).collect(),
        }
    }
}
