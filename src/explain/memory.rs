//! What searches keep from step to step, while one board only ever loses candidates.

use super::addends::Addends;
use super::board::Board;
use super::candidate::{Candidate, Choice};
use super::scale::Rating;
use crate::puzzle::Cell;

/// The questions about a sum or a clue that are worth not asking twice.
#[derive(Clone, Copy)]
pub enum Question {
    Remainder,
    Combination,
    Candidates,
    Pointing,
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
    /// For each sum and question, how many candidates the sum had when the answer was "nothing".
    /// The same number means the same answer.
    answered: Vec<[usize; 4]>,
    answered_clues: Vec<[usize; 4]>,
    /// The most promising is the last.
    pub leads: Vec<Lead>,
    /// The rating of the hardest nested chain so far.
    pub hardest_nested: Rating,
}

impl Memory {
    pub fn new(board: &Board) -> Self {
        let answered = vec![[0; 4]; board.geometry.sums.len()];
        let answered_clues = vec![[0; 4]; board.geometry.clues.len()];
        Self { answered, answered_clues, leads: Vec::new(), hardest_nested: Rating::default() }
    }

    /// Whether this one of the geometry's sums is open, and has changed since the question failed.
    pub fn is_worth_asking(&self, board: &Board, sum: usize, question: Question) -> bool {
        let count = candidate_count(board, &board.geometry.sums[sum].cells);
        count != 0 && count != self.answered[sum][question as usize]
    }

    pub fn note_failure(&mut self, board: &Board, sum: usize, question: Question) {
        self.answered[sum][question as usize] =
            candidate_count(board, &board.geometry.sums[sum].cells);
    }

    /// The same for one of the geometry's clues.
    pub fn is_clue_worth_asking(&self, board: &Board, clue: usize, question: Question) -> bool {
        let count = clue_candidate_count(board, clue);
        count != 0 && count != self.answered_clues[clue][question as usize]
    }

    pub fn note_clue_failure(&mut self, board: &Board, clue: usize, question: Question) {
        self.answered_clues[clue][question as usize] = clue_candidate_count(board, clue);
    }

    /// Removes what each sum rules out, in one pass, and says whether there was anything.
    pub fn narrow_all(&mut self, board: &mut Board) -> bool {
        let mut narrowed = false;
        for (index, sum) in board.geometry.sums.iter().enumerate() {
            if self.is_worth_asking(board, index, Question::Candidates) && board.is_telling(sum) {
                let useless = Addends::new(board, sum).useless();
                useless.iter().for_each(|&candidate| board.remove(candidate));
                narrowed |= !useless.is_empty();
                self.note_failure(board, index, Question::Combination);
                self.note_failure(board, index, Question::Candidates);
            }
        }
        narrowed
    }
}

fn clue_candidate_count(board: &Board, clue: usize) -> usize {
    candidate_count(board, &board.geometry.layout.conditions()[board.geometry.clues[clue]].cells)
}

fn candidate_count(board: &Board, cells: &[Cell]) -> usize {
    cells.iter().map(|&cell| board.candidates(cell).len()).sum()
}
