//! The next step from the player's own position.

use super::Options;
use crate::explain::{self, Board, Candidate, ExplainCode, Geometry, Link, Mark, Rating, Reasoner};
use crate::message::Message;
use crate::puzzle::{Cell, Digit, DigitSet, Layout, Puzzle};
use crate::solve::{self, Budget, End, Goal, OutOfBudget, Verdict};
use serde::Serialize;

/// A hint names at most this many cells in its conclusion, so that it fits a phone's screen.
const MOST_NAMED_CELLS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hint {
    pub kind: HintKind,
    pub message: Message,
    /// The step's area, the wrong cells, or a blank that is worth revealing.
    pub cells: Vec<usize>,
    pub step: Option<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HintKind {
    Step,
    Mistake,
    Stuck,
    Finished,
    Unsolvable,
    /// Out of time.
    Unknown,
}

/// A step as the board draws it. Cells are indexes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Step {
    pub technique: String,
    pub name: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub rating: Rating,
    /// Where to look, giving little away.
    pub look: Message,
    /// The reasoning and its conclusion.
    pub why: Message,
    /// The cells that `look` points to.
    pub area: Vec<usize>,
    /// The pattern's cells.
    pub cells: Vec<usize>,
    /// The filled cells whose digits rule out the other options.
    pub blockers: Vec<usize>,
    /// The candidates in the reasoning, other than those placed or removed.
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Step {
    /// Describes a step on the board that it was found on.
    pub fn new(step: &explain::Step, board: &Board) -> Self {
        let blockers = step.blockers(board);
        let code = match blockers.needs_removals {
            true => ExplainCode::StepWhyAfterRemovals,
            false => ExplainCode::StepWhy,
        };
        let why = code.message().nested("reason", step.reason.clone());
        let mut marks = step.marks.clone();
        marks.retain(|&Mark { cell, digit, .. }| {
            !step.place.iter().chain(&step.remove).any(|&done| done == Candidate { cell, digit })
        });
        Self {
            technique: step.technique.id(),
            name: step.technique.message(),
            rating: step.rating,
            look: step.look.clone(),
            why: why.nested("conclusion", step.conclusion(board, MOST_NAMED_CELLS)),
            area: step.area.clone(),
            cells: step.cells(),
            blockers: blockers.cells,
            marks,
            links: step.links.clone(),
            place: step.place.clone(),
            remove: step.remove.clone(),
        }
    }
}

impl Hint {
    fn plain(kind: HintKind, code: ExplainCode) -> Self {
        Self { kind, message: code.message(), cells: Vec::new(), step: None }
    }
}

pub fn hint(puzzle: &Puzzle, options: &Options, budget: &mut Budget) -> Result<Hint, Message> {
    let layout = Layout::compile(&puzzle.rules)?;
    let digits = options.position(puzzle)?;
    let removed = options.removed.clone().unwrap_or_else(|| vec![0; digits.len()]);
    if removed.len() != digits.len() {
        return Err(Options::refuse("removed"));
    }
    let solution = match solve::verdict(&layout, puzzle, budget) {
        Verdict::Unique(solution) => Some(solution),
        Verdict::Multiple(_) => None,
        Verdict::Unknown => return Ok(Hint::plain(HintKind::Unknown, ExplainCode::HintOutOfTime)),
        _ => return Ok(Hint::plain(HintKind::Unsolvable, ExplainCode::HintUnsolvable)),
    };
    let position = Position { layout: &layout, puzzle, digits, solution };
    let hint = position.hint(&removed, budget);
    Ok(hint.unwrap_or_else(|_| Hint::plain(HintKind::Unknown, ExplainCode::HintOutOfTime)))
}

/// The player's digits in a puzzle that has a solution.
struct Position<'a> {
    layout: &'a Layout,
    puzzle: &'a Puzzle,
    digits: Vec<Digit>,
    /// The solution, if there is only one. It checks the player's work, and gives no step.
    solution: Option<Vec<Digit>>,
}

