//! What to tell the user about a diagnosis.

use super::{Change, Culprit, Diagnosis, Repair, Rewrite, Slip};
use crate::grid::Cell;
use crate::message::{Arg, Message};
use crate::puzzle::{Puzzle, PuzzleCode};
use crate::rules::Miscopy;
use crate::solve::Verdict;

crate::message::codes! {
    /// Messages about verdicts and repairs, in `diagnose.json`.
    DiagnoseCode {
        FoundNothingYet, FoundOne, FoundNone, FoundSeveral, FoundAtLeast, FoundManySoFar,
        FoundClash, FoundClashes, FoundNoAnswer,
        AdviseSuspects, AdviseManySuspects, AdviseCore, AdviseSmallCore, AdviseAlone, AdviseClash, AdviseLatin,
        AdviseTotal, AdviseMarks, AdviseRules, AdviseIncomplete,
        AdviseMissing, AdviseMissingCell, AdviseMissingClue, AdviseMissingOrWrong, AdviseMissingOrMany,
        ClueImpossible,
        RepairDigit, RepairClear, RepairMove, RepairSwap, RepairClue, RepairTurn,
        RepairRowLeft, RepairRowRight, RepairRowAndEdge, RepairRunLeft, RepairRunRight,
        RepairTakeOut, RepairTakeIn, RepairDetour, RepairShift, RepairBorder, RepairRemove,
        RepairAdd, RepairAddKind,
        AskGiven, AskClue, AskLeftOut,
        ListClash, ListSuspect, ListRepair, ListOpen, ListOpenCount, ListCore, ListClues,
    }
}
use DiagnoseCode as Code;

/// A sentence names no more givens and clues than this.
const NAMED: usize = 4;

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
            _ if puzzle.has_doubtful_rules() => None,
            Verdict::Multiple(_) if self.unfinished => None,
            _ if !self.complete && self.culprits.is_empty() => {
                Some(Code::AdviseIncomplete.message())
            }
            Verdict::Multiple(_) => Some(match self.missing {
                Some(cell) => Code::AdviseMissingCell.message().cell("cell", cell, puzzle.grid()),
                None if self.culprits.len() > NAMED => Code::AdviseMissingOrMany.message(),
                None if !self.culprits.is_empty() => {
                    name(Code::AdviseMissingOrWrong, &self.culprits, NAMED, puzzle)
                }
                None if puzzle.rules.has_clues() => Code::AdviseMissingClue.message(),
                None => Code::AdviseMissing.message(),
            }),
            Verdict::None | Verdict::Conflict(_) => Some(self.where_to_look(puzzle)),
        }
    }

    fn where_to_look(&self, puzzle: &Puzzle) -> Message {
        let grid = puzzle.grid();
        if let Some(cell) = grid.cells().find(|&cell| puzzle.is_ruled_out(cell)) {
            return PuzzleCode::RuledOut.message().cell("cell", cell, grid);
        }
        match (self.core.as_deref(), self.wrong_total) {
            (None, _) => match self.culprits.len() {
                0 => Code::AdviseClash.message(),
                1..=NAMED => name(Code::AdviseSuspects, &self.culprits, NAMED, puzzle),
                _ => name(Code::AdviseManySuspects, &self.culprits, NAMED - 1, puzzle),
            },
            (Some(core @ [Culprit::Clue(_)]), _) => name(Code::AdviseAlone, core, 1, puzzle),
            (_, Some([total, due])) => {
                let message = Code::AdviseTotal.message().number("total", total as usize);
                message.number("expected", due as usize)
            }
            (Some([]), _) if puzzle.candidates.is_some() => Code::AdviseMarks.message(),
            (Some([]), _) => Code::AdviseRules.message(),
            (Some(core), _) if is_named_whole(core) => {
                name(Code::AdviseSmallCore, core, NAMED, puzzle)
            }
            (Some(core), _) => Code::AdviseCore.message().number("count", core.len()),
        }
    }

    /// The core by name, or else the clues to check that the advice and the repairs leave unnamed.
    pub fn listing(&self, puzzle: &Puzzle) -> Option<Message> {
        if let Some(core) = &self.core {
            let is_new = core.len() > 1 && (self.wrong_total.is_some() || !is_named_whole(core));
            return is_new.then(|| name(Code::ListCore, core, core.len(), puzzle));
        }
        let is_unnamed = |culprit: &&Culprit| {
            self.repairs.iter().all(|repair| !repair.culprits(puzzle).contains(culprit))
        };
        let rest: Vec<_> = self.culprits.iter().filter(is_unnamed).cloned().collect();
        (!rest.is_empty()).then(|| name(Code::ListClues, &rest, rest.len(), puzzle))
    }
}

fn is_named_whole(core: &[Culprit]) -> bool {
    (2..NAMED).contains(&core.len())
}

impl Culprit {
    /// Asks whether the source has it as it stands.
    pub fn question(&self, puzzle: &Puzzle) -> Message {
        let grid = puzzle.grid();
        match self {
            &Self::Given(cell) => Code::AskGiven
                .message()
                .cell("cell", cell, grid)
                .digit("digit", puzzle.givens[cell]),
            Self::Clue(clue) => {
                let is_there = puzzle.rules.index_of(clue).is_some();
                let code = if is_there { Code::AskClue } else { Code::AskLeftOut };
                code.message().nested("clue", clue.phrase(grid))
            }
        }
    }
}

/// A sentence with the first of some givens and clues as its `parts`.
fn name(code: Code, culprits: &[Culprit], most: usize, puzzle: &Puzzle) -> Message {
    let part = |culprit: &Culprit| match culprit {
        Culprit::Given(cell) => Arg::cell(*cell, puzzle.grid()),
        Culprit::Clue(clue) => Arg::Message(clue.phrase(puzzle.grid())),
    };
    code.message().with("parts", Arg::List(culprits.iter().take(most).map(part).collect()))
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
            Slip::Clue(miscopy) => self.rewrites[0].label(miscopy, puzzle),
        }
    }
}

impl Rewrite {
    fn label(&self, miscopy: Miscopy, puzzle: &Puzzle) -> Message {
        let (grid, after) = (puzzle.grid(), self.to.as_ref().unwrap_or(self.clue()));
        let at = |code: Code, cell| code.message().cell("cell", cell, grid);
        let message = match miscopy {
            Miscopy::Label => Code::RepairClue.message(),
            Miscopy::Reversed => Code::RepairTurn.message(),
            Miscopy::CellTooMany(cell) => at(Code::RepairTakeOut, cell),
            Miscopy::CellTooFew(cell) => at(Code::RepairTakeIn, cell),
            Miscopy::Detour { from, to } => at(Code::RepairDetour, to).cell("from", from, grid),
            Miscopy::Shifted => Code::RepairShift.message().nested("other", after.phrase(grid)),
            Miscopy::Border(cell) => at(Code::RepairBorder, cell),
            Miscopy::Extra => Code::RepairRemove.message(),
            Miscopy::LeftOut if after.kind.is_some() => Code::RepairAddKind.message(),
            Miscopy::LeftOut => Code::RepairAdd.message(),
        };
        let message = message.nested("clue", self.clue().phrase(grid));
        message.cells("cells", &after.cells, grid).with("value", (after.rule.printed)(after))
    }
}
