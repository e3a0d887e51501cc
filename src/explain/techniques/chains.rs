//! Chains and cycles of alternating links, each of which holds on the board as it stands.
//!
//! From a candidate that is supposed true, a weak link makes another false, and a strong link
//! from that one makes a third true. A chain comes back to deny its start; a cycle confirms it.

use crate::explain::ExplainCode::{LookChain, WhyChain, WhyCycle};
use crate::explain::step::push_new;
use crate::explain::{Board, Candidate, Choice, Fact, Rating, Step, Technique};
use crate::solve::Budget;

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

struct Search<'a> {
    board: &'a Board<'a>,
    links: Links,
    /// By fact: the hops from it.
    hops: Vec<Vec<Hop>>,
    /// By fact: the last start from which it was reached.
    reached_from: Vec<Option<Fact>>,
    queue: Vec<Visit>,
    /// The easiest step so far, and its number of nodes.
    best: Option<(Step, usize)>,
}

pub fn find(board: &Board, budget: &mut Budget) -> Option<Step> {
    let candidates = board.all_candidates();
    let mut best = None;
    for links in [Links::OneDigit, Links::Pairs, Links::Mixed] {
        let (hops, reached_from) =
            (hops(board, &candidates, links), vec![None; board.fact_count() / 2]);
        let mut search = Search { board, links, hops, reached_from, queue: Vec::new(), best };
        for &start in &candidates {
            search.explore(Fact::on(start));
            budget.spend(search.queue.len() as u64).ok()?;
        }
        best = search.best;
    }
    best.map(|(step, _)| step)
}

fn slot(fact: Fact) -> usize {
    fact.index() / 2
}

fn hops(board: &Board, candidates: &[Candidate], links: Links) -> Vec<Vec<Hop>> {
    let mut hops = vec![Vec::new(); board.fact_count() / 2];
    let mut partners = Vec::new();
    for &off @ Candidate { cell, digit } in candidates {
        let mut add_partner = |choice| {
            if board.options(choice).count_ones() == 2 {
                board
                    .members(choice)
                    .filter(|&on| on != off)
                    .for_each(|on| push_new(&mut partners, on));
            }
        };
        if links != Links::OneDigit {
            add_partner(Choice::Cell(cell));
        }
        if links != Links::Pairs {
            board
                .geometry
                .seats(cell)
                .iter()
                .for_each(|seat| add_partner(Choice::Place(seat.house, digit)));
        }
        for on in partners.drain(..) {
            let hop = Hop { off: Fact::off(off), on: Fact::on(on) };
            let mut add = |from: Candidate| {
                if from != on && from != off {
                    hops[slot(Fact::on(from))].push(hop);
                }
            };
            if links == Links::Mixed {
                board.members(Choice::Cell(cell)).for_each(&mut add);
            }
            let peers =
                board.geometry.layout.peers(cell).iter().filter(|&&peer| board.has(peer, digit));
            peers.for_each(|&cell| add(Candidate { cell, digit }));
        }
    }
    hops
}

impl Search<'_> {
    /// Searches breadth first, for as long as a shorter chain than the best could come of it.
    fn explore(&mut self, start: Fact) {
        self.queue.clear();
        self.queue.push(Visit { hop: Hop { off: start, on: start }, previous: 0, nodes: 1 });
        let mut at = 0;
        while let Some(&Visit { hop: Hop { on: from, .. }, nodes, .. }) = self.queue.get(at) {
            if !self.would_be_best(self.cycle_kind().1, nodes + 1) {
                return;
            }
            if self.denies(from.candidate(), start.candidate()) {
                return self.offer_chain(at);
            }
            for index in 0..self.hops[slot(from)].len() {
                let hop = self.hops[slot(from)][index];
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
        self.links != Links::Pairs
            && match last.digit == start.digit {
                true => self.board.geometry.layout.sees(last.cell, start.cell),
                false => last.cell == start.cell,
            }
    }

    fn cycle_kind(&self) -> (Technique, u8) {
        use Technique::{MixedCycle, XCycle, YCycle};
        [(XCycle, 65), (YCycle, 65), (MixedCycle, 70)][self.links as usize]
    }

    fn would_be_best(&self, floor: u8, nodes: usize) -> bool {
        let rank = (Rating::of_chain(floor, nodes), nodes);
        self.best.as_ref().is_none_or(|(step, nodes)| rank < (step.rating, *nodes))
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
        let (technique, floor) = match self.links {
            Links::Mixed => (Technique::MixedChain, 70),
            _ => (Technique::XChain, 66),
        };
        let nodes = self.queue[at].nodes + 1;
        if self.would_be_best(floor, nodes) {
            let mut facts = self.path(at);
            let (start, last) = (facts[0], facts[nodes - 2].candidate());
            let reason = self.board.about(WhyChain, start.candidate());
            let reason =
                reason.cell("last", last.cell, self.board.size()).digit("other", last.digit);
            facts.push(start.opposite());
            let step = Step::new(technique, Rating::of_chain(floor, nodes), reason);
            self.keep(step.concluding(start.opposite()), facts, nodes);
        }
    }

    fn offer_cycle(&mut self, at: usize, closing: Hop) {
        let (technique, floor) = self.cycle_kind();
        let nodes = self.queue[at].nodes + 1;
        let mut facts = self.path(at);
        facts.push(closing.off);
        let remove = self.cycle_targets(&facts);
        if !remove.is_empty() && self.would_be_best(floor, nodes) {
            facts.push(closing.on);
            let reason = self.board.about(WhyCycle, closing.on.candidate());
            let step = Step::new(technique, Rating::of_chain(floor, nodes), reason);
            self.keep(step.removing(&remove), facts, nodes);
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

    fn keep(&mut self, step: Step, facts: Vec<Fact>, nodes: usize) {
        let start = facts[0].candidate();
        let step = step.looking(self.board.about(LookChain, start), &[start.cell]);
        let mut step = facts.windows(2).fold(step, |step, pair| step.linking(pair[0], pair[1]));
        step.branches.push(facts);
        self.best = Some((step, nodes));
    }
}
