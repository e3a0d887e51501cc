//! What follows when a pattern is impossible, so that one of its extra candidates is true.
//! Unique loops and the bivalue universal grave share these four ways out.

use crate::explain::ExplainCode::{EscapeCell, EscapeDigit, EscapePair, EscapeSubset};
use crate::explain::geometry::HouseId;
use crate::explain::masks::{LARGEST_SUBSET, Subsets};
use crate::explain::step::push_new;
use crate::explain::{Board, Candidate, Rating, Role, Step, Technique};
use crate::message::Message;
use crate::puzzle::{Cell, DigitSet};

#[derive(Clone, Copy)]
pub enum Way {
    /// All the extras are in one cell (type 1).
    OneCell,
    /// They are all one digit (type 2), or in two cells that must hold another digit (type 4).
    OneDigit,
    /// They make a naked subset with `partners` other cells, which leaves `others` (type 3).
    Subset { partners: u8, others: u8 },
}

pub struct Escape {
    pub way: Way,
    reason: Message,
    partners: Vec<Candidate>,
    remove: Vec<Candidate>,
}

/// The candidates that save a pattern.
pub struct Extras<'a> {
    board: &'a Board<'a>,
    candidates: &'a [Candidate],
    cells: Vec<Cell>,
    digits: DigitSet,
}

impl<'a> Extras<'a> {
    pub fn new(board: &'a Board, candidates: &'a [Candidate]) -> Self {
        let mut cells = Vec::new();
        candidates.iter().for_each(|extra| push_new(&mut cells, extra.cell));
        Self { board, candidates, cells, digits: candidates.iter().map(|c| c.digit).collect() }
    }

    /// The easiest step that the extras allow. `describe` gives a step for each way out, from
    /// the sentence about it.
    pub fn easiest(
        &self,
        describe: &dyn Fn(Way, Message) -> (Technique, Rating, Message),
        pattern: &[Cell],
    ) -> Option<Step> {
        let useful = self.escapes().into_iter().filter(|escape| !escape.remove.is_empty());
        let steps = useful.map(|escape| {
            let (technique, rating, reason) = describe(escape.way, escape.reason);
            Step::new(technique, rating, reason)
                .shading(pattern)
                .marking(self.candidates, Role::On)
                .marking(
                    &self.board.among(pattern, DigitSet::all(self.board.size())),
                    Role::Pattern,
                )
                .marking(&escape.partners, Role::Pattern)
                .removing(&escape.remove)
        });
        steps.min_by_key(|step| step.rating)
    }

    fn escapes(&self) -> Vec<Escape> {
        let (board, size) = (self.board, self.board.size());
        let mut escapes = Vec::new();
        let mut add = |way, reason, remove| {
            escapes.push(Escape { way, reason, partners: Vec::new(), remove });
        };
        let Some(&first) = self.cells.first() else { return escapes };
        if self.cells.len() == 1 {
            let reason =
                EscapeCell.message().cell("cell", first, size).digits("digits", self.digits);
            add(Way::OneCell, reason, self.ordinary_but(DigitSet::EMPTY));
            return escapes;
        }
        if let Some(digit) = self.digits.single() {
            let reason = EscapeDigit.message().cells("cells", &self.cells, size);
            add(Way::OneDigit, reason.digit("digit", digit), board.seeing(&self.cells, digit));
        }
        for &house in board.geometry.layout.houses_of(first) {
            if board.geometry.spots_of(house, &self.cells).count_ones() as usize == self.cells.len()
            {
                escapes.extend(self.pair(house));
                self.add_subsets(house, &mut escapes);
            }
        }
        escapes
    }

    /// The candidates of the extras' cells that belong to the pattern, except for `kept`.
    fn ordinary_but(&self, kept: DigitSet) -> Vec<Candidate> {
        let mut ordinary = self.board.among(&self.cells, DigitSet::all(self.board.size()) - kept);
        ordinary.retain(|candidate| !self.candidates.contains(candidate));
        ordinary
    }

    fn pair(&self, house: HouseId) -> Option<Escape> {
        let board = self.board;
        let spots = board.geometry.spots_of(house, &self.cells);
        let mut digits = (DigitSet::all(board.size()) - self.digits).iter();
        let digit = digits.find(|&d| self.cells.len() == 2 && board.spots(house, d) == spots)?;
        let reason = board.about_house(EscapePair, house).digit("digit", digit);
        let reason = reason.cells("cells", &self.cells, board.size());
        let remove = self.ordinary_but(DigitSet::only(digit));
        Some(Escape { way: Way::OneDigit, reason, partners: Vec::new(), remove })
    }

    fn add_subsets(&self, house: HouseId, escapes: &mut Vec<Escape>) {
        let (board, geometry) = (self.board, self.board.geometry);
        let free = board.open_spots(house) & !geometry.spots_of(house, &self.cells);
        for count in 1..(free.count_ones() as usize).min(LARGEST_SUBSET) {
            let with_extras = |(index, digits): (usize, u32)| match free >> index & 1 {
                0 => 0,
                _ => digits | self.digits.bits(),
            };
            let masks = board.digits_by_spot(house).enumerate().map(with_extras);
            for subset in Subsets::new(masks, count, count + 1) {
                let digits = DigitSet::from_bits(subset.union);
                let partners = geometry.cells_at(house, subset.chosen);
                let others = geometry.cells_at(house, free & !subset.chosen);
                let reason = board.about_house(EscapeSubset, house).digits("digits", digits);
                escapes.push(Escape {
                    way: Way::Subset { partners: count as u8, others: others.len() as u8 },
                    reason: reason.cells("partners", &partners, board.size()),
                    partners: board.among(&partners, digits),
                    remove: board.among(&others, digits),
                });
            }
        }
    }
}
