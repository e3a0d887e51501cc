//! Propagation on sixteen grids at once. A sweep runs every primitive in turn.
//!
//! Invariants: lanes never affect each other; a sweep removes only candidates that are in no
//! solution; and a full grid that a sweep neither changes nor faults is a solution.

use super::super::model::Model;
use super::super::sums::Sum;
use super::distinct::Distinct;
use super::links::Linked;
use super::sequence::Graph;
use super::sets::{LARGEST, Sets, bits, where_empty, where_less};
use super::sum::Bounded;
use crate::grid::{Cell, DigitSet};
use fearless_simd::prelude::*;

/// Each narrows the grids and returns their faults: not zero where there is no solution.
enum Propagator<'a> {
    Links(Linked<'a>),
    Distinct(Distinct<'a>),
    Sum(Bounded<'a>),
    Sequence(Graph),
}

/// A model's propagators, each with the cells to blame for its faults.
pub struct Plan<'a> {
    pub model: &'a Model<'a>,
    propagators: Vec<(Propagator<'a>, &'a [Cell])>,
    /// What a sweep costs, in the budget's units.
    pub work: u64,
}

/// About how many sets are read or written in a unit of work.
const VISITS_PER_WORK: usize = 8;

const NO_CULPRIT: i16 = i16::MAX;

impl<'a> Plan<'a> {
    /// Takes a settled root. Nothing, if the model does not fit in lanes.
    pub fn new(model: &'a Model, joint: &'a [Sum], root: &[DigitSet]) -> Option<Self> {
        if model.size > LARGEST || model.groups.iter().any(|group| group.cells.len() > LARGEST) {
            return None;
        }
        let mut all = Vec::new();
        for links in &model.links {
            let linked = Linked::new(links, model.size);
            all.push((Propagator::Links(linked), std::slice::from_ref(&links.cell)));
        }
        let houses = model.houses.iter().map(|&house| (house, None));
        let groups = model.groups.iter().map(|it| (&it.cells[..], it.combinations.as_deref()));
        for (cells, combinations) in houses.chain(groups) {
            all.push((
                Propagator::Distinct(Distinct::new(cells, combinations, model.problem)),
                cells,
            ));
        }
        for sum in model.sums.iter().filter(|sum| !sum.is_listed).chain(joint) {
            all.push((Propagator::Sum(Bounded::new(sum, model.size)?), &sum.cells));
        }
        for &(cells, automaton) in &model.sequences {
            all.push((Propagator::Sequence(Graph::new(cells, automaton, root)), cells));
        }
        let visits = all.iter().map(|(propagator, _)| match propagator {
            Propagator::Links(it) => it.visits(),
            Propagator::Distinct(it) => it.visits(),
            Propagator::Sum(it) => it.visits(),
            Propagator::Sequence(it) => it.visits(),
        });
        let work = (visits.sum::<usize>() + 4 * root.len()).div_ceil(VISITS_PER_WORK) as u64;
        (all.len() < NO_CULPRIT as usize).then_some(Self { model, propagators: all, work })
    }
}

pub struct Sweeper<'a, S: Simd> {
    pub plan: &'a Plan<'a>,
    /// For each cell, its candidates in each lane.
    pub grids: Vec<Sets<S>>,
    before: Vec<Sets<S>>,
    room: Vec<Sets<S>>,
    /// The number of the first propagator to find a fault in the last sweep.
    culprits: Sets<S>,
    /// How many cells the last sweep changed.
    pub changes: Sets<S>,
}

impl<'a, S: Simd> Sweeper<'a, S> {
    pub fn new(simd: S, plan: &'a Plan) -> Self {
        let none = Sets::splat(simd, 0);
        let grids = vec![none; plan.model.problem.cell_count()];
        Self { plan, before: grids.clone(), grids, room: Vec::new(), culprits: none, changes: none }
    }

    /// The cells to blame, if the last sweep found that a lane has no solution.
    pub fn culprit(&self, lane: usize) -> Option<&'a [Cell]> {
        let number = self.culprits[lane];
        let cells = self.plan.propagators.get(number as usize).map_or(&[][..], |it| it.1);
        (number != NO_CULPRIT).then_some(cells)
    }

    // A browser optimises a function only between calls, and a search may be one long call.
    #[inline(never)]
    pub fn sweep(&mut self) {
        self.changes.simd.vectorize(
            #[inline(always)]
            || self.run_all(),
        );
    }

    #[inline(always)]
    fn run_all(&mut self) {
        let (grids, room, none) =
            (&mut self.grids[..], &mut self.room, Sets::splat(self.changes.simd, 0));
        self.before.copy_from_slice(grids);
        let (mut number, mut culprits) = (0, none | NO_CULPRIT);
        for (propagator, _) in &self.plan.propagators {
            let faults = match propagator {
                Propagator::Links(it) => it.narrow(grids),
                Propagator::Distinct(it) => it.narrow(grids),
                Propagator::Sum(it) => it.narrow(grids, room),
                Propagator::Sequence(it) => it.narrow(grids, room),
            };
            culprits = culprits.min(where_empty(faults) & NO_CULPRIT | number);
            number += 1;
        }
        // A twin can stand only after a cell that can hold the twin below it.
        let twins = &self.plan.model.twins;
        let mut waiting = none | bits(twins.digits);
        for &cell in &twins.cells {
            grids[cell] &= !(waiting & (waiting - 1));
            waiting &= !grids[cell];
        }
        let (mut changes, mut least) = (none, none | 1);
        for (&now, &before) in grids.iter().zip(&self.before) {
            changes -= where_less(now, before);
            least = least.min(now);
        }
        self.culprits = culprits.min(!where_empty(least) & NO_CULPRIT | number);
        self.changes = changes;
    }
}
