//! A model and its candidates, restated for the learning solver.

use super::backtrack::Branch;
use super::learning::{Lit, Solver, Step};
use super::model::Model;
use super::sums::Sum;
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::solve::{Budget, OutOfBudget};

pub struct Encoding<'a> {
    model: &'a Model<'a>,
    solver: Solver,
    /// For each cell and digit, the literal that says that the cell holds it.
    holds: Vec<Lit>,
}

impl<'a> Encoding<'a> {
    pub fn new(
        model: &'a Model,
        root: &[DigitSet],
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let mut this = Self { model, solver: Solver::new(), holds: Vec::new() };
        root.iter().for_each(|&digits| this.add_cell(digits));
        for house in &model.houses {
            for digit in this.digits() {
                this.solver.exactly_one(&this.places(house.iter().copied(), digit));
            }
            this.solver.pay(budget)?;
        }
        for sides in model.leftovers() {
            this.add_same_digits(&sides);
            this.solver.pay(budget)?;
        }
        this.add_twins();
        if !model.sums.is_empty() {
            this.holds.chunks(model.size).for_each(|values| this.solver.add_number(values));
        }
        for sum in &model.sums {
            this.add_sum(sum);
            this.solver.pay(budget)?;
        }
        Ok(this)
    }

    /// Rules out the part of the search tree that lies before the path.
    pub fn exclude_explored(&mut self, path: &[Branch]) {
        let step = |branch: &Branch| {
            let holds = self.holds(branch.cell, branch.digit);
            Step { lit: if branch.explored { !holds } else { holds }, flipped: branch.explored }
        };
        self.solver.exclude_before(&path.iter().map(step).collect::<Vec<_>>());
    }

    /// A solution that has not been given before, with one digit in each set.
    pub fn next_solution(
        &mut self,
        budget: &mut Budget,
    ) -> Result<Option<Vec<DigitSet>>, OutOfBudget> {
        budget.spend(self.holds.len() as u64 / 16)?;
        let found = self.solver.next_solution(budget)?;
        let held =
            |cell| self.digits().filter(|&d| self.solver.is_true(self.holds(cell, d))).collect();
        Ok(found.then(|| (0..self.model.layout.cell_count()).map(held).collect()))
    }

    fn digits(&self) -> impl Iterator<Item = Digit> + use<> {
        DigitSet::all(self.model.size).iter()
    }

    fn holds(&self, cell: Cell, digit: Digit) -> Lit {
        self.holds[cell * self.model.size + usize::from(digit) - 1]
    }

    fn places(&self, cells: impl Iterator<Item = Cell>, digit: Digit) -> Vec<Lit> {
        cells.map(|cell| self.holds(cell, digit)).filter(|&lit| lit != Lit::FALSE).collect()
    }

    fn add_cell(&mut self, candidates: DigitSet) {
        let first = self.holds.len();
        for digit in self.digits() {
            self.holds.push(match candidates.contains(digit) {
                false => Lit::FALSE,
                true if candidates.len() == 1 => Lit::TRUE,
                true => self.solver.new_lit(),
            });
        }
        self.solver.exactly_one(&self.holds[first..]);
    }

    /// A literal that is true if one of `lits` is. At most one of them may be.
    fn one_of(&mut self, mut lits: Vec<Lit>) -> Lit {
        match lits[..] {
            [] => Lit::FALSE,
            [only] => only,
            _ => {
                let any = self.solver.new_lit();
                lits.push(!any);
                self.solver.exactly_one(&lits);
                any
            }
        }
    }

    /// Makes two sets of cells hold the same digits.
    fn add_same_digits(&mut self, sides: &[Vec<Cell>; 2]) {
        for digit in self.digits() {
            let places = sides.each_ref().map(|side| self.places(side.iter().copied(), digit));
            for (from, to) in [(&places[0], &places[1]), (&places[1], &places[0])] {
                for &lit in from {
                    self.solver.at_least_one(&[&[!lit], &to[..]].concat());
                }
            }
        }
    }

    fn add_twins(&mut self) {
        let twins = &self.model.twins;
        for (lower, higher) in twins.digits.iter().zip(twins.digits.iter().skip(1)) {
            for (index, &cell) in twins.cells.iter().enumerate() {
                let mut clause = self.places(twins.cells[..index].iter().copied(), lower);
                clause.push(!self.holds(cell, higher));
                self.solver.at_least_one(&clause);
            }
        }
    }

    fn add_sum(&mut self, sum: &Sum) {
        self.solver.add_sum(sum.terms.iter().map(|term| (term.cell, term.mirrored)), sum.total);
        if !sum.distinct {
            return;
        }
        let used: Vec<Lit> =
            self.digits().map(|d| self.one_of(self.places(sum.cells(), d))).collect();
        self.add_pointing(sum, &used);
        let Some(combinations) = &sum.combinations else { return };
        let chosen: Vec<Lit> = combinations.iter().map(|_| self.solver.new_lit()).collect();
        self.solver.exactly_one(&chosen);
        for (digit, &used) in self.digits().zip(&used) {
            let with_digit =
                combinations.iter().zip(&chosen).filter(|(set, _)| set.contains(digit));
            let mut lits: Vec<Lit> = with_digit.map(|(_, &lit)| lit).collect();
            lits.push(!used);
            self.solver.exactly_one(&lits);
        }
    }

    /// A digit of a sum that lies within a house is nowhere else in that house.
    fn add_pointing(&mut self, sum: &Sum, used: &[Lit]) {
        let model = self.model;
        let shared = sum.cells().fold(!0, |houses, cell| houses & model.houses_of[cell]);
        for (_, house) in model.houses.iter().enumerate().filter(|(i, _)| shared >> i & 1 != 0) {
            for (digit, &used) in self.digits().zip(used) {
                let rest = house.iter().copied().filter(|&cell| sum.cells().all(|own| own != cell));
                let mut places = self.places(rest, digit);
                places.push(used);
                self.solver.exactly_one(&places);
            }
        }
    }
}
