//! Holds the boxes and the rules that a link names against the setter's solution.

use super::judge::Judge;
use super::mark::Mark;
use super::signatures::{Look, SIGNATURES, Signature};
use crate::drawing::{ornaments_of, path};
use crate::grid::Cell;
use crate::puzzle::{Boxes, Constraint, Rules};
use crate::rules::{self, Place};

impl Judge<'_> {
    /// Boxes may be drawn as lines, and bold outlines may be no boxes.
    pub(super) fn weigh_boxes(&mut self, marks: &mut Vec<Mark>) {
        let (bare, size) = (self.bare(), self.puzzle.size());
        let has_boxes = bare.boxes != Boxes::None;
        if self.puzzle.solution.is_none() || has_boxes && self.allows(&bare) {
            return;
        }
        let Some(boxes) = [Boxes::usual(size), Boxes::None]
            .into_iter()
            .find(|boxes| self.allows(&Rules { boxes: boxes.clone(), ..bare.clone() }))
        else {
            return;
        };
        let regions = std::mem::replace(&mut self.puzzle.rules.boxes, boxes).regions(size);
        for region in (0..size as u8).filter(|_| has_boxes) {
            let is_inside = |&cell: &Cell| regions.as_ref().is_some_and(|all| all[cell] == region);
            let centres =
                bare.grid.cells().filter(is_inside).map(|it| path::centre(it, &bare.grid));
            marks.push(Mark::region(centres.collect()));
        }
    }

    /// A rule that the link names may mean something else by the words. If the setter's solution
    /// breaks it, its clues take another rule of their look, or are only drawn.
    pub(super) fn weigh_named_rules(&mut self) {
        let named = self.puzzle.rules.clone();
        if self.allows(&named) || !self.allows(&self.bare()) || self.words.are_ordinary(&named) {
            return;
        }
        let mut kept = self.bare();
        for clues in named.constraints.chunk_by(|one, other| one.rule == other.rule) {
            let rule = clues[0].rule;
            let fits = |rule: &'static rules::Rule| {
                let mut trial = kept.clone();
                let added =
                    clues.iter().all(|it| trial.add(Constraint { rule, ..it.clone() }).is_ok());
                (added && self.allows(&trial)).then_some(trial)
            };
            let look = SIGNATURES.iter().find(|it| it.rule == rule.name).map(|it| it.look);
            let is_rival = |it: &&Signature| {
                Some(it.look) == look
                    && it.look != Look::Words
                    && !self.words.about(it, false).is_empty()
            };
            let rivals =
                SIGNATURES.iter().filter(is_rival).filter_map(|it| rules::find(it.rule).ok());
            // The marks on which a negative rests may come after it.
            let is_negative = rule.form.place == Place::Grid && rule.form.is_coupled;
            match [rule].into_iter().chain(rivals).filter(|_| !is_negative).find_map(fits) {
                Some(more) => kept = more,
                None => self
                    .puzzle
                    .decoration
                    .extend(clues.iter().flat_map(|it| ornaments_of(it, &named.grid))),
            }
        }
        for negative in
            named.constraints.iter().filter(|it| it.cells.is_empty() && it.rule.form.is_coupled)
        {
            kept =
                Some(kept.clone().with(negative.rule)).filter(|it| self.allows(it)).unwrap_or(kept);
        }
        self.puzzle.rules = kept;
    }
}
