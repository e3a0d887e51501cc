//! Forcing chains: an assumption that leads to a clash is false, and what follows from every
//! option of a choice is true.

use super::implications::{Depth, Implications, Tracer};
use crate::explain::graph::Graph;
use crate::explain::kit::*;

const NISHIO: Technique = Technique::new("nishio", 75);
const CELL: Technique = Technique::new("cell_forcing_chains", 80);
const HOUSE: Technique = Technique::new("house_forcing_chains", 80);
const DYNAMIC: Technique = Technique::new("dynamic_forcing_chains", 85);
const PLUS: Technique = Technique::new("dynamic_forcing_chains_plus", 90);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[NISHIO], |b, s| find(b, s, Depth::Nishio)).taught_at(79).easiest_only(),
        Method::new(&[CELL, HOUSE], |b, s| find(b, s, Depth::Static)).easiest_only(),
        Method::new(&[DYNAMIC], |b, s| find(b, s, Depth::Dynamic)).easiest_only(),
        Method::new(&[PLUS], |b, s| find(b, s, Depth::Plus)).easiest_only(),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyContradiction, WhyEitherWay, WhyCellChains, WhyHouseChains } }

/// Why the branches of a proof settle its conclusion.
#[derive(Clone, Copy)]
enum Argument {
    /// They start from one assumption, and end in facts that deny each other.
    Clash,
    /// They start from a candidate and from its denial.
    EitherWay,
    EveryOption(Choice),
}

/// An assumption, as an index into those followed, and its node that a proof ends in.
type Branch = (usize, usize);

struct Outline {
    argument: Argument,
    branches: Vec<Branch>,
    conclusion: Fact,
    nodes: usize,
}

struct Assumptions<'a> {
    board: &'a Board<'a>,
    followed: Vec<Implications>,
    /// By fact: the index of its implications.
    index_of: Vec<u32>,
    /// By fact: how many of the assumptions being compared reach it, and their depths in all.
    tally: Vec<(u16, u16)>,
    marked: Vec<bool>,
    best: Option<Outline>,
}

/// The proof with the fewest nodes.
fn find(board: &Board, search: &mut Search, depth: Depth) -> Flow {
    let (index_of, tally) = (vec![0; board.fact_count()], vec![(0, 0); board.fact_count()]);
    let mut assumptions = Assumptions {
        board,
        followed: Vec::new(),
        index_of,
        tally,
        marked: Vec::new(),
        best: None,
    };
    let graph = Graph::through_clues(board);
    let mut tracer = Tracer::new(&graph, depth);
    let work = if depth == Depth::Plus { board.cells().len() * 8 } else { 0 };
    for &candidate in &graph.candidates {
        let both = [Fact::on(candidate), Fact::off(candidate)];
        for &assumption in &both[..if depth == Depth::Static { 1 } else { 2 }] {
            let implications = tracer.follow(assumption);
            search.spend(work + implications.nodes.len())?;
            assumptions.add(implications);
        }
        if matches!(depth, Depth::Dynamic | Depth::Plus)
            && board.candidates(candidate.cell).len() > 2
        {
            assumptions.compare(Argument::EitherWay, &both);
        }
    }
    if depth != Depth::Nishio {
        board.choices().for_each(|choice| assumptions.compare_options(choice));
    }
    assumptions
        .best
        .as_ref()
        .map_or(GO_ON, |outline| search.report(assumptions.step(outline, depth)))
}

