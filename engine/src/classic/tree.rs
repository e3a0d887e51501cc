//! One puzzle's search tree: the branches still to try, and where they have failed.

use super::Candidates;
use super::guess::{Guess, Guesser};
use super::kernel::Kernel;
use super::lanes::MOST_LANES;
use super::triads::{self, TriadGuess};
use fearless_simd::Simd;

/// The hardest known puzzles meet fewer dead ends than this. More of them without a solution
/// suggests a small contradiction that is being met again under guesses that do not touch it.
const PATIENCE: u32 = 500;

#[derive(Clone)]
struct Branch {
    grid: Candidates,
    guessed: u8,
}

#[derive(Clone, Default)]
pub struct Tree {
    /// A stack of height `pending`. Grids are made and read in place, since wasm copies slowly.
    branches: Vec<Branch>,
    pending: usize,
    /// The cell of each lane's latest guess.
    guessed: [u8; MOST_LANES],
    /// How many since the last solution.
    dead_ends: u32,
    /// The cells whose guesses failed at once after patience ran out, the latest last.
    culprits: Vec<u8>,
}

impl Tree {
    /// Makes a guess in a stuck lane, and keeps a branch for the case that it is wrong.
    #[inline(always)]
    pub fn split<S: Simd>(
        &mut self,
        kernel: &mut impl Kernel,
        lane: usize,
        guesser: &mut Guesser<S>,
    ) {
        if self.pending == self.branches.len() {
            self.grow();
        }
        let Branch { grid, guessed } = &mut self.branches[self.pending];
        kernel.save(lane, grid);
        let guess = match latest_open(&self.culprits, grid) {
            Some(cell) => Some(Guess::in_cell(grid, cell)),
            None => guesser.choose(grid, self.dead_ends > 0),
        };
        // A grid that filled up at the end of a sweep is judged by the next one.
        let Some(Guess { cell, digit }) = guess else { return };
        kernel.place(lane, cell, digit);
        grid[cell] ^= digit;
        *guessed = cell as u8;
        self.guessed[lane] = *guessed;
        self.pending += 1;
    }

    /// As [`Self::split`], but on the triad that a digit takes in a line.
    #[inline(always)]
    pub fn split_by_triad(&mut self, kernel: &mut impl Kernel, lane: usize) {
        if self.pending == self.branches.len() {
            self.grow();
        }
        let grid = &mut self.branches[self.pending].grid;
        kernel.save(lane, grid);
        // Once every triad is settled, sweeps fill the grid or find it impossible.
        let Some(TriadGuess { digit, line }) = triads::guess(grid) else { return };
        line[3..].iter().for_each(|&cell| kernel.place(lane, cell, grid[cell] & !digit));
        line[..3].iter().for_each(|&cell| grid[cell] &= !digit);
        self.pending += 1;
    }

    /// Puts the latest branch in a lane, if one is left.
    #[inline(always)]
    pub fn resume(&mut self, kernel: &mut impl Kernel, lane: usize) -> bool {
        if self.pending == 0 {
            return false;
        }
        self.pending -= 1;
        let branch = &self.branches[self.pending];
        kernel.load(lane, |cell| branch.grid[cell]);
        self.guessed[lane] = branch.guessed;
        true
    }

    #[inline(always)]
    pub fn note_dead_end(&mut self, lane: usize) {
        if self.dead_ends < PATIENCE {
            self.dead_ends += 1;
        } else {
            self.blame(self.guessed[lane]);
        }
    }

    /// Forgets the dead ends, after a solution or before another puzzle.
    #[inline(always)]
    pub fn forgive(&mut self) {
        self.dead_ends = 0;
        self.culprits.clear();
    }

    /// Drops the branches that are left.
    pub fn abandon(&mut self) {
        self.pending = 0;
    }

    #[cold]
    fn blame(&mut self, cell: u8) {
        self.culprits.retain(|&other| other != cell);
        self.culprits.push(cell);
    }

    #[cold]
    fn grow(&mut self) {
        self.branches.resize(self.pending * 2 + 4, Branch { grid: [0; _], guessed: 0 });
    }
}

#[inline(always)]
fn latest_open(cells: &[u8], grid: &Candidates) -> Option<usize> {
    cells.iter().rev().map(|&cell| usize::from(cell)).find(|&cell| grid[cell].count_ones() > 1)
}
