//! What a step counts on of a clue's cells, in words.

use super::Clue;
use super::words::ClueCode::*;
use super::words::{all_of, briefly};
use crate::explain::kit::{Arg, Board, Cell, Digit, DigitSet, Message, push_new};

impl Clue<'_> {
    /// What is known of its cells, where the options are fewer than the bare ones. There is
    /// nothing if that would take too long to say.
    pub(super) fn say_given(
        &self,
        board: &Board,
        bare: &[DigitSet],
        options: &[DigitSet],
    ) -> Option<Arg> {
        // It has already taken two sentences to say where a leftover comes from.
        let most_clauses = if self.leftover().is_some() { 1 } else { 3 };
        let open = self.open(board);
        let lost = |at: usize| bare[at] - options[at];
        let everywhere = open.iter().fold(DigitSet::all(board.size()), |all, &at| all & lost(at));
        let mut nowhere = if open.len() > 1 { everywhere } else { DigitSet::EMPTY };
        let rest: Vec<DigitSet> = (0..options.len()).map(|at| lost(at) - nowhere).collect();
        let mut clauses = Vec::new();
        let blocker = |digit: Digit| {
            let sees_all =
                |&cell: &Cell| open.iter().all(|&at| self.layout.sees(cell, self.cells[at]));
            board.cells().filter(|&cell| board.digits()[cell] == digit).find(sees_all)
        };
        if let Some(digit) = nowhere.single()
            && let Some(cell) = blocker(digit)
        {
            clauses
                .push(GivenBlocker.message().digit("digit", digit).with("cell", board.name(cell)));
            nowhere = DigitSet::EMPTY;
        }
        clauses.extend(
            (!nowhere.is_empty()).then(|| GivenNowhere.message().digits("digits", nowhere)),
        );
        let is_first = |&at: &usize| !rest[at].is_empty() && !rest[..at].contains(&rest[at]);
        for at in (0..rest.len()).filter(is_first) {
            let alike: Vec<usize> =
                (0..rest.len()).filter(|&other| rest[other] == rest[at]).collect();
            let held = board.digits_in(&self.cells_at(&alike)) & options[at];
            let is_short = (options[at] | board.digits_in(&self.cells_at(&alike))) == options[at]
                && held.len() <= rest[at].len();
            let (code, digits) = if is_short { (GivenOnly, held) } else { (GivenNot, rest[at]) };
            clauses.push(
                code.message()
                    .with("cells", board.names(&self.cells_at(&alike)))
                    .with("digits", briefly(digits)),
            );
        }
        (clauses.len() <= most_clauses).then(|| all_of(clauses))
    }

    /// A link of a chain: the rule, and what a supposition has left of the options. The sentence
    /// still lacks its `claim`, unless the clue `is_broken`.
    pub fn link(&self, board: &Board, options: &[DigitSet], is_broken: bool) -> Message {
        let fact = |(&cell, &left): (&Cell, &DigitSet)| {
            let all = board.candidates(cell);
            let lost = all - left;
            match left.len() {
                1 if all != left && !(all.is_empty() && self.states_digits()) => {
                    Some((GivenIs, left))
                }
                _ if lost.is_empty() => None,
                count if count <= lost.len() => Some((GivenOnly, left)),
                _ => Some((GivenNot, lost)),
            }
        };
        let each: Vec<_> = self.cells.iter().zip(options).map(fact).collect();
        let mut facts = Vec::new();
        for &(code, digits) in each.iter().flatten() {
            let alike: Vec<usize> =
                (0..each.len()).filter(|&at| each[at] == Some((code, digits))).collect();
            let message = code.message().with("cells", board.names(&self.cells_at(&alike)));
            push_new(&mut facts, message.digits("digits", digits));
        }
        let is_short = (1..=4).contains(&facts.len());
        let code = [[LinkByClue, LinkSince], [LinkBroken, LinkBrokenSince]][usize::from(is_broken)]
            [usize::from(is_short)];
        let given = all_of(facts);
        code.message().nested("rule", self.statement(board)).with("given", given)
    }
}
