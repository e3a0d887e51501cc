//! Narrowing a grid of candidates, by each kind of primitive.

use super::agenda::Agenda;
use super::choice::Failures;
use super::model::{Links, Model};
use super::sums::{Group, Sum};
use super::totals::Totals;
use crate::grid::{Cell, DigitSet};
use crate::primitive::{Automaton, Paths};

pub struct Contradiction;

type Outcome = Result<(), Contradiction>;

pub struct Propagator<'a> {
    pub model: &'a Model<'a>,
    agenda: Agenda<'a>,
    pub failures: Failures,
    cells_visited: usize,
    /// Room to work in.
    candidates: Vec<DigitSet>,
    paths: Paths,
    totals: Totals,
}

/// What some cells that all differ hold between them.
#[derive(Default)]
struct Census {
    anywhere: DigitSet,
    repeated: DigitSet,
    placed: DigitSet,
    clashing: DigitSet,
}

impl Census {
    #[inline]
    fn of(cells: impl Iterator<Item = DigitSet>) -> Self {
        let mut census = Self::default();
        for digits in cells {
            let placed = if is_fixed(digits) { digits } else { DigitSet::EMPTY };
            census.repeated |= census.anywhere & digits;
            census.anywhere |= digits;
            census.clashing |= census.placed & placed;
            census.placed |= placed;
        }
        census
    }
}

/// Whether the set has at most one digit.
#[inline]
pub fn is_fixed(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) == 0
}

fn require(condition: bool) -> Outcome {
    if condition { Ok(()) } else { Err(Contradiction) }
}

