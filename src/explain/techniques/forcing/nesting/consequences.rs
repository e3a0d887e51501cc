//! All that follows from one assumption, and how long the proof of any of it is.

use super::bit_set::BitSet;
use super::network::Network;
use super::spread::{Cause, Reach, Spread, State};
use crate::explain::kit::*;

/// Locked candidates, a pair or an X-Wing that ruled something out.
pub struct Pattern<const W: usize> {
    pub bases: Vec<Choice>,
    /// The options that its bases had lost by then.
    pub premises: BitSet<W>,
}

/// What a nested chain counts on from outside, and its number of nodes.
#[derive(Clone, Copy)]
pub struct Nested<const W: usize> {
    pub premises: BitSet<W>,
    nodes: usize,
}

pub struct Consequences<'a, const W: usize> {
    pub(super) network: &'a Network<'a, W>,
    pub(super) spread: Spread<W>,
    pub(super) patterns: Vec<Pattern<W>>,
    /// Each time that nested chains ruled candidates out: the state before, and their kind.
    pub(super) rounds: Vec<(State<W>, Reach)>,
    /// Room to follow a nested chain in.
    pub(super) inner: Spread<W>,
    /// By candidate: the nested chain that rules it out, once that has been worked out.
    nested: Vec<Option<Nested<W>>>,
}

impl<'a, const W: usize> Consequences<'a, W> {
    /// Goes on until a choice has no option left, or nothing more follows.
    pub fn of(
        network: &'a Network<W>,
        assumption: usize,
        reach: Reach,
        search: &mut Search,
    ) -> Option<Self> {
        let (base, spread) = (State::of(network), Spread::new(network));
        let nested = vec![None; network.candidates.len()];
        let (patterns, rounds) = (Vec::new(), Vec::new());
        let mut this = Self { network, inner: spread.clone(), spread, patterns, rounds, nested };
        this.spread.assume(network, &base, assumption, Reach::Dynamic);
        let mut scanned = base.counts;
        while this.spread.emptied.is_none() {
            let before = this.spread.state.alive;
            this.apply_patterns(&mut scanned);
            if this.spread.state.alive == before && !this.apply_chains(reach, search)? {
                break;
            }
            this.spread.go_on(network);
        }
        Some(this)
    }

    pub fn ruled_out(&self) -> BitSet<W> {
        self.network.all - self.spread.state.alive
    }

    /// Applies the patterns on choices that have lost options since they were last scanned.
    fn apply_patterns(&mut self, scanned: &mut [u8]) {
        let network = self.network;
        for (choice, scanned) in scanned.iter_mut().enumerate() {
            let count = self.spread.state.counts[choice];
            if std::mem::replace(scanned, count) == count || count < 2 {
                continue;
            }
            let alive = self.spread.state.alive;
            let options = network.options[choice] & alive;
            let seen_by_all =
                options.iter().fold(alive, |seen, option| seen & network.rivals[option]);
            self.apply(&[choice], seen_by_all);
            let mut both = options.iter();
            if let (Some(a), Some(b), None) = (both.next(), both.next(), both.next()) {
                self.apply_pairs(choice, a, b);
            }
        }
    }

    /// Two choices of two options, each a rival of one in the other: a pair, or an X-Wing.
    fn apply_pairs(&mut self, choice: usize, a: usize, b: usize) {
        let (network, rivals) = (self.network, &self.network.rivals);
        for c in (rivals[a] & self.spread.state.alive).iter().filter(|&c| c != b) {
            for other in network.choices_of[c].iter().map(|&other| usize::from(other)) {
                if self.spread.state.counts[other] != 2 {
                    continue;
                }
                let options = network.options[other] & self.spread.state.alive;
                if options.contains(c)
                    && let Some(d) =
                        ((options - BitSet::only(c)) & rivals[b]).first().filter(|&d| d != a)
                {
                    let gone = (rivals[a] & rivals[c]) | (rivals[b] & rivals[d]);
                    self.apply(&[choice, other], gone & self.spread.state.alive);
                }
            }
        }
    }

    #[inline]
    fn apply(&mut self, choices: &[usize], gone: BitSet<W>) {
        let network = self.network;
        if !gone.is_empty() && self.spread.emptied.is_none() {
            let bases = choices.iter().map(|&choice| network.choices[choice]).collect();
            let options = choices.iter().fold(BitSet::EMPTY, |all, &it| all | network.options[it]);
            self.patterns.push(Pattern { bases, premises: options - self.spread.state.alive });
            self.spread.rule_out(network, gone, Cause::Pattern(self.patterns.len() as u16 - 1));
        }
    }

    /// Rules out all that the simplest useful kind of nested chain does, and says whether any did.
    fn apply_chains(&mut self, reach: Reach, search: &mut Search) -> Option<bool> {
        let work = self.network.candidates.len() * if reach == Reach::Dynamic { 16 } else { 1 };
        search.spend(work).continue_value()?;
        let (reach, gone) = match reach {
            Reach::Dynamic => (reach, self.refuted_dynamically()),
            _ => self.refuted_statically(reach),
        };
        if !gone.is_empty() {
            self.rounds.push((self.spread.state.clone(), reach));
            self.spread.rule_out(self.network, gone, Cause::Round(self.rounds.len() as u16 - 1));
        }
        Some(!gone.is_empty())
    }

