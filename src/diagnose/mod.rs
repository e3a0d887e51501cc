//! Why a puzzle has no solution or too many, and which slip in copying it would explain that.

mod contradiction;
mod mistakes;
mod ranking;
mod several;
mod slips;
mod symmetry;
mod trial;
mod wording;

pub use mistakes::{Attempt, Mistakes};
pub use several::COUNT_CAP;
pub use slips::{Change, Repair, Rewrite, Slip};
pub use wording::{DiagnoseCode, clash};

use crate::puzzle::{Cage, Cell, DigitSet, Layout, Puzzle};
use crate::solve::{self, Budget, OutOfBudget, Verdict};

/// How much detail to work out once the verdict is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// For a verdict that follows each keystroke: none for a grid that is still being typed in,
    /// and a bounded amount of work for any other.
    Live,
    /// For a report: all that the budget allows, but not the true candidates, which only a board
    /// can show.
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
    /// The cells to check against the source, the likeliest first.
    pub suspects: Vec<Cell>,
    /// Where nothing repairs the puzzle: givens that have no solution, and have one without any
    /// one of them. It is empty if the rules alone have none.
    pub core: Option<Vec<Cell>>,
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
    /// Whether the puzzle's clues, if it has any, are all cages.
    pub only_cages: bool,
    /// Cages that cover the grid with the wrong total: theirs, and the grid's.
    pub wrong_total: Option<[u32; 2]>,
    /// Whether the budget lasted.
    pub complete: bool,
}

pub fn diagnose(
    layout: &Layout,
    puzzle: &Puzzle,
    detail: Detail,
    budget: &mut Budget,
) -> Diagnosis {
    diagnose_aloud(layout, puzzle, detail, None, budget)
}

/// Is shown the diagnosis so far: once a puzzle is known to fail, and as repairs are found.
pub type Listener<'a> = Option<&'a dyn Fn(&Diagnosis)>;

pub fn diagnose_aloud(
    layout: &Layout,
    puzzle: &Puzzle,
    detail: Detail,
    listener: Listener,
    budget: &mut Budget,
) -> Diagnosis {
    let verdict = solve::verdict(layout, puzzle, budget);
    let mut diagnosis = Diagnosis {
        repairs: Vec::new(),
        suspects: Vec::new(),
        core: None,
        count: u64::from(matches!(verdict, Verdict::Unique(_))),
        capped: verdict == Verdict::Unknown,
        open: Vec::new(),
        possible: Vec::new(),
        missing: None,
        unfinished: false,
        only_cages: puzzle.rules.clues().count() == layout.cages().len(),
        wrong_total: Cage::totals(layout.cages(), layout.grid())
            .filter(|[found, due]| found != due),
        complete: false,
        verdict,
    };
    let work = match (detail, &diagnosis.verdict) {
        (Detail::Report, _) => u64::MAX,
        (_, Verdict::None) if listener.is_some() => LIVE_WORK * PATIENCE_ALOUD,
        _ => LIVE_WORK,
    };
    let outcome = budget.lend(work, |budget| match diagnosis.verdict {
        Verdict::Unique(_) => Ok(()),
        Verdict::Multiple(_) => diagnosis.survey_solutions(layout, puzzle, detail, budget),
        Verdict::None | Verdict::Conflict(_) => {
            diagnosis.find_mistake(layout, puzzle, listener, budget)
        }
        Verdict::Unknown => Err(OutOfBudget),
    });
    Diagnosis { complete: outcome.is_ok(), ..diagnosis }
}

impl Diagnosis {
    fn find_mistake(
        &mut self,
        layout: &Layout,
        puzzle: &Puzzle,
        listener: Listener,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut report = |repairs: &[Repair]| {
            if let Some(listener) = listener {
                (self.repairs, self.suspects) = ranking::rank(puzzle, repairs.to_vec());
                listener(self);
            }
        };
        report(&[]);
        let (repairs, outcome) = slips::find_repairs(layout, puzzle, &mut report, budget);
        (self.repairs, self.suspects) = ranking::rank(puzzle, repairs);
        outcome?;
        if self.repairs.is_empty() && self.verdict == Verdict::None {
            self.core = Some(contradiction::minimal_core(layout, puzzle, budget)?);
        }
        Ok(())
    }

    /// The digits that would make the puzzle unique, written over this given.
    pub fn better_digits(&self, cell: Cell) -> DigitSet {
        let rewrites = self.repairs.iter().filter(|repair| repair.slip == Slip::WrongDigit);
        let changes = rewrites.flat_map(|repair| &repair.changes);
        changes.filter(|change| change.cell == cell).map(|change| change.digit).collect()
    }
}
