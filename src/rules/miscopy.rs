//! How each form of clue is copied wrongly, and so what a clue may have been before.
//!
//! The shares are round guesses about people. They are fitted to no data.

use super::{Constraint, Place, Rules};
use crate::grid::{Cell, Digit, GridShape};

/// A slip in copying a clue. It names what went wrong, so `CellTooMany` is mended by taking one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miscopy {
    /// The wrong number, digits, sign or kind of dot.
    Label,
    Reversed,
    CellTooMany(Cell),
    CellTooFew(Cell),
    /// It takes in one cell instead of another.
    Detour {
        from: Cell,
        to: Cell,
    },
    /// The whole of it stands one cell from its place.
    Shifted,
    /// The cell belongs to this clue, and was given to its neighbour.
    Border(Cell),
    /// The source does not have it.
    Extra,
    LeftOut,
}

/// What a clue may have been, and the chance of copying that as it now stands.
#[derive(Clone, Debug)]
pub struct Original {
    pub miscopy: Miscopy,
    pub clue: Constraint,
    pub chance: f32,
}

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const AROUND: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

impl Constraint {
    /// Each well-formed clue that one slip would turn into this one.
    pub fn originals(&self, rules: &Rules) -> Vec<Original> {
        let (form, grid) = (&self.rule.form, &rules.grid);
        let mut all: Vec<Original> = Vec::new();
        // A kind of slip has a share of all slips, which the ways to make it divide among them.
        let mut add = |share: f32, mut ways: Vec<(Miscopy, Self)>| {
            ways.retain(|way| way.1 != *self);
            let chance = share / ways.len() as f32;
            for (miscopy, clue) in ways {
                match all.iter_mut().find(|known| known.clue == clue) {
                    Some(known) => known.chance += chance,
                    None if form.misfit(&clue, grid).is_some() => {}
                    None => all.push(Original { miscopy, clue, chance }),
                }
            }
        };
        if let Some(largest) = form.largest {
            for (share, mut numbers) in
                misread_numbers(self.number(), (self.rule.numbers)(self, grid.size()))
            {
                numbers.retain(|&number| number <= largest(grid.size() as u32));
                add(
                    share,
                    numbers
                        .into_iter()
                        .map(|number| (Miscopy::Label, self.clone().valued(number)))
                        .collect(),
                );
            }
        }
        // A lone cell of a calcudoku has no sign to get wrong.
        if form.needs_kind || self.cells.len() > 1 {
            add(
                0.3,
                form.kinds
                    .iter()
                    .map(|kind| (Miscopy::Label, self.clone().of_kind(kind)))
                    .collect(),
            );
        }
        if form.needs_digits {
            add(0.5, self.other_digits(grid.size()));
        }
        if form.is_directed {
            add(
                0.4,
                vec![(Miscopy::Reversed, self.on(self.cells.iter().rev().copied().collect()))],
            );
        }
        match form.place {
            Place::Grid => {}
            Place::Cells if !form.is_marks => {
                add(0.1, self.shrunk(grid));
                add(0.1, self.grown(grid));
            }
            Place::Cells => {
                add(0.1, self.shrunk(grid));
                add(0.1, self.detours(&SIDES, grid));
            }
            Place::Path => {
                add(0.2, self.shortened());
                add(0.2, self.lengthened(grid));
                add(0.2, self.detours(&AROUND, grid));
            }
            Place::Edge | Place::Corner | Place::Line | Place::Slant => {
                add(0.1, self.shifted(grid))
            }
        }
        all
    }

    /// This clue and a neighbour of its rule, once that has handed it a cell.
    pub fn with_border_moved(&self, neighbour: &Self, grid: &GridShape) -> Vec<(Cell, Self, Self)> {
        let form = &self.rule.form;
        if !form.is_exclusive || form.is_marks || self.rule != neighbour.rule {
            return Vec::new();
        }
        let mut pairs = Vec::new();
        for &cell in neighbour.cells.iter().filter(|&&cell| self.touches(cell, grid)) {
            let (own, other) = (self.with_cell(cell), neighbour.without_cell(cell));
            if is_in_one_piece(&other.cells, grid)
                && [&own, &other].iter().all(|it| form.misfit(it, grid).is_none())
            {
                pairs.push((cell, own, other));
            }
        }
        pairs
    }

    /// Each mark of this one's rule that could stand on an edge which has none.
    pub fn on_bare_edges(&self, rules: &Rules) -> Vec<Self> {
        let edges = rules
            .unmarked_edges(&[self.rule])
            .into_iter()
            .filter(|_| self.rule.form.place == Place::Edge);
        let bare = edges.map(|edge| Self::new(self.rule, edge.into()));
        match self.rule.form.kinds {
            [] => bare.collect(),
            kinds => bare
                .flat_map(|mark| kinds.iter().map(move |kind| mark.clone().of_kind(kind)))
                .collect(),
        }
    }

    fn on(&self, cells: Vec<Cell>) -> Self {
        Self { cells, ..self.clone() }
    }

    fn with_cell(&self, cell: Cell) -> Self {
        let mut clue = self.clone();
        clue.cells.insert(self.cells.partition_point(|&other| other < cell), cell);
        clue
    }

    fn without_cell(&self, cell: Cell) -> Self {
        let mut clue = self.clone();
        clue.cells.retain(|&other| other != cell);
        clue
    }

    fn touches(&self, cell: Cell, grid: &GridShape) -> bool {
        !self.cells.contains(&cell)
            && grid.neighbours(cell).any(|other| self.cells.contains(&other))
    }