impl Assumptions<'_> {
    fn add(&mut self, implications: &Implications) {
        let (index, assumption) = (self.followed.len(), implications.nodes[0].fact);
        self.index_of[assumption.index()] = index as u32;
        self.followed.push(implications.clone());
        if let Some(ends) = implications.clash {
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
        let indexes: Vec<usize> =
            assumptions.iter().map(|fact| self.index_of[fact.index()] as usize).collect();
        for (rank, &index) in indexes.iter().enumerate() {
            for node in &self.followed[index].nodes {
                let (count, depth) = &mut self.tally[node.fact.index()];
                if usize::from(*count) == rank {
                    (*count, *depth) = (*count + 1, *depth + node.depth);
                }
            }
        }
        for node in 0..self.followed[indexes[0]].nodes.len() {
            let fact = self.followed[indexes[0]].nodes[node].fact;
            let (count, depth) = std::mem::take(&mut self.tally[fact.index()]);
            // A proof has at least as many nodes as its branches are deep.
            if usize::from(count) == indexes.len() && self.would_be_best(usize::from(depth)) {
                let branch = |&index: &usize| {
                    Some((
                        index,
                        self.followed[index].nodes.iter().position(|node| node.fact == fact)?,
                    ))
                };
                self.offer(argument, indexes.iter().filter_map(branch).collect(), fact);
            }
        }
    }

    fn would_be_best(&self, nodes: usize) -> bool {
        self.best.as_ref().is_none_or(|best| nodes < best.nodes)
    }

    fn offer(&mut self, argument: Argument, branches: Vec<Branch>, conclusion: Fact) {
        let sizes = branches
            .iter()
            .map(|&(index, end)| self.followed[index].mark_proof(end, &mut self.marked));
        let nodes = sizes.sum();
        if self.would_be_best(nodes) {
            self.best = Some(Outline { argument, branches, conclusion, nodes });
        }
    }

    fn step(&self, outline: &Outline, depth: Depth) -> Step {
        let technique = match (depth, outline.argument) {
            (Depth::Nishio, _) => NISHIO,
            (Depth::Static, Argument::EveryOption(Choice::Place(..))) => HOUSE,
            (Depth::Static, _) => CELL,
            (Depth::Dynamic, _) => DYNAMIC,
            (Depth::Plus, _) => PLUS,
        };
        let (board, technique) = (self.board, technique.of_length(outline.nodes));
        let (index, end) = outline.branches[0];
        let [assumption, last] = [0, end].map(|node| self.followed[index].nodes[node].fact);
        let start = assumption.candidate();
        let from_start = |reason| {
            Step::new(technique, reason).looking(board.about(LookChain, start), &[start.cell])
        };
        let step = match outline.argument {
            Argument::Clash => {
                let say = if assumption.is_on() { Board::say_one_of } else { Board::say_none_of };
                let reason = board.about(Words::WhyContradiction, last.candidate());
                from_start(reason.nested("claim", say(board, &[start])))
            }
            Argument::EitherWay => from_start(board.about(Words::WhyEitherWay, start)),
            Argument::EveryOption(choice) => every_option(board, technique, choice),
        };
        step.concluding(outline.conclusion).proving(self.proof(outline))
    }

    fn proof(&self, &Outline { argument, ref branches, conclusion, .. }: &Outline) -> Proof {
        let mut proof = Proof::default();
        if let Argument::Clash = argument {
            let ends = [branches[0].1, branches[1].1];
            let ends = self.followed[branches[0].0].write(&ends, self.board, &mut proof);
            let impossible = proof.add(Claim::Impossible, Reason::Clash, &[], &ends);
            proof.refute(0, impossible, conclusion);
            return proof;
        }
        let mut ends = Vec::new();
        for &(index, end) in branches {
            ends.extend(self.followed[index].write(&[end], self.board, &mut proof));
            proof.end_branch();
        }
        match argument {
            Argument::EveryOption(choice) => proof.add(conclusion, Reason::Cases, &[choice], &ends),
            _ => proof.add(conclusion, Reason::Cases, &[], &ends),
        };
        proof
    }
}

/// The words for a step that follows each option of a choice.
pub fn every_option(board: &Board, technique: Technique, choice: Choice) -> Step {
    let options: Vec<Candidate> = board.members(choice).collect();
    let step = match choice {
        Choice::Cell(_) => Step::new(technique, board.about_all(Words::WhyCellChains, &options)),
        Choice::Place(house, digit) => {
            let reason = board.about_all(Words::WhyHouseChains, &options);
            Step::new(technique, reason.nested("house", board.house_name(house)))
                .looking(board.about_house(LookDigitInHouse, house).digit("digit", digit), &[])
        }
    };
    step.shading(&cells_of(&options))
}
