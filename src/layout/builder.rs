//! The words in which a rule says what it means.

use super::{Automaton, Condition, House, HouseKind, Origin, Primitive, Relation, State};
use crate::grid::{Cell, DigitSet, GridShape};
use crate::message::{Arg, Message};
use crate::solve::Budget;
use std::sync::Arc;

/// What the automata of one puzzle may cost: at most 80 MB, and a few tenths of a second.
const MOST_SET_UP: u64 = 20_000_000;

pub struct LayoutBuilder {
    pub grid: GridShape,
    /// The words for the conditions that are added next.
    pub origin: Arc<Origin>,
    pub(super) houses: Vec<House>,
    pub(super) implied_houses: Vec<Vec<Cell>>,
    pub(super) conditions: Vec<Condition>,
    set_up: Budget<'static>,
}

impl LayoutBuilder {
    pub fn new(grid: GridShape) -> Self {
        Self {
            grid,
            origin: Arc::new(Origin {
                clue: Message::new(""),
                reason: Message::new(""),
                cage: None,
            }),
            houses: Vec::new(),
            implied_houses: Vec::new(),
            conditions: Vec::new(),
            set_up: Budget::of_work(MOST_SET_UP),
        }
    }

    /// A builder that leaves out every sequence, which is all that is slow to set up.
    pub fn without_sequences(self) -> Self {
        Self { set_up: Budget::of_work(0), ..self }
    }

    /// Whether no sequence was left out.
    pub fn is_whole(&self) -> bool {
        !self.set_up.is_spent()
    }

    pub fn size(&self) -> usize {
        self.grid.size()
    }

    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// Takes cells in rising order. Adds their house, unless squares that overlap have given it already.
    pub fn house(&mut self, kind: HouseKind, cells: Vec<Cell>, name: Message) {
        assert!(cells.is_sorted());
        let of_kind = self.houses.iter().filter(|house| house.kind == kind);
        if of_kind.clone().all(|house| house.cells != cells) {
            self.houses.push(House { kind, index: of_kind.count(), cells, name });
        }
    }

    /// A house that follows from the others. It speeds up a search, and hints do not use it.
    pub fn implied_house(&mut self, cells: Vec<Cell>) {
        self.implied_houses.push(cells);
    }

    /// Gives the conditions that are added next another reason than their rule's usual one.
    pub fn because(&mut self, reason: Message) -> &mut Self {
        self.origin = Arc::new(Origin { reason, ..Origin::clone(&self.origin) });
        self
    }

    /// Says that the conditions which are added next are drawn as a cage, with this in its corner.
    pub fn in_cage(&mut self, label: Arg) -> &mut Self {
        self.origin = Arc::new(Origin { cage: Some(label), ..Origin::clone(&self.origin) });
        self
    }

    fn add(&mut self, cells: &[Cell], primitive: Primitive) {
        self.conditions.push(Condition {
            cells: cells.to_vec(),
            primitive,
            origin: self.origin.clone(),
        });
    }

    pub fn digits(&mut self, cell: Cell, allowed: DigitSet) {
        self.add(&[cell], Primitive::Digits(allowed));
    }

    pub fn distinct(&mut self, cells: &[Cell]) {
        self.add(cells, Primitive::Distinct);
        if let Some(index) = (1..cells.len()).find(|&index| cells[..index].contains(&cells[index]))
        {
            // It cannot differ from itself.
            self.digits(cells[index], DigitSet::EMPTY);
        }
    }

    /// Puts each of these pairs in one relation.
    pub fn pairs(&mut self, pairs: &[[Cell; 2]], holds: &dyn Fn(u32, u32) -> bool) {
        let relation = Relation::new(self.size(), holds);
        let differ = (1..=self.size() as u32).all(|digit| !holds(digit, digit));
        for &[first, second] in pairs {
            if first == second {
                self.digits(first, DigitSet::such_that(self.size(), |digit| holds(digit, digit)));
                continue;
            }
            self.add(&[first, second], Primitive::Pair(relation.clone()));
            if differ {
                self.distinct(&[first, second]);
            }
        }
    }

    /// The digits of `added`, less those of `subtracted`, come to `total`.
    pub fn sum(&mut self, added: &[Cell], subtracted: &[Cell], total: u32) {
        let terms = added.iter().map(|&cell| (cell, 1));
        let terms: Vec<_> = terms.chain(subtracted.iter().map(|&cell| (cell, -1))).collect();
        self.weighted_sum(&terms, total);
    }

    /// Gives these lists of cells one total.
    pub fn equal_sums(&mut self, parts: &[Vec<Cell>]) {
        /// Comparing each with each prunes more, and is too dear for many parts.
        const MOST_COMPARED: usize = 8;
        let shortest = (0..parts.len()).min_by_key(|&index| parts[index].len());
        for second in 0..parts.len() {
            for first in 0..second {
                if parts.len() <= MOST_COMPARED
                    || shortest == Some(first)
                    || shortest == Some(second)
                {
                    self.sum(&parts[first], &parts[second], 0);
                }
            }
        }
    }

    /// A cell may be among the terms more than once.
    pub fn weighted_sum(&mut self, terms: &[(Cell, i32)], total: u32) {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for &(cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights): (Vec<_>, _) = merged.into_iter().filter(|term| term.1 != 0).unzip();
        // No sum comes near this, and it leaves engines room to add without overflowing.
        let total = total.min(1 << 24) as i32;
        if !cells.is_empty() {
            self.add(&cells, Primitive::Sum { weights, total });
        }
    }

    /// A sum of cells that all differ, which is drawn as a cage.
    pub fn cage(&mut self, cells: &[Cell], sum: u32) {
        self.in_cage(Arg::Number(sum)).distinct(cells);
        self.sum(cells, &[], sum);
    }

    pub fn combination(&mut self, cells: &[Cell], sets: Vec<DigitSet>) {
        self.distinct(cells);
        self.add(cells, Primitive::Combination(sets));
    }

    /// See [`Automaton::new`] for `read`.
    pub fn sequence(&mut self, cells: &[Cell], read: &dyn Fn(State, usize, u32) -> Option<State>) {
        if let Ok(automaton) = Automaton::new(self.size(), cells.len(), read, &mut self.set_up) {
            self.add(cells, Primitive::Sequence(automaton));
        }
    }
}