    /// If `a` rules out `b` by a chain, `b` rules out `a`. So what every option of a choice rules
    /// out is just what would leave it none.
    fn refuted_statically(&self, reach: Reach) -> (Reach, BitSet<W>) {
        let (network, State { alive, on, counts }) = (self.network, &self.spread.state);
        let open = *alive - *on;
        // By candidate: all that is false if it is. It starts as the rivals of its partners.
        let mut follows = vec![BitSet::EMPTY; network.candidates.len()];
        let mut linked = BitSet::EMPTY;
        for choice in (0..counts.len()).filter(|&choice| counts[choice] == 2) {
            let mut both = (network.options[choice] & open).iter();
            let (Some(a), Some(b)) = (both.next(), both.next()) else { continue };
            for (from, to) in [(a, b), (b, a)] {
                follows[from] = follows[from] | (network.rivals[to] & open);
                linked.insert(from);
            }
        }
        let mut finished = BitSet::<W>::EMPTY;
        for start in linked.iter() {
            let (mut all, mut waiting) = (follows[start], linked - BitSet::only(start));
            while let Some(next) = (all & waiting).first() {
                all = all | follows[next];
                waiting = waiting - BitSet::only(next);
                if finished.contains(next) {
                    waiting = waiting - follows[next];
                }
            }
            follows[start] = all;
            finished.insert(start);
        }
        let mut denies = vec![BitSet::EMPTY; follows.len()];
        for candidate in open.iter() {
            let rivals = network.rivals[candidate];
            denies[candidate] =
                (rivals & linked).iter().fold(rivals, |all, off| all | follows[off]);
        }
        let refuted_by = |wanted: fn(u8) -> bool| {
            let choices = (0..counts.len()).filter(|&choice| wanted(counts[choice]));
            choices.fold(BitSet::EMPTY, |gone, choice| {
                gone | (network.options[choice] & *alive)
                    .iter()
                    .fold(open, |all, one| all & denies[one])
            })
        };
        match refuted_by(|count| count == 2) {
            gone if gone.is_empty() && reach == Reach::Branches => {
                (reach, refuted_by(|count| count > 2))
            }
            gone => (Reach::Chain, gone),
        }
    }

    fn refuted_dynamically(&mut self) -> BitSet<W> {
        let state = &self.spread.state;
        let (mut gone, mut safe) = (BitSet::EMPTY, state.on);
        for candidate in state.alive.iter() {
            if !safe.contains(candidate) {
                self.inner.assume(self.network, state, candidate, Reach::Dynamic);
                match self.inner.emptied {
                    Some(_) => gone = gone | BitSet::only(candidate),
                    // What it makes true can lead no further than it did.
                    None => safe = safe | self.inner.state.on,
                }
            }
        }
        gone
    }

    /// Follows, in `inner`, the nested chain that ruled this candidate out in this round.
    pub(super) fn follow_nested(&mut self, candidate: usize, round: u16) -> Nested<W> {
        let (network, (state, reach)) = (self.network, &self.rounds[usize::from(round)]);
        self.inner.assume(network, state, candidate, *reach);
        let inner = &self.inner;
        let (choice, last) = inner.emptied.expect("the round found this very chain");
        let mut premises = network.options[choice] - state.alive;
        let mut count_from = |ends: BitSet<W>| {
            let (mut off, mut on, mut waiting) = (BitSet::EMPTY, BitSet::<W>::EMPTY, ends);
            while let Some(next) = waiting.first() {
                off.insert(next);
                if let Cause::Rival(truth) = inner.causes[next]
                    && on.insert(truth.into())
                {
                    let forcers = inner.forcers(network, truth.into());
                    premises = premises | (forcers - state.alive);
                    waiting = waiting | (forcers & state.alive);
                }
                waiting = waiting - off;
            }
            off.len() + on.len()
        };
        // The scale counts each branch by itself, even where they share a start.
        let options = network.options[choice] & state.alive;
        let nodes = match reach {
            Reach::Dynamic => {
                count_from(options - BitSet::only(last)) + 1 + count_from(BitSet::only(last))
            }
            _ => options.iter().map(|option| count_from(BitSet::only(option))).sum(),
        };
        Nested { premises, nodes }
    }

    /// The nodes in the proof that the assumption is impossible.
    pub fn nodes_to_impossible(&mut self) -> Option<usize> {
        let (choice, last) = self.spread.emptied?;
        let (others, mut counted) =
            (self.network.options[choice] - BitSet::only(last), BitSet::EMPTY);
        Some(
            self.nodes_to(others, &mut counted)
                + 1
                + self.nodes_to(BitSet::only(last), &mut counted),
        )
    }

    /// The nodes in the proof that the assumption rules this candidate out.
    pub fn nodes_against(&mut self, candidate: usize) -> usize {
        self.nodes_to(BitSet::only(candidate), &mut { BitSet::EMPTY })
    }

    /// The nodes that lead to these false candidates. A nested chain is only `counted` once.
    fn nodes_to(&mut self, ends: BitSet<W>, counted: &mut BitSet<W>) -> usize {
        let (mut off, mut on, mut waiting) = (BitSet::EMPTY, BitSet::<W>::EMPTY, ends);
        let mut nested_nodes = 0;
        while let Some(next) = waiting.first() {
            off.insert(next);
            let premises = match self.spread.causes[next] {
                Cause::Rival(truth) => {
                    on.insert(truth.into());
                    self.spread.forcers(self.network, truth.into())
                }
                Cause::Pattern(pattern) => self.patterns[usize::from(pattern)].premises,
                Cause::Round(round) => {
                    let nested =
                        self.nested[next].unwrap_or_else(|| self.follow_nested(next, round));
                    self.nested[next] = Some(nested);
                    nested_nodes += if counted.insert(next) { nested.nodes } else { 0 };
                    nested.premises
                }
            };
            waiting = (waiting | premises) - off;
        }
        off.len() + on.len() + nested_nodes
    }
}
