use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};

/// One of a grid's cells. It indexes any list that has an item for each of them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cell(usize);

// Inlining is forced, since some wasm parts are optimised for size and would make calls.
impl Cell {
    #[inline(always)]
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// Its place among the cells that its grid has, counted row by row from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0
    }

    /// Where half a turn takes it, in a grid of `count` cells.
    #[inline(always)]
    pub const fn opposite(self, count: usize) -> Self {
        Self(count - 1 - self.0)
    }

    /// The cells of a grid that has `count` of them.
    #[inline(always)]
    pub fn all(count: usize) -> impl Cells {
        (0..count).map(Self::new)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Cells in reading order.
pub trait Cells: DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {}

impl<I: DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone> Cells for I {}

macro_rules! index_by_cell {
    ($list:ty) => {
        impl<T> Index<Cell> for $list {
            type Output = T;
            #[inline(always)]
            fn index(&self, cell: Cell) -> &T {
                &self[cell.0]
            }
        }
        impl<T> IndexMut<Cell> for $list {
            #[inline(always)]
            fn index_mut(&mut self, cell: Cell) -> &mut T {
                &mut self[cell.0]
            }
        }
    };
}
index_by_cell!([T]);
index_by_cell!(Vec<T>);

/// A list that has an item for each cell of a grid.
pub trait ByCell<T> {
    fn cells(&self) -> impl Cells + use<Self, T>;

    /// Each cell with its item.
    fn by_cell<'a>(&'a self) -> impl Iterator<Item = (Cell, &'a T)>
    where
        T: 'a;
}

impl<T> ByCell<T> for [T] {
    #[inline(always)]
    fn cells(&self) -> impl Cells + use<T> {
        Cell::all(self.len())
    }

    #[inline(always)]
    fn by_cell<'a>(&'a self) -> impl Iterator<Item = (Cell, &'a T)>
    where
        T: 'a,
    {
        self.iter().enumerate().map(|(index, item)| (Cell(index), item))
    }
}

/// A row and a column, counted from 0.
pub type Position = (usize, usize);
