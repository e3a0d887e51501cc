//! What to tell the user about a diagnosis.

use super::{Change, Diagnosis, Repair, Rewrite, Slip};
use crate::message::Message;
use crate::puzzle::{Cell, Puzzle};
use crate::rules::Place;
use crate::solve::Verdict;

crate::message::codes! {
    /// Messages about verdicts and repairs, in `diagnose.json`.
    DiagnoseCode {
        FoundNothingYet, FoundOne, FoundNone, FoundSeveral, FoundAtLeast, FoundManySoFar,
        FoundClash, FoundClashes, FoundNoAnswer,
        AdviseSuspects, AdviseManySuspects, AdviseCage, AdviseCore, AdviseClash, AdviseLatin,
        AdviseClue, AdviseTotal, AdviseCages, AdviseClues, AdviseMarks, AdviseRules,
        AdviseMissing, AdviseMissingCell, AdviseMissingCage, AdviseMissingClue, AdviseIncomplete,
        RepairDigit, RepairClear, RepairMove, RepairSwap, RepairSum, RepairClue, RepairTurn,
        RepairRowLeft, RepairRowRight, RepairRowAndEdge, RepairRunLeft, RepairRunRight,
        ListClash, ListSuspect, ListRepair, ListOpen, ListOpenCount, ListCore,
    }
}
use DiagnoseCode as Code;

/// A sentence names no more cells than this.
const NAMED_CELLS: usize = 4;

impl Diagnosis {
    /// The verdict in one short line. It never gives a digit of the solution away.
    pub fn headline(&self, puzzle: &Puzzle) -> Message {
        let blank = puzzle.given_count() == 0 && !puzzle.rules.has_clues();
        let counted = |code: Code| code.message().number("count", self.count as usize);
        match &self.verdict {
            Verdict::Unique(_) => Code::FoundOne.message(),
            Verdict::None => Code::FoundNone.message(),
            Verdict::Unknown => Code::FoundNoAnswer.message(),
            Verdict::Multiple(_) if self.unfinished && blank => counted(Code::FoundNothingYet),
            Verdict::Multiple(_) if self.unfinished => counted(Code::FoundManySoFar),
            Verdict::Multiple(_) if self.capped => counted(Code::FoundAtLeast),
            Verdict::Multiple(_) => counted(Code::FoundSeveral),
            Verdict::Conflict(pairs) => match pairs[..] {
                [pair] => clash(Code::FoundClash, pair, puzzle),
                _ => Code::FoundClashes.message().number("count", pairs.len()),
            },
        }
    }

    /// What to do next, if anything.
    pub fn advice(&self, puzzle: &Puzzle) -> Option<Message> {
        match self.verdict {
            Verdict::Unique(_) | Verdict::Unknown => None,
            Verdict::Multiple(_) if self.unfinished => None,
            _ if !self.complete => Some(Code::AdviseIncomplete.message()),
            Verdict::Multiple(_) => Some(match self.missing {
                Some(cell) => Code::AdviseMissingCell.message().cell("cell", cell, puzzle.grid()),
                None if !puzzle.rules.has_clues() => Code::AdviseMissing.message(),
                None if self.only_cages => Code::AdviseMissingCage.message(),
                None => Code::AdviseMissingClue.message(),
            }),
            Verdict::None | Verdict::Conflict(_) => Some(self.where_to_look(puzzle)),
        }
    }

    fn where_to_look(&self, puzzle: &Puzzle) -> Message {
        let rules = &puzzle.rules;
        if let Some(best) = self.repairs.first() {
            let named = &self.suspects[..self.suspects.len().min(NAMED_CELLS)];
            let code = match best.slip {
                _ if self.suspects.len() > NAMED_CELLS => Code::AdviseManySuspects,
                Slip::WrongClue if self.only_cages => Code::AdviseCage,
                Slip::WrongClue => Code::AdviseClue,
                _ => Code::AdviseSuspects,
            };
            return code.message().cells("cells", named, &rules.grid);
        }
        match (&self.core, self.wrong_total) {
            (None, _) => Code::AdviseClash.message(),
            (_, Some([total, due])) => {
                let message = Code::AdviseTotal.message().number("total", total as usize);
                message.number("expected", due as usize)
            }
            (Some(core), _) if !core.is_empty() => {
                Code::AdviseCore.message().number("count", core.len())
            }
            _ if puzzle.candidates.is_some() => Code::AdviseMarks.message(),
            _ if !rules.has_clues() => Code::AdviseRules.message(),
            _ if self.only_cages => Code::AdviseCages.message(),
            _ => Code::AdviseClues.message(),
        }
    }
}

pub fn clash(code: Code, pair: [Cell; 2], puzzle: &Puzzle) -> Message {
    code.message().cells("cells", &pair, puzzle.grid()).digit("digit", puzzle.givens[pair[0]])
}

impl Repair {
    /// The edit as an order, short enough for a button.
    pub fn label(&self, puzzle: &Puzzle) -> Message {
        let grid = puzzle.grid();
        let ends = |change: Option<&Change>| change.copied().unwrap_or_default();
        let (first, last) = (ends(self.changes.first()), ends(self.changes.last()));
        let write = |code: Code, change: Change| {
            code.message().cell("cell", change.cell, grid).digit("digit", change.digit)
        };
        let between = |code: Code, from: Cell, to: Cell| {
            code.message().cell("from", from, grid).cell("to", to, grid)
        };
        let shift = |to_left: bool| {
            let code = if to_left { Code::RepairRowLeft } else { Code::RepairRowRight };
            code.message().number("row", grid.position(first.cell).0 + 1)
        };
        match self.slip {
            Slip::WrongDigit => write(Code::RepairDigit, first),
            Slip::ExtraGiven => Code::RepairClear.message().cell("cell", first.cell, grid),
            Slip::WrongCell if first.digit.is_blank() => {
                between(Code::RepairMove, first.cell, last.cell)
            }
            Slip::WrongCell => between(Code::RepairMove, last.cell, first.cell),
            Slip::Swap => between(Code::RepairSwap, first.cell, last.cell),
            Slip::ShiftedRow { to_left } => shift(to_left),
            Slip::ClippedRow { to_left } => {
                let edge = if to_left { last } else { first };
                write(Code::RepairRowAndEdge, edge).nested("shift", shift(to_left))
            }
            Slip::ShiftedRun { to_left: true } => {
                between(Code::RepairRunLeft, Cell::new(first.cell.index() + 1), last.cell)
            }
            Slip::ShiftedRun { to_left: false } => {
                between(Code::RepairRunRight, first.cell, Cell::new(last.cell.index() - 1))
            }
            Slip::WrongClue => {
                self.clue.as_ref().expect("such a repair has its clue").label(puzzle)
            }
        }
    }
}

impl Rewrite {
    fn label(&self, puzzle: &Puzzle) -> Message {
        let (typed, to) = (&puzzle.rules.constraints[self.index], &self.to);
        let is_total = typed.rule.form.place == Place::Cells && typed.rule.form.kinds.is_empty();
        let message = match typed.anchor() {
            _ if typed.cells != to.cells => Code::RepairTurn.message(),
            Some(cell) if is_total => Code::RepairSum.message().cell("cell", cell, puzzle.grid()),
            _ => Code::RepairClue.message(),
        };
        message.nested("clue", typed.phrase(puzzle.grid())).with("value", (to.rule.printed)(to))
    }
}
