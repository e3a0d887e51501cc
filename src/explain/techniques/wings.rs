//! Wings, from XY to TUVWXYZ: a cell with two candidates, and a body of cells in one house that
//! have one digit too many, and both of that cell's digits.
//!
//! If the lone cell takes a digit that it sees everywhere in the body, the body loses that digit
//! and needs all its others. So the lone cell's other digit is in it or in the body.

use crate::explain::ExplainCode::{WhyWing, WhyWingRing, WhyXyWing, WhyXyzWing};
use crate::explain::geometry::{HouseId, Spots};
use crate::explain::masks::Subsets;
use crate::explain::step::keep_easier;
use crate::explain::{Board, Candidate, Rating, Role, Step, Technique};
use crate::message::Message;
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::solve::Budget;

struct Wing<'a> {
    board: &'a Board<'a>,
    house: HouseId,
    body: Spots,
    digits: DigitSet,
    lone: Cell,
}

/// The easiest wing of `size` cells.
pub fn find(board: &Board, size: usize, budget: &mut Budget) -> Option<Step> {
    let pairs: Vec<Cell> = board.cells().filter(|&c| board.candidates(c).len() == 2).collect();
    let mut best = None;
    for house in board.houses().filter(|&h| board.open_spots(h).count_ones() as usize >= size) {
        for body in Subsets::new(board.digits_by_spot(house), size - 1, size) {
            budget.spend(pairs.len() as u64).ok()?;
            let digits = DigitSet::from_bits(body.union);
            for &lone in pairs.iter().filter(|&&cell| (board.candidates(cell) - digits).is_empty())
            {
                let wing = Wing { board, house, body: body.chosen, digits, lone };
                let shared = wing.shared_digits();
                if !shared.is_empty() {
                    keep_easier(&mut best, wing.step(shared));
                }
            }
        }
    }
    best
}

impl Wing<'_> {
    fn spots(&self, digit: Digit) -> Spots {
        self.board.spots(self.house, digit) & self.body
    }

    /// The digits that cannot be in both the lone cell and the body.
    fn shared_digits(&self) -> DigitSet {
        let sees =
            |&digit: &Digit| self.board.geometry.sees_all(self.lone, self.house, self.spots(digit));
        self.board.candidates(self.lone).iter().filter(sees).collect()
    }

    /// The candidates that see every place that the wing has for `digit`.
    fn targets(&self, digit: Digit) -> Vec<Candidate> {
        let board = self.board;
        let mut targets = board.seeing_spots(self.house, self.spots(digit), digit);
        if board.has(self.lone, digit) {
            targets.retain(|target| board.geometry.layout.sees(target.cell, self.lone));
        }
        targets
    }

    fn step(&self, shared: DigitSet) -> Option<Step> {
        let board = self.board;
        // With both digits shared, no digit can be in the wing twice, so it holds them all.
        let other = (board.candidates(self.lone) - shared).lowest();
        let certain = other.map_or(self.digits, DigitSet::only);
        let mut remove = Vec::new();
        certain.iter().for_each(|digit| remove.append(&mut self.targets(digit)));
        if remove.is_empty() {
            return None;
        }
        let body = board.geometry.cells_at(self.house, self.body);
        let cells = [&body[..], &[self.lone]].concat();
        let (technique, rating) = self.grade(&body);
        let reason = match other {
            Some(other) => self.reason(&body, shared.lowest()?, other),
            None => {
                WhyWingRing.message().number("count", cells.len()).digits("digits", self.digits)
            }
        };
        let step = Step::new(technique, Rating(rating), reason).shading(&cells).removing(&remove);
        let step = step.marking(&board.among(&cells, certain), Role::On);
        Some(step.marking(&board.among(&cells, self.digits), Role::Pattern))
    }

    /// Wings of four and five cells are hardest when their fullest cell has three candidates.
    fn grade(&self, body: &[Cell]) -> (Technique, u8) {
        let fullest = body.iter().map(|&cell| self.board.candidates(cell).len()).max().unwrap_or(0);
        let relief = fullest.abs_diff(3) as u8;
        match self.digits.len() {
            3 if fullest == 2 => (Technique::XyWing, 42),
            3 => (Technique::XyzWing, 44),
            4 => (Technique::WxyzWing, 56 - relief),
            5 => (Technique::VwxyzWing, 64 - relief),
            6 => (Technique::UvwxyzWing, 66),
            _ => (Technique::TuvwxyzWing, 75),
        }
    }

    fn reason(&self, body: &[Cell], shared: Digit, other: Digit) -> Message {
        let (board, size) = (self.board, self.board.size());
        let message = match *body {
            [a, b] if board.has(a, shared) != board.has(b, shared) => {
                let (pivot, pincer) = if board.has(a, shared) { (a, b) } else { (b, a) };
                let code = if board.has(pivot, other) { WhyXyzWing } else { WhyXyWing };
                let third = self.digits - board.candidates(self.lone);
                let message = code.message().digits("third", third);
                message.cell("pivot", pivot, size).cell("pincer", pincer, size)
            }
            _ => WhyWing.message().number("count", body.len()),
        };
        message.cell("cell", self.lone, size).digit("shared", shared).digit("digit", other)
    }
}
