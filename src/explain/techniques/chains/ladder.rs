//! The rating ladder's chains and cycles, whose links all hold on the board as it stands.
//!
//! From a candidate that is supposed true, a weak link makes another false, and a strong link
//! from that one makes a third true. A chain comes back to deny its start; a cycle confirms it.

use super::proof::{Strong, chain_step, loop_step};
use super::x_chains::{X_CHAIN, X_CYCLE};
use crate::explain::graph::Graph;
use crate::explain::kit::*;

const Y_CYCLE: Technique = Technique::new("y_cycle", 65);
const MIXED_CYCLE: Technique = Technique::new("mixed_cycle", 70);
const MIXED_CHAIN: Technique = Technique::new("mixed_chain", 70);

/// Hints know these as X-chains, XY-chains and alternating inference chains, and come here only
/// for one that is too long for those searches.
pub const FAMILY: Family = Family {
    methods: &[Method::new(&[X_CYCLE, Y_CYCLE, X_CHAIN, MIXED_CYCLE, MIXED_CHAIN], find)
        .ranked(66)
        .taught_at(77)
        .easiest_only()],
    sentences: &[],
};

#[derive(Clone, Copy, PartialEq)]
enum Links {
    /// Both kinds of link stay on one digit.
    OneDigit,
    /// Strong links are cells with two candidates.
    Pairs,
    Mixed,
}

/// A weak link and then a strong one: from a true candidate, by way of a false one, to `on`.
#[derive(Clone, Copy)]
struct Hop {
    off: Fact,
    on: Fact,
}

/// A hop in a search, with the place in the queue of the one before, and the nodes up to here.
#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    previous: usize,
    nodes: usize,
}

struct Walker<'a> {
    board: &'a Board<'a>,
    links: Links,
    /// By fact: the hops from it.
    hops: &'a [Vec<Hop>],
    /// By fact: the last start from which it was reached.
    reached_from: Vec<Option<Fact>>,
    queue: Vec<Visit>,
    best: Option<Chain>,
}

struct Chain {
    technique: Technique,
    /// From the supposed candidate on, and for a cycle back to it.
    facts: Vec<Fact>,
    nodes: usize,
    remove: Vec<Candidate>,
}

fn find(board: &Board, search: &mut Search) -> Flow {
    let graph = Graph::by_sight(board);
    let (mut best, mut hops) = (None, vec![Vec::new(); board.slot_count()]);
    for links in [Links::OneDigit, Links::Pairs, Links::Mixed] {
        list_hops(&graph, links, &mut hops);
        let (hops, reached_from) = (&hops[..], vec![None; board.slot_count()]);
        let mut walker = Walker { board, links, hops, reached_from, queue: Vec::new(), best };
        for &start in &graph.candidates {
            walker.explore(Fact::on(start));
            search.spend(walker.queue.len())?;
        }
        best = walker.best;
    }
    let Some(Chain { technique, facts, remove, .. }) = best else { return GO_ON };
    let link = |hop: &[Fact]| Strong::between(board, hop[0].candidate(), hop[1].candidate());
    let links: Vec<Strong> = facts[1..].chunks(2).map(link).collect();
    search.report(match facts.first() == facts.last() {
        true => loop_step(board, technique, &links, &remove),
        false => chain_step(board, technique, &links, &remove),
    })
}

fn slot(fact: Fact) -> usize {
    fact.index() / 2
}

fn list_hops(graph: &Graph, links: Links, hops: &mut [Vec<Hop>]) {
    graph.candidates.iter().for_each(|&from| hops[slot(Fact::on(from))].clear());
    let mut partners = Vec::new();
    for &off in &graph.candidates {
        for (choice, on) in graph.partners(off) {
            if links == Links::Mixed || (links == Links::Pairs) == matches!(choice, Choice::Cell(_))
            {
                push_new(&mut partners, on);
            }
        }
        for on in partners.drain(..) {
            let is_link = |from: &&Candidate| {
                **from != on && (links == Links::Mixed || from.digit == off.digit)
            };
            for &from in graph.denied_by(off).iter().filter(is_link) {
                hops[slot(Fact::on(from))].push(Hop { off: Fact::off(off), on: Fact::on(on) });
            }
        }
    }
}

