//! A killer's cages as plain data, for tests that make or spoil them.

use shudu::internals::grid::Cell;
use shudu::internals::puzzle::{Constraint, Puzzle, Rules};
use shudu::internals::rules::killer::RULE;

#[derive(Clone, Debug)]
pub struct Cage {
    pub sum: u32,
    pub cells: Vec<Cell>,
}

pub trait Caged {
    fn cages(&self) -> Vec<Cage>;

    /// These rules, with other cages in place of their own.
    fn with_cages(self, cages: Vec<Cage>) -> Self;
}

impl Caged for Rules {
    fn cages(&self) -> Vec<Cage> {
        self.of(&RULE).map(|cage| Cage { sum: cage.number(), cells: cage.cells.clone() }).collect()
    }

    fn with_cages(mut self, cages: Vec<Cage>) -> Self {
        self.constraints.retain(|constraint| *constraint.rule != RULE);
        for Cage { sum, cells } in cages {
            self.insert(Constraint::new(&RULE, cells).valued(sum));
        }
        self
    }
}

pub fn edit_cages<T>(puzzle: &mut Puzzle, edit: impl FnOnce(&mut Vec<Cage>) -> T) -> T {
    let mut cages = puzzle.rules.cages();
    let result = edit(&mut cages);
    puzzle.rules = puzzle.rules.clone().with_cages(cages);
    result
}
