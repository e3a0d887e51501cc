//! The public diagnosis, for the command and the module. Cells are named.

use super::examine::{counsel, layout_to_diagnose};
use super::{VerdictName, name_pairs};
use crate::diagnose::{self, Detail, DiagnoseCode, Diagnosis, Repair, Slip};
use crate::grid::{Cell, DigitSet};
use crate::message::Message;
use crate::puzzle::{DoubtCode, Puzzle};
use crate::solve::{Budget, Verdict};
use crate::{Candidate, Clue, Rule, Suspect};

/// With more open cells than this, the text only counts them.
const LISTED_CELLS: usize = 30;

pub fn diagnose(puzzle: &Puzzle, budget: &mut Budget) -> Result<crate::Diagnosis, Message> {
    let diagnosis =
        diagnose::diagnose(&*layout_to_diagnose(puzzle)?, puzzle, Detail::Report, None, budget);
    let (suggestion, advice) = counsel(&diagnosis, puzzle, budget);
    let name = |cell: Cell| puzzle.grid().name(cell);
    let suspect = |(cell, digits): (Cell, DigitSet)| Suspect {
        cell: name(cell),
        digits: digits.iter().collect(),
    };
    let mut lines = Vec::from_iter(puzzle.caveat());
    if puzzle.has_doubtful_rules() {
        lines.push(VerdictName::from(&diagnosis.verdict).as_read());
        lines.extend(puzzle.written_rules.as_ref().map(|rules| {
            let words: Vec<_> = rules.split_whitespace().collect();
            DoubtCode::WrittenRules.message().text("text", &words.join(" "))
        }));
    } else {
        let flaw = puzzle.rules.flaws().into_iter().next().map(|flaw| flaw.message);
        lines.extend([diagnosis.headline(puzzle)].into_iter().chain(flaw).chain(advice));
        lines.extend(details(&diagnosis, puzzle));
    }
    Ok(crate::Diagnosis {
        verdict: VerdictName::from(&diagnosis.verdict),
        conflicts: name_pairs(conflicts(&diagnosis), puzzle.grid()),
        suspects: rewritable(&diagnosis).map(suspect).collect(),
        clues: diagnosis.clues().iter().map(|clue| Clue::of(clue, puzzle.grid())).collect(),
        open: diagnosis.open.iter().copied().map(name).collect(),
        repairs: diagnosis.repairs.iter().map(|repair| name_repair(repair, puzzle)).collect(),
        core: diagnosis.core_cells().into_iter().map(name).collect(),
        count: diagnosis.count,
        exact: !diagnosis.capped,
        missing: diagnosis.missing.map(name),
        suggestion: suggestion.and_then(Rule::named),
        complete: diagnosis.complete,
        unread: puzzle.doubts(),
        text: lines.iter().map(|line| line.worded(puzzle.symbols)).collect(),
    })
}

fn conflicts(diagnosis: &Diagnosis) -> &[[Cell; 2]] {
    if let Verdict::Conflict(pairs) = &diagnosis.verdict { pairs } else { &[] }
}

/// The suspects that one digit would mend, each with those digits.
fn rewritable(diagnosis: &Diagnosis) -> impl Iterator<Item = (Cell, DigitSet)> {
    let suspects =
        diagnosis.suspects().into_iter().map(|cell| (cell, diagnosis.better_digits(cell)));
    suspects.filter(|(_, digits)| !digits.is_empty())
}

fn name_repair(repair: &Repair, puzzle: &Puzzle) -> crate::Repair {
    let name = |cell: Cell| puzzle.grid().name(cell);
    let changes = repair.changes.iter();
    crate::Repair {
        text: repair.label(puzzle).worded(puzzle.symbols),
        changes: changes.map(|c| Candidate { cell: name(c.cell), digit: c.digit }).collect(),
        clue: repair
            .rewrites
            .first()
            .map(|rewrite| Clue::of(rewrite.to.as_ref().unwrap_or(rewrite.clue()), puzzle.grid())),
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
    lines.extend(diagnosis.listing(puzzle));
    lines.extend(match diagnosis.open.len() {
        0 => None,
        1..=LISTED_CELLS => {
            Some(DiagnoseCode::ListOpen.message().cells("cells", &diagnosis.open, grid))
        }
        count => Some(DiagnoseCode::ListOpenCount.message().number("count", count)),
    });
    lines
}