    fn shrunk(&self, grid: &GridShape) -> Vec<(Miscopy, Self)> {
        let smaller =
            self.cells.iter().map(|&cell| (Miscopy::CellTooMany(cell), self.without_cell(cell)));
        smaller
            .filter(|(_, clue)| self.rule.form.is_scattered || is_in_one_piece(&clue.cells, grid))
            .collect()
    }

    fn grown(&self, grid: &GridShape) -> Vec<(Miscopy, Self)> {
        let beside = grid.cells().filter(|&cell| self.touches(cell, grid));
        beside.map(|cell| (Miscopy::CellTooFew(cell), self.with_cell(cell))).collect()
    }

    fn shortened(&self) -> Vec<(Miscopy, Self)> {
        let ends = [self.cells[0], self.cells[self.cells.len() - 1]];
        ends.map(|end| (Miscopy::CellTooMany(end), self.without_cell(end))).into()
    }

    fn lengthened(&self, grid: &GridShape) -> Vec<(Miscopy, Self)> {
        let mut longer = Vec::new();
        for (end, place) in [(0, 0), (self.cells.len() - 1, self.cells.len())] {
            for cell in self.free_cells_by(self.cells[end], &AROUND, grid) {
                let mut clue = self.clone();
                clue.cells.insert(place, cell);
                longer.push((Miscopy::CellTooFew(cell), clue));
            }
        }
        longer
    }

    /// With each cell in turn given up for one nearby. A path stays unbroken.
    fn detours(&self, steps: &[(isize, isize)], grid: &GridShape) -> Vec<(Miscopy, Self)> {
        let is_path = self.rule.form.place == Place::Path;
        let mut others = Vec::new();
        for (place, &from) in self.cells.iter().enumerate() {
            let joined =
                [place.wrapping_sub(1), place + 1].map(|at| self.cells.get(at).filter(|_| is_path));
            let start = joined.into_iter().flatten().next().map_or(from, |&cell| cell);
            for to in self.free_cells_by(start, steps, grid) {
                if joined[1].is_none_or(|&next| {
                    AROUND.iter().any(|way| grid.step(to, way.0, way.1) == Some(next))
                }) {
                    let mut clue = self.clone();
                    clue.cells[place] = to;
                    others.push((Miscopy::Detour { from, to }, clue));
                }
            }
        }
        others
    }

    fn free_cells_by(&self, cell: Cell, steps: &[(isize, isize)], grid: &GridShape) -> Vec<Cell> {
        let near = steps.iter().filter_map(|&(down, right)| grid.step(cell, down, right));
        near.filter(|other| !self.cells.contains(other)).collect()
    }

    fn shifted(&self, grid: &GridShape) -> Vec<(Miscopy, Self)> {
        let moved = |&(down, right): &(isize, isize)| {
            let first = grid.step(self.cells[0], down, right)?;
            let cells = match self.cells[..] {
                // The next diagonal has another length.
                [one, next, ..] if self.rule.form.place == Place::Slant => {
                    let ((row, column), (below, beside)) =
                        (grid.position(one), grid.position(next));
                    let way = (below as isize - row as isize, beside as isize - column as isize);
                    std::iter::successors(Some(first), |&at| grid.step(at, way.0, way.1)).collect()
                }
                _ => self
                    .cells
                    .iter()
                    .map(|&cell| grid.step(cell, down, right))
                    .collect::<Option<_>>()?,
            };
            Some((Miscopy::Shifted, self.on(cells)))
        };
        SIDES.iter().filter_map(moved).collect()
    }

    /// With a digit changed, added or taken out.
    fn other_digits(&self, size: usize) -> Vec<(Miscopy, Self)> {
        let mut others = Vec::new();
        for place in 0..=self.digits.len() {
            for digit in (0..=size as u8).map(Digit::new) {
                let mut clue = self.clone();
                clue.digits.push(Digit::BLANK);
                clue.digits[place] = digit;
                clue.digits.retain(|digit| !digit.is_blank());
                others.push((Miscopy::Label, clue));
            }
        }
        others
    }
}

/// What a number may have been, by the kind of slip and with that kind's share.
fn misread_numbers(number: u32, any: Vec<u32>) -> [(f32, Vec<u32>); 6] {
    let units = || (0..=number.max(1).ilog10().min(7)).map(|place| 10_u32.pow(place));
    let figure = move |unit: u32| number / unit % 10;
    let with = move |unit: u32, new: u32| (number - figure(unit) * unit).saturating_add(new * unit);
    let changed = units().flat_map(|unit| (0..10).map(move |new| with(unit, new)));
    let swapped = units().skip(1).map(|unit| {
        let (high, low) = (figure(unit), figure(unit / 10));
        (with(unit, low) - low * (unit / 10)).saturating_add(high * (unit / 10))
    });
    let dropped = [1].into_iter().chain(units().map(|unit| unit * 10)).flat_map(|unit| {
        (0..10).filter_map(move |new| {
            (number - number % unit).checked_mul(10)?.checked_add(new * unit + number % unit)
        })
    });
    let doubled =
        units().filter(|_| number > 9).map(|unit| number / unit / 10 * unit + number % unit);
    [
        (0.1, vec![number.saturating_sub(1), number.saturating_add(1)]),
        (0.25, changed.collect()),
        (0.05, swapped.collect()),
        (0.1, dropped.collect()),
        (0.02, doubled.collect()),
        (0.08, any),
    ]
}

/// Whether steps across shared sides join all the cells.
pub fn is_in_one_piece(cells: &[Cell], grid: &GridShape) -> bool {
    let mut reached: Vec<Cell> = cells.iter().copied().take(1).collect();
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        let new: Vec<Cell> = grid
            .neighbours(cell)
            .filter(|it| cells.contains(it) && !reached.contains(it))
            .collect();
        reached.extend(new);
        next += 1;
    }
    cells.iter().all(|cell| reached.contains(cell))
}
