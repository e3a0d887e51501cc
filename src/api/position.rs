//! The player's position, checked, for the requests that reason from it.

use super::VerdictName;
use super::options::{Work, are_full, bad_option};
use crate::diagnose::{Attempt, Mistakes};
use crate::explain::{Board, ExplainCode, Geometry, MOST_NAMED_CELLS, Reasoner};
use crate::format::Reading;
use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::message::Message;
use crate::puzzle::{DoubtCode, Layout, Puzzle};
use crate::solve::{self, Budget, OutOfBudget, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct TechniqueOptions {
    /// Whether steps may count on the puzzle having one solution. By default they may.
    pub uniqueness: Option<bool>,
}

/// What a request for steps comes with, besides the puzzle.
#[derive(Clone, Default)]
pub struct StepRequest<'a> {
    pub work: Work,
    pub techniques: TechniqueOptions,
    /// Told the number of steps found so far, as a search goes on.
    pub progress: Option<&'a dyn Fn(usize)>,
    /// Whether the work's marks are only notes. If they lack a true digit, they are then set aside
    /// in silence, since pointing that out would stop the hint and give the digit away.
    pub marks_are_notes: bool,
    /// The puzzle's only solution, from a caller that has had it proved. A hard puzzle's proof can
    /// take far longer than a hint.
    pub proved: Option<Vec<Digit>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HintKind {
    Step,
    /// A wrong digit.
    Mistake,
    /// Pencil marks that leave out a cell's true digit.
    Struck,
    /// The work does not fit, but the puzzle may have been misread.
    Doubt,
    Stuck,
    Finished,
    Unsolvable,
    /// Out of time.
    Unknown,
}

/// What is said of a position, with or without steps.
pub(super) struct Remark {
    pub verdict: VerdictName,
    pub kind: HintKind,
    pub message: Message,
    pub cells: Vec<Cell>,
}

/// A position that still has a solution.
pub(super) struct Position<'a> {
    pub verdict: VerdictName,
    /// The puzzle as it was set.
    pub givens: Board<'a>,
    /// On the player's digits, without what earlier hints removed.
    pub reasoner: Reasoner<'a>,
    /// For each cell, the candidates that its pencil marks leave out.
    pub struck: Vec<DigitSet>,
    /// Whether the marks are meant as all of the candidates, and so were checked.
    pub has_full_marks: bool,
}

impl StepRequest<'_> {
    /// From the player's work that a text holds.
    pub fn of(reading: &Reading, techniques: TechniqueOptions) -> Self {
        let marks =
            reading.marks.as_ref().map(|marks| marks.iter().map(|set| set.bits()).collect());
        let work = Work { entries: reading.entries.clone(), marks, removed: None };
        Self { work, techniques, ..Self::default() }
    }

    pub(super) fn tell(&self, steps: usize) {
        self.progress.inspect(|progress| progress(steps));
    }

    /// Runs `task` on the position, unless there is something else to say first.
    pub(super) fn reason<T>(
        &self,
        puzzle: &Puzzle,
        budget: &mut Budget,
        task: impl FnOnce(Position, &mut Budget) -> Result<T, OutOfBudget>,
    ) -> Result<Result<T, Remark>, Message> {
        let layout = puzzle.layout()?;
        let digits = self.work.position(puzzle)?;
        let removed = masks(&self.work.removed, "removed", digits.len())?;
        let mut marks = masks(&self.work.marks, "marks", digits.len())?;
        let mut verdict = match &self.proved {
            Some(digits) if solves(digits, puzzle, &layout) => Verdict::Unique(digits.clone()),
            Some(_) => return Err(bad_option("proved")),
            None => solve::verdict(&layout, puzzle, budget),
        };
        // A grid of pencil marks is read as a puzzle. With no solution, the marks may be at fault.
        let bare = Puzzle { candidates: None, ..puzzle.clone() };
        let (mut puzzle, mut are_notes) = (puzzle, self.marks_are_notes);
        if let (Verdict::None, Some(candidates)) = (&verdict, &puzzle.candidates)
            && let unique @ Verdict::Unique(_) = solve::verdict(&layout, &bare, budget)
        {
            (verdict, marks) = (unique, candidates.iter().map(|set| set.bits()).collect());
            (puzzle, are_notes) = (&bare, false);
        }
        let name = VerdictName::from(&verdict);
        let solution = match verdict {
            Verdict::Unique(solution) => Some(solution),
            Verdict::Multiple(_) => None,
            Verdict::Unknown => return Ok(Err(Remark::out_of_time())),
            _ => {
                let remark = Remark::new(name, HintKind::Unsolvable, ExplainCode::HintUnsolvable);
                let message = puzzle.hedged(remark.message, name.as_read());
                return Ok(Err(Remark { message, ..remark }));
            }
        };
        let attempt = Attempt { layout: &layout, puzzle, digits, solution };
        let mut marks = Marks::new(&marks, &attempt.digits, puzzle.size());
        let answer = |budget: &mut Budget| {
            if are_notes
                && marks.are_full
                && attempt.wrongly_struck(&marks.struck, budget)?.is_some()
            {
                marks = Marks { struck: Vec::new(), are_full: false };
            }
            if let Some(remark) = fault(&attempt, &marks, name, budget)? {
                return Ok(Err(remark));
            }
            let geometry = Geometry::new(&layout);
            let board =
                Board::new(&geometry, &attempt.digits, &attempt.candidates(&removed, budget)?);
            let mut reasoner = Reasoner::new(board, attempt.solution.is_some());
            reasoner.allows_uniqueness = self.techniques.uniqueness != Some(false);
            let givens = Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates());
            let Marks { struck, are_full: has_full_marks } = marks;
            task(Position { verdict: name, givens, reasoner, struck, has_full_marks }, budget)
                .map(Ok)
        };
        Ok(answer(budget).unwrap_or_else(|OutOfBudget| Err(Remark::out_of_time())))
    }
}

