//! A model and its candidates, restated for the learning solver.

mod balances;

use super::backtrack::Branch;
use super::learning::{Decision, LARGEST_GROUP, Lit, Solver};
use super::model::{Links, Model};
use super::sums::{Group, Sum};
use super::tally::Tally;
use crate::grid::{Cell, Digit, DigitSet};
use crate::primitive::{Automaton, Paths};
use crate::{Budget, End, OutOfBudget};

pub struct Encoding<'a> {
    model: &'a Model<'a>,
    solver: Solver,
    /// For each cell and digit, the literal that says that the cell holds it.
    holds: Vec<Lit>,
}

/// Each move of an automaton takes a literal, and some 300 bytes with its clauses.
const MOST_MOVES: usize = 300_000;

impl<'a> Encoding<'a> {
    /// Whether it would fit in memory.
    pub fn fits(model: &Model, root: &[DigitSet]) -> bool {
        let mut paths = Paths::default();
        let moves = model.sequences.iter().map(|&(cells, automaton)| {
            let mut left: Vec<_> = cells.iter().map(|&cell| root[cell]).collect();
            automaton.narrow(&mut left, &mut paths);
            (0..cells.len()).map(|index| paths.moves(index).count()).sum::<usize>()
        });
        moves.sum::<usize>() <= MOST_MOVES
    }

    pub fn new(
        model: &'a Model,
        joint: &[Sum],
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
        for sum in model.sums.iter().chain(joint) {
            let terms =
                sum.terms.iter().map(|term| (term.cell.index(), term.mirrored, term.weight));
            this.solver.add_sum(terms, &sum.ends, sum.total);
        }
        for links in &model.links {
            this.add_links(links);
            this.solver.pay(budget)?;
        }
        for group in &model.groups {
            this.add_group(group);
            this.solver.pay(budget)?;
        }
        let mut totals = balances::Totals::default();
        for sum in model.balances() {
            this.add_balance(sum, &mut totals);
            this.solver.pay(budget)?;
        }
        for &(cells, automaton) in &model.sequences {
            this.add_sequence(cells, automaton, root);
            this.solver.pay(budget)?;
        }
        Ok(this)
    }

    /// Rules out the part of the search tree that lies before the path.
    pub fn exclude_explored(&mut self, path: &[Branch]) {
        let step = |branch: &Branch| {
            let holds = self.holds(branch.cell, branch.digit);
            Decision { lit: if branch.explored { !holds } else { holds }, flipped: branch.explored }
        };
        let path: Vec<Decision> = path.iter().map(step).collect();
        self.solver.exclude_before(&path);
    }

    /// Tallies the solutions that are left. After a spent budget it can go on with another.
    pub fn tally_all(&mut self, tally: &mut Tally, budget: &mut Budget) -> Result<(), End> {
        while let Some(solution) = self.next_solution(budget)? {
            tally.record(&solution, budget)?;
        }
        Ok(())
    }

    /// A solution that has not been given before, with one digit in each set.
    fn next_solution(&mut self, budget: &mut Budget) -> Result<Option<Vec<DigitSet>>, OutOfBudget> {
        budget.spend(self.holds.len() as u64 / 16)?;
        let found = self.solver.next_solution(budget)?;
        let held =
            |cell| self.digits().filter(|&d| self.solver.is_true(self.holds(cell, d))).collect();
        Ok(found.then(|| self.model.problem.grid.cells().map(held).collect()))
    }

    fn digits(&self) -> impl Iterator<Item = Digit> + use<> {
        DigitSet::all(self.model.size).iter()
    }

