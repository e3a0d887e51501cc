//! Help for someone who sets a puzzle by hand: which givens it can spare, and which it lacks.

use super::random::Random;
use super::reachable::reachable;
use crate::grid::{ByCell, Cell, Digit};
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, End, Goal, OutOfBudget};

/// A given is chosen by how many of this many solutions it rules out.
const SAMPLE: usize = 50;

/// A puzzle's rules, and the groups of cells that its symmetry adds or removes together.
pub struct Workbench<'a> {
    layout: &'a Layout,
    puzzle: Puzzle,
    groups: Vec<Vec<Cell>>,
    random: Random,
}

impl<'a> Workbench<'a> {
    /// Each symmetry lists the image of every cell.
    pub fn new(layout: &'a Layout, puzzle: &Puzzle, symmetries: &[Vec<Cell>], seed: u32) -> Self {
        let mut random = Random::new(seed, 0);
        let group_of = |cell: Cell| {
            let group = reachable(cell, |from| symmetries.iter().map(move |images| images[from]));
            group.iter().all(|&other| other >= cell).then_some(group)
        };
        let groups = random.shuffled(puzzle.grid().cells().filter_map(group_of));
        Self { layout, puzzle: puzzle.clone(), groups, random }
    }

    /// The givens that could each go alone, and leave one solution.
    pub fn redundant(mut self, budget: &mut Budget) -> Result<Vec<Cell>, OutOfBudget> {
        let mut spare = Vec::new();
        for cell in self.puzzle.givens.cells() {
            let given = self.puzzle.givens[cell];
            if !given.is_blank() && self.remove(&[cell], budget)? {
                spare.push(cell);
                self.puzzle.givens[cell] = given;
            }
        }
        Ok(spare)
    }

    /// The givens, less as many groups as can go and leave one solution.
    pub fn minimal(mut self, budget: &mut Budget) -> Result<Vec<Digit>, OutOfBudget> {
        for group in std::mem::take(&mut self.groups) {
            self.remove(&group, budget)?;
        }
        Ok(self.puzzle.givens)
    }

    /// The givens, with their groups completed and enough new groups for one solution. No new
    /// group can be spared. A puzzle with no solution gives none.
    pub fn unique(mut self, budget: &mut Budget) -> Result<Option<Vec<Digit>>, OutOfBudget> {
        let Some(target) = self.any_solution(budget)? else { return Ok(None) };
        let givens = &mut self.puzzle.givens;
        let (begun, mut blank): (Vec<_>, Vec<_>) = std::mem::take(&mut self.groups)
            .into_iter()
            .partition(|group| group.iter().any(|&cell| !givens[cell].is_blank()));
        begun.iter().flatten().for_each(|&cell| givens[cell] = target[cell]);

        let mut added = Vec::new();
        loop {
            let sample = self.solutions(SAMPLE, budget)?;
            let rules_out = |index: &usize| {
                let differs =
                    |grid: &&Vec<Digit>| blank[*index].iter().any(|&at| grid[at] != target[at]);
                sample.iter().filter(differs).count()
            };
            let best = (0..blank.len()).max_by_key(rules_out).filter(|_| sample.len() > 1);
            let Some(group) = best.map(|index| blank.remove(index)) else { break };
            group.iter().for_each(|&cell| self.puzzle.givens[cell] = target[cell]);
            added.push(group);
        }
        for group in added {
            self.remove(&group, budget)?;
        }
        Ok(Some(self.puzzle.givens))
    }

    /// A solution that differs with the seed. The solver's first would count 1, 2, 3 along a row.
    fn any_solution(&mut self, budget: &mut Budget) -> Result<Option<Vec<Digit>>, OutOfBudget> {
        let (original, allowed) = (self.puzzle.givens.clone(), self.puzzle.starting_candidates());
        let mut solution = self.solutions(1, budget)?.pop();
        let blanks =
            self.random.shuffled(original.cells().filter(|&cell| original[cell].is_blank()));
        for &cell in blanks.iter().take(self.layout.size()) {
            let fitting = self.layout.fitting(&self.puzzle.givens, cell) & allowed[cell];
            self.puzzle.givens[cell] =
                self.random.shuffled(fitting.iter()).pop().unwrap_or(Digit::BLANK);
            match self.solutions(1, budget)?.pop() {
                None => self.puzzle.givens[cell] = Digit::BLANK,
                found => solution = found,
            }
        }
        self.puzzle.givens = original;
        Ok(solution)
    }

    /// Blanks the cells if that leaves one solution, and returns whether it did.
    fn remove(&mut self, cells: &[Cell], budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let before = self.puzzle.givens.clone();
        cells.iter().for_each(|&cell| self.puzzle.givens[cell] = Digit::BLANK);
        // A given may overrule its cell's candidates, and without it the solution would be another.
        let allowed = self.puzzle.starting_candidates();
        let is_spare = self.puzzle.givens != before
            && cells
                .iter()
                .all(|&cell| before[cell].is_blank() || allowed[cell].contains(before[cell]))
            && self.solutions(2, budget)?.len() == 1;
        if !is_spare {
            self.puzzle.givens = before;
        }
        Ok(is_spare)
    }

    fn solutions(&self, most: usize, budget: &mut Budget) -> Result<Vec<Vec<Digit>>, OutOfBudget> {
        let goal = Goal { limit: most as u64, keep: most };
        match solve::search(self.layout, &self.puzzle.starting_candidates(), goal, budget) {
            found if found.end == End::OutOfBudget => Err(OutOfBudget),
            found => Ok(found.solutions),
        }
    }
}
