//! All that follows from one assumption, with the reasons for each fact.

use crate::explain::graph::Graph;
use crate::explain::kit::*;
use crate::explain::techniques::houses::confinement::{self, Confinement};
use crate::explain::techniques::houses::pointing;
use crate::explain::techniques::houses::subsets;
use crate::explain::techniques::houses::subsets::Kind;
use crate::explain::techniques::one_digit::fish;

/// Implications stop here, which bounds the memory for large grids. No 9x9 has as many.
const LONGEST: usize = 1500;

const ABSENT: u16 = u16::MAX;

/// The patterns that a link may be, from the simplest.
pub const PATTERNS: [fn(&Board) -> Vec<Confinement>; 4] = [
    pointing::confinements,
    |rest| subsets::confinements(rest, Kind::Hidden, 2),
    |rest| subsets::confinements(rest, Kind::Naked, 2),
    |rest| fish::confinements(rest, 2),
];

/// How much reasoning goes into following an assumption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Dynamic, but on one digit.
    Nishio,
    /// Only links that hold on the board as it stands.
    Static,
    /// Also links that appear as candidates are ruled out.
    Dynamic,
    /// Also locked candidates, pairs and X-Wings.
    Plus,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub fact: Fact,
    /// The nodes in the longest line of reasons up to this one, itself included.
    pub depth: u16,
    /// Where its reasons end in the list of all reasons. They start where the previous node's end.
    reasons_end: u32,
}

#[derive(Clone, Default)]
pub struct Implications {
    /// The assumption comes first, and each fact after its reasons.
    pub nodes: Vec<Node>,
    reasons: Vec<u16>,
    /// Each pattern that ruled something out, after the number of nodes by then.
    confinements: Vec<(usize, Confinement)>,
    /// Two nodes that deny each other.
    pub clash: Option<[usize; 2]>,
}

impl Implications {
    pub fn reasons(&self, node: usize) -> impl Iterator<Item = usize> {
        let start = node.checked_sub(1).map_or(0, |before| self.nodes[before].reasons_end);
        let reasons = &self.reasons[start as usize..self.nodes[node].reasons_end as usize];
        reasons.iter().map(|&reason| usize::from(reason))
    }

    /// Marks the node and all that it rests on, and counts them.
    pub fn mark_proof(&self, node: usize, marked: &mut Vec<bool>) -> usize {
        marked.clear();
        marked.resize(node + 1, false);
        marked[node] = true;
        let mut count = 0;
        for node in (0..=node).rev() {
            if marked[node] {
                count += 1;
                self.reasons(node).for_each(|reason| marked[reason] = true);
            }
        }
        count
    }

    /// Opens a branch of the proof that leads to these nodes, and returns where they are in it.
    pub fn write(&self, ends: &[usize], board: &Board, proof: &mut Proof) -> Vec<usize> {
        let mut written = vec![None; self.nodes.len()];
        written[0] = Some(proof.suppose(self.nodes[0].fact));
        ends.iter().map(|&end| self.write_node(end, &mut written, board, proof)).collect()
    }

    /// Depth first, so that a reader follows one line of reasons at a time.
    fn write_node(
        &self,
        node: usize,
        written: &mut [Option<usize>],
        board: &Board,
        proof: &mut Proof,
    ) -> usize {
        if let Some(index) = written[node] {
            return index;
        }
        let mut rests_on = Vec::new();
        for reason in self.reasons(node) {
            push_new(&mut rests_on, self.write_node(reason, written, board, proof));
        }
        let fact = self.nodes[node].fact;
        let premises: Vec<Fact> =
            self.reasons(node).map(|reason| self.nodes[reason].fact).collect();
        let gone: Vec<Candidate> = premises.iter().map(|premise| premise.candidate()).collect();
        let index = if fact.is_on() {
            let base = board.choice_left_with(fact.candidate(), &gone);
            proof.add(fact, Reason::LastOptions, &[base], &rests_on)
        } else if premises.first().is_some_and(|premise| premise.is_on()) {
            proof.deny(board, rests_on[0], &[fact.candidate()])
        } else {
            let (_, confinement) =
                &self.confinements[self.confinements.partition_point(|&(end, _)| end <= node)];
            proof.add(
                fact,
                confinement::reason(board, &confinement.bases, &gone),
                &confinement.bases,
                &rests_on,
            )
        };
        *written[node].insert(index)
    }
}

/// Follows assumptions on one board.
pub struct Tracer<'a> {
    graph: &'a Graph<'a>,
    board: &'a Board<'a>,
    depth: Depth,
    /// The board without what the assumption has ruled out.
    rest: Board<'a>,
    found: Implications,
    /// By fact: its node among those found.
    node_of: Vec<u16>,
}

