//! Forcing chains: an assumption that leads to a clash is false, and what follows from every
//! option of a choice is true.

pub use super::trail::Depth;
use super::trail::{Tracer, Trail};
use crate::explain::ExplainCode::*;
use crate::explain::masks::has_several;
use crate::explain::{Board, Choice, Fact, Rating, Step, Technique};
use crate::message::Message;
use crate::solve::Budget;

/// Why the branches of a proof settle its conclusion.
#[derive(Clone, Copy)]
enum Argument {
    /// They start from one assumption, and end in facts that deny each other.
    Clash,
    /// They start from a candidate and from its denial.
    EitherWay,
    EveryOption(Choice),
}

/// A trail, as an index into the search's trails, and the node of it that a proof ends in.
type Branch = (usize, usize);

struct Proof {
    argument: Argument,
    branches: Vec<Branch>,
    conclusion: Fact,
    nodes: usize,
}

struct Search<'a> {
    board: &'a Board<'a>,
    trails: Vec<Trail>,
    /// By fact: the trail that assumes it.
    trail_of: Vec<u16>,
    /// By fact: how many of the trails being compared reach it, and their depths in all.
    tally: Vec<(u16, u16)>,
    marked: Vec<bool>,
    best: Option<Proof>,
}

/// The proof with the fewest nodes.
pub fn find(board: &Board, depth: Depth, budget: &mut Budget) -> Option<Step> {
    let (trail_of, tally) = (vec![0; board.fact_count()], vec![(0, 0); board.fact_count()]);
    let mut search =
        Search { board, trails: Vec::new(), trail_of, tally, marked: Vec::new(), best: None };
    let mut tracer = Tracer::new(board, depth);
    let candidates = board.all_candidates();
    let work = if depth == Depth::Plus { board.cells().len() as u64 * 8 } else { 0 };
    for &candidate in &candidates {
        let both = [Fact::on(candidate), Fact::off(candidate)];
        for &assumption in &both[..if depth == Depth::Static { 1 } else { 2 }] {
            let trail = tracer.follow(assumption);
            budget.spend(work + trail.nodes.len() as u64).ok()?;
            search.add(trail);
        }
        if matches!(depth, Depth::Dynamic | Depth::Plus)
            && board.candidates(candidate.cell).len() > 2
        {
            search.compare(Argument::EitherWay, &both);
        }
    }
    if depth != Depth::Nishio {
        board.cells().for_each(|cell| search.compare_options(Choice::Cell(cell)));
        for house in board.houses() {
            board
                .all_digits()
                .for_each(|digit| search.compare_options(Choice::Place(house, digit)));
        }
    }
    let proof = search.best.take()?;
    Some(search.step(&proof, depth))
}

