//! A clue as a solver thinks of it: a cage, a dot, a whole thermometer, or the innies of a box.
//! Each is some cells with primitives on them, so that one technique serves every rule.

mod describing;
mod facts;
mod known;
mod list;
mod narrowing;
mod words;

pub use list::clues_of;
pub use narrowing::Way;
pub use words::{ClueCode, all_of};

use super::board::Board;
use super::candidate::{Candidate, push_new};
use super::sums::{Leftover, Sum};
use crate::grid::{Cell, Digit, DigitSet};
use crate::layout::{Condition, Layout, Primitive};
use narrowing::Answers;

/// An index into the geometry's clues.
pub type ClueId = usize;

#[derive(Clone, Debug)]
pub enum Kind {
    /// One condition, drawn as a cage.
    Cage,
    /// Any other one condition.
    Single,
    /// All the conditions of one line or shape.
    Whole,
    /// Cells that each hold more than the one before, by a thermometer or by several signs.
    Rising,
    /// Two conditions that share cells.
    Together,
    Leftover(Leftover),
}

pub struct Clue<'a> {
    layout: &'a Layout,
    pub kind: Kind,
    /// Each once.
    pub cells: Vec<Cell>,
    /// Whether a rising run says all that this does.
    pub is_in_run: bool,
    tests: Vec<Test>,
    /// For each cell, the places of those that it sees.
    peers: Vec<Vec<usize>>,
    answers: Answers,
}

/// What must hold of the cells at some places. It has a condition, a sum, or both.
#[derive(Clone)]
struct Test {
    at: Vec<usize>,
    condition: Option<usize>,
    sum: Option<Sum>,
}

impl<'a> Clue<'a> {
    /// One of the layout's conditions.
    fn of_condition(layout: &'a Layout, index: usize) -> Self {
        let condition = &layout.conditions()[index];
        let kind = if condition.origin.cage.is_some() { Kind::Cage } else { Kind::Single };
        Self::new(
            layout,
            kind,
            vec![(condition.cells.clone(), Some(index), Sum::of(layout, condition))],
        )
    }

    /// Each of the layout's conditions, but those that only keep cells apart.
    pub fn all_given(layout: &'a Layout) -> Vec<Self> {
        let conditions = layout.conditions().iter().enumerate();
        let binding = conditions.filter(|(_, it)| !matches!(it.primitive, Primitive::Distinct));
        binding.map(|(index, _)| Self::of_condition(layout, index)).collect()
    }

    pub fn cage_of(layout: &'a Layout, cell: Cell) -> Option<Self> {
        Self::all_given(layout).into_iter().find(|it| it.is_cage() && it.cells.contains(&cell))
    }

    pub fn of_sum(layout: &'a Layout, kind: Kind, cells: Vec<Cell>, sum: Sum) -> Self {
        Self::new(layout, kind, vec![(cells, None, Some(sum))])
    }

    /// All that several clues ask.
    pub fn joining(kind: Kind, clues: &[&Self]) -> Self {
        let tests = clues.iter().flat_map(|clue| {
            clue.tests.iter().map(|test| {
                (
                    test.at.iter().map(|&at| clue.cells[at]).collect(),
                    test.condition,
                    test.sum.clone(),
                )
            })
        });
        Self::new(clues[0].layout, kind, tests.collect())
    }

    fn new(
        layout: &'a Layout,
        kind: Kind,
        tests: Vec<(Vec<Cell>, Option<usize>, Option<Sum>)>,
    ) -> Self {
        let mut cells = Vec::new();
        tests.iter().flat_map(|test| &test.0).for_each(|&cell| push_new(&mut cells, cell));
        let places = |is_wanted: &dyn Fn(Cell) -> bool| -> Vec<usize> {
            (0..cells.len()).filter(|&at| is_wanted(cells[at])).collect()
        };
        let test = |(own, condition, sum): (Vec<Cell>, _, _)| {
            let at = own.iter().filter_map(|cell| cells.iter().position(|it| it == cell));
            Test { at: at.collect(), condition, sum }
        };
        let tests = tests.into_iter().map(test).collect();
        let peers = cells.iter().map(|&cell| places(&|other| layout.sees(cell, other))).collect();
        Self { layout, kind, cells, is_in_run: false, tests, peers, answers: Answers::default() }
    }

    /// Its conditions, as indexes into the layout's. A leftover has none.
    pub fn conditions(&self) -> impl Iterator<Item = usize> {
        self.tests.iter().filter_map(|test| test.condition)
    }

