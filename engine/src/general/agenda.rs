//! Which propagators have yet to see the latest changes.

use crate::grid::Cell;

/// For each cell, the set of the propagators that watch it.
pub struct Watchers {
    words: usize,
    bits: Vec<u64>,
    count: usize,
}

impl Watchers {
    /// Takes each propagator's cells, in the order in which they should run.
    pub fn new(cell_count: usize, watched: &[&[Cell]]) -> Self {
        let words = watched.len().div_ceil(64);
        let mut bits = vec![0; cell_count * words];
        for (index, cells) in watched.iter().enumerate() {
            cells
                .iter()
                .for_each(|cell| bits[cell.index() * words + index / 64] |= 1 << (index % 64));
        }
        Self { words, bits, count: watched.len() }
    }
}

pub struct Agenda<'a> {
    watchers: &'a Watchers,
    waiting: Vec<u64>,
}

impl<'a> Agenda<'a> {
    pub fn new(watchers: &'a Watchers) -> Self {
        Self { watchers, waiting: vec![0; watchers.words] }
    }

    pub fn wake_all(&mut self) {
        (0..self.watchers.count).for_each(|index| self.waiting[index / 64] |= 1 << (index % 64));
    }

    #[inline]
    pub fn wake(&mut self, cell: Cell) {
        let watching = &self.watchers.bits[cell.index() * self.waiting.len()..];
        self.waiting.iter_mut().zip(watching).for_each(|(waiting, bits)| *waiting |= bits);
    }

    /// Takes the first that is waiting.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let (word, bits) = self.waiting.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let index = word * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(index)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.iter().all(|&bits| bits == 0)
    }

    pub fn clear(&mut self) {
        self.waiting.fill(0);
    }
}
