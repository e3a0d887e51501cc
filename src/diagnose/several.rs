//! A puzzle with several solutions: how many, and where they differ.

use super::{Detail, Diagnosis, Survey, symmetry};
use crate::grid::ByCell;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, End, Found, Goal, OutOfBudget};

/// Counting stops at this many solutions.
pub const COUNT_CAP: u64 = 1000;

impl Diagnosis {
    /// Takes in a count of several solutions, up to [`COUNT_CAP`].
    pub fn note_count(&mut self, found: &Found, puzzle: &Puzzle) {
        self.count = found.count.max(2);
        self.capped = found.end != End::Exhausted;
        self.missing = symmetry::missing_given(puzzle).filter(|_| !puzzle.has_doubtful_rules());
        self.unfinished = self.capped && self.missing.is_none() && looks_unfinished(puzzle);
    }

    pub(super) fn survey_solutions(
        &mut self,
        layout: &Layout,
        puzzle: &Puzzle,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let candidates = puzzle.starting_candidates();
        let goal = Goal { limit: COUNT_CAP, keep: COUNT_CAP as usize };
        let found = solve::search(layout, &candidates, goal, budget);
        self.note_count(&found, puzzle);
        if found.end == End::OutOfBudget {
            return Err(OutOfBudget);
        }
        if self.unfinished && detail == Detail::Live {
            return Ok(());
        }
        let mut survey = Survey::new(layout, candidates);
        found.solutions.iter().for_each(|solution| survey.record(solution));
        if self.capped {
            survey.widen(2, &mut |_| {}, budget)?;
        }
        self.open = survey.seen.cells().filter(|&cell| survey.seen[cell].len() > 1).collect();
        if detail == Detail::Live {
            if self.capped {
                survey.widen(layout.size(), &mut |_| {}, budget)?;
            }
            self.possible = survey.seen;
        }
        Ok(())
    }
}

/// Too few givens for any real puzzle, or none yet in the last row.
fn looks_unfinished(puzzle: &Puzzle) -> bool {
    let last_row = &puzzle.givens[puzzle.givens.len() - puzzle.size()..];
    puzzle.given_count() < puzzle.givens.len() / 5 || last_row.iter().all(|&given| given.is_blank())
}
