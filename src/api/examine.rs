//! The live verdict, for the board. Cells are indexes.

use super::{VerdictName, bad_option, solvable_without_boxes};
use crate::diagnose::{self, COUNT_CAP, Change, Culprit, Detail, DiagnoseCode, Diagnosis, Repair};
use crate::grid::{Cell, Digit};
use crate::message::Message;
use crate::puzzle::{Constraint, Layout, Puzzle, PuzzleDocument};
use crate::solve::{self, Budget, End, Goal, Verdict};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Examination {
    pub verdict: VerdictName,
    /// The verdict in one short line.
    pub message: Message,
    /// What is in doubt about the puzzle, to be said before the verdict.
    pub caveat: Option<Message>,
    pub advice: Option<Message>,
    /// The only grid that may be shown as the answer, or that a player may be judged by.
    pub answer: Option<Answer>,
    /// The solution, or one of several.
    pub solution: Option<Vec<Digit>>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub conflicts: Vec<[Cell; 2]>,
    /// Rules under which clashing givens would have a solution.
    pub suggestion: Option<&'static str>,
    /// Edits that each leave one solution, the likeliest first.
    pub repairs: Vec<RepairOffer>,
    /// The givens and clues to check, the likeliest first. Where there is no repair, they are a
    /// minimal set with no solution.
    pub checks: Vec<Check>,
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
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Answer {
    pub digits: Vec<Digit>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""setter" | "solver""#))]
    pub from: &'static str,
}

impl Answer {
    fn of(puzzle: &Puzzle, verdict: &Verdict) -> Option<Self> {
        match verdict {
            Verdict::Unique(digits) if !puzzle.is_in_doubt() => {
                Some(Self { digits: digits.clone(), from: "solver" })
            }
            _ => Some(Self { digits: puzzle.setters_solution()?.to_vec(), from: "setter" }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RepairOffer {
    pub message: Message,
    pub changes: Vec<Change>,
    /// The puzzle as it should be, where the slip is in a clue.
    pub repaired: Option<PuzzleDocument>,
}

/// A given or a clue to compare with the source.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Check {
    pub question: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    /// Its place among the clues of the puzzle's drawing. A given has none, nor a clue that is left out.
    pub clue: Option<usize>,
    /// The repairs that change it, as indexes.
    pub repairs: Vec<usize>,
}

/// Beside givens and clues that have a repair, only so many others are worth the user's time.
const MOST_WITHOUT_REPAIR: usize = 3;

impl Check {
    fn all(diagnosis: &Diagnosis, puzzle: &Puzzle) -> Vec<Self> {
        let changed: Vec<_> = diagnosis.repairs.iter().map(|it| it.culprits(puzzle)).collect();
        let check = |culprit: &Culprit| Self {
            question: culprit.question(puzzle),
            cells: culprit.clue().map_or(Vec::from_iter(culprit.given()), |it| it.cells.clone()),
            clue: culprit.clue().and_then(|clue| puzzle.rules.index_of(clue)),
            repairs: (0..changed.len()).filter(|&at| changed[at].contains(culprit)).collect(),
        };
        let mut checks: Vec<_> = diagnosis.to_check().map(check).collect();
        if let Some(last) = checks.iter().rposition(|check| !check.repairs.is_empty()) {
            checks.truncate(last + 1 + MOST_WITHOUT_REPAIR);
        }
        checks
    }
}

/// A clue for the board to point at.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MarkedClue {
    /// Its place among the clues of the puzzle's drawing. One that was left out has none.
    pub index: Option<usize>,
    /// The rule's name.
    #[serde(rename = "type")]
    pub rule: &'static str,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    /// Such as "the cage at r1c1".
    pub phrase: Message,
}

impl MarkedClue {
    pub(super) fn all(clues: Vec<&Constraint>, puzzle: &Puzzle) -> Vec<Self> {
        let mark = |clue: &Constraint| Self {
            index: puzzle.rules.index_of(clue),
            rule: clue.rule.name,
            cells: clue.cells.clone(),
            phrase: clue.phrase(puzzle.grid()),
        };
        clues.into_iter().map(mark).collect()
    }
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
    let (layout, tell) = (layout_to_diagnose(puzzle)?, tell.as_ref().map(|it| it as _));
    let diagnosis = diagnose::diagnose(&layout, puzzle, Detail::Live, tell, budget);
    let (suggestion, advice) = counsel(&diagnosis, puzzle, budget);
    Ok(Examination { suggestion, advice, ..examination_of(diagnosis, puzzle) })
}

/// A flawed clue is one more slip to find. Only a flaw in the grid itself is an error.
pub(super) fn layout_to_diagnose(puzzle: &Puzzle) -> Result<Arc<Layout>, Message> {
    puzzle.layout().or_else(|flaw| {
        let mut bare = puzzle.rules.clone();
        bare.constraints.retain(|constraint| constraint.cells.is_empty());
        let is_in_a_clue = bare.flaws().is_empty() && !puzzle.rules.flaws().is_empty();
        is_in_a_clue.then(|| Layout::unchecked(&puzzle.rules).into()).ok_or(flaw)
    })
}

pub(super) fn examination_of(diagnosis: Diagnosis, puzzle: &Puzzle) -> Examination {
    let offer = |repair: Repair| RepairOffer {
        message: repair.label(puzzle),
        repaired: (!repair.rewrites.is_empty())
            .then(|| PuzzleDocument::from(&repair.applied_to(puzzle))),
        changes: repair.changes,
    };
    let (verdict, message) = (VerdictName::from(&diagnosis.verdict), diagnosis.headline(puzzle));
    let checks = Check::all(&diagnosis, puzzle);
    let answer = Answer::of(puzzle, &diagnosis.verdict);
    let (solution, conflicts) = match diagnosis.verdict {
        Verdict::Unique(grid) | Verdict::Multiple(grid) => (Some(grid), Vec::new()),
        Verdict::Conflict(pairs) => (None, pairs),
        Verdict::None | Verdict::Unknown => (None, Vec::new()),
    };
    Examination {
        verdict,
        message,
        caveat: puzzle.caveat(),
        advice: None,
        answer,
        solution,
        conflicts,
        suggestion: None,
        repairs: diagnosis.repairs.into_iter().map(offer).collect(),
        checks,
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
    let layout = puzzle.layout()?;
    // Looking for one more tells a full list from a list that was cut short.
    let goal = Goal { limit: limit as u64 + 1, keep: limit as usize };
    let found = solve::search(&layout, &puzzle.starting_candidates(), goal, budget);
    Ok(Solutions { solutions: found.solutions, complete: found.end == End::Exhausted })
}
