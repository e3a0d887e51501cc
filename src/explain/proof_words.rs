//! Each node of a proof as a sentence.

use super::board::Board;
use super::candidate::{Candidate, Choice, cells_of, digits_of};
use super::clues::all_of;
use super::masks::HouseId;
use super::proof::{Claim, Node, Proof, Reason};
use super::words::ExplainCode::*;
use crate::message::Message;

impl Proof {
    pub fn sentence(&self, index: usize, board: &Board) -> Message {
        let node = &self.nodes[index];
        let premise = |rank: usize| &self.nodes[node.rests_on[rank]];
        let message = match &node.reason {
            Reason::Supposed if index > 0 && self.nodes[index - 1].depth >= node.depth => {
                LineSupposeInstead.message()
            }
            Reason::Supposed => LineSuppose.message(),
            Reason::Rivals if premise(0).reason == Reason::Either => LineWhichever.message(),
            Reason::Rivals => return self.rivals(node, board),
            Reason::LastOptions => return self.last_options(node, board),
            Reason::Pattern(words) | Reason::Deadly(_, words) => {
                LinePattern.message().nested("reason", words.clone())
            }
            Reason::Clues(_, words) if node.claim == Claim::Impossible => return words.clone(),
            Reason::Clues(_, words) => words.clone(),
            Reason::Total { .. } => SoRemove.message(),
            Reason::Clash => return board.about(LineClash, premise(0).claim.candidates()[0]),
            Reason::Refuted => {
                // A nested proof is folded away, so its supposition has not been met yet.
                let code = if node.depth > 0 { LineRefutedInside } else { LineRefuted };
                code.message().nested("supposed", say(premise(0), board))
            }
            Reason::Either => {
                let [first, last] = [0, 1].map(|rank| premise(rank).claim.candidates());
                let message = LineEither.message().nested("first", board.say_one_of(first));
                return message.nested("last", board.say_one_of(last));
            }
            Reason::Cases => LineCases.message(),
        };
        message.nested("claim", say(node, board))
    }

    /// The house that a node reasons in, if it is just one.
    pub fn house(&self, node: &Node, board: &Board) -> Option<HouseId> {
        match (&node.reason, &node.bases[..]) {
            (Reason::Rivals, _) => {
                let both =
                    [self.nodes[node.rests_on[0]].claim.candidates(), node.claim.candidates()];
                let both = both.concat();
                digits_of(&both).single()?;
                board.geometry.houses_with(&cells_of(&both)).next()
            }
            (_, &[Choice::Place(house, _)]) => Some(house),
            _ => None,
        }
    }

    fn rivals(&self, node: &Node, board: &Board) -> Message {
        let (premise, denied) = (&self.nodes[node.rests_on[0]], node.claim.candidates());
        let first = premise.claim.candidates()[0];
        if denied.iter().all(|denied| denied.digit != first.digit) {
            return board.about(LineSameCell, first).digits("others", digits_of(denied));
        }
        let message = match self.house(node, board) {
            Some(house) => board.about_house(LineSameHouse, house),
            None => LineSameDigit.message(),
        };
        let message = message.digit("digit", first.digit).nested("premise", say(premise, board));
        message.nested("claim", say(node, board))
    }

    fn last_options(&self, node: &Node, board: &Board) -> Message {
        let (base, left) = (node.bases[0], node.claim.candidates());
        let gone: Vec<Candidate> = board.members(base).filter(|c| !left.contains(c)).collect();
        let rank = if left.is_empty() { 0 } else { 1 + usize::from(gone.is_empty()) };
        // A trial goes straight from digits to what they leave, so those digits are named.
        let truths = node.rests_on.iter().map(|&premise| &self.nodes[premise].claim);
        let truths = truths.filter(|claim| matches!(claim, Claim::OneOf(_)));
        let given: Vec<Message> = truths.map(|it| board.say_one_of(it.candidates())).collect();
        let sentence = match base {
            Choice::Cell(cell) => {
                let message = [LineNoDigit, LineLastDigit, LineOnlyDigit][rank].message();
                let message = message.with("cell", board.name(cell));
                message.digits("gone", digits_of(&gone)).digits("digits", digits_of(left))
            }
            Choice::Place(house, digit) => {
                let code = [LineNoPlace, LineLastPlace, LineOnlyPlace][rank];
                let message = board.about_house(code, house).digit("digit", digit);
                let message = message.with("gone", board.names(&cells_of(&gone)));
                message.with("cells", board.names(&cells_of(left)))
            }
        };
        match given.len() {
            1..=3 => LineSoFar.message().with("given", all_of(given)).then(sentence),
            _ => sentence,
        }
    }
}

fn say(node: &Node, board: &Board) -> Message {
    match &node.claim {
        Claim::OneOf(candidates) => board.say_one_of(candidates),
        claim => board.say_none_of(claim.candidates()),
    }
}
