//! One digit, tried: all that follows from it through the houses and every clue, move by move.
//!
//! Each round of moves is played before the next, so the first contradiction met is a near one.

use super::implications::PATTERNS;
use crate::explain::clues::ClueId;
use crate::explain::kit::*;
use std::rc::Rc;

pub const NEVER: u16 = u16::MAX;

/// Why a move could be made.
#[derive(Clone)]
pub enum Cause<'a> {
    Supposed,
    Last(Choice),
    Clue(ClueId),
    Pattern(Vec<Choice>),
    /// One more digit was tried, with the first move after those made so far, and failed.
    Refuted(Rc<Trial<'a>>),
}

/// It places a digit and rules out its rivals, or else it only rules some candidates out.
#[derive(Clone)]
pub struct Move<'a> {
    pub cause: Cause<'a>,
    pub placed: Option<Candidate>,
}

#[derive(Clone, Copy)]
pub enum Failure {
    Emptied(Choice),
    Broken(ClueId),
}

/// What all the trials on one board share.
pub struct Ground<'a> {
    pub board: &'a Board<'a>,
    /// By cell: the clues that moves pass through.
    clues_of: Vec<Vec<ClueId>>,
}

#[derive(Clone)]
pub struct Trial<'a> {
    pub ground: &'a Ground<'a>,
    /// The board without what the moves have ruled out. A placed digit stays as a candidate.
    pub rest: Board<'a>,
    pub moves: Vec<Move<'a>>,
    /// By slot: the move that ruled the candidate out.
    pub gone_by: Vec<u16>,
    pub failure: Option<Failure>,
    is_placed: Vec<bool>,
    /// The choices that are down to one option, and the clues that have lost some.
    singles: Vec<Choice>,
    changed: Vec<ClueId>,
    work: usize,
}

impl<'a> Ground<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut clues_of = vec![Vec::new(); board.cells().len()];
        for id in board.linking_clues() {
            board.geometry.clues[id].cells.iter().for_each(|&cell| clues_of[cell].push(id));
        }
        Self { board, clues_of }
    }
}

impl<'a> Trial<'a> {
    pub fn new(ground: &'a Ground) -> Self {
        let board = ground.board;
        Self {
            ground,
            rest: board.clone(),
            moves: Vec::new(),
            gone_by: vec![NEVER; board.slot_count()],
            failure: None,
            is_placed: vec![false; board.cells().len()],
            singles: Vec::new(),
            changed: Vec::new(),
            work: 0,
        }
    }

    pub fn placed(&self) -> impl Iterator<Item = Candidate> {
        self.moves.iter().filter_map(|it| it.placed)
    }

    /// The candidates that are neither placed nor ruled out.
    pub fn undecided(&self) -> Vec<Candidate> {
        let mut all = self.rest.all_candidates();
        all.retain(|it| !self.is_placed[it.cell]);
        all
    }

    /// This trial, with one more digit supposed.
    pub fn supposing(&self, candidate: Candidate) -> Self {
        let mut trial = self.clone();
        trial.work = self.gone_by.len() / 32 + self.moves.len();
        trial.place(candidate, Cause::Supposed);
        trial
    }

    /// Rules out a candidate whose own trial, on top of this one, has failed.
    pub fn refute(&mut self, candidate: Candidate, failed: Self) {
        self.remove(&[candidate], Cause::Refuted(Rc::new(failed)));
    }

    /// Whether nothing more follows, short of patterns.
    pub fn is_at_rest(&self) -> bool {
        self.singles.is_empty() && self.changed.is_empty()
    }

    /// Plays at most so many rounds, or until the trial fails, and returns how many it played.
    pub fn play(&mut self, most: usize, with_patterns: bool, search: &mut Search) -> Option<usize> {
        let mut rounds = 0;
        while rounds < most && self.failure.is_none() {
            if !self.is_at_rest() {
                self.play_round();
            } else if !(with_patterns && self.apply_patterns()) {
                break;
            }
            rounds += 1;
        }
        search.spend(std::mem::take(&mut self.work)).continue_value().map(|()| rounds)
    }

    fn play_round(&mut self) {
        let mut changed = std::mem::take(&mut self.changed);
        // The puzzle's own clues come first, and they are the easiest to follow.
        changed.sort_unstable();
        for choice in std::mem::take(&mut self.singles) {
            let last = self.rest.members(choice).next().filter(|it| !self.is_placed[it.cell]);
            last.into_iter().for_each(|last| self.place(last, Cause::Last(choice)));
        }
        for id in changed {
            let clue = &self.ground.board.geometry.clues[id];
            if self.failure.is_some() {
                return;
            }
            let kept = clue.narrowed(&clue.options(&self.rest));
            self.work += clue.take_work();
            if kept[0].is_empty() {
                self.failure = Some(Failure::Broken(id));
                return;
            }
            for (&cell, kept) in clue.cells.iter().zip(&kept) {
                if let Some(digit) = kept.single().filter(|_| self.rest.candidates(cell).len() > 1)
                {
                    self.place(Candidate { cell, digit }, Cause::Clue(id));
                }
            }
            self.remove(&clue.beyond(&self.rest, &kept), Cause::Clue(id));
        }
    }

    /// Applies the first kind of pattern that rules anything out, and tells whether one did.
    fn apply_patterns(&mut self) -> bool {
        let before = self.moves.len();
        self.work += self.is_placed.len() * 8;
        PATTERNS.iter().any(|find| {
            for pattern in find(&self.rest) {
                self.remove(&pattern.remove, Cause::Pattern(pattern.bases));
            }
            self.moves.len() > before
        }) || self.apply_must_haves()
    }

    fn apply_must_haves(&mut self) -> bool {
        let (before, board) = (self.moves.len(), self.ground.board);
        for (id, clue) in board.linking_clues().map(|id| (id, &board.geometry.clues[id])) {
            if clue.cells.len() > 2
                && clue.cells.iter().any(|&it| self.rest.candidates(it) != board.candidates(it))
            {
                self.remove(
                    &clue.pointed_at(&self.rest, &clue.options(&self.rest)),
                    Cause::Clue(id),
                );
                self.work += clue.take_work() + 8 * clue.cells.len();
            }
        }
        self.moves.len() > before
    }

    fn place(&mut self, candidate: Candidate, cause: Cause<'a>) {
        if self.failure.is_none() && self.rest.has(candidate.cell, candidate.digit) {
            self.is_placed[candidate.cell] = true;
            self.moves.push(Move { cause, placed: Some(candidate) });
            self.ground.board.each_rival(candidate, |rival| self.rule_out(rival));
        }
    }

    fn remove(&mut self, candidates: &[Candidate], cause: Cause<'a>) {
        if self.failure.is_none() && candidates.iter().any(|it| self.rest.has(it.cell, it.digit)) {
            self.moves.push(Move { cause, placed: None });
            candidates.iter().for_each(|&candidate| self.rule_out(candidate));
        }
    }

    fn rule_out(&mut self, candidate: Candidate) {
        if !self.rest.has(candidate.cell, candidate.digit) {
            return;
        }
        self.work += 2;
        self.rest.remove(candidate);
        self.gone_by[candidate.slot()] = self.moves.len() as u16 - 1;
        for choice in self.ground.board.choices_of(candidate) {
            match self.rest.options(choice) {
                0 => self.failure = self.failure.or(Some(Failure::Emptied(choice))),
                left if has_one(left) => self.singles.push(choice),
                _ => {}
            }
        }
        self.ground.clues_of[candidate.cell].iter().for_each(|&id| push_new(&mut self.changed, id));
    }
}
