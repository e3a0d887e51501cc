//! Seeded puzzles under random rules, made without the engines.

use super::caged::{Cage, Caged, edit_cages};
use super::named;
use super::oracle::peers;
use proptest::prelude::{Strategy, any};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use shudu::internals::grid::{ByCell, Cell, Digit, DigitSet};
use shudu::internals::puzzle::{Boxes, Puzzle, Rules};

pub type Random = Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A combination of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub size: usize,
    pub boxes: BoxKind,
    pub diagonal: bool,
    pub windoku: bool,
    pub killer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxKind {
    None,
    Usual,
    /// Higher than wide.
    Turned,
    Jigsaw,
}

impl Kind {
    pub const fn plain(size: usize, boxes: BoxKind) -> Self {
        Self { size, boxes, diagonal: false, windoku: false, killer: false }
    }

    /// Every combination of rules that the size has.
    pub fn all(size: usize) -> Vec<Self> {
        let square = size.isqrt().pow(2) == size;
        let boxed = Boxes::usual(size) != Boxes::None;
        let shapes = [
            (BoxKind::None, true),
            (BoxKind::Usual, boxed),
            (BoxKind::Turned, boxed && !square),
            (BoxKind::Jigsaw, true),
        ];
        let with_extras = |boxes| {
            (0..8).map(move |bits| {
                let [diagonal, windoku, killer] = [1, 2, 4].map(|bit| bits & bit != 0);
                Self { size, boxes, diagonal, windoku, killer }
            })
        };
        let kinds = shapes.into_iter().filter(|shape| shape.1).flat_map(|s| with_extras(s.0));
        kinds.filter(|kind| square || !kind.windoku).collect()
    }

    /// Rules of this kind and a grid that obeys them. Meant for sizes up to 9.
    pub fn solved(self, random: &mut Random) -> (Rules, Vec<Digit>) {
        let boxes = match (self.boxes, Boxes::usual(self.size)) {
            (BoxKind::None, _) => Boxes::None,
            (BoxKind::Turned, Boxes::Shape { height, width }) => {
                Boxes::Shape { height: width, width: height }
            }
            (_, usual) => usual,
        };
        let names = [("diagonal", self.diagonal), ("windoku", self.windoku)]
            .map(|(name, on)| if on { name } else { "" });
        let mut rules = named(Rules { boxes, ..Rules::latin(self.size) }, &names.join(","));
        let grid = full_grid(&rules, random);
        if self.boxes == BoxKind::Jigsaw {
            rules.boxes = jigsaw(&rules, &grid, random);
        }
        if self.killer {
            let mut cages = cages(&grid, random.random_range(2..=5), random);
            if random.random_bool(0.5) {
                cages.retain(|_| random.random_bool(0.7));
            }
            rules = rules.with_cages(cages);
        }
        (rules, grid)
    }

    /// A puzzle with a solution, in which about `share` of the cells are given.
    pub fn solvable(self, share: f64, random: &mut Random) -> Puzzle {
        let (rules, grid) = self.solved(random);
        Puzzle::new(rules, thinned(&grid, share, random))
    }

    /// A puzzle that the oracle settles quickly. It may have any verdict, and pencil marks.
    pub fn any_puzzle(self, random: &mut Random) -> Puzzle {
        let least = if self.size <= 5 { 0.05 } else { 0.05 * self.size as f64 - 0.05 };
        let mut puzzle = self.solvable(random.random_range(least..least + 0.3), random);
        if random.random_bool(0.4) {
            spoil(&mut puzzle, random);
        }
        if random.random_bool(0.2) {
            let digits = Digit::all(self.size);
            let mut marks = |_| digits.clone().filter(|_| random.random_bool(0.93)).collect();
            puzzle.candidates = Some(puzzle.givens.iter().map(&mut marks).collect());
        }
        puzzle
    }
}

/// For property tests: [`Kind::any_puzzle`], of any kind at these sizes.
pub fn puzzles(sizes: &[usize]) -> impl Strategy<Value = Puzzle> + use<> {
    let kinds: Vec<Kind> = sizes.iter().flat_map(|&size| Kind::all(size)).collect();
    (proptest::sample::select(kinds), any::<u64>())
        .prop_map(|(kind, seed)| kind.any_puzzle(&mut random(seed)))
}

pub fn pick<T: Copy>(items: &[T], random: &mut Random) -> Option<T> {
    (!items.is_empty()).then(|| items[random.random_range(0..items.len())])
}

/// The grid with about `share` of its digits kept.
pub fn thinned(grid: &[Digit], share: f64, random: &mut Random) -> Vec<Digit> {
    grid.iter().map(|&digit| if random.random_bool(share) { digit } else { Digit::BLANK }).collect()
}