    fn first_condition(&self) -> Option<&'a Condition> {
        self.conditions().next().map(|index| &self.layout.conditions()[index])
    }

    /// The sum of its cells, if that is all that it asks.
    pub fn sum(&self) -> Option<&Sum> {
        self.tests[0].sum.as_ref().filter(|_| self.tests.len() == 1)
    }

    pub fn leftover(&self) -> Option<&Leftover> {
        if let Kind::Leftover(leftover) = &self.kind { Some(leftover) } else { None }
    }

    pub fn is_cage(&self) -> bool {
        matches!(self.kind, Kind::Cage)
    }

    /// Whether it is one condition of the puzzle's own.
    pub fn is_given(&self) -> bool {
        matches!(self.kind, Kind::Cage | Kind::Single)
    }

    /// Whether a link of a chain may pass through it. Long sums say too little to be worth it.
    pub(super) fn is_link(&self, board: &Board) -> bool {
        const MOST_LEFT_OVER: usize = 4;
        match self.kind {
            Kind::Cage | Kind::Single | Kind::Rising => {
                !self.is_in_run && self.open_count(board) > 1
            }
            Kind::Leftover(_) => (2..=MOST_LEFT_OVER).contains(&self.open_count(board)),
            Kind::Whole | Kind::Together => false,
        }
    }

    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&own| own == cell)
    }

    /// The places of its empty cells.
    pub fn open(&self, board: &Board) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| board.digits()[self.cells[at]].is_blank()).collect()
    }

    pub fn open_count(&self, board: &Board) -> usize {
        self.cells.iter().filter(|&&cell| board.digits()[cell].is_blank()).count()
    }

    pub fn cells_at(&self, places: &[usize]) -> Vec<Cell> {
        places.iter().map(|&at| self.cells[at]).collect()
    }

    /// Each cell's digit, or else its candidates.
    pub fn options(&self, board: &Board) -> Vec<DigitSet> {
        self.held(board, |cell| board.candidates(cell))
    }

    /// Each cell's digit, or else every digit: what is known without looking beyond the clue.
    pub fn bare_options(&self, board: &Board) -> Vec<DigitSet> {
        self.held(board, |_| DigitSet::all(board.size()))
    }

    fn held(&self, board: &Board, open: impl Fn(Cell) -> DigitSet) -> Vec<DigitSet> {
        let held = |&cell: &Cell| match board.digits()[cell] {
            Digit::BLANK => open(cell),
            digit => DigitSet::only(digit),
        };
        self.cells.iter().map(held).collect()
    }

    /// The candidates in its cells that are not among those kept.
    pub fn beyond(&self, board: &Board, kept: &[DigitSet]) -> Vec<Candidate> {
        let gone = |(&cell, &kept): (&Cell, &DigitSet)| {
            (board.candidates(cell) - kept).iter().map(move |digit| Candidate { cell, digit })
        };
        self.cells.iter().zip(kept).flat_map(gone).collect()
    }

    /// Whether no filling within the options can stand together with this candidate.
    pub fn rules_out(&self, options: &[DigitSet], Candidate { cell, digit }: Candidate) -> bool {
        let only = DigitSet::only(digit);
        let beside = |(&own, &digits): (&Cell, &DigitSet)| match own == cell {
            true => digits & only,
            false if self.layout.sees(own, cell) => digits - only,
            false => digits,
        };
        !self.is_possible(self.cells.iter().zip(options).map(beside).collect())
    }

    /// The candidates outside the clue that would take a digit which it cannot do without.
    pub fn pointed_at(&self, board: &Board, options: &[DigitSet]) -> Vec<Candidate> {
        let (mut targets, mut lacking) = (Vec::new(), options.to_vec());
        for digit in board.digits_in(&self.cells).iter() {
            let is_place =
                |&at: &usize| board.has(self.cells[at], digit) && options[at].contains(digit);
            lacking.copy_from_slice(options);
            (0..options.len()).filter(is_place).for_each(|at| lacking[at] -= DigitSet::only(digit));
            if self.is_known_possible(&lacking) {
                continue;
            }
            let places = self.cells_at(&(0..options.len()).filter(is_place).collect::<Vec<_>>());
            // Without a repeat to allow for, only a cell that sees every place can take them all.
            let mut near = match self.layout.all_differ(&places) {
                true => board.seeing(&places, digit),
                false => places.iter().flat_map(|&cell| board.seeing(&[cell], digit)).collect(),
            };
            near.retain(|it| !self.cells.contains(&it.cell));
            if !near.is_empty() && !self.is_possible(lacking.clone()) {
                near.into_iter()
                    .filter(|&it| self.rules_out(options, it))
                    .for_each(|it| push_new(&mut targets, it));
            }
        }
        targets
    }
}
