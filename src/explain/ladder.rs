//! The two orders in which methods are tried, and the walk up the rating ladder.

use super::board::Board;
use super::memory::Memory;
use super::method::{Method, Needs, Search, Wanted};
use super::scale::{Rating, Technique};
use super::step::Step;
use super::techniques::{methods, narrow_all, singles};
use crate::solve::{Budget, OutOfBudget};
use std::sync::LazyLock;

/// The first method that applies gives its easiest step, as in Sudoku Explainer.
pub(super) static LADDER: LazyLock<Vec<&Method>> = LazyLock::new(|| in_order(|m| m.ladder));

/// Every method, in the order in which a teacher would reach for them.
pub(super) static TEACHING: LazyLock<Vec<&Method>> =
    LazyLock::new(|| in_order(|method| Some(method.teaching)));

static PLACING: LazyLock<Vec<&Method>> =
    LazyLock::new(|| in_order(|m| m.ladder.filter(|_| m.places)));

fn in_order(rank: fn(&Method) -> Option<u8>) -> Vec<&'static Method> {
    let ranked = |wanted| methods().filter(move |method| rank(method) == Some(wanted));
    (0..=u8::MAX).flat_map(ranked).collect()
}

/// Takes a position forward by logic.
pub struct Reasoner<'a> {
    pub board: Board<'a>,
    /// Harder steps are not taken.
    pub ceiling: Rating,
    /// Whether the puzzle has been proved to have one solution.
    pub is_unique: bool,
    /// Whether steps may count on that. Some players hold that it is no fair deduction.
    pub allows_uniqueness: bool,
    memory: Memory,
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
        let memory = Memory::new(&board);
        Self { board, ceiling: Rating::MAX, is_unique, allows_uniqueness: true, memory }
    }

    /// A reasoner with the same limits, on another board.
    pub fn on(&self, board: &Board<'a>) -> Self {
        Self { board: board.clone(), memory: Memory::new(board), ..*self }
    }

    /// The easiest step there is on the ladder.
    pub fn next_step(&mut self, budget: &mut Budget) -> Result<Option<Step>, OutOfBudget> {
        Ok(self.first_of(&LADDER, budget)?.map(|(_, step)| step))
    }

    /// The easiest step there is in the teaching order.
    pub fn next_lesson(&mut self, budget: &mut Budget) -> Result<Option<Step>, OutOfBudget> {
        Ok(self.first_of(&TEACHING, budget)?.map(|(_, step)| step))
    }

    /// The easiest step that places a digit.
    pub(super) fn easiest_digit(
        &mut self,
        budget: &mut Budget,
    ) -> Result<Option<(&'static Method, Step)>, OutOfBudget> {
        self.first_of(&PLACING, budget)
    }

    /// The easiest step of the first of these methods that applies.
    pub(super) fn first_of(
        &mut self,
        methods: &[&'static Method],
        budget: &mut Budget,
    ) -> Result<Option<(&'static Method, Step)>, OutOfBudget> {
        for &method in methods {
            if let Some(step) = self.find(method, Wanted::Easiest, budget)?.pop() {
                return Ok(Some((method, step)));
            }
        }
        Ok(None)
    }

    /// What one method finds within the ceiling, if it may be used here.
    #[inline]
    pub fn find(
        &mut self,
        method: &Method,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, OutOfBudget> {
        self.find_like(method, wanted, None, budget)
    }

    /// The same, where it is enough to find steps like one from another board.
    #[inline]
    pub(super) fn find_like(
        &mut self,
        method: &Method,
        wanted: Wanted,
        again: Option<&Step>,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, OutOfBudget> {
        if !self.may_use(method) {
            return Ok(Vec::new());
        }
        let (memory, ceiling) = (&mut self.memory, self.ceiling);
        let mut search = Search { budget, memory, wanted, ceiling, again, steps: Vec::new() };
        method.run(&self.board, &mut search)?;
        Ok(search.steps)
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
            while singles::place_all(&mut self.board)
                || narrow_all(&mut self.board, &mut self.memory)
            {}
            if self.board.is_full() {
                return true;
            }
            let Ok(Some(step)) = self.next_step(budget) else { return false };
            self.board.apply(&step);
        }
    }

    #[inline]
    fn may_use(&self, method: &Method) -> bool {
        let geometry = self.board.geometry;
        match method.needs {
            _ if method.floor() > self.ceiling => false,
            Needs::Nothing => true,
            Needs::Clues => !geometry.clues.is_empty(),
            Needs::CluesAndOneSolution => self.is_unique && !geometry.clues.is_empty(),
            Needs::OtherSight => !geometry.is_classic(),
            Needs::OneSolution => self.is_unique && geometry.clues.is_empty(),
            Needs::Uniqueness => self.is_unique && self.allows_uniqueness && geometry.is_classic(),
        }
    }
}