impl<'a> Propagator<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            agenda: Agenda::new(&model.watchers),
            failures: Failures::new(model),
            cells_visited: 0,
            candidates: Vec::new(),
            paths: Paths::default(),
            totals: Totals::default(),
        }
    }

    /// The work done since the last call, in the budget's units.
    pub fn take_work(&mut self) -> u64 {
        1 + std::mem::take(&mut self.cells_visited) as u64 / 8
    }

    pub fn settle_all(&mut self, grid: &mut [DigitSet]) -> Outcome {
        self.model.limits.iter().for_each(|&(cell, digits)| grid[cell] &= digits);
        require(grid.iter().all(|digits| !digits.is_empty()))?;
        self.agenda.wake_all();
        self.settle(grid)
    }

    /// Keeps only `digits` in a cell of a settled grid, and settles it again.
    pub fn assume(&mut self, grid: &mut [DigitSet], cell: Cell, digits: DigitSet) -> Outcome {
        let outcome = self.keep(grid, cell, digits).and_then(|()| self.settle(grid));
        self.agenda.clear();
        outcome
    }

    fn settle(&mut self, grid: &mut [DigitSet]) -> Outcome {
        loop {
            while let Some(index) = self.agenda.pop() {
                self.run(grid, index)?;
            }
            self.order_twins(grid)?;
            if self.agenda.is_empty() {
                return Ok(());
            }
        }
    }

    /// Runs the propagator with this number.
    #[inline]
    fn run(&mut self, grid: &mut [DigitSet], mut index: usize) -> Outcome {
        fn pick<'a, T>(items: &'a [T], index: &mut usize) -> Option<&'a T> {
            items.get(*index).or_else(|| {
                *index -= items.len();
                None
            })
        }
        let model = self.model;
        let (outcome, cells): (_, &[Cell]) = if let Some(links) = pick(&model.links, &mut index) {
            return self.narrow_links(grid, links);
        } else if let Some(house) = pick(&model.houses, &mut index) {
            (self.narrow_house(grid, house), house)
        } else if let Some(group) = pick(&model.groups, &mut index) {
            (self.narrow_group(grid, group), &group.cells)
        } else if let Some(sum) = pick(&model.sums, &mut index) {
            (self.narrow_sum(grid, sum), &sum.cells)
        } else {
            let (cells, automaton) = model.sequences[index];
            (self.narrow_sequence(grid, cells, automaton), cells)
        };
        outcome.inspect_err(|_| self.failures.blame(cells))
    }

    #[inline]
    fn keep(&mut self, grid: &mut [DigitSet], cell: Cell, digits: DigitSet) -> Outcome {
        if (grid[cell] - digits).is_empty() {
            return Ok(());
        }
        grid[cell] &= digits;
        self.agenda.wake(cell);
        require(!grid[cell].is_empty())
    }

    fn narrow_links(&mut self, grid: &mut [DigitSet], links: &Links) -> Outcome {
        let own = grid[links.cell];
        let rivals = if is_fixed(own) { &links.rivals[..] } else { &[] };
        self.cells_visited += rivals.len() + 2 * links.partners.len();
        let others = DigitSet::all(self.model.size) - own;
        let partners =
            links.partners.iter().map(|&(cell, it, side)| (cell, it.partners(side, own)));
        for (cell, digits) in rivals.iter().map(|&cell| (cell, others)).chain(partners) {
            self.keep(grid, cell, digits)
                .inspect_err(|_| self.failures.blame(&[links.cell, cell]))?;
        }
        Ok(())
    }

    fn narrow_sequence(
        &mut self,
        grid: &mut [DigitSet],
        cells: &[Cell],
        automaton: &Automaton,
    ) -> Outcome {
        self.candidates.clear();
        self.candidates.extend(cells.iter().map(|&cell| grid[cell]));
        automaton.narrow(&mut self.candidates, &mut self.paths);
        self.cells_visited += 3 * self.paths.tried();
        (0..cells.len()).try_for_each(|index| self.keep(grid, cells[index], self.candidates[index]))
    }

    fn narrow_house(&mut self, grid: &mut [DigitSet], cells: &[Cell]) -> Outcome {
        self.cells_visited += cells.len();
        let all = DigitSet::all(cells.len());
        let census = Census::of(cells.iter().map(|&cell| grid[cell]));
        self.place(grid, cells, &census, all, all)
    }

    /// Narrows cells that all differ, that hold only `allowed` digits and every `required` one.
    #[inline]
    fn place(
        &mut self,
        grid: &mut [DigitSet],
        cells: &[Cell],
        census: &Census,
        allowed: DigitSet,
        required: DigitSet,
    ) -> Outcome {
        require((census.clashing | (required - census.anywhere)).is_empty())?;
        let free = allowed - census.placed;
        let hidden = required - census.repeated - census.placed;
        if (hidden | (census.placed & census.repeated) | (census.anywhere - allowed)).is_empty() {
            return Ok(());
        }
        for &cell in cells {
            let own = grid[cell] & hidden;
            if !own.is_empty() {
                require(is_fixed(own))?;
                self.keep(grid, cell, own)?;
            } else if !is_fixed(grid[cell]) {
                self.keep(grid, cell, free)?;
            }
        }
        Ok(())
    }

    fn narrow_group(&mut self, grid: &mut [DigitSet], group: &Group) -> Outcome {
        let (all, cells) = (DigitSet::all(self.model.size), &group.cells);
        self.cells_visited += 2 * cells.len();
        let census = Census::of(cells.iter().map(|&cell| grid[cell]));
        let Some(combinations) = &group.combinations else {
            let spare = census.anywhere.len().checked_sub(cells.len()).ok_or(Contradiction)?;
            let required = if spare == 0 { census.anywhere } else { DigitSet::EMPTY };
            return self.place(grid, cells, &census, all, required);
        };
        self.cells_visited += combinations.len();
        let (mut allowed, mut required) = (DigitSet::EMPTY, all);
        for &digits in combinations {
            if ((census.placed - digits) | (digits - census.anywhere)).is_empty()
                && cells.iter().all(|&cell| !(grid[cell] & digits).is_empty())
            {
                allowed |= digits;
                required &= digits;
            }
        }
        require((required - allowed).is_empty())?;
        self.place(grid, cells, &census, allowed, required)?;
        self.point(grid, cells, required - census.placed)
    }

    /// Strikes digits that these cells must hold from each cell that sees all their places.
    fn point(&mut self, grid: &mut [DigitSet], cells: &[Cell], digits: DigitSet) -> Outcome {
        for digit in digits.iter().filter(|_| !self.model.peers.is_empty()) {
            self.cells_visited += 2 * cells.len();
            let mut seen = u128::MAX;
            for &cell in cells {
                seen &= if grid[cell].contains(digit) { self.model.peers[cell] } else { u128::MAX };
            }
            require(seen != u128::MAX)?;
            while seen != 0 {
                let cell = Cell::new(seen.trailing_zeros() as usize);
                seen &= seen - 1;
                self.keep(grid, cell, DigitSet::all(self.model.size) - DigitSet::only(digit))?;
            }
        }
        Ok(())
    }

    fn narrow_sum(&mut self, grid: &mut [DigitSet], sum: &Sum) -> Outcome {
        self.cells_visited += 4 * sum.terms.len();
        let size = self.model.size;
        require(self.totals.narrow(sum, grid, size))?;
        (0..self.totals.kept.len()).try_for_each(|index| {
            let (term, values) = self.totals.kept[index];
            self.keep(grid, sum.cells[term], sum.terms[term].view(values, size))
        })
    }

    /// A twin can stand only after a cell that can hold the twin below it.
    fn order_twins(&mut self, grid: &mut [DigitSet]) -> Outcome {
        let model = self.model;
        let mut waiting = model.twins.digits;
        for &cell in &model.twins.cells {
            let Some(next) = waiting.lowest().map(DigitSet::only) else { break };
            self.keep(grid, cell, DigitSet::all(model.size) - (waiting - next))?;
            waiting -= grid[cell];
        }
        Ok(())
    }
}
