//! The live verdict, for the board. Cells are indexes.

use super::{VerdictName, bad_option, solvable_without_boxes};
use crate::diagnose::{self, COUNT_CAP, Change, Detail, DiagnoseCode, Diagnosis, Repair};
use crate::message::Message;
use crate::puzzle::{Cell, Digit, Layout, Puzzle, PuzzleDocument};
use crate::solve::{self, Budget, End, Goal, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Examination {
    pub verdict: VerdictName,
    /// The verdict in one short line.
    pub message: Message,
    pub advice: Option<Message>,
    /// The solution, or one of several.
    pub solution: Option<Vec<Digit>>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub conflicts: Vec<[Cell; 2]>,
    /// Rules under which clashing givens would have a solution.
    pub suggestion: Option<&'static str>,
    /// Edits that each leave one solution, the likeliest first.
    pub repairs: Vec<RepairOffer>,
    /// The cells to check, the likeliest first.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub suspects: Vec<Cell>,
    /// A minimal set of givens with no solution, where there is no repair.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub core: Vec<Cell>,
    pub count: u32,
    /// Whether there may be more solutions than `count`.
    pub capped: bool,
    /// The cells that differ between solutions. Empty for a grid that is still being typed in.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub open: Vec<Cell>,
    /// For each cell, a bit mask of the digits that it holds in some solution; or empty.
    pub possible: Vec<u32>,
    /// The one blank that keeps the pattern of givens from being symmetric.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub missing: Option<Cell>,
    /// False where the time ran out, so that the lists may lack entries.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RepairOffer {
    pub message: Message,
    pub changes: Vec<Change>,
    /// The puzzle as it should be, where the slip is in a clue.
    pub repaired: Option<PuzzleDocument>,
}

pub fn examine(puzzle: &Puzzle, budget: &mut Budget) -> Result<Examination, Message> {
    examine_aloud(puzzle, None, budget)
}

/// Shows `listener` the examination so far, with no advice, as each mistake is looked for.
pub fn examine_aloud(
    puzzle: &Puzzle,
    listener: Option<&dyn Fn(Examination)>,
    budget: &mut Budget,
) -> Result<Examination, Message> {
    let tell = listener
        .map(|listener| move |so_far: &Diagnosis| listener(examination_of(so_far.clone(), puzzle)));
    let (layout, tell) = (Layout::compile(&puzzle.rules)?, tell.as_ref().map(|it| it as _));
    let diagnosis = diagnose::diagnose_aloud(&layout, puzzle, Detail::Live, tell, budget);
    let (suggestion, advice) = counsel(&diagnosis, puzzle, budget);
    Ok(Examination { suggestion, advice, ..examination_of(diagnosis, puzzle) })
}

fn examination_of(diagnosis: Diagnosis, puzzle: &Puzzle) -> Examination {
    let offer = |repair: Repair| RepairOffer {
        message: repair.label(puzzle),
        repaired: repair.clue.is_some().then(|| PuzzleDocument::from(&repair.applied_to(puzzle))),
        changes: repair.changes,
    };
    let (verdict, message) = (VerdictName::from(&diagnosis.verdict), diagnosis.headline(puzzle));
    let (solution, conflicts) = match diagnosis.verdict {
        Verdict::Unique(grid) | Verdict::Multiple(grid) => (Some(grid), Vec::new()),
        Verdict::Conflict(pairs) => (None, pairs),
        Verdict::None | Verdict::Unknown => (None, Vec::new()),
    };
    Examination {
        verdict,
        message,
        advice: None,
        solution,
        conflicts,
        suggestion: None,
        repairs: diagnosis.repairs.into_iter().map(offer).collect(),
        suspects: diagnosis.suspects,
        core: diagnosis.core.unwrap_or_default(),
        count: diagnosis.count as u32,
        capped: diagnosis.capped,
        open: diagnosis.open,
        possible: diagnosis.possible.iter().map(|digits| digits.bits()).collect(),
        missing: diagnosis.missing,
        complete: diagnosis.complete,
    }
}

/// The rules to suggest, and the advice to give.
pub(super) fn counsel(
    diagnosis: &Diagnosis,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> (Option<&'static str>, Option<Message>) {
    let pairs = if let Verdict::Conflict(pairs) = &diagnosis.verdict { pairs.len() } else { 0 };
    let latin = pairs > 0 && solvable_without_boxes(puzzle, budget);
    // A lone clash, or clashes that one edit mends, are likelier to be a slip than other rules.
    let advice = match latin && pairs > 1 && diagnosis.repairs.is_empty() {
        true => Some(DiagnoseCode::AdviseLatin.message()),
        false => diagnosis.advice(puzzle),
    };
    (latin.then_some("latin"), advice)
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Solutions {
    /// In the same order on every call.
    pub solutions: Vec<Vec<Digit>>,
    /// Whether these are known to be all.
    pub complete: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct SolutionsOptions {
    /// The most solutions to list.
    pub limit: Option<f64>,
}

const USUAL_SOLUTIONS: f64 = 100.0;

pub fn solutions(
    puzzle: &Puzzle,
    options: &SolutionsOptions,
    budget: &mut Budget,
) -> Result<Solutions, Message> {
    let limit = options.limit.unwrap_or(USUAL_SOLUTIONS);
    if !(1.0..=COUNT_CAP as f64).contains(&limit) {
        return Err(bad_option("limit"));
    }
    let layout = Layout::compile(&puzzle.rules)?;
    // Looking for one more tells a full list from a list that was cut short.
    let goal = Goal { limit: limit as u64 + 1, keep: limit as usize };
    let found = solve::search(&layout, &puzzle.starting_candidates(), goal, budget);
    Ok(Solutions { solutions: found.solutions, complete: found.end == End::Exhausted })
}
