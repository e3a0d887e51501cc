//! A step told by listing what a cage can be.

use super::Describer;
use crate::explain::candidate::digits_of;
use crate::explain::clues::ClueCode::*;
use crate::explain::clues::Way;
use crate::explain::kit::{Candidate, DigitSet, Message, Step};

/// More combinations than this are not spelled out.
const MOST_WAYS: usize = 4;

/// The most digits in a list of combinations that some are then crossed off from.
const MOST_LISTED: usize = 9;

impl Describer<'_> {
    /// "They can only be 1, 2 and 3", with what crosses the other combinations off.
    pub(super) fn by_combinations(&mut self, step: &mut Step) -> Option<Message> {
        let (board, clue, open) = (self.board, self.clue, self.open.clone());
        (clue.has_combinations() && open.len() > 1).then_some(())?;
        let all = clue.ways(&self.bare, &open).filter(|ways| ways.len() <= MOST_WAYS);
        let used = |ways: &[Way]| ways.iter().fold(DigitSet::EMPTY, |all, way| all | way.set);
        let says_it_all = |ways: &[Way]| (used(ways) & digits_of(&self.inner)).is_empty();
        let has_needed =
            |ways: &[Way]| ways.iter().all(|way| (digits_of(&self.outer) - way.set).is_empty());
        let left = match &all {
            Some(all) if says_it_all(all) && has_needed(all) => all.clone(),
            _ => clue
                .ways(&clue.options(board), &open)
                .filter(|ways| (1..=MOST_WAYS).contains(&ways.len()))?,
        };
        let is_enough = says_it_all(&left);
        // A list is of no use if it is only the cells' own candidates that tell.
        let is_needed = |it: &Candidate| left.iter().all(|way| way.set.contains(it.digit));
        let is_plain = open.len() > 2 && all.as_ref().is_some_and(|all| all.len() == left.len());
        let is_telling = left.len() == 1 || step.place.iter().any(is_needed);
        (is_enough || is_plain || is_telling || !self.outer.is_empty()).then_some(())?;
        let options = self
            .widen(&|options| clue.ways(options, &open).is_some_and(|it| it.len() == left.len()));
        let is_bare = options == self.bare;
        let given = self.count_on(options);
        let say = |ways: &[Way]| clue.say_ways(&ways.iter().collect::<Vec<_>>());
        let lead = |ways: &[Way]| match (
            clue.is_cage() && clue.sum().is_none(),
            open.len() == clue.cells.len(),
        ) {
            (true, is_empty) => clue
                .about_cage(if is_empty { CageIs } else { CageRestIs }, board)
                .with("ways", say(ways)),
            (_, is_empty) => {
                let code = if is_empty || clue.states_digits() { WaysAre } else { WaysOfRest };
                self.with_digits(clue.statement(board)).then(code.message().with("ways", say(ways)))
            }
        };
        // There is room to list what is crossed off only where little else has to be said.
        let is_brief = is_enough && self.outer.is_empty() && clue.leftover().is_none();
        let all = all.filter(|all| is_brief && all.len() * open.len() <= MOST_LISTED);
        let rule = || self.with_digits(clue.statement(board));
        let mut reason = match (given, &all) {
            _ if is_bare => lead(&left),
            (Some(given), Some(all)) => {
                lead(all).then(WaysCrossed.message().with("given", given).with("ways", say(&left)))
            }
            (Some(given), None) => {
                rule().then(WaysSince.message().with("given", given).with("ways", say(&left)))
            }
            (None, _) => rule().then(WaysLeft.message().with("ways", say(&left))),
        };
        self.name = (!clue.is_cage()).then_some(PossibleSets);
        if !is_enough {
            reason = reason.then(self.arrangement(step, &left));
        } else if let Some(&placed) = step.place.first() {
            let at = clue.place_of(placed.cell)?;
            self.known[at] -= used(&left) - DigitSet::only(placed.digit);
            reason = reason.then(board.about(OnlyFit, placed));
        } else if self.outer.is_empty() {
            step.ending = Some(SoNoOther.message());
        }
        Some(reason)
    }

    /// Why a digit of the combinations cannot go in some cell.
    fn arrangement(&mut self, step: &Step, ways: &[Way]) -> Message {
        let (board, clue) = (self.board, self.clue);
        for &placed in &step.place {
            let places = board.among(&clue.cells, DigitSet::only(placed.digit));
            if places.len() == 1 && ways.iter().all(|way| way.set.contains(placed.digit)) {
                let others = self.open.iter().filter(|&&at| clue.cells[at] != placed.cell);
                others.for_each(|&at| self.known[at] -= DigitSet::only(placed.digit));
                return board.about(OnlyPlace, placed);
            }
        }
        let options = self.widen(&|options| self.has_effect(options));
        let is_known = options == self.known;
        match self.count_on(options) {
            _ if is_known && !board.geometry.layout.all_differ(&clue.cells_at(&self.open)) => {
                WaysApart.message()
            }
            Some(given) if !is_known => GivenHere.message().with("given", given),
            _ => WaysFitted.message(),
        }
    }
}
