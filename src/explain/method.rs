//! What a technique's file exports, and what its search reports to.

use super::board::Board;
use super::memory::Memory;
use super::scale::{Rating, Technique};
use super::step::Step;
use crate::grid::Cell;
use crate::solve::{Budget, OutOfBudget};
use std::ops::ControlFlow;

/// All that one file of techniques offers.
pub struct Family {
    pub methods: &'static [Method],
    /// The codes of its own sentences, by which a test finds any that is not in the catalogues.
    #[cfg_attr(not(feature = "internals"), expect(dead_code))]
    pub sentences: &'static [&'static str],
}

/// One search, with the techniques that it finds and its place in each order.
pub struct Method {
    /// The easiest comes first.
    pub techniques: &'static [Technique],
    pub needs: Needs,
    search: Finder,
    /// Its rank on the rating ladder, if the scale has a rung for it.
    pub ladder: Option<u8>,
    /// Its rank in the order that hints use.
    pub teaching: u8,
    /// Whether it can list every instance, and not only the easiest.
    pub finds_all: bool,
    /// Whether its steps always place a digit.
    pub places: bool,
    /// Whether it is quick to find a step again, though a whole search is slow.
    pub can_focus: bool,
}

/// What a method needs beyond rows and columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// Conditions other than cells that differ.
    Clues,
    /// Both clues and a solution that is known to be the only one. A long search is wasted on any
    /// other puzzle.
    CluesAndOneSolution,
    /// Rules under which cells see each other in more ways than by line and box.
    OtherSight,
    /// One solution, and no clues, which the search would not see.
    OneSolution,
    /// Leave to assume that the solution is unique, and rules under which patterns can tell.
    Uniqueness,
}

/// A search stops at `Break`: it has found enough, or the budget is spent.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

type Finder = fn(&Board, &mut Search) -> Flow;

impl Method {
    /// A method that stands in both orders at the rating of its first technique.
    pub const fn new(techniques: &'static [Technique], search: Finder) -> Self {
        let (rank, needs) = (techniques[0].rating.0, Needs::Nothing);
        let (ladder, teaching) = (Some(rank), rank);
        Self {
            techniques,
            needs,
            search,
            ladder,
            teaching,
            finds_all: true,
            places: false,
            can_focus: false,
        }
    }

    pub const fn needing(self, needs: Needs) -> Self {
        Self { needs, ..self }
    }

    pub const fn placing(self) -> Self {
        Self { places: true, ..self }
    }

    /// For hints only, so that it changes no rating.
    pub const fn off_the_ladder(self) -> Self {
        Self { ladder: None, ..self }
    }

    pub const fn ranked(self, rank: u8) -> Self {
        Self { ladder: Some(rank), teaching: rank, ..self }
    }

    pub const fn taught_at(self, teaching: u8) -> Self {
        Self { teaching, ..self }
    }

    pub const fn easiest_only(self) -> Self {
        Self { finds_all: false, ..self }
    }

    pub const fn focusing(self) -> Self {
        Self { can_focus: true, ..self }
    }

    pub fn floor(&self) -> Rating {
        self.techniques[0].rating
    }

    /// Adds what it finds to the search's steps.
    #[inline]
    pub fn run(&self, board: &Board, search: &mut Search) -> Result<(), OutOfBudget> {
        let _ = (self.search)(board, search);
        // A search that was cut short may have missed an easier step, so its find does not count.
        let unpaid: usize = board.geometry.clues.iter().map(|clue| clue.take_work()).sum();
        search.budget.spend((board.cells().len() + unpaid) as u64)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The first of the easiest steps.
    Easiest,
    Every,
}

pub struct Search<'a, 'b> {
    pub budget: &'a mut Budget<'b>,
    pub memory: &'a mut Memory,
    pub wanted: Wanted,
    /// Harder steps are not wanted.
    pub ceiling: Rating,
    /// A step of this method from another board, if only its like is wanted. A search may look
    /// just where that one was.
    pub again: Option<&'a Step>,
    pub steps: Vec<Step>,
}

impl Search<'_, '_> {
    /// Whether a step with this rating would be kept, and so is worth putting together.
    pub fn wants(&self, rating: Rating) -> bool {
        let is_easier = || self.steps.first().is_none_or(|best| rating < best.rating);
        rating <= self.ceiling && (self.wanted == Wanted::Every || is_easier())
    }

    /// Takes a step from a search that may yet find an easier one.
    pub fn offer(&mut self, step: Step) {
        if self.wants(step.rating) {
            if self.wanted == Wanted::Easiest {
                self.steps.clear();
                self.steps.reserve_exact(1);
            }
            self.steps.push(step);
        }
    }

    /// Takes a step from a search that will find no easier one.
    pub fn report(&mut self, step: Step) -> Flow {
        self.offer(step);
        if self.wanted == Wanted::Every { GO_ON } else { Flow::Break(()) }
    }

    /// Whether a step that has these cells for its area could be wanted.
    pub fn looks_in(&self, cells: &[Cell]) -> bool {
        self.again.is_none_or(|step| step.area.is_empty() || step.area == cells)
    }

    pub fn spend(&mut self, work: usize) -> Flow {
        if self.budget.spend(work as u64).is_ok() { GO_ON } else { Flow::Break(()) }
    }
}
