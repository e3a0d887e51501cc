//! A plain backtracker with no propagation, which can be watched one move at a time.

mod board;
mod order;

pub use order::Order;

use crate::grid::{Cell, Digit};
use crate::message::Message;
use crate::puzzle::Puzzle;
use board::Board;
use order::Choices;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Serialize;

crate::message::codes! {
    /// Messages about searching and splitting, in `search.json`.
    SearchCode { UnknownOrder, BadParts, SolutionsTimeout, SolutionsInDoubt }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Move {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    pub digit: Digit,
    /// Whether the digit went in, or was taken back.
    pub placed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TraceStatus {
    Running,
    Solved,
    /// Everything was tried: there is no solution.
    Exhausted,
}

/// The moves of a search, up to its first solution.
pub struct Trace {
    board: Board,
    order: Order,
    random: Xoshiro256PlusPlus,
    /// The placements on the board, each with what is left to try in its stead.
    trail: Vec<(Move, Choices)>,
    /// What is left to try on the board as it stands.
    choices: Choices,
    pub last: Option<Move>,
    pub placements: u64,
    /// How many placements were taken back.
    pub backtracks: u64,
}

impl Trace {
    pub fn new(puzzle: &Puzzle, order: Order, seed: u32) -> Result<Self, Message> {
        let board = Board::new(puzzle.layout()?, puzzle);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let choices = order.choose(&board, &mut random);
        let trail = Vec::new();
        Ok(Self { board, order, random, trail, choices, last: None, placements: 0, backtracks: 0 })
    }

    pub fn digits(&self) -> &[Digit] {
        self.board.digits()
    }

    pub fn status(&self) -> TraceStatus {
        if self.board.is_solved() {
            TraceStatus::Solved
        } else if self.trail.is_empty() && !self.is_about_to_place() {
            TraceStatus::Exhausted
        } else {
            TraceStatus::Running
        }
    }

    pub fn is_about_to_place(&self) -> bool {
        !self.choices.is_empty()
    }

    fn place(&mut self, cell: Cell, digit: Digit) -> Move {
        let placement = Move { cell, digit, placed: true };
        self.board.place(cell, digit);
        self.trail.push((placement, self.choices));
        self.choices = self.order.choose(&self.board, &mut self.random);
        self.placements += 1;
        placement
    }

    fn take_back(&mut self) -> Option<Move> {
        let (placement, choices) = self.trail.pop()?;
        self.board.clear(placement.cell);
        self.choices = choices;
        self.backtracks += 1;
        Some(Move { placed: false, ..placement })
    }
}

impl Iterator for Trace {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if self.board.is_solved() {
            return None;
        }
        self.last = Some(match self.choices.take() {
            Some((cell, digit)) => self.place(cell, digit),
            None => self.take_back()?,
        });
        self.last
    }
}
