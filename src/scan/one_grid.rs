//! The puzzle in one grid, and what is in doubt about it.

use super::clues::Clues;
use super::find::Lattice;
use super::geometry::{self, Mesh, Point};
use super::picture::Picture;
use super::read::{self, SeenCell, SeenGrid, Sign, Soundness};
use super::settle::{Settled, settle};
use super::solver::Solver;
use super::{Corners, Deadline, Unread, fewest_givens};
use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::solve::Verdict;

/// A chance of being a given that still leaves a cell marked as doubtful.
const LIKELY_PRINT: f32 = 0.75;

/// One grid of a picture.
pub struct Scan {
    /// Its unchecked cells deserve a look, and its unread parts are those of `unread`.
    pub puzzle: Puzzle,
    /// The player's digit in each cell, or 0.
    pub entries: Vec<Digit>,
    /// The unchecked cells where the sums or the solver chose a reading other than the likeliest.
    pub repaired: Vec<Cell>,
    /// Of the puzzle as it was read.
    pub verdict: Verdict,
    /// What the grid shows that might be a rule, and was not read or not read well.
    pub unread: Vec<Unread>,
    pub corners: Corners,
    pub(super) mesh: Mesh,
    pub(super) ends_in_keys: bool,
}

impl Scan {
    /// `None` if the grid holds neither a puzzle's digits nor a variant's marks.
    pub(super) fn of(picture: &Picture, lattice: &Lattice, deadline: Deadline) -> Option<Self> {
        let is_tiled = lattice.span < 1.0;
        let grid = SeenGrid::read(picture, &lattice.mesh, lattice.span);
        let clues = Clues::read(&grid, is_tiled);
        if clues.variant().is_none() {
            if deadline() {
                return None;
            }
            if is_tiled {
                // Some apps set a classic's cells a little apart.
                let whole = Lattice { span: 1.0, ..lattice.clone() };
                let scan = (lattice.mesh.size == 9).then(|| Self::of(picture, &whole, deadline))?;
                return scan.filter(Self::is_sound);
            }
            if let Some(closer) = grid.read_closer(picture) {
                return Self::of_seen(picture, lattice, &Clues::read(&closer, false), deadline);
            }
        }
        Self::of_seen(picture, lattice, &clues, deadline)
    }

    fn of_seen(
        picture: &Picture,
        lattice: &Lattice,
        clues: &Clues,
        deadline: Deadline,
    ) -> Option<Self> {
        let (grid, size) = (clues.grid, clues.grid.mesh.size);
        let mut signs = read::signs(picture, grid, clues.variant().is_some(), lattice.drawn > 0.93);
        signs.extend(&clues.unread);
        let has_unread = signs.iter().any(|sign| sign.is_plain);
        let least = match clues.variant() {
            Some(_) => -(size as f32),
            None if has_unread && lattice.drawn > 0.9 => -2.0,
            None => (fewest_givens(size) / 3).max(3) as f32,
        };
        if grid.legibility() < least {
            return None;
        }
        let Settled { mut puzzle, verdict, entries, repaired } =
            settle_givens(clues, &mut Solver::new(deadline), !has_unread);
        let is_unique = matches!(verdict, Verdict::Unique(_));
        // Any part of a larger grid would pass for a Latin square.
        let is_usual = clues.variant().is_some() || clues.shows_boxes || [4, 6, 9].contains(&size);
        if !is_unique && (!is_usual || repeats_often(&puzzle)) {
            return None;
        }

        let counts = |sign: &&Sign| sign.is_plain || !is_unique;
        let mut unread: Vec<_> = clues.variant().filter(|_| !is_unique).into_iter().collect();
        unread.extend(signs.iter().filter(counts).map(|sign| sign.of));
        if matches!(verdict, Verdict::Multiple(_)) && read::has_outside_clues(picture, grid) {
            unread.push(Unread::OutsideClues);
        }
        if lattice.goes_on && (!is_unique || overlaps_another(picture, lattice, grid)) {
            unread.push(Unread::LargerGrid);
        }
        unread.extend(grid.cells.iter().any(|cell| cell.is_cut_off).then_some(Unread::CutOff));
        let unread: Vec<_> = (0..unread.len())
            .filter_map(|at| (!unread[..at].contains(&unread[at])).then_some(unread[at]))
            .collect();
        puzzle.unread = unread.iter().map(|&part| <&str>::from(part).into()).collect();
        puzzle.symbols = grid.symbols;
        let corners = grid.mesh.corners().map(|corner| (corner * picture.reduction).into());
        let (mesh, ends_in_keys) = (grid.mesh.clone(), grid.ends_in_keys());
        Some(Self { puzzle, entries, repaired, verdict, unread, corners, mesh, ends_in_keys })
    }

    pub(super) fn is_unique(&self) -> bool {
        matches!(self.verdict, Verdict::Unique(_))
    }

    /// Whether it is a puzzle with no row taken from a number pad, and few doubts. With enough of
    /// those, the solver can make a puzzle of any cells.
    pub(super) fn is_sound(&self) -> bool {
        let has_few_doubts = self.puzzle.unchecked.len() * 3 < self.puzzle.givens.len();
        self.is_unique() && !self.ends_in_keys && has_few_doubts
    }