impl Search<'_> {
    fn add(&mut self, trail: &Trail) {
        let (index, assumption) = (self.trails.len(), trail.nodes[0].fact);
        self.trail_of[assumption.index()] = index as u16;
        self.trails.push(trail.clone());
        if let Some(ends) = trail.clash {
            self.offer(
                Argument::Clash,
                ends.map(|end| (index, end)).to_vec(),
                assumption.opposite(),
            );
        }
    }

    fn compare_options(&mut self, choice: Choice) {
        if has_several(self.board.options(choice)) {
            let assumptions: Vec<Fact> = self.board.members(choice).map(Fact::on).collect();
            self.compare(Argument::EveryOption(choice), &assumptions);
        }
    }

    /// Offers each fact that follows from all of the assumptions.
    fn compare(&mut self, argument: Argument, assumptions: &[Fact]) {
        let trails: Vec<usize> =
            assumptions.iter().map(|fact| usize::from(self.trail_of[fact.index()])).collect();
        for (rank, &trail) in trails.iter().enumerate() {
            for node in &self.trails[trail].nodes {
                let (count, depth) = &mut self.tally[node.fact.index()];
                if usize::from(*count) == rank {
                    (*count, *depth) = (*count + 1, *depth + node.depth);
                }
            }
        }
        for node in 0..self.trails[trails[0]].nodes.len() {
            let fact = self.trails[trails[0]].nodes[node].fact;
            let (count, depth) = std::mem::take(&mut self.tally[fact.index()]);
            // A proof has at least as many nodes as its branches are deep.
            if usize::from(count) == trails.len() && self.would_be_best(usize::from(depth)) {
                let branch = |&trail: &usize| {
                    Some((
                        trail,
                        self.trails[trail].nodes.iter().position(|node| node.fact == fact)?,
                    ))
                };
                self.offer(argument, trails.iter().filter_map(branch).collect(), fact);
            }
        }
    }

    fn would_be_best(&self, nodes: usize) -> bool {
        self.best.as_ref().is_none_or(|best| nodes < best.nodes)
    }

    fn offer(&mut self, argument: Argument, branches: Vec<Branch>, conclusion: Fact) {
        let sizes = branches
            .iter()
            .map(|&(trail, end)| self.trails[trail].mark_proof(end, &mut self.marked));
        let nodes = sizes.sum();
        if self.would_be_best(nodes) {
            self.best = Some(Proof { argument, branches, conclusion, nodes });
        }
    }

    fn step(&mut self, proof: &Proof, depth: Depth) -> Step {
        let (technique, floor) = match (depth, proof.argument) {
            (Depth::Nishio, _) => (Technique::Nishio, 75),
            (Depth::Static, Argument::EveryOption(Choice::Place(..))) => {
                (Technique::HouseForcingChains, 80)
            }
            (Depth::Static, _) => (Technique::CellForcingChains, 80),
            (Depth::Dynamic, _) => (Technique::DynamicForcingChains, 85),
            (Depth::Plus, _) => (Technique::DynamicForcingChainsPlus, 90),
        };
        let (look, reason) = self.words(proof);
        let mut step =
            Step::new(technique, Rating::of_chain(floor, proof.nodes), reason).looking(look, &[]);
        for &(trail, end) in &proof.branches {
            let trail = &self.trails[trail];
            trail.mark_proof(end, &mut self.marked);
            let mut facts = Vec::new();
            for node in (0..=end).filter(|&node| self.marked[node]) {
                let fact = trail.nodes[node].fact;
                step = trail
                    .reasons(node)
                    .fold(step, |step, why| step.linking(trail.nodes[why].fact, fact));
                facts.push(fact);
            }
            step = step.shading(&[trail.nodes[0].fact.candidate().cell]);
            step.branches.push(facts);
        }
        step.concluding(proof.conclusion)
    }

    /// Where to look, and the reasoning.
    fn words(&self, proof: &Proof) -> (Message, Message) {
        let board = self.board;
        let claim = |fact: Fact| {
            board.about(if fact.is_on() { FactIs } else { FactIsNot }, fact.candidate())
        };
        let (trail, end) = proof.branches[0];
        let [assumption, last] = [0, end].map(|node| self.trails[trail].nodes[node].fact);
        let start = assumption.candidate();
        let look = board.about(LookChain, start);
        match proof.argument {
            Argument::Clash => (
                look,
                board.about(WhyContradiction, last.candidate()).nested("claim", claim(assumption)),
            ),
            Argument::EitherWay => (look, board.about(WhyEitherWay, start)),
            Argument::EveryOption(Choice::Cell(cell)) => {
                let reason = WhyCellChains.message().cell("cell", cell, board.size());
                (LookCells.message(), reason.digits("digits", board.candidates(cell)))
            }
            Argument::EveryOption(Choice::Place(house, digit)) => {
                let about = |code| board.about_house(code, house).digit("digit", digit);
                (
                    about(LookDigitInHouse),
                    about(WhyHouseChains).number("count", proof.branches.len()),
                )
            }
        }
    }
}
