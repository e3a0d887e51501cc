//! What a search guesses next: it goes where the latest contradictions were.

use super::model::Model;
use super::propagate::is_fixed;
use super::sums::Sum;
use crate::grid::{ByCell, Cell, Digit, DigitSet};

/// How many failures a cell starts with for a condition of one cell; for a larger one, a share.
const HEAD_START: f32 = 10.0;

/// Each dead end counts for this much more than the one before.
const GROWTH: f32 = 1.0002;

/// How much a cell gains by holding the digit that has failed most, if no other has failed at all.
const FAVOUR: f32 = 3.0;

/// Scores are scaled down before they can overflow.
const CEILING: f32 = 1e18;

pub struct Failures {
    of_cell: Vec<f32>,
    of_digit: [f32; 32],
    size: usize,
    /// What a failure adds to a score.
    reward: f32,
    /// With houses alone, clause learning soon takes over and a plain count of failures will do.
    is_keen: bool,
    /// For each cell, how much the joint sums want it high, or below zero, low.
    leanings: Vec<i32>,
}

impl Failures {
    pub fn new(model: &Model) -> Self {
        let mut of_cell = vec![1.0; model.problem.cell_count()];
        for condition in &model.problem.conditions {
            let share = HEAD_START / condition.cells.len() as f32;
            condition.cells.iter().for_each(|&cell| of_cell[cell] += share);
        }
        Self {
            of_cell,
            of_digit: [0.0; 32],
            size: model.size,
            reward: 1.0,
            is_keen: model.has_conditions(),
            leanings: vec![0; model.problem.cell_count()],
        }
    }

    /// Guesses from now on what helps these sums to reach their totals.
    pub fn lean_towards(&mut self, joint: &[Sum]) {
        for term in joint.iter().flat_map(|sum| &sum.terms) {
            self.leanings[term.cell] += if term.mirrored { -term.weight } else { term.weight };
        }
    }

    /// These cells could not all be filled.
    pub fn blame(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.of_cell[cell] += self.reward);
    }

    /// The cell could not hold this digit, or with none, any other that it had.
    pub fn blame_guess(&mut self, cell: Cell, digit: Option<Digit>) {
        if !self.is_keen {
            return;
        }
        self.of_cell[cell] += self.reward;
        self.of_digit[usize::from(digit.unwrap_or(Digit::BLANK))] += self.reward;
        self.reward *= GROWTH;
        if self.reward > CEILING {
            let scores =
                self.of_cell.iter_mut().chain(&mut self.of_digit).chain([&mut self.reward]);
            scores.for_each(|score| *score = (*score / CEILING).max(1.0 / CEILING));
        }
    }

    /// A digit for the open cell with the fewest candidates for its share of failures.
    pub fn choose(&self, grid: &[DigitSet], houses: &[&[Cell]]) -> Option<(Cell, Digit)> {
        let score = |digit: Digit| self.of_digit[usize::from(digit)];
        let worse = |worst, digit| if score(digit) > score(worst) { digit } else { worst };
        // Some rules turn on a few digits, which are best placed first.
        let worst = Digit::all(self.size).reduce(worse)?;
        let total = Digit::all(self.size).map(score).sum::<f32>().max(f32::MIN_POSITIVE);
        let favour = 1.0 + FAVOUR * (score(worst) / total - 1.0 / self.size as f32).max(0.0);
        let (mut best, mut best_count, mut best_failures) = (None, 1.0, 0.0);
        for ((cell, &digits), &failures) in grid.by_cell().zip(&self.of_cell) {
            if !is_fixed(digits) {
                let count = (digits.len() - usize::from(self.is_keen)) as f32;
                let failures = if digits.contains(worst) { failures * favour } else { failures };
                if count * best_failures < best_count * failures {
                    (best, best_count, best_failures) = (Some(cell), count, failures);
                }
            }
        }
        let mut choice = (best?, grid[best?]);
        if self.is_keen && best_count > 1.0 {
            let least = best_failures / best_count;
            choice = self.with_two_places(grid, houses, least).unwrap_or(choice);
        }
        let (cell, digits) = choice;
        let digit = match self.leanings[cell] {
            0 => digits.iter().reduce(worse),
            1.. => digits.highest(),
            _ => digits.lowest(),
        };
        Some((cell, digit?))
    }

    /// The cell with the most failures, above `least`, that has digits with one other place in a house.
    fn with_two_places(
        &self,
        grid: &[DigitSet],
        houses: &[&[Cell]],
        mut least: f32,
    ) -> Option<(Cell, DigitSet)> {
        let mut best = None;
        for &house in houses {
            let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
            for &cell in house {
                thrice |= twice & grid[cell];
                twice |= once & grid[cell];
                once |= grid[cell];
            }
            for &cell in if twice == thrice { &[] } else { house } {
                let digits = grid[cell] & (twice - thrice);
                if !digits.is_empty() && self.of_cell[cell] > least {
                    (best, least) = (Some((cell, digits)), self.of_cell[cell]);
                }
            }
        }
        best
    }
}