impl Position<'_> {
    fn hint(&self, removed: &[u32], budget: &mut Budget) -> Result<Hint, OutOfBudget> {
        let entered = |&cell: &Cell| self.digits[cell] != self.puzzle.givens[cell];
        let entries: Vec<Cell> = (0..self.digits.len()).filter(entered).collect();
        if !self.has_solution(&self.with_entries(&entries), budget)? {
            return self.mistake(entries, budget);
        }
        if !self.digits.contains(&0) {
            return Ok(Hint::plain(HintKind::Finished, ExplainCode::HintFinished));
        }
        let allowed = self.without_removed(self.with_entries(&entries), removed, budget)?;
        let geometry = Geometry::new(self.layout);
        let board = Board::new(&geometry, &self.digits, &allowed);
        let mut reasoner = Reasoner::new(board, self.solution.is_some());
        let Some(step) = reasoner.next_step(budget)? else {
            return Ok(self.stuck(&reasoner.board));
        };
        let step = Step::new(&step, &reasoner.board);
        let (message, cells) = (step.look.clone(), step.area.clone());
        Ok(Hint { kind: HintKind::Step, message, cells, step: Some(step) })
    }

    /// The puzzle's candidates, narrowed to the player's digit in these cells.
    fn with_entries(&self, cells: &[Cell]) -> Vec<DigitSet> {
        let mut candidates = self.puzzle.starting_candidates();
        cells.iter().for_each(|&cell| candidates[cell] &= DigitSet::only(self.digits[cell]));
        candidates
    }

    fn has_solution(
        &self,
        candidates: &[DigitSet],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        if let Some(solution) = &self.solution {
            return Ok(candidates.iter().zip(solution).all(|(set, &digit)| set.contains(digit)));
        }
        match solve::search(self.layout, candidates, Goal::ANY, budget) {
            found if found.end == End::OutOfBudget => Err(OutOfBudget),
            found => Ok(found.count > 0),
        }
    }

    /// The entries that no solution has, or else a few that no solution has together.
    fn mistake(&self, mut entries: Vec<Cell>, budget: &mut Budget) -> Result<Hint, OutOfBudget> {
        let (mut code, mut cells) = (ExplainCode::HintMistake, Vec::new());
        for &cell in &entries {
            if !self.has_solution(&self.with_entries(&[cell]), budget)? {
                cells.push(cell);
            }
        }
        if cells.is_empty() {
            for index in (0..entries.len()).rev() {
                let cell = entries.remove(index);
                if self.has_solution(&self.with_entries(&entries), budget)? {
                    entries.insert(index, cell);
                }
            }
            (code, cells) = (ExplainCode::HintMistakesTogether, entries);
        }
        let message = match cells.len() > MOST_NAMED_CELLS && code == ExplainCode::HintMistake {
            true => ExplainCode::HintManyMistakes.message().number("count", cells.len()),
            false => code.message().cells("cells", &cells, self.layout.size()),
        };
        Ok(Hint { kind: HintKind::Mistake, message, cells, step: None })
    }

    /// Takes out what earlier hints removed. If any of that is in a solution, it was all worked
    /// out for some other position, and none of it is used.
    fn without_removed(
        &self,
        candidates: Vec<DigitSet>,
        removed: &[u32],
        budget: &mut Budget,
    ) -> Result<Vec<DigitSet>, OutOfBudget> {
        let mut narrowed = candidates.clone();
        for cell in (0..removed.len()).filter(|&cell| removed[cell] != 0 && self.digits[cell] == 0)
        {
            let gone = DigitSet::from_bits(removed[cell]);
            narrowed[cell] = candidates[cell] & gone;
            if self.has_solution(&narrowed, budget)? {
                return Ok(candidates);
            }
            narrowed[cell] = candidates[cell] - gone;
        }
        Ok(narrowed)
    }

    /// Offers the blank with the most candidates, whose digit tells the player the most.
    fn stuck(&self, board: &Board) -> Hint {
        let code = match self.solution {
            Some(_) => ExplainCode::HintStuck,
            None => ExplainCode::HintStuckSeveral,
        };
        let widest = (0..self.digits.len()).max_by_key(|&cell| board.candidates(cell).len());
        Hint { cells: widest.into_iter().collect(), ..Hint::plain(HintKind::Stuck, code) }
    }
}