impl<'a> Tracer<'a> {
    pub fn new(graph: &'a Graph, depth: Depth) -> Self {
        let board = graph.board;
        let node_of = vec![ABSENT; board.fact_count()];
        Self { graph, board, depth, rest: board.clone(), found: Implications::default(), node_of }
    }

    /// Follows the assumption breadth first, until nothing more follows or two facts clash.
    pub fn follow(&mut self, assumption: Fact) -> &Implications {
        for node in self.found.nodes.drain(..) {
            self.node_of[node.fact.index()] = ABSENT;
        }
        self.found.reasons.clear();
        self.found.confinements.clear();
        self.found.clash = None;
        self.rest.restore(self.board);
        self.add(assumption, &[]);
        let (mut next_on, mut next_off) = (0, 0);
        while self.found.clash.is_none() && self.found.nodes.len() < LONGEST {
            if let Some(node) = self.advance(&mut next_on, true) {
                self.rule_out_rivals(node);
            } else if let Some(node) = self.advance(&mut next_off, false) {
                self.find_last_options(node);
            } else if self.depth != Depth::Plus || !self.apply_patterns() {
                break;
            }
        }
        &self.found
    }

    /// Moves the cursor past the next node that is on, or off.
    fn advance(&self, cursor: &mut usize, is_on: bool) -> Option<usize> {
        while let Some(node) = self.found.nodes.get(*cursor) {
            *cursor += 1;
            if node.fact.is_on() == is_on {
                return Some(*cursor - 1);
            }
        }
        None
    }

    #[inline]
    fn is_new(&self, fact: Fact) -> bool {
        self.node_of[fact.index()] == ABSENT && self.found.clash.is_none()
    }

    /// Adds a new fact, for the reasons given and those that were pushed since the last one.
    fn add(&mut self, fact: Fact, reasons: &[u16]) {
        let found = &mut self.found;
        found.reasons.extend_from_slice(reasons);
        let start = found.nodes.last().map_or(0, |node| node.reasons_end as usize);
        let depths =
            found.reasons[start..].iter().map(|&node| found.nodes[usize::from(node)].depth);
        let depth = depths.max().unwrap_or(0) + 1;
        let denial = self.node_of[fact.opposite().index()];
        if denial != ABSENT {
            found.clash = Some([usize::from(denial), found.nodes.len()]);
        }
        self.node_of[fact.index()] = found.nodes.len() as u16;
        found.nodes.push(Node { fact, depth, reasons_end: found.reasons.len() as u32 });
    }

    /// Adds a fact that holds because the assumption has ruled out options of these choices.
    fn add_for_lack(&mut self, fact: Fact, choices: &[Choice]) {
        for &choice in choices {
            for index in bits(self.board.options(choice) & !self.rest.options(choice)) {
                let gone = Fact::off(self.board.option(choice, index));
                self.found.reasons.push(self.node_of[gone.index()]);
            }
        }
        self.add(fact, &[]);
    }

    fn rule_out_rivals(&mut self, node: usize) {
        let truth = self.found.nodes[node].fact.candidate();
        for &denied in self.graph.denied_by(truth) {
            let is_followed = self.depth != Depth::Nishio || denied.digit == truth.digit;
            if is_followed && self.is_new(Fact::off(denied)) {
                self.add(Fact::off(denied), &[node as u16]);
            }
        }
    }

    fn find_last_options(&mut self, node: usize) {
        let gone @ Candidate { cell, digit } = self.found.nodes[node].fact.candidate();
        if self.depth != Depth::Static {
            self.rest.remove(gone);
        }
        if self.depth != Depth::Nishio {
            self.take_last_option(Choice::Cell(cell), DigitSet::only(digit).bits(), node);
        }
        for seat in self.board.geometry.seats(cell).iter().rev() {
            self.take_last_option(Choice::Place(seat.house, digit), seat.spot, node);
        }
    }

    #[inline]
    fn take_last_option(&mut self, choice: Choice, gone: u32, reason: usize) {
        let left = self.rest.options(choice) & !gone;
        if has_one(left) {
            let fact = Fact::on(self.board.option(choice, left.trailing_zeros() as usize));
            match self.depth {
                _ if !self.is_new(fact) => {}
                Depth::Static => self.add(fact, &[reason as u16]),
                _ => self.add_for_lack(fact, &[choice]),
            }
        }
    }

    /// Applies the first kind of pattern that rules anything out, and tells whether one did.
    fn apply_patterns(&mut self) -> bool {
        let before = self.found.nodes.len();
        PATTERNS.iter().any(|find| {
            for confinement in find(&self.rest) {
                let before = self.found.nodes.len();
                for &gone in &confinement.remove {
                    if self.is_new(Fact::off(gone)) {
                        self.add_for_lack(Fact::off(gone), &confinement.bases);
                    }
                }
                if self.found.nodes.len() > before {
                    self.found.confinements.push((self.found.nodes.len(), confinement));
                }
            }
            self.found.nodes.len() > before
        })
    }
}
