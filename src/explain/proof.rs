//! A proof: claims about candidates, each with its reason and the earlier claims that it rests on.
//!
//! It is a tree, kept in the order in which it is read. A supposition opens a branch, whose nodes
//! are one level deeper. Only the node that closes the branch may rest on what is in it.

use super::candidate::{Candidate, Choice, Fact};
use super::clues::ClueId;
use super::masks::HouseId;
use crate::grid::Cell;
use crate::message::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// At least one is true: a candidate, a group, or a digit's places in an almost locked set.
    OneOf(Vec<Candidate>),
    NoneOf(Vec<Candidate>),
    Impossible,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Supposed,
    /// None of the claim's candidates can be true together with any of its premise's.
    Rivals,
    /// The premises rule out the other options of the node's one base.
    LastOptions,
    /// The node's bases cannot all be settled in any other way.
    Pattern(Message),
    /// These clues cannot be met in any other way. The sentence still lacks its `claim`.
    Clues(Vec<ClueId>, Message),
    /// In no other way could the zone have its total, or its number of this prime factor. Each of
    /// the clues is taken by itself, and so is each other cell.
    Total {
        zone: Vec<HouseId>,
        clues: Vec<ClueId>,
        prime: Option<u8>,
    },
    /// Without the claim's candidates, these cells could be filled in two ways or in none.
    Deadly(Vec<Cell>, Message),
    /// The two premises deny each other.
    Clash,
    /// Closes a branch that ends in the impossible. It rests on that branch's first and last nodes.
    Refuted,
    /// Closes a branch: either its supposition is false, or its last node is true.
    Either,
    /// Closes branches that cover every case: the options of the node's base, or else a claim and
    /// its denial. It rests on the nodes in them that lead to its own claim.
    Cases,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub claim: Claim,
    pub reason: Reason,
    /// The choices whose options on the board the reason counts on.
    pub bases: Vec<Choice>,
    /// Earlier nodes.
    pub rests_on: Vec<usize>,
    /// How many suppositions hold here.
    pub depth: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proof {
    pub nodes: Vec<Node>,
    depth: usize,
}

impl Claim {
    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Self::OneOf(candidates) | Self::NoneOf(candidates) => candidates,
            Self::Impossible => &[],
        }
    }
}

impl From<Fact> for Claim {
    fn from(fact: Fact) -> Self {
        let candidates = vec![fact.candidate()];
        if fact.is_on() { Self::OneOf(candidates) } else { Self::NoneOf(candidates) }
    }
}

impl Proof {
    /// Adds a node to the open branch, and returns its index.
    pub fn add(
        &mut self,
        claim: impl Into<Claim>,
        reason: Reason,
        bases: &[Choice],
        rests_on: &[usize],
    ) -> usize {
        let (bases, rests_on) = (bases.to_vec(), rests_on.to_vec());
        self.nodes.push(Node { claim: claim.into(), reason, bases, rests_on, depth: self.depth });
        self.nodes.len() - 1
    }

    /// Opens a branch.
    pub fn suppose(&mut self, claim: impl Into<Claim>) -> usize {
        self.depth += 1;
        self.add(claim, Reason::Supposed, &[], &[])
    }

    pub fn end_branch(&mut self) {
        self.depth -= 1;
    }

    /// Ends the branch from `supposed` to `impossible`, and concludes that `fact` holds instead.
    pub fn refute(&mut self, supposed: usize, impossible: usize, fact: Fact) -> usize {
        self.end_branch();
        self.add(fact, Reason::Refuted, &[], &[supposed, impossible])
    }

    /// The supposition of the innermost branch that the node is in.
    pub fn branch_of(&self, node: usize) -> Option<usize> {
        let depth = self.nodes[node].depth;
        let opens = |node: &Node| node.depth == depth && node.reason == Reason::Supposed;
        self.nodes[..=node].iter().rposition(opens)
    }

    /// The node that closes the branch of this supposition, and any cases beside it.
    pub fn closer_of(&self, supposed: usize) -> usize {
        let depth = self.nodes[supposed].depth;
        let length = self.nodes[supposed..].iter().position(|node| node.depth < depth);
        supposed + length.expect("every branch is closed")
    }
}