    fn holds(&self, cell: Cell, digit: Digit) -> Lit {
        self.holds[cell.index() * self.model.size + digit.index()]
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
                self.exactly_one(lits);
                any
            }
        }
    }

    /// Takes any number of literals.
    fn exactly_one(&mut self, mut lits: Vec<Lit>) {
        while lits.len() > LARGEST_GROUP {
            let some = lits.split_off(lits.len() - (LARGEST_GROUP - 1));
            lits.insert(0, self.one_of(some));
        }
        self.solver.exactly_one(&lits);
    }

    /// Makes `lit` imply that the cell holds one of these digits.
    fn implies_one_of(&mut self, lit: Lit, cell: Cell, digits: DigitSet) {
        let others = DigitSet::all(self.model.size) - digits;
        if others.iter().any(|digit| self.holds(cell, digit) != Lit::FALSE) {
            let options = digits.iter().map(|digit| self.holds(cell, digit));
            self.solver.at_least_one(&options.chain([!lit]).collect::<Vec<_>>());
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

    fn add_links(&mut self, links: &Links) {
        for digit in self.digits() {
            let own = self.holds(links.cell, digit);
            for &rival in links.rivals.iter().filter(|&&rival| rival > links.cell) {
                self.solver.at_least_one(&[!own, !self.holds(rival, digit)]);
            }
            for &(other, relation, side) in &links.partners {
                self.implies_one_of(own, other, relation.partners(side, DigitSet::only(digit)));
            }
        }
    }

    fn add_group(&mut self, group: &Group) {
        let used = self.add_distinct(&group.cells);
        if let Some(combinations) = &group.combinations {
            self.add_combinations(&used, combinations);
        }
    }

    /// Returns, for each digit, the literal that says that one of the cells holds it.
    fn add_distinct(&mut self, cells: &[Cell]) -> Vec<Lit> {
        let places = |this: &Self, digit| this.places(cells.iter().copied(), digit);
        let used: Vec<Lit> = self.digits().map(|digit| self.one_of(places(self, digit))).collect();
        self.add_pointing(cells, &used);
        used
    }

    /// Returns, for each combination, the literal that says that it is the one used.
    fn add_combinations(&mut self, used: &[Lit], combinations: &[DigitSet]) -> Vec<Lit> {
        let chosen: Vec<Lit> = combinations.iter().map(|_| self.solver.new_lit()).collect();
        self.exactly_one(chosen.clone());
        for (digit, &used) in self.digits().zip(used) {
            let with_digit =
                combinations.iter().zip(&chosen).filter(|(set, _)| set.contains(digit));
            self.exactly_one(with_digit.map(|(_, &lit)| lit).chain([!used]).collect());
        }
        chosen
    }

    /// A digit of a group that lies within a house is nowhere else in that house.
    fn add_pointing(&mut self, cells: &[Cell], used: &[Lit]) {
        let model = self.model;
        for house in model.houses.iter().filter(|house| cells.iter().all(|c| house.contains(c))) {
            for (digit, &used) in self.digits().zip(used) {
                let rest = house.iter().copied().filter(|cell| !cells.contains(cell));
                let mut places = self.places(rest, digit);
                places.push(used);
                self.solver.exactly_one(&places);
            }
        }
    }

    /// Has a literal for each node and each move that the root leaves, true along the one path.
    fn add_sequence(&mut self, cells: &[Cell], automaton: &Automaton, root: &[DigitSet]) {
        let (mut paths, mut left) =
            (Paths::default(), cells.iter().map(|&c| root[c]).collect::<Vec<_>>());
        automaton.narrow(&mut left, &mut paths);
        let mut arriving = vec![Vec::new(); automaton.node_count()];
        arriving[0].push(Lit::TRUE);
        for (index, &cell) in cells.iter().enumerate() {
            let moves: Vec<_> = paths.moves(index).collect();
            let mut taken = Vec::new();
            for leaving in moves.chunk_by(|one, other| one.from == other.from) {
                let node = self.one_of(std::mem::take(&mut arriving[leaving[0].from as usize]));
                let mut lits = vec![node];
                if leaving.len() > 1 {
                    lits = leaving.iter().map(|_| self.solver.new_lit()).collect();
                    self.solver.exactly_one(&[&lits[..], &[!node]].concat());
                }
                for (step, lit) in leaving.iter().zip(lits) {
                    self.implies_one_of(lit, cell, step.digits());
                    arriving[step.to as usize].push(lit);
                    taken.push((step.digits(), lit));
                }
            }
            for digit in root[cell].iter() {
                let with_digit = taken.iter().filter(|step| step.0.contains(digit));
                if with_digit.clone().count() < taken.len() {
                    let clause = with_digit.map(|step| step.1).chain([!self.holds(cell, digit)]);
                    self.solver.at_least_one(&clause.collect::<Vec<_>>());
                }
            }
        }
    }
}
