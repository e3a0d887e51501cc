//! Which cells exist and where, and the digits that they hold.

mod cell;
mod cell_name;
mod digit;
mod digit_set;
mod symbols;

pub use cell::{ByCell, Cell, Cells, Position};
pub use cell_name::{Cell as CellName, ParseCellError};
pub use digit::Digit;
pub use digit_set::DigitSet;
pub use symbols::Symbols;

use std::ops::RangeInclusive;
use std::sync::Arc;

/// The numbers of digits that a grid may have.
pub const SIZES: RangeInclusive<usize> = 4..=25;

/// Overlapping squares may have this many cells, within this many rows and columns.
pub const MOST_CELLS: usize = 1000;
pub const LONGEST_SIDE: usize = 64;

/// One square of cells, or several that overlap, as in a samurai.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridShape {
    size: usize,
    /// A single square needs no table.
    squares: Option<Arc<Squares>>,
}

#[derive(Debug, PartialEq, Eq)]
struct Squares {
    corners: Vec<Position>,
    /// For each cell, in rising order.
    positions: Vec<Position>,
}

impl GridShape {
    pub const fn square(size: usize) -> Self {
        Self { size, squares: None }
    }

    /// Squares with these top left corners, unless there are none or they pass a limit.
    pub fn overlapping(size: usize, corners: &[Position]) -> Option<Self> {
        let has_corner = |position: &Position| corners.contains(position);
        let covered = |&(row, column): &Position| {
            let near = |line: usize, start: usize| (start..start + size).contains(&line);
            corners.iter().any(|&(top, left)| near(row, top) && near(column, left))
        };
        if corners == [(0, 0)] {
            return Some(Self::square(size));
        }
        let fits = |&(top, left): &Position| top.max(left) <= LONGEST_SIDE - size;
        if !(1..=LONGEST_SIDE).contains(&corners.len()) || !corners.iter().all(fits) {
            return None;
        }
        let board = (0..LONGEST_SIDE.pow(2)).map(|at| (at / LONGEST_SIDE, at % LONGEST_SIDE));
        let squares = Squares {
            corners: board.clone().filter(has_corner).collect(),
            positions: board.filter(covered).collect(),
        };
        (squares.positions.len() <= MOST_CELLS)
            .then(|| Self { size, squares: Some(squares.into()) })
    }

    /// How many digits there are, which is also the side of each square.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn is_square(&self) -> bool {
        self.squares.is_none()
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.squares.as_ref().map_or(self.size * self.size, |squares| squares.positions.len())
    }

    pub fn cells(&self) -> impl Cells + use<> {
        Cell::all(self.cell_count())
    }

    /// The top left corner of each square, in reading order.
    pub fn corners(&self) -> &[Position] {
        self.squares.as_ref().map_or(&[(0, 0)], |squares| &squares.corners)
    }

    pub fn height(&self) -> usize {
        self.size + self.corners().iter().fold(0, |most, corner| most.max(corner.0))
    }

    pub fn width(&self) -> usize {
        self.size + self.corners().iter().fold(0, |most, corner| most.max(corner.1))
    }

    pub fn position(&self, cell: Cell) -> Position {
        match &self.squares {
            Some(squares) => squares.positions[cell],
            None => (cell.index() / self.size, cell.index() % self.size),
        }
    }

    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        match &self.squares {
            Some(squares) => squares.positions.binary_search(&(row, column)).ok().map(Cell::new),
            None => (row.max(column) < self.size).then(|| Cell::new(row * self.size + column)),
        }
    }

    /// The cell so many rows down and columns to the right, if there is one.
    pub fn step(&self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let (row, column) = self.position(cell);
        self.cell_at(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    /// The cells that share a side with this one, in reading order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.map(|(down, right)| self.step(cell, down, right)).into_iter().flatten()
    }

    /// Every two cells that one of these steps leads between.
    pub fn pairs(&self, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let from = |cell| {
            steps
                .iter()
                .filter_map(move |&(down, right)| Some([cell, self.step(cell, down, right)?]))
        };
        self.cells().flat_map(from).collect()
    }

    /// Every two cells that share a side.
    pub fn edges(&self) -> Vec<[Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }

    /// A rectangle's cells, row by row.
    pub fn rectangle(&self, (top, left): Position, height: usize, width: usize) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(height * width);
        for row in top..top + height {
            cells.extend((left..left + width).filter_map(|column| self.cell_at(row, column)));
        }
        cells
    }

    pub fn name(&self, cell: Cell) -> CellName {
        CellName::at(self.position(cell))
    }

    /// The cell with this name, if the grid has it.
    pub fn named(&self, name: CellName) -> Option<Cell> {
        self.cell_at(name.row().checked_sub(1)?.into(), name.column().checked_sub(1)?.into())
    }

    /// The cell that `name` stands for, if the grid has it.
    pub fn parse(&self, name: &str) -> Option<Cell> {
        let (row, column) = CellName::position(name)?;
        self.cell_at(row, column)
    }
}

/// A grid's digits as a line: `.` for a blank, `1`-`9`, then `A`-`P`.
pub fn line(digits: &[Digit]) -> String {
    digits.iter().map(|&digit| Symbols::Standard.character(digit)).collect()
}
