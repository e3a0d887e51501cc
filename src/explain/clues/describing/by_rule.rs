//! A step told by its clue's rule, and by what is known of the cells.

use super::Describer;
use crate::explain::clues::ClueCode::{self, *};
use crate::explain::clues::words::{all_of, briefly};
use crate::explain::clues::{Clue, Kind};
use crate::explain::kit::{
    Candidate, Digit, DigitSet, Message, Step, cells_of, digits_of, push_new,
};

impl Describer<'_> {
    /// The rule, and what is known of the cells that it is carried over from.
    pub(super) fn by_rule(&mut self, step: &Step) -> Message {
        let (board, clue) = (self.board, self.clue);
        let rule = self.with_digits(clue.statement(board));
        let is_rise =
            matches!(clue.kind, Kind::Rising) || (clue.is_given() && clue.rise().is_some());
        self.name = match clue.kind {
            Kind::Cage if clue.cells.len() == 1 => Some(SingleCage),
            Kind::Cage | Kind::Together => None,
            _ if self.open.len() == 1 && !step.place.is_empty() => None,
            _ if is_rise => Some(LeastAndMost),
            Kind::Whole => Some(WholeLine),
            _ if clue.is_twins() => Some(TwinCells),
            _ if clue.cells.len() == 2 => Some(FittingPairs),
            _ => None,
        };
        let options = self.widen(&|options| {
            self.has_effect(options) && self.outer.iter().all(|&gone| clue.rules_out(options, gone))
        });
        let is_bare = options == self.bare;
        let given = self.count_on(options);
        if let Some(bounds) = self.bounds().filter(|_| self.open.len() > 2) {
            self.name = Some(LeastAndMost);
            return rule.then(bounds);
        }
        match given {
            Some(given) if !is_bare => return rule.then(GivenHere.message().with("given", given)),
            None => return rule.then(GivenLeft.message()),
            _ if self.open.len() == 1 || self.inner.is_empty() => return rule,
            _ if matches!(clue.kind, Kind::Rising) => return rule.then(RoomOnRun.message()),
            _ if self.open.len() < clue.cells.len() && !clue.has_combinations() => return rule,
            _ => {}
        }
        let kept = clue.narrowed(&self.bare);
        let never = self.open.iter().fold(digits_of(&self.inner), |never, &at| never - kept[at]);
        if never == digits_of(&self.inner) {
            self.name =
                self.name.filter(|_| is_rise).or((!clue.is_cage()).then_some(ImpossibleDigits));
            return rule.then(NeverDigits.message().with("digits", briefly(never)));
        }
        match cells_of(&self.inner).len() {
            ..=2 if step.clues.len() > 1 => {
                rule.then(NeverWith.message().nested("claim", board.say_one_of(&self.inner)))
            }
            _ => rule,
        }
    }

    /// The least or the most of a sum's other cells, where that accounts for every removal.
    fn bounds(&self) -> Option<Message> {
        let (clue, sum) = (self.clue, self.clue.sum()?);
        sum.weights.iter().all(|weight| weight.abs() == 1).then_some(())?;
        let bound = |gone: &Candidate| {
            let target = clue.place_of(gone.cell)?;
            let sign = sum.weights[target];
            let span = |places: &[usize]| sum.span(&self.known, &|at| places.contains(&at));
            let side = |sign: i32, is_open: bool| -> Vec<usize> {
                let is_wanted =
                    |at: &usize| sum.weights[*at] == sign && self.open.contains(at) == is_open;
                (0..clue.cells.len()).filter(|&at| at != target).filter(is_wanted).collect()
            };
            let (same, opposite) = (side(sign, true), side(-sign, true));
            let filled = span(&side(sign, false)).0 - span(&side(-sign, false)).0;
            let due = sum.total * sign - filled - i32::from(gone.digit);
            let (with, against) = (span(&same), span(&opposite));
            let facts = match due {
                _ if with.0 - against.1 > due => {
                    [(AtLeast, same, with.0), (AtMost, opposite, against.1)]
                }
                _ if with.1 - against.0 < due => {
                    [(AtMost, same, with.1), (AtLeast, opposite, against.0)]
                }
                _ => return None,
            };
            let say = |(code, places, total): (ClueCode, Vec<usize>, i32)| {
                let message =
                    code.message().with("cells", self.board.names(&clue.cells_at(&places)));
                (!places.is_empty()).then(|| message.number("total", total as usize))
            };
            Some(all_of(facts.into_iter().filter_map(say).collect()))
        };
        let mut all = Vec::new();
        self.inner.iter().try_for_each(|gone| bound(gone).map(|it| push_new(&mut all, it)))?;
        Some(Bounded.message().number("count", all.len()).with("given", all.into_iter().next()?))
    }
}

impl Clue<'_> {
    /// Whether it is two cells that hold the same digit.
    fn is_twins(&self) -> bool {
        let all = DigitSet::all(self.layout.size());
        let keeps =
            |digit: Digit| self.narrowed(&[DigitSet::only(digit), all])[1] == DigitSet::only(digit);
        self.cells.len() == 2 && all.iter().all(keeps)
    }
}
