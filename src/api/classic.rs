//! A bare classic 9x9 line, answered by the classic engine alone.

use super::examine::examination_of;
use super::options::whole_limit;
use super::{CountOptions, Examination};
use crate::diagnose::{COUNT_CAP, Diagnosis};
use crate::grid::Digit;
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle, PuzzleCode, Rules};
use crate::solve::{Budget, Found, Goal, Verdict, classic};
use crate::{Count, Solved};

pub struct Classic(Puzzle);

impl Classic {
    /// Takes 81 cells, with `.` or `0` for a blank.
    pub fn read(line: &str) -> Result<Self, Message> {
        let digit = |(index, symbol): (usize, u8)| match symbol {
            b'.' => Ok(Digit::BLANK),
            b'0'..=b'9' => Ok(Digit::new(symbol - b'0')),
            _ => Err(PuzzleCode::BatchCharacter.message().number("position", index + 1)),
        };
        let givens = line.bytes().enumerate().map(digit).collect::<Result<Vec<_>, _>>();
        match givens.map_err(|message| message.number("line", 1))? {
            givens if givens.len() == 81 => Ok(Self(Puzzle::new(Rules::classic(9), givens))),
            givens => Err(PuzzleCode::BatchLength
                .message()
                .number("found", givens.len())
                .number("line", 1)),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.0
    }

    fn search(&self, goal: Goal, budget: &mut Budget) -> Found {
        classic::search(&self.0.starting_candidates(), goal, budget)
    }

    fn verdict(&self) -> Verdict {
        match Layout::unchecked(&self.0.rules).conflicts(&self.0.givens) {
            pairs if pairs.is_empty() => {
                self.search(Goal::UNIQUENESS, &mut Budget::unlimited()).into()
            }
            pairs => Verdict::Conflict(pairs),
        }
    }

    pub fn solve(&self) -> Solved {
        Solved::new(&self.0, self.verdict())
    }

    pub fn count(&self, options: &CountOptions, budget: &mut Budget) -> Result<Count, Message> {
        let goal = Goal::count(whole_limit(options.limit)?.unwrap_or(u64::MAX));
        let found = self.search(goal, budget);
        Ok(Count::new(&self.0, found.count, found.end))
    }

    /// The verdict in words. It is not `complete` where there are causes to look for.
    pub fn examine(&self) -> Examination {
        let mut diagnosis = Diagnosis::of(self.verdict());
        if let Verdict::Multiple(_) = diagnosis.verdict {
            let found = self.search(Goal::count(COUNT_CAP), &mut Budget::unlimited());
            diagnosis.note_count(&found, &self.0);
        }
        diagnosis.complete = diagnosis.count == 1 || diagnosis.unfinished;
        examination_of(diagnosis, &self.0)
    }
}