impl Walker<'_> {
    /// Searches breadth first, for as long as a shorter chain than the best could come of it.
    fn explore(&mut self, start: Fact) {
        self.queue.clear();
        self.queue.push(Visit { hop: Hop { off: start, on: start }, previous: 0, nodes: 1 });
        let mut at = 0;
        while let Some(&Visit { hop: Hop { on: from, .. }, nodes, .. }) = self.queue.get(at) {
            if !self.would_be_best(self.cycle_kind(), nodes + 1) {
                return;
            }
            if self.denies(from.candidate(), start.candidate()) {
                return self.offer_chain(at);
            }
            for &hop in &self.hops[slot(from)] {
                if hop.on == start {
                    self.offer_cycle(at, hop);
                } else if self.reached_from[slot(hop.on)].replace(start) != Some(start) {
                    self.queue.push(Visit { hop, previous: at, nodes: nodes + 2 });
                }
            }
            at += 1;
        }
    }

    fn denies(&self, last: Candidate, start: Candidate) -> bool {
        self.links != Links::Pairs && self.board.are_rivals(last, start)
    }

    fn cycle_kind(&self) -> Technique {
        [X_CYCLE, Y_CYCLE, MIXED_CYCLE][self.links as usize]
    }

    #[inline]
    fn would_be_best(&self, technique: Technique, nodes: usize) -> bool {
        let rank = (technique.of_length(nodes).rating, nodes);
        self.best.as_ref().is_none_or(|best| rank < (best.technique.rating, best.nodes))
    }

    /// The facts from the start to this place in the queue.
    fn path(&self, mut at: usize) -> Vec<Fact> {
        let mut facts = Vec::new();
        while at != 0 {
            let Visit { hop, previous, .. } = self.queue[at];
            facts.extend([hop.on, hop.off]);
            at = previous;
        }
        facts.push(self.queue[0].hop.on);
        facts.reverse();
        facts
    }

    fn offer_chain(&mut self, at: usize) {
        let technique = if self.links == Links::Mixed { MIXED_CHAIN } else { X_CHAIN };
        let nodes = self.queue[at].nodes + 1;
        if self.would_be_best(technique, nodes) {
            let facts = self.path(at);
            let remove = vec![facts[0].candidate()];
            self.best = Some(Chain { technique: technique.of_length(nodes), facts, nodes, remove });
        }
    }

    fn offer_cycle(&mut self, at: usize, closing: Hop) {
        let technique = self.cycle_kind();
        let nodes = self.queue[at].nodes + 1;
        let mut facts = self.path(at);
        facts.push(closing.off);
        let remove = self.cycle_targets(&facts);
        if !remove.is_empty() && self.would_be_best(technique, nodes) {
            facts.push(closing.on);
            self.best = Some(Chain { technique: technique.of_length(nodes), facts, nodes, remove });
        }
    }

    /// Either all of a cycle's true candidates hold, or all of its false ones do. So a candidate
    /// outside it that sees one of each goes.
    fn cycle_targets(&self, facts: &[Fact]) -> Vec<Candidate> {
        let mut targets = Vec::new();
        for on in facts.iter().step_by(2).map(|fact| fact.candidate()) {
            for off in facts.iter().skip(1).step_by(2).map(|fact| fact.candidate()) {
                if on == off {
                    return Vec::new();
                }
                if on.digit == off.digit {
                    targets.append(&mut self.board.seeing(&[on.cell, off.cell], on.digit));
                }
            }
        }
        targets.retain(|target| facts.iter().all(|fact| fact.candidate().cell != target.cell));
        targets
    }
}
