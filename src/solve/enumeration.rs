//! Lists solutions a few at a time, in bounded memory, with engines that cannot pause.
//!
//! A search is simply run again for twice as many, and those that are known are left out. Once too
//! many are known, the search is cut in two where they divide most evenly.

use super::{Budget, End, Goal, OutOfBudget, search};
use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle};
use std::sync::Arc;

/// More would spread the cost of starting a search further, and make each call slower.
const MOST_KNOWN: usize = 256;

pub struct Enumeration {
    layout: Arc<Layout>,
    /// They share no solution, and have all that are still to be given.
    parts: Vec<Part>,
}

struct Part {
    candidates: Vec<DigitSet>,
    /// Its solutions that were given already, sorted.
    known: Vec<Vec<Digit>>,
}

impl Enumeration {
    pub fn new(puzzle: &Puzzle) -> Result<Self, Message> {
        let whole = Part { candidates: puzzle.starting_candidates(), known: Vec::new() };
        Ok(Self { layout: puzzle.layout()?, parts: vec![whole] })
    }

    pub fn is_done(&self) -> bool {
        self.parts.is_empty()
    }

    /// Some solutions that have not been given yet, or none if there are no more.
    pub fn next_few(&mut self, budget: &mut Budget) -> Result<Vec<Vec<Digit>>, OutOfBudget> {
        while let Some(mut part) = self.parts.pop() {
            while part.known.len() > MOST_KNOWN {
                self.parts.push(part.cut_off_half(self.layout.size()));
            }
            let keep = 2 * part.known.len() + 1;
            let goal = Goal { limit: keep as u64, keep };
            let mut found = search(&self.layout, &part.candidates, goal, budget);
            found.solutions.retain(|solution| part.learn(solution));
            if found.end != End::Exhausted {
                self.parts.push(part);
            }
            match (found.solutions.is_empty(), found.end) {
                (false, _) => return Ok(found.solutions),
                (true, End::OutOfBudget) => return Err(OutOfBudget),
                (true, _) => {}
            }
        }
        Ok(Vec::new())
    }
}

impl Part {
    /// Whether the solution is new.
    fn learn(&mut self, solution: &[Digit]) -> bool {
        let place = self.known.binary_search_by(|known| known.as_slice().cmp(solution)).err();
        place.inspect(|&place| self.known.insert(place, solution.to_vec())).is_some()
    }

    /// Keeps the solutions with some digit in some cell, and returns the part with the others.
    fn cut_off_half(&mut self, size: usize) -> Self {
        let mut counts = vec![0_usize; self.candidates.len() * size];
        for (cell, digit) in self.known.iter().flat_map(|solution| solution.by_cell()) {
            counts[cell.index() * size + digit.index()] += 1;
        }
        let evenest = (0..counts.len()).min_by_key(|&at| self.known.len().abs_diff(2 * counts[at]));
        let at = evenest.expect("a grid has cells");
        let (cell, digit) = (Cell::new(at / size), Digit::from_index(at % size));
        let known = self.known.extract_if(.., |solution| solution[cell] != digit).collect();
        let mut others = Self { candidates: self.candidates.clone(), known };
        others.candidates[cell] -= DigitSet::only(digit);
        self.candidates[cell] = DigitSet::only(digit);
        others
    }
}
