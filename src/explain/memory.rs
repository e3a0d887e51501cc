//! What searches keep from step to step, while one board only ever loses candidates.

use super::board::Board;
use super::candidate::{Candidate, Choice};
use super::clues::ClueId;
use super::scale::Rating;

/// The questions about a clue that are worth not asking twice.
#[derive(Clone, Copy)]
pub enum Question {
    LastCell,
    Bare,
    Forced,
    Fitting,
    MustHave,
    InBulk,
}

/// A removal that nested chains proved on an earlier board, and so are likely to prove again.
#[derive(Clone, Copy)]
pub struct Lead {
    pub target: Candidate,
    /// The choice whose every option rules the target out, unless the target refutes itself.
    pub cases: Option<Choice>,
    /// The rating of the kind of chain that it took.
    pub floor: Rating,
}

pub struct Memory {
    /// For each clue and question, how many candidates the clue had when the answer was "nothing".
    /// The same number means the same answer.
    answered: Vec<[u16; 6]>,
    /// The most promising is the last.
    pub leads: Vec<Lead>,
    /// The rating of the hardest nested chain so far.
    pub hardest_nested: Rating,
}

impl Memory {
    pub fn new(board: &Board) -> Self {
        let answered = vec![[0; 6]; board.geometry.clues.len()];
        Self { answered, leads: Vec::new(), hardest_nested: Rating::default() }
    }

    /// Whether the clue is open, and has changed since the question failed.
    pub fn is_worth_asking(&self, board: &Board, clue: ClueId, question: Question) -> bool {
        let count = candidate_count(board, clue);
        count != 0 && count != self.answered[clue][question as usize]
    }

    pub fn note_failure(&mut self, board: &Board, clue: ClueId, question: Question) {
        self.answered[clue][question as usize] = candidate_count(board, clue);
    }
}

fn candidate_count(board: &Board, clue: ClueId) -> u16 {
    board.geometry.clues[clue].cells.iter().map(|&cell| board.candidates(cell).len() as u16).sum()
}
