//! The steps that a search for the next digit has found, and which earlier ones each counts on.

use super::board::Board;
use super::candidate::Candidate;
use super::method::Method;
use super::replay::{Planned, weight};
use super::scale::{Level, Rating};
use super::step::Step;
use std::cell::OnceCell;

pub struct Finds {
    all: Vec<Planned>,
    /// For each find, earlier ones that between them remove its premises, in rising order. Most
    /// finds lead to no digit, so this is only worked out when asked for.
    ancestors: Vec<OnceCell<Vec<usize>>>,
    /// By candidate: the finds that remove it.
    removers: Vec<Vec<usize>>,
    /// The finds that place a digit.
    finals: Vec<usize>,
}

impl Finds {
    pub fn new(board: &Board) -> Self {
        Self {
            all: Vec::new(),
            ancestors: Vec::new(),
            removers: vec![Vec::new(); board.slot_count()],
            finals: Vec::new(),
        }
    }

    /// Adds steps that were all found on `board`, and returns what they remove.
    pub fn add_round(
        &mut self,
        steps: Vec<(&'static Method, Step)>,
        start: &Board,
        board: &Board,
    ) -> Vec<Candidate> {
        let mut removed = Vec::new();
        for (method, step) in steps {
            let index = self.all.len();
            step.remove.iter().for_each(|gone| self.removers[gone.slot()].push(index));
            removed.extend(&step.remove);
            self.finals.extend((!step.place.is_empty()).then_some(index));
            self.all.push(Planned::new(method, step, start, board));
            self.ancestors.push(OnceCell::new());
        }
        removed
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn has_digit(&self) -> bool {
        !self.finals.is_empty()
    }

    pub fn hardest(&self) -> Rating {
        self.all.iter().map(|found| found.step.rating).max().unwrap_or_default()
    }

    /// The length of the shortest plan for a digit.
    pub fn fewest_steps(&self) -> Option<usize> {
        self.finals.iter().map(|&last| self.ancestors(last).len() + 1).min()
    }

    /// The cheapest few plans for a digit, each by other steps.
    pub fn plans(&self, most: usize) -> Vec<Vec<Planned>> {
        let mut finals = self.finals.clone();
        finals.sort_by_cached_key(|&last| self.cost(self.ancestors(last)) + self.cost(&[last]));
        let (mut plans, mut tried) = (Vec::new(), Vec::new());
        for last in finals {
            let ancestors = self.ancestors(last);
            if tried.len() < most && !tried.contains(&ancestors) {
                tried.push(ancestors);
                plans.push(
                    ancestors.iter().chain([&last]).map(|&index| self.all[index].clone()).collect(),
                );
            }
        }
        plans
    }

    /// With no digit found: the hard steps and what they count on, or else all that there is.
    pub fn progress(&self) -> Vec<Planned> {
        let floor = self.hardest().level().floor().min(Level::Diabolical.floor());
        let is_goal = |index: usize| {
            floor < Level::Diabolical.floor() || self.all[index].step.rating >= floor
        };
        let mut order = Vec::new();
        for goal in (0..self.all.len()).filter(|&index| is_goal(index)) {
            let line = self.ancestors(goal).iter().copied().chain([goal]);
            order.extend(line.filter(|index| !order.contains(index)).collect::<Vec<_>>());
        }
        order.into_iter().map(|index| self.all[index].clone()).collect()
    }

    fn ancestors(&self, index: usize) -> &[usize] {
        self.ancestors[index].get_or_init(|| self.cover(&self.all[index].premises))
    }

    /// Picks finds that remove these candidates, each time the one that does most for its cost.
    fn cover(&self, premises: &[Candidate]) -> Vec<usize> {
        let (mut open, mut is_chosen) = (premises.to_vec(), vec![false; self.all.len()]);
        // The candidate with the fewest ways to go leaves the least to choose.
        while let Some(gone) = open.iter().min_by_key(|gone| self.removers[gone.slot()].len()) {
            let added = |index: usize| {
                let line = self.ancestors(index).iter().copied().chain([index]);
                line.filter(|&index| !is_chosen[index]).collect::<Vec<_>>()
            };
            let is_removed = |gone: &Candidate, by: &[usize]| {
                self.removers[gone.slot()].iter().any(|remover| by.binary_search(remover).is_ok())
            };
            let price = |added: &Vec<usize>| {
                self.cost(added) * 16 / open.iter().filter(|gone| is_removed(gone, added)).count()
            };
            let ways = self.removers[gone.slot()].iter().map(|&index| added(index));
            let added = ways.min_by_key(price).expect("some round removed it");
            open.retain(|gone| !is_removed(gone, &added));
            added.iter().for_each(|&index| is_chosen[index] = true);
        }
        (0..is_chosen.len()).filter(|&index| is_chosen[index]).collect()
    }

    fn cost(&self, finds: &[usize]) -> usize {
        finds.iter().map(|&index| weight(&self.all[index].step)).sum()
    }
}