/// Swaps two cage sums, or writes a digit anywhere: usually one that clashes with nothing.
fn spoil(puzzle: &mut Puzzle, random: &mut Random) {
    let cages = puzzle.rules.cages();
    if !cages.is_empty() && random.random_bool(0.5) {
        let first = random.random_range(0..cages.len());
        let same_size = |other: &usize| cages[*other].cells.len() == cages[first].cells.len();
        let second = pick(&(0..cages.len()).filter(same_size).collect::<Vec<_>>(), random).unwrap();
        let sums = (cages[second].sum, cages[first].sum);
        return edit_cages(puzzle, |cages| (cages[first].sum, cages[second].sum) = sums);
    }
    let cell = random.random_range(0..puzzle.givens.len());
    let peers = &peers(&puzzle.rules)[cell];
    let digits = match random.random_bool(0.8) {
        true => free_digits(puzzle.size(), &puzzle.givens, peers),
        false => DigitSet::all(puzzle.size()),
    };
    puzzle.givens[cell] = pick(&digits.iter().collect::<Vec<_>>(), random).unwrap_or(Digit::new(1));
}

fn free_digits(size: usize, grid: &[Digit], peers: &[Cell]) -> DigitSet {
    DigitSet::all(size) - peers.iter().map(|&peer| grid[peer]).filter(|&d| !d.is_blank()).collect()
}

/// A random grid under rules without cages, by backtracking that starts afresh when it stalls.
pub fn full_grid(rules: &Rules, random: &mut Random) -> Vec<Digit> {
    let peers = peers(rules);
    let mut grid = vec![Digit::BLANK; peers.len()];
    let filled = (1..500).any(|round| fill(&mut grid, &peers, &mut (round * peers.len()), random));
    assert!(filled, "found no grid for {rules:?}");
    grid
}

fn fill(grid: &mut [Digit], peers: &[Vec<Cell>], steps: &mut usize, random: &mut Random) -> bool {
    let blanks = grid.cells().filter(|&cell| grid[cell].is_blank());
    let choices = blanks.map(|cell| (cell, free_digits(grid.len().isqrt(), grid, &peers[cell])));
    let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
        return true;
    };
    let mut digits: Vec<Digit> = digits.iter().collect();
    while !digits.is_empty() && *steps > 0 {
        *steps -= 1;
        grid[cell] = digits.swap_remove(random.random_range(0..digits.len()));
        if fill(grid, peers, steps, random) {
            return true;
        }
    }
    grid[cell] = Digit::BLANK;
    false
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let apart = move |other: Cell| {
        let (cell, other) = (cell.index(), other.index());
        (cell / size).abs_diff(other / size) + (cell % size).abs_diff(other % size)
    };
    Cell::all(size * size).filter(move |&other| apart(other) == 1)
}

/// Regions that `grid` obeys: the boxes, or else the rows, after trading cells with equal digits.
pub fn jigsaw(rules: &Rules, grid: &[Digit], random: &mut Random) -> Boxes {
    let size = rules.size();
    let rows = || (0..grid.len()).map(|cell| (cell / size) as u8).collect();
    let mut regions = rules.boxes.regions(size).unwrap_or_else(rows);
    for _ in 0..grid.len() * size * 4 {
        let [a, b] = [(); 2].map(|()| Cell::new(random.random_range(0..grid.len())));
        let touches =
            |cell, other: Cell| neighbours(cell, size).any(|n| regions[n] == regions[other]);
        if grid[a] == grid[b] && touches(a, b) && touches(b, a) {
            regions.swap(a.index(), b.index());
        }
    }
    Boxes::Regions(regions)
}

/// Connected cages of up to `largest` cells that cover `grid`.
pub fn cages(grid: &[Digit], largest: usize, random: &mut Random) -> Vec<Cage> {
    let mut free: Vec<Cell> = grid.cells().collect();
    let mut cages = Vec::new();
    while let Some(first) = pick(&free, random) {
        let mut cells = vec![first];
        for _ in 1..random.random_range(largest.div_ceil(2)..=largest) {
            let around = cells.iter().flat_map(|&cell| neighbours(cell, grid.len().isqrt()));
            let fits = |n: &Cell| free.contains(n) && cells.iter().all(|&c| grid[c] != grid[*n]);
            cells.extend(pick(&around.filter(fits).collect::<Vec<_>>(), random));
        }
        free.retain(|cell| !cells.contains(cell));
        cells.sort_unstable();
        cages.push(Cage { sum: cells.iter().map(|&cell| u32::from(grid[cell])).sum(), cells });
    }
    cages
}
