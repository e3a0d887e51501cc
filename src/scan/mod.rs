//! Reads a puzzle from a photo or a screenshot.
//!
//! [`find`] follows the lines to each grid, [`read`] gives the chances of what each cell holds and
//! whose it is, and [`settle`] turns those into digits.

#[cfg(not(target_arch = "wasm32"))]
pub mod file;
mod find;
mod geometry;
mod picture;
mod ranks;
mod read;
mod reply;
mod settle;
mod solver;

pub use picture::{Picture, check_header};
pub use reply::ScanReply;

use crate::message::Message;
use crate::puzzle::{Cell, Digit, Puzzle};
use crate::solve::Verdict;
use find::{Finder, Lattice};
use geometry::{Mesh, Point, Quad};
use ranks::{largest_first, median, quantile};
use read::{Grid, Markings};
use solver::Solver;

/// The numbers of rows that can be read.
const SIZES: [usize; 3] = [9, 6, 4];
/// The most grids that are read in one picture.
const MOST_GRIDS: usize = 6;
/// A chance of being a given that still leaves a cell marked as doubtful.
const LIKELY_PRINT: f32 = 0.75;

crate::message::codes! {
    /// Messages about pictures, in `scan.json`.
    ScanCode {
        PictureTooManyBytes, PictureTooManyPixels, PictureTooSmall, PictureDamaged, PictureKind,
        PictureUnreadable, NotAPicture, NoGrid, NoDigits, BadCorners, DoubtfulCells, PictureUnread,
    }
}

/// Something in a picture that may be part of the puzzle, and cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Unread {
    Cages,
    Regions,
    /// Lines, dots and signs.
    Drawings,
    Shading,
    OutsideClues,
    /// The grid is part of one.
    LargerGrid,
    /// Some cells lie beyond the picture's edge.
    CutOff,
}

/// The top left, top right, bottom right and bottom left of a grid, in the original's pixels.
pub type Corners = [[f32; 2]; 4];

/// One grid of a picture.
pub struct Scan {
    pub puzzle: Puzzle,
    /// The player's digit in each cell, or 0.
    pub entries: Vec<Digit>,
    /// The cells that deserve a look. They include the `repaired`.
    pub doubtful: Vec<Cell>,
    /// The cells where the solver chose a reading other than the likeliest.
    pub repaired: Vec<Cell>,
    /// Of the givens as a classic puzzle.
    pub verdict: Verdict,
    /// What else the grid shows that might be a rule.
    pub unread: Vec<Unread>,
    pub corners: Corners,
    boxes: (usize, usize),
    mesh: Mesh,
}

/// Every puzzle in the picture, of which the first is likeliest to be the one that was meant.
pub fn scan(picture: &Picture) -> Result<Vec<Scan>, Message> {
    let finder = Finder::new(picture);
    let ruled = finder.ruled();
    let mut found: Vec<(Lattice, Scan)> = (ruled.iter().take(MOST_GRIDS))
        .filter_map(|lattice| read_at_or_beside(picture, lattice))
        .collect();
    if !found.iter().any(|(lattice, scan)| scan.is_unique() || lattice.is_whole()) {
        let read = |lattice: Lattice| Scan::of(picture, &lattice).map(|scan| (lattice, scan));
        if let Some(guess) =
            finder.unruled().take(MOST_GRIDS).filter_map(read).find(|(_, s)| s.is_unique())
        {
            found.retain(|(other, _)| !find::overlap(other, &guess.0));
            found.push(guess);
        }
    }
    if found.is_empty() {
        return Err(if ruled.is_empty() { ScanCode::NoGrid } else { ScanCode::NoDigits }.message());
    }
    Ok(largest_first(found.into_iter().map(|(_, scan)| scan).collect(), Scan::prominence))
}

/// With no border and a number pad in line with it, a grid can be found one row off. If it reads as
/// nonsense there, the places beside it are tried.
fn read_at_or_beside(picture: &Picture, lattice: &Lattice) -> Option<(Lattice, Scan)> {
    let read = |lattice: Lattice| Scan::of(picture, &lattice).map(|scan| (lattice, scan));
    let here = read(lattice.clone())?;
    if !matches!(here.1.verdict, Verdict::Conflict(_)) || lattice.goes_on {
        return Some(here);
    }
    find::beside(picture, lattice)
        .filter_map(read)
        .find(|(_, scan)| scan.is_unique())
        .or(Some(here))
}

