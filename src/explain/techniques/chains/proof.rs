//! The proof of any chain of alternating links.
//!
//! A strong link has two ends, of which at least one is true. Each link's second end is a rival
//! of the next link's first. So the chain's first end or its last is true.

use crate::explain::kit::*;

codes! { Words { LookChainEnd, WhyChain, WhyLoop, WhyPairLoop, LineAlmostLocked } }

#[derive(Clone)]
pub struct Strong {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// One choice with just these options, or the cells of an almost locked set.
    pub bases: Vec<Choice>,
}

impl Strong {
    /// The only two options of some choice.
    pub fn between(board: &Board, from: Candidate, to: Candidate) -> Self {
        Self { from: vec![from], to: vec![to], bases: vec![board.choice_left_with(to, &[from])] }
    }

    /// From some of a digit's spots in a house to its others.
    pub fn in_house(board: &Board, house: HouseId, digit: Digit, from: Spots) -> Self {
        let [from, to] = [from, !from].map(|spots| board.at(house, spots, digit));
        Self { from, to, bases: vec![Choice::Place(house, digit)] }
    }

    /// Between two digits of cells that see each other, and have one digit too many.
    pub fn in_cells(board: &Board, cells: &[Cell], from: Digit, to: Digit) -> Self {
        let [from, to] = [from, to].map(|digit| board.among(cells, DigitSet::only(digit)));
        Self { from, to, bases: cell_choices(cells) }
    }

    pub fn reversed(&self) -> Self {
        Self { from: self.to.clone(), to: self.from.clone(), bases: self.bases.clone() }
    }

    /// Its cells, unless it lies in a house.
    fn cells(&self) -> Vec<Cell> {
        let cell = |base: &Choice| if let Choice::Cell(cell) = *base { Some(cell) } else { None };
        self.bases.iter().filter_map(cell).collect()
    }

    /// Adds that the second end is true, since the node `denial` rules out the first.
    fn write(&self, denial: usize, board: &Board, proof: &mut Proof) -> usize {
        let reason = match self.cells() {
            cells if cells.len() < 2 => Reason::LastOptions,
            cells => {
                let mut left = board.all_among(&cells);
                left.retain(|candidate| !self.from.contains(candidate));
                let words = Words::LineAlmostLocked.message().with("cells", board.names(&cells));
                let words = words.digits("digits", digits_of(&left));
                Reason::Pattern(words.digit("gone", self.from[0].digit))
            }
        };
        proof.add(Claim::OneOf(self.to.clone()), reason, &self.bases, &[denial])
    }
}

/// Goes on from a node whose claim is a rival of the first link's first end. Adds to `truths`
/// each node that makes an end true.
fn follow(links: &[Strong], truths: &mut Vec<usize>, board: &Board, proof: &mut Proof) {
    for link in links {
        let denial = proof.deny(board, truths[truths.len() - 1], &link.from);
        truths.push(link.write(denial, board, proof));
    }
}

/// Supposes that the chain's first end is false, and follows it to its last.
fn branch(links: &[Strong], board: &Board, proof: &mut Proof) -> (usize, Vec<usize>) {
    let supposed = proof.suppose(Claim::NoneOf(links[0].from.clone()));
    let mut truths = vec![links[0].write(supposed, board, proof)];
    follow(&links[1..], &mut truths, board, proof);
    proof.end_branch();
    (supposed, truths)
}

/// Adds the proof that rivals of both of the chain's ends are false.
pub fn write(links: &[Strong], targets: &[Candidate], board: &Board, proof: &mut Proof) {
    let (supposed, truths) = branch(links, board, proof);
    let ends = Claim::OneOf([&links[0].from[..], &links[links.len() - 1].to].concat());
    let either = proof.add(ends, Reason::Either, &[], &[supposed, truths[truths.len() - 1]]);
    proof.deny(board, either, targets);
}

impl Step {
    /// Draws the links' groups and sets.
    pub fn outlining_links(mut self, board: &Board, links: &[Strong]) -> Self {
        for link in links {
            let cells = link.cells();
            if cells.len() > 1 {
                self = self.outlining(ShapeRole::Set, &cells, board.digits_in(&cells));
            }
            for end in
                [&link.from, &link.to].into_iter().filter(|end| cells.is_empty() && end.len() > 1)
            {
                self = self.outlining(ShapeRole::Group, &cells_of(end), digits_of(end));
            }
        }
        self
    }

    /// Removes rivals of both of the chain's ends.
    pub fn chained(self, board: &Board, links: &[Strong], targets: &[Candidate]) -> Self {
        let mut proof = Proof::default();
        write(links, targets, board, &mut proof);
        self.outlining_links(board, links).removing(targets).proving(proof)
    }
}

/// A step for a chain that has no shape to describe but its two ends.
pub fn chain_step(
    board: &Board,
    technique: Technique,
    links: &[Strong],
    targets: &[Candidate],
) -> Step {
    let (first, last) = (&links[0].from, &links[links.len() - 1].to);
    let reason = Words::WhyChain.message().nested("first", board.say_one_of(first));
    let reason = reason.nested("last", board.say_one_of(last)).number("count", targets.len());
    from_start(board, technique, reason, first).chained(board, links, targets)
}

/// A step for a chain whose last end is a rival of its first. Either every link's first end is
/// true or every link's second, and each target is a rival of one of each.
pub fn loop_step(
    board: &Board,
    technique: Technique,
    links: &[Strong],
    targets: &[Candidate],
) -> Step {
    let (first, mut proof) = (&links[0].from, Proof::default());
    let (_, mut truths) = branch(links, board, &mut proof);
    truths.push(proof.suppose(Claim::OneOf(first.clone())));
    let back: Vec<Strong> = links[1..].iter().rev().map(Strong::reversed).collect();
    follow(&back, &mut truths, board, &mut proof);
    proof.end_branch();
    let rules_out = |truth: &Claim, target: &Candidate| {
        truth.candidates().iter().all(|&member| board.are_rivals(member, *target))
    };
    let is_used =
        |&node: &usize| targets.iter().any(|target| rules_out(&proof.nodes[node].claim, target));
    let used: Vec<usize> = truths.into_iter().filter(is_used).collect();
    proof.add(Claim::NoneOf(targets.to_vec()), Reason::Cases, &[], &used);
    let pairs: Vec<Cell> = links.iter().flat_map(Strong::cells).collect();
    let reason = match links.iter().all(|link| link.cells().len() == 1) {
        true => Words::WhyPairLoop.message().with("cells", board.names(&pairs)),
        false => Words::WhyLoop.message().nested("first", board.say_one_of(first)),
    };
    let step = from_start(board, technique, reason.number("count", targets.len()), first);
    step.outlining_links(board, links).removing(targets).proving(proof)
}

fn from_start(board: &Board, technique: Technique, reason: Message, start: &[Candidate]) -> Step {
    let look = board.about_all(Words::LookChainEnd, start);
    Step::new(technique, reason).looking(look, &cells_of(start))
}