fn solves(digits: &[Digit], puzzle: &Puzzle, layout: &Layout) -> bool {
    let candidates = puzzle.starting_candidates();
    digits.len() == candidates.len()
        && digits.iter().zip(candidates).all(|(&digit, own)| own.iter().any(|it| it == digit))
        && layout.is_solution(digits)
}

fn masks(option: &Option<Vec<u32>>, name: &str, count: usize) -> Result<Vec<u32>, Message> {
    match option {
        Some(masks) if masks.len() != count => Err(bad_option(name)),
        _ => Ok(option.clone().unwrap_or_else(|| vec![0; count])),
    }
}

struct Marks {
    struck: Vec<DigitSet>,
    are_full: bool,
}

impl Marks {
    fn new(marks: &[u32], digits: &[Digit], size: usize) -> Self {
        let kept = |cell: Cell| DigitSet::from_bits(marks[cell]) & DigitSet::all(size);
        let is_marked = |&cell: &Cell| digits[cell].is_blank() && !kept(cell).is_empty();
        let struck = |cell| {
            if is_marked(&cell) { DigitSet::all(size) - kept(cell) } else { DigitSet::EMPTY }
        };
        Self { struck: digits.cells().map(struck).collect(), are_full: are_full(marks, digits) }
    }
}

/// Wrong digits come before wrong marks, which they may have caused.
fn fault(
    attempt: &Attempt,
    marks: &Marks,
    verdict: VerdictName,
    budget: &mut Budget,
) -> Result<Option<Remark>, OutOfBudget> {
    use ExplainCode::*;
    let point_out = |mistakes, kind, [few, many, together]: [ExplainCode; 3]| {
        let (code, cells) = match mistakes {
            Mistakes::Each(cells) if cells.len() > MOST_NAMED_CELLS => (many, cells),
            Mistakes::Each(cells) => (few, cells),
            Mistakes::Together(cells) => (together, cells),
        };
        let message = code.message().cells("cells", &cells, attempt.layout.grid());
        if !attempt.is_sure_of(&cells, kind == HintKind::Mistake) {
            let named = &cells[..cells.len().min(MOST_NAMED_CELLS)];
            let as_read = DoubtCode::AsReadMistake.message();
            let as_read = as_read.cells("cells", named, attempt.layout.grid());
            let message = attempt.puzzle.hedged(message, as_read);
            return Remark { verdict, kind: HintKind::Doubt, message, cells };
        }
        Remark { verdict, kind, message: message.number("count", cells.len()), cells }
    };
    Ok(if let Some(wrong) = attempt.mistakes(budget)? {
        Some(point_out(
            wrong,
            HintKind::Mistake,
            [HintMistake, HintManyMistakes, HintMistakesTogether],
        ))
    } else if !attempt.digits.contains(&Digit::BLANK) {
        Some(Remark::new(verdict, HintKind::Finished, HintFinished))
    } else if marks.are_full {
        let codes = [HintStruck, HintManyStruck, HintStruckTogether];
        attempt
            .wrongly_struck(&marks.struck, budget)?
            .map(|wrong| point_out(wrong, HintKind::Struck, codes))
    } else {
        None
    })
}

impl Remark {
    pub fn new(verdict: VerdictName, kind: HintKind, code: ExplainCode) -> Self {
        Self { verdict, kind, message: code.message(), cells: Vec::new() }
    }

    fn out_of_time() -> Self {
        Self::new(VerdictName::Unknown, HintKind::Unknown, ExplainCode::HintOutOfTime)
    }
}

/// The candidates of each cell, as bit masks.
pub(super) fn candidate_masks(board: &Board) -> Vec<u32> {
    board.digits().cells().map(|cell| board.candidates(cell).bits()).collect()
}