/// The puzzle that lies at about these corners.
pub fn scan_at(picture: &Picture, corners: Corners) -> Result<Scan, Message> {
    let mut quad: Quad = corners.map(|corner| Point::from(corner) / picture.reduction);
    if geometry::area(&quad) < 0.0 {
        quad.swap(1, 3);
    }
    let is_convex =
        (0..4).all(|i| (quad[(i + 1) % 4] - quad[i]).perp(&(quad[(i + 2) % 4] - quad[i])) > 0.0);
    if !is_convex || !picture.contains(geometry::middle(&quad)) {
        return Err(ScanCode::BadCorners.message());
    }
    let mut lattices = largest_first(find::at_corners(picture, &quad), |lattice| lattice.score);
    // With no lines between the cells to count them by, it is most likely a 9×9.
    if lattices.first().is_some_and(|best| best.drawn < 0.6) {
        lattices = largest_first(lattices, |lattice| f32::from(lattice.mesh.size == 9));
    }
    let found = lattices.iter().find_map(|lattice| Scan::of(picture, lattice));
    found.ok_or(ScanCode::NoDigits.message())
}

impl Scan {
    /// `None` if the grid holds neither a puzzle's digits nor a variant's marks.
    fn of(picture: &Picture, lattice: &Lattice) -> Option<Self> {
        let grid = Grid::read(picture, &lattice.mesh);
        let Markings { boxes, signs } = Markings::read(picture, &grid, lattice.drawn > 0.93);
        let is_variant = signs.iter().any(|sign| sign.is_plain);
        let is_legible = grid.legibility() >= (fewest_givens(grid.mesh.size) / 3).max(3) as f32;
        if !(is_legible || is_variant && grid.legibility() >= -2.0 && lattice.drawn > 0.9) {
            return None;
        }
        let solver = Solver::new(boxes)?;
        let given_chances = grid.given_chances(&mut |is_given| {
            let digit = |(cell, &given): (&read::Cell, &bool)| {
                if given { cell.digit() } else { Digit::BLANK }
            };
            let givens: Vec<Digit> = grid.cells.iter().zip(is_given).map(digit).collect();
            givens.iter().all(|&d| usize::from(d) <= grid.mesh.size)
                && solver.solution(&givens).is_some()
        });
        let settle = |chances: &[f32]| {
            let settled = settle::settle(&grid, chances, &solver, !is_variant);
            (solver.verdict(&settled.givens), settled)
        };
        let (mut verdict, mut settled) = settle(&given_chances);
        // A shaken camera makes print look like pen. That shows in too few givens, where all the
        // digits together are no more than a puzzle usually has.
        let is_sparse = grid.digit_count() * 9 <= grid.cells.len() * 4;
        if matches!(verdict, Verdict::Multiple(_)) && is_sparse && !is_variant {
            let as_print: Vec<_> = given_chances.iter().map(|p| p.max(LIKELY_PRINT)).collect();
            if let all @ (Verdict::Unique(_), _) = settle(&as_print) {
                (verdict, settled) = all;
            }
        }
        let is_unique = matches!(verdict, Verdict::Unique(_));

        let counts = |sign: &&read::Sign| sign.is_plain || !is_unique;
        let mut unread: Vec<_> = signs.iter().filter(counts).map(|sign| sign.of).collect();
        unread.dedup();
        if matches!(verdict, Verdict::Multiple(_)) && read::has_outside_clues(picture, &grid) {
            unread.push(Unread::OutsideClues);
        }
        unread.extend((lattice.goes_on && !is_unique).then_some(Unread::LargerGrid));
        unread.extend(grid.cells.iter().any(|cell| cell.is_cut_off).then_some(Unread::CutOff));
        Some(Self {
            puzzle: solver.puzzle(settled.givens),
            entries: settled.entries,
            doubtful: settled.doubtful,
            repaired: settled.repaired,
            verdict,
            unread,
            corners: grid.mesh.corners().map(|corner| (corner * picture.reduction).into()),
            boxes,
            mesh: grid.mesh,
        })
    }

    fn is_unique(&self) -> bool {
        matches!(self.verdict, Verdict::Unique(_))
    }

    /// Its area, discounted if it is yesterday's solution or seems to be read only in part.
    fn prominence(&self) -> f32 {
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
        let pixel = |index: usize| {
            let corner = Point::new((index % side) as f32, (index / side) as f32);
            let at = |x, y| picture.colour(self.mesh.at((corner + Point::new(x, y)) * step));
            let colour = (at(0.25, 0.25) + at(0.75, 0.25) + at(0.25, 0.75) + at(0.75, 0.75)) / 4.0;
            [colour.x as u8, colour.y as u8, colour.z as u8, u8::MAX]
        };
        (0..side * side).flat_map(pixel).collect()
    }
}

/// No classic puzzle of this size has one solution with fewer.
fn fewest_givens(size: usize) -> usize {
    match size {
        9 => 17,
        6 => 8,
        _ => 4,
    }
}
