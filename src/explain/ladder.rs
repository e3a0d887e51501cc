//! The techniques in the order in which they are tried, and the walk from step to step.

use super::techniques::cages::{self, CageMemory};
use super::techniques::forcing::{self, Depth};
use super::techniques::{
    chains, exclusion, fish, grave, house_sums, locked, singles, strong_links, subsets,
    unique_loops, wings,
};
use super::{Board, Rating, Step, Technique};
use crate::solve::{Budget, OutOfBudget};

/// What a technique needs beyond rows and columns.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Nothing,
    Cages,
    /// Rules under which cells see each other in more ways than by line and box.
    Variant,
    /// Classic rules, and a puzzle that is known to have one solution.
    Uniqueness,
}

/// What a technique may use besides the board. A long search gives up when the budget is spent.
pub(super) struct Tools<'a, 'b> {
    pub budget: &'a mut Budget<'b>,
    pub memory: &'a mut CageMemory,
}

type Finder = fn(&Board, &mut Tools) -> Option<Step>;

/// Each family of techniques, after the rating of its easiest form. The first family that
/// applies gives its easiest step, as in Sudoku Explainer.
const LADDER: &[(u8, Needs, Finder)] = &[
    (10, Needs::Nothing, |board, _| singles::last_digit(board)),
    (11, Needs::Cages, |board, _| cages::remainder(board)),
    (12, Needs::Nothing, |board, _| singles::hidden(board, Rating(12))),
    (13, Needs::Cages, |board, tools| cages::combination(board, tools.memory)),
    (14, Needs::Cages, |board, tools| house_sums::find(board, Rating(14), tools.memory)),
    (15, Needs::Nothing, |board, _| singles::hidden(board, Rating(15))),
    (17, Needs::Nothing, |board, _| locked::direct(board)),
    (20, Needs::Nothing, |board, _| subsets::direct(board, 2)),
    (23, Needs::Nothing, |board, _| singles::naked(board)),
    (24, Needs::Cages, |board, tools| cages::candidates(board, tools.memory)),
    (25, Needs::Nothing, |board, _| subsets::direct(board, 3)),
    (26, Needs::Nothing, |board, _| locked::find(board)),
    (28, Needs::Cages, |board, tools| cages::pointing(board, tools.memory)),
    (28, Needs::Cages, |board, tools| house_sums::find(board, Rating(28), tools.memory)),
    (29, Needs::Variant, |board, _| locked::common_peer(board)),
    (30, Needs::Nothing, |board, _| subsets::naked(board, 2)),
    (31, Needs::Cages, |board, tools| house_sums::find(board, Rating(31), tools.memory)),
    (32, Needs::Nothing, |board, _| fish::find(board, 2)),
    (34, Needs::Nothing, |board, _| subsets::hidden(board, 2)),
    (36, Needs::Nothing, |board, _| subsets::naked(board, 3)),
    (38, Needs::Nothing, |board, _| fish::find(board, 3)),
    (39, Needs::Cages, |board, tools| house_sums::find(board, Rating(39), tools.memory)),
    (40, Needs::Nothing, |board, _| subsets::hidden(board, 3)),
    (40, Needs::Nothing, |board, _| strong_links::find(board, 2)),
    (42, Needs::Nothing, |board, tools| wings::find(board, 3, tools.budget)),
    (45, Needs::Uniqueness, |board, tools| unique_loops::find(board, tools.budget)),
    (50, Needs::Nothing, |board, _| subsets::naked(board, 4)),
    (52, Needs::Nothing, |board, _| fish::find(board, 4)),
    (54, Needs::Nothing, |board, _| subsets::hidden(board, 4)),
    (54, Needs::Nothing, |board, _| strong_links::find(board, 3)),
    (55, Needs::Nothing, |board, tools| wings::find(board, 4, tools.budget)),
    (56, Needs::Uniqueness, |board, _| grave::find(board)),
    (58, Needs::Nothing, |board, _| strong_links::find(board, 4)),
    (62, Needs::Nothing, |board, tools| wings::find(board, 5, tools.budget)),
    (62, Needs::Nothing, |board, tools| exclusion::find(board, 2, tools.budget)),
    (66, Needs::Nothing, |board, tools| wings::find(board, 6, tools.budget)),
    (65, Needs::Nothing, |board, tools| chains::find(board, tools.budget)),
    (75, Needs::Nothing, |board, tools| wings::find(board, 7, tools.budget)),
    (75, Needs::Nothing, |board, tools| exclusion::find(board, 3, tools.budget)),
    (75, Needs::Nothing, |board, tools| forcing::find(board, Depth::Nishio, tools.budget)),
    (80, Needs::Nothing, |board, tools| forcing::find(board, Depth::Static, tools.budget)),
    (85, Needs::Nothing, |board, tools| forcing::find(board, Depth::Dynamic, tools.budget)),
    (90, Needs::Nothing, |board, tools| forcing::find(board, Depth::Plus, tools.budget)),
];

