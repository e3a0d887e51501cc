//! Why a puzzle has no solution or too many, and which slip in copying it would explain that.

mod candidates;
mod clue_slips;
mod contradiction;
mod given_slips;
mod impossible;
mod leads;
mod mistakes;
mod ranking;
mod redundant;
mod repair;
mod several;
mod symmetry;
mod trial;
mod wording;

pub use candidates::Survey;
pub use impossible::impossible_clues;
pub use mistakes::{Attempt, Mistakes};
pub use redundant::redundant_clues;
pub use repair::{Change, Culprit, Repair, Rewrite, Slip};
pub use several::COUNT_CAP;
pub use wording::{DiagnoseCode, clash};

use crate::grid::{Cell, DigitSet};
use crate::puzzle::{Constraint, Layout, Puzzle};
use crate::solve::{self, Budget, OutOfBudget, Verdict};
use leads::Case;
use repair::Findings;

/// How much detail to work out once the verdict is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// For a verdict that follows each keystroke: none for a grid that is still being typed in,
    /// and a bounded amount of work for any other.
    Live,
    /// For a report: all that the budget allows, but not the true candidates.
    Report,
}

/// About a second.
const LIVE_WORK: u64 = 40_000_000;

/// Suspects that are shown as they are found are worth this many times the wait.
const PATIENCE_ALOUD: u64 = 10;

/// A verdict and its detail. All that is listed is true, even where the lists are cut short.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// Edits that each leave exactly one solution, the likeliest first.
    pub repairs: Vec<Repair>,
    /// The givens and clues to check against the source, the likeliest first.
    pub culprits: Vec<Culprit>,
    /// Where nothing repairs the puzzle: givens and clues that have no solution, and have one
    /// without any one of them. It is empty if the rules alone have none.
    pub core: Option<Vec<Culprit>>,
    pub count: u64,
    /// Whether there may be more solutions than `count`.
    pub capped: bool,
    /// The cells that differ between solutions.
    pub open: Vec<Cell>,
    /// For each cell, the digits that it holds in some solution. Empty unless all are known.
    pub possible: Vec<DigitSet>,
    /// The one blank that keeps the pattern of givens from being symmetric.
    pub missing: Option<Cell>,
    /// Whether the puzzle looks as if it were still being typed in.
    pub unfinished: bool,
    /// Sums that cover the grid with the wrong total: theirs, and the grid's.
    pub wrong_total: Option<[u32; 2]>,
    /// Whether the budget lasted.
    pub complete: bool,
}

/// Is shown the diagnosis so far: once a puzzle is known to fail, and as repairs are found.
pub type Listener<'a> = Option<&'a dyn Fn(&Diagnosis)>;

/// Diagnoses a puzzle, whose clues may be flawed. `layout` is that of its rules, unchecked.
pub fn diagnose(
    layout: &Layout,
    puzzle: &Puzzle,
    detail: Detail,
    listener: Listener,
    budget: &mut Budget,
) -> Diagnosis {
    let is_sound = puzzle.rules.flaws().is_empty();
    let verdict = if is_sound { solve::verdict(layout, puzzle, budget) } else { Verdict::None };
    let mut diagnosis = Diagnosis::of(verdict);
    let totals = clue_slips::totals(layout);
    let is_solvable = matches!(diagnosis.verdict, Verdict::Multiple(_));
    let case = Case { layout, puzzle, is_solvable, is_sound, totals };
    diagnosis.wrong_total = totals.filter(|[found, due]| found != due);
    let work = match detail {
        Detail::Report => u64::MAX,
        Detail::Live if listener.is_some() => LIVE_WORK * PATIENCE_ALOUD,
        Detail::Live => LIVE_WORK,
    };
    let outcome = budget.lend(work, |budget| {
        match diagnosis.verdict {
            Verdict::Unique(_) => return Ok(()),
            Verdict::Unknown => return Err(OutOfBudget),
            Verdict::Multiple(_) => diagnosis.survey_solutions(layout, puzzle, detail, budget)?,
            Verdict::None | Verdict::Conflict(_) => {}
        }
        match puzzle.has_doubtful_rules() || diagnosis.unfinished && detail == Detail::Live {
            true => Ok(()),
            false => diagnosis.find_mistake(&case, listener, budget),
        }
    });
    Diagnosis { complete: outcome.is_ok(), ..diagnosis }
}

impl Diagnosis {
    /// A verdict with no detail yet.
    pub fn of(verdict: Verdict) -> Self {
        Self {
            repairs: Vec::new(),
            culprits: Vec::new(),
            core: None,
            count: u64::from(matches!(verdict, Verdict::Unique(_))),
            capped: verdict == Verdict::Unknown,
            open: Vec::new(),
            possible: Vec::new(),
            missing: None,
            unfinished: false,
            wrong_total: None,
            complete: false,
            verdict,
        }
    }

    fn find_mistake(
        &mut self,
        case: &Case,
        listener: Listener,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let Case { layout, puzzle, is_solvable, .. } = *case;
        let mut report = |repairs: &[Repair], blocking: &[Constraint]| {
            if let Some(listener) = listener {
                (self.repairs, self.culprits) = ranking::rank(puzzle, repairs.to_vec(), blocking);
                listener(self);
            }
        };
        report(&[], &[]);
        let mut found = Findings::new(&mut report);
        // A puzzle with several solutions may well have no slip, so the search for one has an end.
        let work = if is_solvable { LIVE_WORK * PATIENCE_ALOUD } else { u64::MAX };
        let outcome = budget.lend(work, |budget| case.investigate(&mut found, budget));
        let Findings { repairs, blocking, .. } = found;
        (self.repairs, self.culprits) = ranking::rank(puzzle, repairs, &blocking);
        outcome?;
        if self.repairs.is_empty() && self.verdict == Verdict::None {
            self.core = Some(contradiction::small_core(layout, puzzle, budget)?);
        }
        Ok(())
    }

    /// The givens to check, the likeliest first.
    pub fn suspects(&self) -> Vec<Cell> {
        self.culprits.iter().filter_map(Culprit::given).collect()
    }

    /// All that is to be checked: the culprits, and then the rest of the core.
    pub fn to_check(&self) -> impl Iterator<Item = &Culprit> {
        let core = self.core.iter().flatten().filter(|it| !self.culprits.contains(it));
        self.culprits.iter().chain(core)
    }

    /// The clues to check, the likeliest first.
    pub fn clues(&self) -> Vec<&Constraint> {
        self.to_check().filter_map(Culprit::clue).collect()
    }

    /// The givens of the core.
    pub fn core_cells(&self) -> Vec<Cell> {
        self.core.iter().flatten().filter_map(Culprit::given).collect()
    }

    /// The digits that would make the puzzle unique, written over this given.
    pub fn better_digits(&self, cell: Cell) -> DigitSet {
        let rewrites = self.repairs.iter().filter(|repair| repair.slip == Slip::WrongDigit);
        let changes = rewrites.flat_map(|repair| &repair.changes);
        changes.filter(|change| change.cell == cell).map(|change| change.digit).collect()
    }
}
