//! What to tell the user about a diagnosis.

use super::{CageSum, Change, Diagnosis, Repair, Slip};
use crate::message::Message;
use crate::puzzle::{Cell, Puzzle};
use crate::solve::Verdict;

crate::message::codes! {
    /// Messages about verdicts and repairs, in `diagnose.json`.
    DiagnoseCode {
        FoundNothingYet, FoundOne, FoundNone, FoundSeveral, FoundAtLeast, FoundManySoFar,
        FoundClash, FoundClashes, FoundNoAnswer,
        AdviseSuspects, AdviseManySuspects, AdviseCage, AdviseCore, AdviseClash, AdviseLatin,
        AdviseTotal, AdviseCages, AdviseMarks, AdviseRules,
        AdviseMissing, AdviseMissingCell, AdviseMissingCage, AdviseIncomplete,
        RepairDigit, RepairClear, RepairMove, RepairSwap, RepairSum,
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
        let blank = puzzle.given_count() == 0 && puzzle.rules.cages.is_empty();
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
                Some(cell) => Code::AdviseMissingCell.message().cell("cell", cell, puzzle.size()),
                None if puzzle.rules.cages.is_empty() => Code::AdviseMissing.message(),
                None => Code::AdviseMissingCage.message(),
            }),
            Verdict::None | Verdict::Conflict(_) => Some(self.where_to_look(puzzle)),
        }
    }

    fn where_to_look(&self, puzzle: &Puzzle) -> Message {
        let rules = &puzzle.rules;
        if let Some(best) = self.repairs.first() {
            let named = &self.suspects[..self.suspects.len().min(NAMED_CELLS)];
            let code = match best.slip {
                Slip::WrongSum(_) if self.suspects.len() <= NAMED_CELLS => Code::AdviseCage,
                _ if self.suspects.len() <= NAMED_CELLS => Code::AdviseSuspects,
                _ => Code::AdviseManySuspects,
            };
            return code.message().cells("cells", named, rules.size);
        }
        let wrong_total = rules.total_of_covering_cages().filter(|&sum| sum != rules.grid_sum());
        match (&self.core, wrong_total) {
            (None, _) => Code::AdviseClash.message(),
            (_, Some(total)) => {
                let message = Code::AdviseTotal.message().number("total", total as usize);
                message.number("expected", rules.grid_sum() as usize)
            }
            (Some(core), _) if !core.is_empty() => {
                Code::AdviseCore.message().number("count", core.len())
            }
            _ if puzzle.candidates.is_some() => Code::AdviseMarks.message(),
            _ if !rules.cages.is_empty() => Code::AdviseCages.message(),
            _ => Code::AdviseRules.message(),
        }
    }
}

pub fn clash(code: Code, pair: [Cell; 2], puzzle: &Puzzle) -> Message {
    code.message().cells("cells", &pair, puzzle.size()).digit("digit", puzzle.givens[pair[0]])
}

impl Repair {
    /// The edit as an order, short enough for a button.
    pub fn label(&self, puzzle: &Puzzle) -> Message {
        let size = puzzle.size();
        let ends = |change: Option<&Change>| change.copied().unwrap_or_default();
        let (first, last) = (ends(self.changes.first()), ends(self.changes.last()));
        let write = |code: Code, change: Change| {
            code.message().cell("cell", change.cell, size).digit("digit", change.digit)
        };
        let between = |code: Code, from: Cell, to: Cell| {
            code.message().cell("from", from, size).cell("to", to, size)
        };
        let shift = |to_left: bool| {
            let code = if to_left { Code::RepairRowLeft } else { Code::RepairRowRight };
            code.message().number("row", first.cell / size + 1)
        };
        match self.slip {
            Slip::WrongDigit => write(Code::RepairDigit, first),
            Slip::ExtraGiven => Code::RepairClear.message().cell("cell", first.cell, size),
            Slip::WrongCell if first.digit == 0 => between(Code::RepairMove, first.cell, last.cell),
            Slip::WrongCell => between(Code::RepairMove, last.cell, first.cell),
            Slip::Swap => between(Code::RepairSwap, first.cell, last.cell),
            Slip::ShiftedRow { to_left } => shift(to_left),
            Slip::ClippedRow { to_left } => {
                let edge = if to_left { last } else { first };
                write(Code::RepairRowAndEdge, edge).nested("shift", shift(to_left))
            }
            Slip::ShiftedRun { to_left: true } => {
                between(Code::RepairRunLeft, first.cell + 1, last.cell)
            }
            Slip::ShiftedRun { to_left: false } => {
                between(Code::RepairRunRight, first.cell, last.cell - 1)
            }
            Slip::WrongSum(CageSum { index, sum }) => {
                let corner = puzzle.rules.cages[index].corner();
                Code::RepairSum.message().cell("cell", corner, size).number("sum", sum as usize)
            }
        }
    }
}
