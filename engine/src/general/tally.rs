//! The solutions found so far.

use crate::grid::{Digit, DigitSet};
use crate::{Budget, End, Found, Goal};

pub struct Tally {
    goal: Goal,
    /// Each solution stands for all its relabellings among these digits.
    twins: DigitSet,
    relabellings: u64,
    count: u64,
    solutions: Vec<Vec<Digit>>,
    /// The first grid to be recorded, which a search that starts again may meet twice.
    first: Vec<DigitSet>,
}

impl Tally {
    pub fn new(goal: Goal, twins: DigitSet) -> Self {
        let relabellings = (1..=twins.len() as u64).fold(1, u64::saturating_mul);
        Self { goal, twins, relabellings, count: 0, solutions: Vec::new(), first: Vec::new() }
    }

    /// An empty tally with the same goal.
    pub fn afresh(&self) -> Self {
        Self::new(self.goal, self.twins)
    }

    /// Takes the place of a tally of the same search, if that has counted more.
    pub fn keep_the_fuller(&mut self, other: Self) {
        if other.count > self.count {
            *self = other;
        }
    }

    /// Whether a search may go over old ground, and count nothing twice.
    pub fn can_start_again(&self) -> bool {
        self.count <= self.relabellings
    }

    /// Takes a grid with one candidate in each cell. Fails once there are enough solutions.
    pub fn record(&mut self, grid: &[DigitSet], budget: &Budget) -> Result<(), End> {
        if self.first.is_empty() {
            self.first = grid.to_vec();
        } else if self.first == grid {
            return Ok(());
        }
        let new = self.relabellings.min(self.goal.limit - self.count);
        let room = (self.goal.keep - self.solutions.len()) as u64;
        for index in 0..new.min(room) {
            self.solutions.push(self.relabelled(grid, index));
        }
        self.count += new;
        budget.show_count(self.count);
        if self.count < self.goal.limit { Ok(()) } else { Err(End::Limit) }
    }

    /// The grid under one of the permutations of the twins. Number 0 changes nothing.
    fn relabelled(&self, grid: &[DigitSet], mut index: u64) -> Vec<Digit> {
        let mut labels: [Digit; 32] = std::array::from_fn(|digit| Digit::new(digit as u8));
        let mut unused: Vec<Digit> = self.twins.iter().collect();
        for twin in self.twins.iter() {
            let choices = unused.len() as u64;
            labels[usize::from(twin)] = unused.remove((index % choices) as usize);
            index /= choices;
        }
        grid.iter()
            .map(|digits| labels[usize::from(digits.lowest().unwrap_or(Digit::BLANK))])
            .collect()
    }

    pub fn into_found(self, end: End) -> Found {
        Found { count: self.count, solutions: self.solutions, end }
    }
}