/// Takes a position forward by logic.
pub struct Reasoner<'a> {
    pub board: Board<'a>,
    /// Harder steps are not taken.
    pub ceiling: Rating,
    /// Whether the puzzle has been proved to have one solution.
    pub is_unique: bool,
    memory: CageMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    Stuck,
    OutOfBudget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub ending: Ending,
    /// The first of the hardest steps, if any step was taken.
    pub hardest: Option<(Rating, Technique)>,
}

impl Walk {
    pub fn rating(&self) -> Rating {
        self.hardest.map_or(Rating::default(), |(rating, _)| rating)
    }
}

impl<'a> Reasoner<'a> {
    pub fn new(board: Board<'a>, is_unique: bool) -> Self {
        let memory = CageMemory::new(&board);
        Self { board, ceiling: Rating::MAX, is_unique, memory }
    }

    /// The easiest step there is.
    pub fn next_step(&mut self, budget: &mut Budget) -> Result<Option<Step>, OutOfBudget> {
        for &(floor, needs, find) in LADDER {
            if !self.may_use(floor, needs) {
                continue;
            }
            let found = find(&self.board, &mut Tools { budget, memory: &mut self.memory });
            // A search that was cut short may have missed an easier step, so its find is dropped.
            budget.spend(self.board.cells().len() as u64)?;
            if found.as_ref().is_some_and(|step| step.rating <= self.ceiling) {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Takes steps for as long as there are any, and shows each to `visit` before applying it.
    pub fn walk(&mut self, budget: &mut Budget, visit: &mut dyn FnMut(&Board, &Step)) -> Walk {
        let mut walk = Walk { ending: Ending::Solved, hardest: None };
        while !self.board.is_full() {
            let step = match self.next_step(budget) {
                Ok(Some(step)) => step,
                Ok(None) => return Walk { ending: Ending::Stuck, ..walk },
                Err(OutOfBudget) => return Walk { ending: Ending::OutOfBudget, ..walk },
            };
            if step.rating > walk.rating() {
                walk.hardest = Some((step.rating, step.technique));
            }
            visit(&self.board, &step);
            self.board.apply(&step);
        }
        walk
    }

    /// Whether the steps within the ceiling, which must be 3.9 or more, fill the board. That does
    /// not depend on their order, so the commonest are taken in bulk, with no words or rating.
    pub fn finishes(&mut self, budget: &mut Budget) -> bool {
        loop {
            while singles::place_all(&mut self.board) || self.memory.narrow_all(&mut self.board) {}
            if self.board.is_full() {
                return true;
            }
            let Ok(Some(step)) = self.next_step(budget) else { return false };
            self.board.apply(&step);
        }
    }

    /// What each family within the ceiling finds here. Tests use this to try one by itself.
    #[cfg(feature = "internals")]
    pub fn step_of_each_family(&mut self) -> Vec<Step> {
        let usable: Vec<_> =
            LADDER.iter().filter(|&&(floor, needs, _)| self.may_use(floor, needs)).collect();
        let mut tools = Tools { budget: &mut Budget::unlimited(), memory: &mut self.memory };
        usable.into_iter().filter_map(|(_, _, find)| find(&self.board, &mut tools)).collect()
    }

    fn may_use(&self, floor: u8, needs: Needs) -> bool {
        let geometry = self.board.geometry;
        match needs {
            _ if Rating(floor) > self.ceiling => false,
            Needs::Nothing => true,
            Needs::Cages => !geometry.sums.is_empty(),
            Needs::Variant => !geometry.is_classic(),
            Needs::Uniqueness => self.is_unique && geometry.is_classic(),
        }
    }
}
