//! Which places of a digit see which, as sets of cells, for searches that ask that very often.

use crate::explain::graph::Graph;
use crate::explain::kit::*;
use std::collections::BTreeMap;

/// Some of one digit's places: one cell, a group, or all that an almost locked set has.
pub struct End {
    pub digit: Digit,
    pub cells: Vec<Cell>,
    /// The same cells, as bits.
    members: Vec<u64>,
    /// The digit's places that see them all, as bits.
    watchers: Vec<u64>,
}

/// An index into [`Ends::all`].
pub type EndId = usize;

/// The ends that a search has use for, each once.
pub struct Ends<'a> {
    board: &'a Board<'a>,
    pub all: Vec<End>,
    /// By candidate: the ends whose first cell it is in.
    starting: Vec<Vec<EndId>>,
}

impl<'a> Ends<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, all: Vec::new(), starting: vec![Vec::new(); board.slot_count()] }
    }

    /// The end for the digit's places among these spots, of which there must be one.
    pub fn add(&mut self, house: HouseId, spots: Spots, digit: Digit) -> EndId {
        let (board, geometry) = (self.board, self.board.geometry);
        let spots = spots & board.spots(house, digit);
        let cells = bits(spots).map(|index| geometry.cells(house)[index]);
        let first = Candidate { cell: geometry.first_cell(house, spots), digit };
        let same = |&&id: &&EndId| self.all[id].cells.iter().copied().eq(cells.clone());
        if let Some(&known) = self.starting[first.slot()].iter().find(same) {
            return known;
        }
        let as_bits = |cells: &mut dyn Iterator<Item = Cell>| {
            let mut words = vec![0_u64; board.cells().len().div_ceil(64)];
            cells.for_each(|cell| words[cell.index() / 64] |= 1 << (cell.index() % 64));
            words
        };
        let members = as_bits(&mut cells.clone());
        let watchers = as_bits(&mut board.seeing_spots(house, spots, digit).iter().map(|c| c.cell));
        self.starting[first.slot()].push(self.all.len());
        self.all.push(End { digit, cells: cells.collect(), members, watchers });
        self.all.len() - 1
    }

    /// The ends that cannot be true together with this one.
    pub fn rivals(&self, end: EndId) -> Vec<EndId> {
        let End { digit, cells, watchers, .. } = &self.all[end];
        let starting = |cell, digit| &self.starting[Candidate { cell, digit }.slot()];
        let near = cells_in(watchers.iter().copied()).flat_map(|cell| starting(cell, *digit));
        let others = self.board.candidates(cells[0]).iter().filter(|_| cells.len() == 1);
        let in_cell =
            others.filter(|other| other != digit).flat_map(|other| starting(cells[0], other));
        near.chain(in_cell).copied().filter(|&other| self.are_rivals(end, other)).collect()
    }

    /// The end that is just this candidate.
    pub fn lone(&self, candidate: Candidate) -> Option<EndId> {
        self.starting[candidate.slot()].iter().copied().find(|&end| self.all[end].cells.len() == 1)
    }

    /// For each end that is one candidate, all that it rules out in the graph, in order.
    pub fn denied(&self, graph: &Graph) -> Vec<Vec<Candidate>> {
        let denied = |end: &End| match end.cells[..] {
            [cell] => graph.denied_by(Candidate { cell, digit: end.digit }).to_vec(),
            _ => Vec::new(),
        };
        let mut all: Vec<Vec<Candidate>> = self.all.iter().map(denied).collect();
        all.iter_mut().for_each(|denied| denied.sort_unstable());
        all
    }

    #[inline]
    pub fn are_rivals(&self, one: EndId, other: EndId) -> bool {
        let (one, other) = (&self.all[one], &self.all[other]);
        match one.digit == other.digit {
            true => {
                one.members.iter().zip(&other.watchers).all(|(member, seen)| member & !seen == 0)
            }
            false => one.cells.len() == 1 && one.cells == other.cells,
        }
    }

    /// Adds the candidates that go if either end is true.
    #[inline]
    pub fn add_targets(&self, one: EndId, other: EndId, targets: &mut Vec<Candidate>) {
        let (one, other) = (&self.all[one], &self.all[other]);
        if one.digit == other.digit {
            let both = one.watchers.iter().zip(&other.watchers).map(|(a, b)| a & b);
            return targets.extend(cells_in(both).map(|cell| Candidate { cell, digit: one.digit }));
        }
        for (lone, far) in [(one, other), (other, one)] {
            if let [cell] = lone.cells[..]
                && far.watchers[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
            {
                targets.push(Candidate { cell, digit: far.digit });
            }
        }
        if one.cells.len() == 1 && one.cells == other.cells {
            let kept = DigitSet::only(one.digit) | DigitSet::only(other.digit);
            targets.extend(self.board.among(&one.cells, DigitSet::all(self.board.size()) - kept));
        }
    }

    pub fn candidates(&self, end: EndId) -> Vec<Candidate> {
        let End { digit, ref cells, .. } = self.all[end];
        cells.iter().map(|&cell| Candidate { cell, digit }).collect()
    }
}

fn cells_in(words: impl Iterator<Item = u64>) -> impl Iterator<Item = Cell> {
    words.enumerate().flat_map(|(index, mut word)| {
        std::iter::from_fn(move || {
            let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(Cell::new(index * 64 + bit))
        })
    })
}

/// Of the many patterns that remove the same candidates, the smallest: its size, and the indexes
/// by which its search knows it.
#[derive(Default)]
pub struct Smallest(BTreeMap<Vec<Candidate>, (usize, Vec<usize>)>);

impl Smallest {
    /// Leaves `targets` empty, ready for the next pattern.
    pub fn offer(
        &mut self,
        targets: &mut Vec<Candidate>,
        size: usize,
        pattern: impl FnOnce() -> Option<Vec<usize>>,
    ) {
        targets.sort_unstable();
        targets.dedup();
        if !targets.is_empty()
            && self.0.get(targets).is_none_or(|(least, _)| size < *least)
            && let Some(pattern) = pattern()
        {
            self.0.insert(targets.clone(), (size, pattern));
        }
        targets.clear();
    }

    /// Offers a step for each, from the smallest up.
    pub fn report(
        self,
        search: &mut Search,
        step: &dyn Fn(&[usize], &[Candidate]) -> Step,
    ) -> Flow {
        let mut all: Vec<_> = self.0.into_iter().collect();
        all.sort_by_cached_key(|(_, (size, _))| *size);
        all.iter().try_for_each(|(targets, (_, pattern))| search.report(step(pattern, targets)))
    }
}
