//! Narrowing a grid of candidates: singles in houses, and what sums allow.

use super::model::{HouseSet, Model};
use super::sums::{Sum, Term};
use crate::puzzle::{Cell, DigitSet};

pub struct Contradiction;

type Outcome = Result<(), Contradiction>;

pub struct Propagator<'a> {
    model: &'a Model<'a>,
    changed_houses: HouseSet,
    changed_sums: Vec<usize>,
    is_changed: Vec<bool>,
    /// For each cell, one more than the number of contradictions that it had a part in.
    pub failures: Vec<u32>,
    cells_visited: usize,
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
            changed_houses: 0,
            changed_sums: Vec::new(),
            is_changed: vec![false; model.sums.len()],
            failures: vec![1; model.layout.cell_count()],
            cells_visited: 0,
        }
    }

    /// The work done since the last call, in the budget's units.
    pub fn take_work(&mut self) -> u64 {
        1 + std::mem::take(&mut self.cells_visited) as u64 / 8
    }

    pub fn settle_all(&mut self, grid: &mut [DigitSet]) -> Outcome {
        require(grid.iter().all(|digits| !digits.is_empty()))?;
        self.changed_houses = (1 << self.model.houses.len()) - 1;
        self.changed_sums = (0..self.model.sums.len()).collect();
        self.is_changed.fill(true);
        self.settle(grid)
    }

    /// Keeps only `digits` in a cell of a settled grid, and settles it again.
    pub fn assume(&mut self, grid: &mut [DigitSet], cell: Cell, digits: DigitSet) -> Outcome {
        let outcome = self.keep(grid, cell, digits).and_then(|()| self.settle(grid));
        self.changed_houses = 0;
        self.changed_sums.drain(..).for_each(|sum| self.is_changed[sum] = false);
        outcome
    }

    fn settle(&mut self, grid: &mut [DigitSet]) -> Outcome {
        let model = self.model;
        loop {
            if self.changed_houses != 0 {
                let house = &model.houses[self.changed_houses.trailing_zeros() as usize];
                self.changed_houses &= self.changed_houses - 1;
                self.narrow_house(grid, house)
                    .inspect_err(|_| self.blame(house.iter().copied()))?;
            } else if let Some(index) = self.changed_sums.pop() {
                self.is_changed[index] = false;
                let sum = &model.sums[index];
                self.narrow_sum(grid, sum).inspect_err(|_| self.blame(sum.cells()))?;
            } else {
                self.order_twins(grid)?;
                if self.changed_houses == 0 {
                    return Ok(());
                }
            }
        }
    }

    fn blame(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.failures[cell] = self.failures[cell].saturating_add(1));
    }

    #[inline]
    fn keep(&mut self, grid: &mut [DigitSet], cell: Cell, digits: DigitSet) -> Outcome {
        if (grid[cell] - digits).is_empty() {
            return Ok(());
        }
        grid[cell] &= digits;
        self.changed_houses |= self.model.houses_of[cell];
        for &sum in &self.model.sums_of[cell] {
            if !std::mem::replace(&mut self.is_changed[sum], true) {
                self.changed_sums.push(sum);
            }
        }
        require(!grid[cell].is_empty())
    }

    fn narrow_house(&mut self, grid: &mut [DigitSet], cells: &[Cell]) -> Outcome {
        self.cells_visited += cells.len();
        let all = DigitSet::all(cells.len());
        let census = Census::of(cells.iter().map(|&cell| grid[cell]));
        self.place(grid, cells.iter().copied(), &census, all, all)
    }

    /// Narrows cells that all differ, that hold only `allowed` digits and every `required` one.
    #[inline]
    fn place(
        &mut self,
        grid: &mut [DigitSet],
        cells: impl Iterator<Item = Cell>,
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
        for cell in cells {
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

    fn narrow_sum(&mut self, grid: &mut [DigitSet], sum: &Sum) -> Outcome {
        self.cells_visited += 4 * sum.terms.len();
        if sum.distinct {
            self.narrow_combinations(grid, sum)?;
        }
        self.narrow_totals(grid, sum)
    }

    fn narrow_combinations(&mut self, grid: &mut [DigitSet], sum: &Sum) -> Outcome {
        let all = DigitSet::all(self.model.size);
        let census = Census::of(sum.cells().map(|cell| grid[cell]));
        let Some(combinations) = &sum.combinations else {
            return self.place(grid, sum.cells(), &census, all, DigitSet::EMPTY);
        };
        self.cells_visited += combinations.len();
        let (mut allowed, mut required) = (DigitSet::EMPTY, all);
        for &digits in combinations {
            if ((census.placed - digits) | (digits - census.anywhere)).is_empty()
                && sum.cells().all(|cell| !(grid[cell] & digits).is_empty())
            {
                allowed |= digits;
                required &= digits;
            }
        }
        require((required - allowed).is_empty())?;
        self.place(grid, sum.cells(), &census, allowed, required)
    }

    /// Keeps each term within what the others' bounds leave, and matches two open terms exactly.
    fn narrow_totals(&mut self, grid: &mut [DigitSet], sum: &Sum) -> Outcome {
        let size = self.model.size;
        let (mut least, mut most, mut open) = (0, 0, 0);
        for term in &sum.terms {
            let values = term.view(grid[term.cell], size);
            least += lowest(values);
            most += highest(values);
            open += usize::from(!is_fixed(values));
        }
        require((least..=most).contains(&sum.total))?;
        let mut partner = None;
        for term in &sum.terms {
            let values = term.view(grid[term.cell], size);
            if is_fixed(values) {
                continue;
            }
            let low = (highest(values) - (most - sum.total)).max(1);
            let high = (lowest(values) + (sum.total - least)).min(size as i32);
            let fitting = DigitSet::all(high as usize) - DigitSet::all(low as usize - 1);
            self.keep(grid, term.cell, term.view(fitting, size))?;
            if let (2, Some((other, other_values))) = (open, partner.replace((term, values))) {
                let pair = sum.total - least + lowest(values) + lowest(other_values);
                self.keep(grid, term.cell, term.view(complements(other_values, pair), size))?;
                self.keep(grid, other.cell, other.view(complements(values, pair), size))?;
            }
        }
        Ok(())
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

impl Sum {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|term| term.cell)
    }
}

impl Term {
    /// Turns the cell's digits into the term's values, or back.
    fn view(self, digits: DigitSet, size: usize) -> DigitSet {
        if self.mirrored { complements(digits, size as i32 + 1) } else { digits }
    }
}

/// What each of the digits lacks of `total`, which is from 2 to 50.
fn complements(digits: DigitSet, total: i32) -> DigitSet {
    DigitSet::from_bits((u64::from(digits.bits()).reverse_bits() >> (65 - total)) as u32)
}

fn lowest(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

fn highest(digits: DigitSet) -> i32 {
    32 - digits.bits().leading_zeros() as i32
}
