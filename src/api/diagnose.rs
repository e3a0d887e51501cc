//! The public diagnosis, for the command and the module. Cells are named.

use super::examine::counsel;
use super::{VerdictName, name_pairs};
use crate::diagnose::{self, Detail, DiagnoseCode, Diagnosis, Repair, Slip};
use crate::message::Message;
use crate::puzzle::{Cell, CellName, Digit, DigitSet, Layout, Puzzle};
use crate::solve::{Budget, Verdict};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DiagnoseReply {
    pub verdict: VerdictName,
    pub conflicts: Vec<[CellName; 2]>,
    /// The givens where another digit makes the puzzle unique, the likeliest first.
    pub suspects: Vec<Suspect>,
    /// The cells that differ between solutions.
    pub open: Vec<CellName>,
    /// Edits of every kind that each leave one solution, the likeliest first.
    pub repairs: Vec<NamedRepair>,
    /// A minimal set of givens with no solution, where there is no repair.
    pub core: Vec<CellName>,
    /// The number of solutions; a lower bound unless `exact`.
    pub count: String,
    pub exact: bool,
    /// The one blank that keeps the pattern of givens from being symmetric.
    pub missing: Option<CellName>,
    /// Rules under which clashing givens would have a solution.
    pub suggestion: Option<&'static str>,
    /// False where the time ran out, so that the lists may lack entries.
    pub complete: bool,
    /// All of this in words, a line at a time.
    pub text: Vec<String>,
    /// The parts of the input that were not understood and might hold a rule.
    pub unread: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suspect {
    pub cell: CellName,
    pub digits: Vec<Digit>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct NamedRepair {
    pub text: String,
    pub changes: Vec<NamedChange>,
    pub cage: Option<NamedCageSum>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NamedChange {
    pub cell: CellName,
    /// 0 clears the cell.
    pub digit: Digit,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NamedCageSum {
    /// The cage's first cell.
    pub cell: CellName,
    pub sum: u32,
}

/// With more open cells than this, the text only counts them.
const LISTED_CELLS: usize = 30;

pub fn diagnose(puzzle: &Puzzle, budget: &mut Budget) -> Result<DiagnoseReply, Message> {
    let diagnosis =
        diagnose::diagnose(&*Layout::compile(&puzzle.rules)?, puzzle, Detail::Report, budget);
    let (suggestion, advice) = counsel(&diagnosis, puzzle, budget);
    let name = |cell: Cell| puzzle.grid().name(cell);
    let suspect = |(cell, digits): (Cell, DigitSet)| Suspect {
        cell: name(cell),
        digits: digits.iter().collect(),
    };
    let lines = [diagnosis.headline(puzzle)].into_iter().chain(advice);
    let lines = lines.chain(details(&diagnosis, puzzle));
    Ok(DiagnoseReply {
        verdict: VerdictName::from(&diagnosis.verdict),
        conflicts: name_pairs(conflicts(&diagnosis), puzzle.grid()),
        suspects: rewritable(&diagnosis).map(suspect).collect(),
        open: diagnosis.open.iter().copied().map(name).collect(),
        repairs: diagnosis.repairs.iter().map(|repair| name_repair(repair, puzzle)).collect(),
        core: diagnosis.core.iter().flatten().copied().map(name).collect(),
        count: diagnosis.count.to_string(),
        exact: !diagnosis.capped,
        missing: diagnosis.missing.map(name),
        suggestion,
        complete: diagnosis.complete,
        unread: Vec::new(),
        text: lines.map(|line| line.worded(puzzle.symbols)).collect(),
    })
}

fn conflicts(diagnosis: &Diagnosis) -> &[[Cell; 2]] {
    if let Verdict::Conflict(pairs) = &diagnosis.verdict { pairs } else { &[] }
}

/// The suspects that one digit would mend, each with those digits.
fn rewritable(diagnosis: &Diagnosis) -> impl Iterator<Item = (Cell, DigitSet)> {
    let suspects = diagnosis.suspects.iter().map(|&cell| (cell, diagnosis.better_digits(cell)));
    suspects.filter(|(_, digits)| !digits.is_empty())
}

fn name_repair(repair: &Repair, puzzle: &Puzzle) -> NamedRepair {
    let name = |cell: Cell| puzzle.grid().name(cell);
    let changes = repair.changes.iter();
    NamedRepair {
        text: repair.label(puzzle).worded(puzzle.symbols),
        changes: changes.map(|c| NamedChange { cell: name(c.cell), digit: c.digit }).collect(),
        cage: repair.clue.as_ref().and_then(|clue| {
            Some(NamedCageSum { cell: name(clue.to.anchor()?), sum: clue.to.value? })
        }),
    }
}

/// In words, what the board shows by marking cells.
fn details(diagnosis: &Diagnosis, puzzle: &Puzzle) -> Vec<Message> {
    let grid = puzzle.grid();
    let mut lines = Vec::new();
    if let pairs @ [_, _, ..] = conflicts(diagnosis) {
        let clash = |&pair| diagnose::clash(DiagnoseCode::ListClash, pair, puzzle);
        lines.extend(pairs.iter().take(LISTED_CELLS).map(clash));
    }
    for repair in &diagnosis.repairs {
        let line = match (repair.slip, repair.changes.first()) {
            (Slip::WrongDigit, Some(change)) => DiagnoseCode::ListSuspect
                .message()
                .cell("cell", change.cell, grid)
                .digit("digit", puzzle.givens[change.cell])
                .digits("digits", diagnosis.better_digits(change.cell)),
            _ => DiagnoseCode::ListRepair.message().nested("repair", repair.label(puzzle)),
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    let core = diagnosis.core.as_ref().filter(|core| !core.is_empty());
    lines.extend(core.map(|core| DiagnoseCode::ListCore.message().cells("cells", core, grid)));
    lines.extend(match diagnosis.open.len() {
        0 => None,
        1..=LISTED_CELLS => {
            Some(DiagnoseCode::ListOpen.message().cells("cells", &diagnosis.open, grid))
        }
        count => Some(DiagnoseCode::ListOpenCount.message().number("count", count)),
    });
    lines
}