    /// Its area, discounted if it is yesterday's solution or seems to be read only in part.
    pub(super) fn prominence(&self) -> f32 {
        let is_solution = !self.puzzle.givens.contains(&Digit::BLANK);
        let discount = if is_solution {
            0.05
        } else if self.is_unique() {
            1.0
        } else {
            0.5
        };
        geometry::area(&self.mesh.corners()) * discount
    }

    /// The grid alone, upright and flat, as rows of RGBA pixels in a square of this side.
    pub fn straightened(&self, picture: &Picture, side: usize) -> Vec<u8> {
        let step = self.mesh.size as f32 / side as f32;
        let mut pixels = vec![[u8::MAX; 4]; side * side];
        for (y, row) in pixels.chunks_exact_mut(side.max(1)).enumerate() {
            let place = |x: f32, down: f32| self.mesh.at(Point::new(x, y as f32 + down) * step);
            // Each pixel is the mean of four samples, which lie alike all along its row.
            let middle = side as f32 / 2.0;
            let [falling, rising] =
                [0.75, 0.25].map(|down| place(middle + 0.25, down) - place(middle, 0.5));
            for (x, pixel) in row.iter_mut().enumerate() {
                let at = place(x as f32 + 0.5, 0.5);
                let mut sums = [0_u16; 3];
                for sample in [at + falling, at - falling, at + rising, at - rising] {
                    for (sum, value) in sums.iter_mut().zip(picture.pixel(sample)) {
                        *sum += u16::from(value);
                    }
                }
                pixel.iter_mut().zip(sums).for_each(|(value, sum)| *value = (sum / 4) as u8);
            }
        }
        pixels.into_flattened()
    }
}

/// Tells the givens from the player's digits, and settles the puzzle that they make.
fn settle_givens(clues: &Clues, solver: &mut Solver, repair: bool) -> Settled {
    let (grid, size) = (clues.grid, clues.grid.mesh.size);
    let (rules, is_misread) = clues.rules(&[]);
    let mut is_sound = |is_given: &[bool]| {
        let digit =
            |(cell, &given): (&SeenCell, &bool)| if given { cell.digit() } else { Digit::BLANK };
        let givens: Vec<Digit> = grid.cells.iter().zip(is_given).map(digit).collect();
        !is_misread
            && givens.iter().all(|&digit| usize::from(digit) <= size)
            && matches!(solver.try_out(&rules, &givens), Verdict::Unique(_))
    };
    let fewest = match clues.variant() {
        _ if clues.replace_givens() => 0,
        Some(_) => size - 1,
        None => fewest_givens(size),
    };
    let given_chances = grid.given_chances(&mut Soundness { fewest, test: &mut is_sound });
    let settled = settle(grid, clues, &given_chances, solver, repair);
    // A shaken camera or faded ink makes print look like pen. That shows in too few givens, where
    // all the digits together are no more than a puzzle usually has.
    let is_sparse = grid.digit_count() * 9 <= grid.cells.len() * if size > 9 { 5 } else { 4 };
    if matches!(settled.verdict, Verdict::Multiple(_))
        && repair
        && (is_sparse || is_script(grid, &given_chances))
    {
        let as_print: Vec<_> = given_chances.iter().map(|p| p.max(LIKELY_PRINT)).collect();
        let all = settle(grid, clues, &as_print, solver, repair);
        if matches!(all.verdict, Verdict::Unique(_)) {
            return all;
        }
    }
    settled
}

/// Whether no digit that looks written is also there in print, as in a typeface with a curly 7.
fn is_script(grid: &SeenGrid, given_chances: &[f32]) -> bool {
    let digits = |is_printed: bool| -> DigitSet {
        let cells = grid.cells.iter().zip(given_chances);
        let own = cells.filter(|&(cell, &chance)| cell.has_digit() && (chance > 0.5) == is_printed);
        own.map(|(cell, _)| cell.digit()).collect()
    };
    (digits(true) & digits(false)).is_empty()
}

/// Whether so many givens stand twice in a line, or so few differ, that this is some other game.
fn repeats_often(puzzle: &Puzzle) -> bool {
    let (size, givens) = (puzzle.size(), &puzzle.givens);
    let is_repeated = |&cell: &usize| {
        let is_in_line = |other: usize| other / size == cell / size || other % size == cell % size;
        let is_twin = |other: usize| other != cell && givens[other] == givens[cell];
        !givens[cell].is_blank()
            && (0..givens.len()).any(|other| is_twin(other) && is_in_line(other))
    };
    let count = (0..givens.len()).filter(is_repeated).count();
    let kinds = Digit::all(size).filter(|digit| givens.contains(digit)).count();
    count > 6 && count * 5 > puzzle.given_count() * 2
        || kinds * 2 < size && puzzle.given_count() > 2 * size
}

/// Whether the cells beyond a grid are those of another. Squared paper has no digits in them, and a
/// number pad has few cells.
fn overlaps_another(picture: &Picture, lattice: &Lattice, grid: &SeenGrid) -> bool {
    let beyond = lattice.beyond.iter().map(|&middle| grid.mesh.same_place(&lattice.mesh, middle));
    lattice.beyond.len() >= 20 && read::count_digits(picture, &grid.mesh, beyond.collect()) >= 3
}
