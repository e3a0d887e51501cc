//! Reads a puzzle from a photo or a screenshot.
//!
//! [`find`] follows the lines to each grid, [`read`] gives the chances of what lies in and between its
//! cells, [`clues`] makes cages, regions and signs of that, and [`settle`] lets the solver choose.

mod clues;
#[cfg(not(target_arch = "wasm32"))]
pub mod file;
mod find;
mod geometry;
mod header;
mod one_grid;
mod picture;
mod ranks;
mod read;
mod reply;
mod settle;
mod solver;

pub use header::check_file;
pub use one_grid::Scan;
pub use picture::Picture;
pub use reply::ScanReply;

use crate::message::Message;
use find::{Finder, Lattice, Sought};
use geometry::{Point, Quad};
use ranks::{largest_first, median, quantile};

/// The numbers of rows that can be read.
const SIZES: [usize; 8] = [4, 5, 6, 7, 8, 9, 12, 16];
/// The most grids that are read in one picture.
const MOST_GRIDS: usize = 6;

crate::message::codes! {
    /// Messages about pictures, in `scan.json`.
    ScanCode {
        PictureTooManyBytes, PictureTooManyPixels, PictureTooSmall, PictureDamaged, PictureKind,
        PicturePdf, PictureTooMuchMemory, PictureOutOfTime,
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

/// Tells whether the time is up.
pub type Deadline<'a> = &'a dyn Fn() -> bool;

fn in_time(deadline: Deadline) -> Result<(), Message> {
    if deadline() { Err(ScanCode::PictureOutOfTime.message()) } else { Ok(()) }
}

/// A grid, and the puzzle in it.
type Found = (Lattice, Scan);

/// Every puzzle in the picture, of which the first is likeliest to be the one that was meant.
pub fn scan(picture: &Picture, deadline: Deadline) -> Result<Vec<Scan>, Message> {
    let seek = |sought| scan_with(&Finder::new(picture, sought, deadline), picture, deadline);
    let found = match seek(Sought::PlainLines) {
        Ok(found) if found[0].0.is_whole() || found[0].1.is_sound() => found,
        // Where the thin lines are missed, the heavy ones may pass for a grid of their own.
        Ok(found) => {
            let is_better = |faint: &Vec<Found>| faint[0].0.is_whole() && faint[0].1.is_sound();
            seek(Sought::FaintLines).ok().filter(is_better).unwrap_or(found)
        }
        Err(_) => seek(Sought::FaintLines)?,
    };
    Ok(found.into_iter().map(|(_, scan)| scan).collect())
}

fn scan_with(
    finder: &Finder,
    picture: &Picture,
    deadline: Deadline,
) -> Result<Vec<Found>, Message> {
    let read = |lattice: Lattice| Scan::of(picture, &lattice, deadline).map(|scan| (lattice, scan));
    let ruled = finder.ruled();
    let mut found: Vec<Found> = Vec::new();
    for lattice in ruled.iter().take(MOST_GRIDS).take_while(|_| !deadline()) {
        // Beside a puzzle, a faint grid is the grain of the table.
        if lattice.drawn > 0.75 || !found.iter().any(|(_, scan)| scan.is_unique()) {
            found.extend(read_at_or_beside(picture, lattice, &read));
        }
    }
    let is_taken = |at| found.iter().any(|(grid, scan)| scan.is_sound() && find::covers(grid, at));
    // Every other cell of a ruled grid makes separate squares too.
    let is_its_own = |tiles: &Lattice| {
        let larger = found.iter().filter(|(grid, _)| grid.mesh.size > tiles.mesh.size);
        !larger.map(|(grid, _)| grid).any(|grid| grid.is_whole() && find::overlap(grid, tiles))
            && !is_taken(geometry::middle(&tiles.mesh.corners()))
    };
    let mut others: Vec<Found> = finder
        .tiled(&is_taken)
        .into_iter()
        .filter(is_its_own)
        .take(MOST_GRIDS)
        .filter_map(read)
        .collect();
    if !found.iter().chain(&others).any(|(grid, scan)| scan.is_unique() || grid.is_whole())
        && let Some(guess) =
            finder.unruled().take(MOST_GRIDS).filter_map(read).find(|(_, scan)| scan.is_unique())
    {
        others.retain(|(grid, _)| !find::overlap(&guess.0, grid));
        others.push(guess);
    }
    found.retain(|(grid, _)| others.iter().all(|(other, _)| !find::overlap(other, grid)));
    found.append(&mut others);
    in_time(deadline)?;
    if found.is_empty() {
        return Err(if ruled.is_empty() { ScanCode::NoGrid } else { ScanCode::NoDigits }.message());
    }
    Ok(largest_first(found, |(_, scan)| scan.prominence()))
}

/// With no border and a number pad in line with it, a grid can be found one row off, and with some
/// faint lines at another size. If it reads as nonsense there, the other places are tried.
fn read_at_or_beside(
    picture: &Picture,
    lattice: &Lattice,
    read: &dyn Fn(Lattice) -> Option<Found>,
) -> Option<Found> {
    let as_classic = || read(*lattice.as_classic.clone()?);
    let Some(here) = read(lattice.clone()) else { return as_classic() };
    let is_unique = |(_, scan): &Found| scan.is_unique();
    let flaws = |(_, scan): &Found| (!scan.is_unique(), !scan.is_sound(), scan.repaired.len());
    let better = if !here.1.is_sound() && lattice.as_classic.is_some() {
        as_classic().filter(is_unique)
    } else if flaws(&here) > (false, false, 1) && !lattice.goes_on {
        find::beside(picture, lattice).filter_map(read).filter(is_unique).min_by_key(flaws)
    } else {
        None
    };
    better.filter(|better| flaws(better) < flaws(&here)).or(Some(here))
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
    let read = |lattice: &Lattice| Scan::of(picture, lattice, &|| false);
    let ruled = lattices.iter().take(3).find_map(read);
    let tiled = match ruled.as_ref().is_some_and(Scan::is_unique) {
        true => Vec::new(),
        false => Finder::new(picture, Sought::PlainLines, &|| false)
            .tiled(&|at| !geometry::encloses(&quad, at)),
    };
    tiled.iter().find_map(read).or(ruled).ok_or(ScanCode::NoDigits.message())
}

/// No classic puzzle of this size is known to have one solution with fewer.
fn fewest_givens(size: usize) -> usize {
    match size {
        16 => 55,
        12 => 30,
        9 => 17,
        8 => 14,
        6 | 7 => 8,
        _ => 4,
    }
}
