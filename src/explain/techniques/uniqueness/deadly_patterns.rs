//! What follows when a pattern is impossible, so that one of its extra candidates is true.
//! Unique loops and the bivalue universal grave share these ways out.

use crate::explain::kit::*;
use crate::explain::masks::LARGEST_SUBSET;

codes! { Words { WhyDeadly, DangerOfSwap, EscapeCell, EscapeDigit, EscapePair, EscapeSubset } }

#[derive(Clone, Copy)]
pub enum Way {
    /// All the extras are in one cell (type 1).
    OneCell,
    /// They are all one digit (types 2 and 5), or in two cells that must hold another (type 4).
    OneDigit,
    /// They make a naked subset with `partners` other cells, which leaves `others` (type 3).
    Subset { partners: u8, others: u8 },
}

/// What the extras allow, once one of them is known to be true.
pub struct Escape {
    pub words: Message,
    pub bases: Vec<Choice>,
    pub remove: Vec<Candidate>,
}

/// The candidates that save a pattern.
pub struct Extras<'a> {
    board: &'a Board<'a>,
    pattern: &'a [Cell],
    candidates: &'a [Candidate],
    cells: Vec<Cell>,
    digits: DigitSet,
}

pub fn swap_words(board: &Board, cells: &[Cell], pair: DigitSet) -> Message {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    Words::DangerOfSwap.message().with("cells", board.names(&cells)).digits("digits", pair)
}

impl<'a> Extras<'a> {
    pub fn new(board: &'a Board, pattern: &'a [Cell], candidates: &'a [Candidate]) -> Self {
        let mut cells = cells_of(candidates);
        cells.sort_unstable();
        Self { board, pattern, candidates, cells, digits: digits_of(candidates) }
    }

    /// Offers a step for each way out. `danger` says what is wrong with the bare pattern.
    pub fn offer(
        &self,
        rate: &dyn Fn(Way) -> Technique,
        danger: &dyn Fn() -> Message,
        search: &mut Search,
    ) {
        self.each_escape(&mut |way, escape| {
            if !escape.remove.is_empty() && search.wants(rate(way).rating) {
                search.offer(self.step(rate(way), danger(), escape));
            }
        });
    }

    pub fn step(&self, technique: Technique, danger: Message, escape: Escape) -> Step {
        let (board, Escape { words, bases, remove }) = (self.board, escape);
        let mut proof = Proof::default();
        let deadly = Reason::Deadly(self.pattern.to_vec(), danger.clone());
        let saved = Claim::OneOf(self.candidates.to_vec());
        let saved = proof.add(saved, deadly, &cell_choices(self.pattern), &[]);
        proof.add(Claim::NoneOf(remove.clone()), Reason::Pattern(words.clone()), &bases, &[saved]);
        let reason = Words::WhyDeadly.message().nested("danger", danger).nested("escape", words);
        // A grave is every empty cell, so only the cells that break it are worth pointing at.
        let is_grave = self.pattern.len() == cells_of(&board.all_candidates()).len();
        let shown = if is_grave { &self.cells } else { self.pattern };
        let others: Vec<Candidate> = bases.iter().flat_map(|&base| board.members(base)).collect();
        Step::new(technique, reason)
            .shading(shown)
            .marking(self.candidates, Role::On)
            .marking(&board.all_among(shown), Role::Pattern)
            .marking(&others, Role::Pattern)
            .removing(&remove)
            .proving(proof)
    }

    fn each_escape(&self, visit: &mut dyn FnMut(Way, Escape)) {
        let board = self.board;
        let plain = |code, remove| Escape {
            words: board.about_all(code, self.candidates),
            bases: Vec::new(),
            remove,
        };
        if self.cells.len() == 1 {
            return visit(
                Way::OneCell,
                plain(Words::EscapeCell, self.ordinary_but(DigitSet::EMPTY)),
            );
        }
        if let Some(digit) = self.digits.single() {
            visit(Way::OneDigit, plain(Words::EscapeDigit, board.seeing(&self.cells, digit)));
        }
        for house in board.geometry.houses_with(&self.cells) {
            self.pair(house).into_iter().for_each(|escape| visit(Way::OneDigit, escape));
            self.each_subset(house, visit);
        }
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
        let words = board.about_all(Words::EscapePair, self.candidates).digit("digit", digit);
        Some(Escape {
            words: words.nested("house", board.house_name(house)),
            bases: vec![Choice::Place(house, digit)],
            remove: self.ordinary_but(DigitSet::only(digit)),
        })
    }

    fn each_subset(&self, house: HouseId, visit: &mut dyn FnMut(Way, Escape)) {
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
                let words = board
                    .about_all(Words::EscapeSubset, self.candidates)
                    .nested("house", board.house_name(house))
                    .with("partners", board.names(&partners))
                    .digits("subset", digits);
                let (bases, remove) = (cell_choices(&partners), board.among(&others, digits));
                let way = Way::Subset { partners: count as u8, others: others.len() as u8 };
                visit(way, Escape { words, bases, remove });
            }
        }
    }
}
