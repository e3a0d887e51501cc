//! Choosing the givens. Logic that finishes a puzzle proves it unique, so the techniques that
//! assume uniqueness are left out until the puzzle is rated.

use super::random::Random;
use crate::explain::{Board, Candidate, Ending, Geometry, Level, Rating, Reasoner};
use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::solve::{self, Budget, End, Goal};

/// The solver's work, for each cell, in looking for a second solution before logic is tried.
const SEARCH_WORK: u64 = 500;

pub struct Givens<'a> {
    pub digits: Vec<Digit>,
    geometry: &'a Geometry<'a>,
    solution: &'a [Digit],
    /// The cells that are given or blank together, in a random order.
    groups: Vec<[Cell; 2]>,
}

impl<'a> Givens<'a> {
    /// Starts with no givens.
    pub fn new(
        geometry: &'a Geometry,
        solution: &'a [Digit],
        symmetric: bool,
        random: &mut Random,
    ) -> Self {
        let count = solution.len();
        let groups = solution
            .cells()
            .map(|cell| [cell, if symmetric { cell.opposite(count) } else { cell }]);
        let groups = random.shuffled(groups.filter(|[cell, mirror]| cell <= mirror));
        Self { digits: vec![Digit::BLANK; count], geometry, solution, groups }
    }

    /// Gives digits wherever the techniques up to `ceiling` get stuck.
    pub fn add_until_solvable(&mut self, ceiling: Rating, budget: &mut Budget) {
        let mut reasoner = self.reasoner(ceiling);
        for group in &self.groups {
            if group.iter().all(|&cell| !reasoner.board.digits()[cell].is_blank()) {
                continue;
            }
            for &cell in group {
                self.digits[cell] = self.solution[cell];
                reasoner.board.place(Candidate { cell, digit: self.solution[cell] });
            }
            reasoner.walk(budget, &mut |_, _| {});
        }
    }

    /// Takes away each given that the techniques up to `ceiling` can find again. Stops early once
    /// that takes a step rated `enough`.
    pub fn thin(&mut self, ceiling: Rating, enough: Rating, budget: &mut Budget) {
        // The last to be added are the surest to be needed, so this starts with the first.
        for group in self.groups.clone() {
            if self.digits[group[0]].is_blank() {
                continue;
            }
            group.iter().for_each(|&cell| self.digits[cell] = Digit::BLANK);
            match self.reach(&group, ceiling, budget) {
                Some(rating) if rating >= enough => return,
                Some(_) => {}
                None => group.iter().for_each(|&cell| self.digits[cell] = self.solution[cell]),
            }
        }
    }

    /// The hardest step on the way from the givens to these cells, if `ceiling` allows a way.
    pub fn reach(&self, cells: &[Cell], ceiling: Rating, budget: &mut Budget) -> Option<Rating> {
        if ceiling >= Level::Hard.floor() && self.is_plainly_ambiguous(budget) {
            return None;
        }
        let mut reasoner = self.reasoner(ceiling);
        let mut hardest = Rating::default();
        while cells.iter().any(|&cell| reasoner.board.digits()[cell].is_blank()) {
            let step = reasoner.next_step(budget).ok()??;
            hardest = hardest.max(step.rating);
            reasoner.board.apply(&step);
        }
        Some(hardest)
    }

    /// Whether finishing takes a diabolical step, if `ceiling` allows a way at all. About one set
    /// of cages in a hundred does, so this is much quicker than [`Self::reach`].
    pub fn is_diabolical(&self, ceiling: Rating, budget: &mut Budget) -> Option<bool> {
        let mut reasoner = self.reasoner(Level::Hard.ceiling());
        if reasoner.finishes(budget) {
            return Some(false);
        }
        reasoner.ceiling = ceiling;
        reasoner.finishes(budget).then_some(true)
    }

    /// The rating that the finished puzzle will be given.
    pub fn rating(&self, budget: &mut Budget) -> Option<Rating> {
        let walk = Reasoner::new(self.board(), true).walk(budget, &mut |_, _| {});
        (walk.ending == Ending::Solved).then(|| walk.rating())
    }

    /// Only a short cut: logic would fail on such a puzzle too, but after trying everything.
    fn is_plainly_ambiguous(&self, budget: &mut Budget) -> bool {
        let layout = self.geometry.layout;
        let all = DigitSet::all(layout.size());
        let of_cell = |&given: &Digit| if given.is_blank() { all } else { DigitSet::only(given) };
        let candidates: Vec<DigitSet> = self.digits.iter().map(of_cell).collect();
        let search = |part: &mut Budget| solve::search(layout, &candidates, Goal::count(2), part);
        budget.lend(SEARCH_WORK * self.digits.len() as u64, search).end == End::Limit
    }

    fn board(&self) -> Board<'a> {
        let anything = vec![DigitSet::all(self.geometry.layout.size()); self.digits.len()];
        Board::new(self.geometry, &self.digits, &anything)
    }

    fn reasoner(&self, ceiling: Rating) -> Reasoner<'a> {
        let mut reasoner = Reasoner::new(self.board(), false);
        reasoner.ceiling = ceiling;
        reasoner
    }
}
