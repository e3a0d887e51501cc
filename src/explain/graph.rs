//! The implication graph: for each candidate, the others that are false if it is true, and those
//! that are true if it is false. Every search for chains walks this one graph. A trial
//! meets few of its links, and so reads them from the board as it goes.

use super::board::Board;
use super::candidate::{Candidate, Choice, push_new};
use super::clues::ClueId;
use super::proof::{Claim, Proof, Reason};
use crate::grid::DigitSet;
use std::ops::Range;

pub struct Graph<'a> {
    pub board: &'a Board<'a>,
    pub candidates: Vec<Candidate>,
    /// All that each candidate rules out, one candidate after another.
    denied: Vec<Candidate>,
    /// By slot: where that is.
    spans: Vec<Range<u32>>,
}

impl<'a> Graph<'a> {
    /// With only the links between rivals. They are in the order in which the rating scale follows
    /// them: the candidate's cell, its houses with boxes first, and then the other cells that it sees.
    pub fn by_sight(board: &'a Board) -> Self {
        Self::new(board, &|_| &[])
    }

    /// Also with a link between each two candidates that some clue does not allow together.
    pub fn through_clues(board: &'a Board) -> Self {
        if board.geometry.clues.is_empty() {
            return Self::by_sight(board);
        }
        let mut foes = vec![Vec::new(); board.slot_count()];
        for clue in board.linking_clues().map(|id| &board.geometry.clues[id]) {
            let options = clue.options(board);
            for at in clue.open(board) {
                for truth in board.all_among(&[clue.cells[at]]) {
                    let mut options = options.clone();
                    options[at] = DigitSet::only(truth.digit);
                    let denied = clue.beyond(board, &clue.narrowed(&options));
                    for other in
                        denied.into_iter().filter(|&it| it != truth && !board.are_rivals(truth, it))
                    {
                        push_new(&mut foes[truth.slot()], other);
                        push_new(&mut foes[other.slot()], truth);
                    }
                }
            }
        }
        Self::new(board, &|candidate| &foes[candidate.slot()])
    }

    fn new<'f>(board: &'a Board, foes: &dyn Fn(Candidate) -> &'f [Candidate]) -> Self {
        let (candidates, mut denied) = (board.all_candidates(), Vec::new());
        let mut spans = vec![0..0; board.slot_count()];
        let mut met_from = vec![usize::MAX; board.slot_count()];
        for &candidate in &candidates {
            let start = denied.len() as u32;
            met_from[candidate.slot()] = candidate.slot();
            let mut add = |other: Candidate| {
                if std::mem::replace(&mut met_from[other.slot()], candidate.slot())
                    != candidate.slot()
                {
                    denied.push(other);
                }
            };
            board.choices_of(candidate).for_each(|choice| board.members(choice).for_each(&mut add));
            if !board.geometry.is_classic() {
                board.each_rival(candidate, &mut add);
                foes(candidate).iter().copied().for_each(add);
            }
            spans[candidate.slot()] = start..denied.len() as u32;
        }
        Self { board, candidates, denied, spans }
    }

    /// The weak links: what is false if the candidate is true.
    #[inline]
    pub fn denied_by(&self, candidate: Candidate) -> &[Candidate] {
        let span = &self.spans[candidate.slot()];
        &self.denied[span.start as usize..span.end as usize]
    }

    /// The strong links: each choice of just two, with the option that is true if this one is false.
    pub fn partners(&self, candidate: Candidate) -> impl Iterator<Item = (Choice, Candidate)> {
        let (board, Candidate { cell, digit }) = (self.board, candidate);
        let houses =
            board.geometry.seats(cell).iter().map(move |seat| Choice::Place(seat.house, digit));
        let pairs = [Choice::Cell(cell)]
            .into_iter()
            .chain(houses)
            .filter(|&it| board.options(it).count_ones() == 2);
        pairs.filter_map(move |choice| {
            Some((choice, board.members(choice).find(|&it| it != candidate)?))
        })
    }
}

impl Board<'_> {
    /// The other candidates of its cell, and its digit in the cells that it sees.
    pub(super) fn each_rival(&self, candidate: Candidate, mut visit: impl FnMut(Candidate)) {
        let Candidate { cell, digit } = candidate;
        for digit in (self.candidates(cell) - DigitSet::only(digit)).iter() {
            visit(Candidate { cell, digit });
        }
        for &cell in self.geometry.layout.peers(cell) {
            if self.has(cell, digit) {
                visit(Candidate { cell, digit });
            }
        }
    }

    /// The clues that a link may pass through. Each is short enough to state in one.
    pub(super) fn linking_clues(&self) -> impl Iterator<Item = ClueId> {
        let clues = &self.geometry.clues;
        (0..clues.len()).filter(|&id| clues[id].is_link(self))
    }

    /// A clue that does not allow these two together, with its options given the first.
    fn clue_between(&self, truth: Candidate, denied: Candidate) -> Option<(ClueId, Vec<DigitSet>)> {
        let supposing = |id: ClueId, Candidate { cell, digit }: Candidate| {
            let clue = &self.geometry.clues[id];
            let mut options = clue.options(self);
            options[clue.place_of(cell)?] = DigitSet::only(digit);
            Some(options)
        };
        let forbids = |&id: &ClueId, one, other: Candidate| {
            let clue = &self.geometry.clues[id];
            let at = clue.place_of(other.cell)?;
            Some(!clue.narrowed(&supposing(id, one)?)[at].contains(other.digit))
        };
        let links = self.linking_clues().filter(|id| {
            forbids(id, truth, denied) == Some(true) || forbids(id, denied, truth) == Some(true)
        });
        let id = links.min_by_key(|&id| self.geometry.clues[id].leftover().is_some())?;
        Some((id, supposing(id, truth)?))
    }
}

impl Proof {
    /// Adds that weak links from each candidate of the `truth` node's claim rule these out.
    pub(super) fn deny(&mut self, board: &Board, truth: usize, denied: &[Candidate]) -> usize {
        let (mut clues, mut bases, mut words) = (Vec::new(), Vec::new(), None);
        let truths = self.nodes[truth].claim.candidates();
        for (&one, &other) in
            truths.iter().flat_map(|one| denied.iter().map(move |other| (one, other)))
        {
            if !board.are_rivals(one, other)
                && let Some((id, options)) = board.clue_between(one, other)
            {
                let clue = &board.geometry.clues[id];
                clue.open(board)
                    .iter()
                    .for_each(|&at| push_new(&mut bases, Choice::Cell(clue.cells[at])));
                push_new(&mut clues, id);
                words = (truths.len() == 1).then(|| clue.link(board, &options, false));
            }
        }
        let reason = match words.or_else(|| board.whichever(&clues)) {
            Some(words) => Reason::Clues(clues, words),
            None => Reason::Rivals,
        };
        self.add(Claim::NoneOf(denied.to_vec()), reason, &bases, &[truth])
    }
}
