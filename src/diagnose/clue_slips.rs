//! The slips that people make in copying clues. Each form of clue says what its own are.

use super::leads::Case;
use super::repair::{Findings, Repair, Rewrite, Slip};
use super::trial;
use crate::grid::Digit;
use crate::puzzle::{Constraint, Layout};
use crate::rules::{Miscopy, Original};
use crate::solve::{self, Budget, End, Goal, OutOfBudget};

/// So many solutions without a clue are kept, to try what it may have been against them.
const KEPT_SOLUTIONS: usize = 64;
/// About the work of compiling one clue, and of testing those solutions against it.
const WORK_OF_ONE_CLUE: u64 = 2_000;

/// The chances of slips that are not in one clue alone.
const EXTRA_CLUE: f32 = 0.002;
const MARK_LEFT_OUT: f32 = 0.1;
const BORDER_MOVED: f32 = 0.015;

type Outcome = Result<(), OutOfBudget>;

/// If plain sums cover a square, each cell once: what they add up to, and what its digits do.
pub fn totals(layout: &Layout) -> Option<[u32; 2]> {
    let (mut covered, mut found) = (vec![0; layout.cell_count()], 0_u32);
    for (cells, total) in layout.plain_sums() {
        cells.iter().for_each(|&cell| covered[cell] += 1);
        found = found.saturating_add(total);
    }
    let due = layout.cell_count() * (layout.size() + 1) / 2;
    let is_exact = layout.grid().is_square() && covered.iter().all(|&times| times == 1);
    is_exact.then_some([found, due as u32])
}

pub struct Finder<'a, 'b, 'c> {
    pub case: &'a Case<'a>,
    pub found: &'a mut Findings<'c>,
    pub budget: &'a mut Budget<'b>,
}

impl Finder<'_, '_, '_> {
    pub fn try_originals(&mut self, index: usize) -> Outcome {
        let (rules, is_coupled) = (&self.case.puzzle.rules, self.case.is_coupled());
        let typed = &rules.constraints[index];
        self.budget.spend(WORK_OF_ONE_CLUE)?;
        let mut originals = typed.originals(rules);
        let tiles = self.tiles_the_grid(typed);
        // A cell that left such a clue would be in none, and one that joined it in two.
        originals.retain(|original| !tiles || original.clue.cells == typed.cells);
        if let Some([found, due]) = self.case.totals {
            if typed.alone(rules).plain_sums().next().is_some() {
                // Only one number makes the total right, which spares all the other searches.
                let is_right = |clue: &Constraint| {
                    u64::from(found) + u64::from(clue.number())
                        == u64::from(due) + u64::from(typed.number())
                };
                originals.retain(|it| it.clue.kind != typed.kind || is_right(&it.clue));
                return originals.into_iter().try_for_each(|it| self.judge(rewriting(typed, it)));
            } else if found != due && !tiles {
                return Ok(());
            }
        }
        let Some(others) = self.solutions_without(index, typed)? else { return Ok(()) };
        if !tiles && !self.case.is_solvable && (is_coupled || others.len() == 1) {
            let rewrites = vec![Rewrite { from: Some(typed.clone()), to: None }];
            self.judge(repair(Miscopy::Extra, EXTRA_CLUE, rewrites))?;
        }
        for original in originals {
            if is_coupled || self.may_leave_one(&original.clue, &others)? {
                self.judge(rewriting(typed, original))?;
            }
        }
        Ok(())
    }

    fn tiles_the_grid(&self, clue: &Constraint) -> bool {
        let rules = &self.case.puzzle.rules;
        let mut covered = vec![0; rules.cell_count()];
        rules.of(clue.rule).flat_map(|it| &it.cells).for_each(|&cell| covered[cell] += 1);
        clue.rule.form.is_exclusive && covered.iter().all(|&times| times == 1)
    }

    /// The first solutions without a clue. With none, no change to that clue alone can help.
    fn solutions_without(
        &mut self,
        index: usize,
        clue: &Constraint,
    ) -> Result<Option<Vec<Vec<Digit>>>, OutOfBudget> {
        let Some(layout) =
            trial::layout_of_some(&self.case.puzzle.rules, &|at| at != index, self.budget)?
        else {
            return Ok(None);
        };
        let goal = Goal { limit: KEPT_SOLUTIONS as u64, keep: KEPT_SOLUTIONS };
        let others =
            solve::search(&layout, &self.case.puzzle.starting_candidates(), goal, self.budget);
        if others.count > 0 && !self.case.is_solvable {
            self.found.block(clue);
        }
        if others.end == End::OutOfBudget {
            return Err(OutOfBudget);
        }
        Ok((others.count > 0 || self.case.is_coupled()).then_some(others.solutions))
    }

    /// Whether exactly one of the solutions without a clue could obey this one in its place.
    fn may_leave_one(
        &mut self,
        clue: &Constraint,
        others: &[Vec<Digit>],
    ) -> Result<bool, OutOfBudget> {
        self.budget.spend(WORK_OF_ONE_CLUE)?;
        let alone = trial::paid_for(clue.alone(&self.case.puzzle.rules), self.budget)?;
        let obeying = others.iter().filter(|digits| alone.is_solution(digits)).take(2).count();
        Ok(obeying == 1 || obeying == 0 && others.len() == KEPT_SOLUTIONS)
    }

    pub fn try_borders(&mut self, index: usize) -> Outcome {
        let rules = &self.case.puzzle.rules;
        let own = &rules.constraints[index];
        for other in rules.of(own.rule) {
            for (cell, larger, smaller) in own.with_border_moved(other, &rules.grid) {
                let rewrite =
                    |from: &Constraint, to| Rewrite { from: Some(from.clone()), to: Some(to) };
                let rewrites = vec![rewrite(own, larger), rewrite(other, smaller)];
                self.judge(repair(Miscopy::Border(cell), BORDER_MOVED, rewrites))?;
            }
        }
        Ok(())
    }

    /// Where all marks are given, one that was left out forbids what it should have asked for.
    pub fn try_marks_left_out(&mut self) -> Outcome {
        let rules = &self.case.puzzle.rules;
        for alike in rules.constraints.chunk_by(|one, next| one.rule == next.rule) {
            for mark in alike[0].on_bare_edges(rules) {
                let rewrites = vec![Rewrite { from: None, to: Some(mark) }];
                self.judge(repair(Miscopy::LeftOut, MARK_LEFT_OUT, rewrites))?;
            }
        }
        Ok(())
    }

    /// Keeps the repair if it leaves exactly one solution.
    fn judge(&mut self, repair: Repair) -> Outcome {
        if self.found.has(&repair) {
            return Ok(());
        }
        let repaired = repair.applied_to(self.case.puzzle);
        if let Some(layout) = trial::layout_of_some(&repaired.rules, &|_| true, self.budget)?
            && trial::count(&layout, &repaired, 2, self.budget)? == 1
        {
            self.found.keep(repair);
        }
        Ok(())
    }
}

fn repair(miscopy: Miscopy, chance: f32, rewrites: Vec<Rewrite>) -> Repair {
    Repair { slip: Slip::Clue(miscopy), chance, changes: Vec::new(), rewrites }
}

fn rewriting(typed: &Constraint, Original { miscopy, clue, chance }: Original) -> Repair {
    repair(miscopy, chance, vec![Rewrite { from: Some(typed.clone()), to: Some(clue) }])
}
