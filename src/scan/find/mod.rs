//! Finds grids by their lines.
//!
//! Any one closed cell is a [seed](seeds), from which the [lattice] of lines is followed. So a grid
//! needs no border, and may be curled, cut by the picture's edge or joined to other print.

mod lattice;
mod lines;
mod seeds;
mod tiles;

pub use lattice::Lattice;
pub use seeds::Sought;

use super::geometry::{Point, Quad, Warp, area, encloses, middle};
use super::picture::Picture;
use super::{Deadline, SIZES, largest_first};
use lines::{Lines, Shade};
use seeds::Seed;

/// The most seeds that are followed, which bounds the time on a picture with no grid.
const MOST_TRIES: usize = 120;
/// The same for a picture that has lines everywhere.
const MOST_CROSSINGS: usize = 6000;
/// How many more of one size are followed within a grid that is already found, but not clearly.
const TRIES_FOR_EACH_SIZE: usize = 4;
/// In pixels. No digit can be read in a smaller cell.
const SMALLEST_CELL: f32 = 9.0;

pub struct Finder<'a> {
    picture: &'a Picture,
    seeds: Vec<Seed>,
    deadline: Deadline<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(picture: &'a Picture, sought: Sought, deadline: Deadline<'a>) -> Self {
        Self { picture, seeds: seeds::seeds(picture, sought, deadline), deadline }
    }

    /// The grids whose cells are drawn, largest first.
    pub fn ruled(&self) -> Vec<Lattice> {
        let mut grids: Vec<(Lattice, Vec<(usize, i32)>)> = Vec::new();
        let (mut tries, mut followed) = (0, 0);
        // A seed is a box when the lines between the cells are too faint to close one.
        for (seed, cells) in self.seeds.iter().flat_map(|seed| [(seed, 1), (seed, 3)]) {
            let pitch = area(&seed.quad).sqrt() / cells as f32;
            if pitch < SMALLEST_CELL || pitch * pitch * 12.0 > self.picture.area() {
                continue;
            }
            let home = grids.iter_mut().find(|(grid, _)| covers(grid, middle(&seed.quad)));
            if let Some((grid, tried)) = home {
                // Seeds of one size lead to the same mistake, so each size has its own turns.
                let kind = (cells, pitch.log2().round() as i32);
                let turns = tried.iter().filter(|&&other| other == kind).count();
                if turns >= TRIES_FOR_EACH_SIZE || grid.is_whole() {
                    continue;
                }
                tried.push(kind);
            }
            let lines = Lines { picture: self.picture, shade: seed.shade };
            let corners = Warp::corners(&seed.quad, cells);
            if let Some(grid) = lattice::from_seed(lines, corners, &mut followed) {
                let rivals = || grids.iter().filter(|(other, _)| overlap(other, &grid));
                if rivals().all(|(other, _)| other.score < grid.score) {
                    let tried = rivals().flat_map(|(_, tried)| tried.clone()).collect();
                    grids.retain(|(other, _)| !overlap(other, &grid));
                    grids.push((grid, tried));
                }
            }
            tries += 1;
            if tries == MOST_TRIES || followed > MOST_CROSSINGS || (self.deadline)() {
                break;
            }
        }
        let grids = grids.into_iter().map(|(grid, _)| grid).collect();
        largest_first(grids, |grid| area(&grid.mesh.corners()))
    }

    /// The grids of separate squares, apart from any at a place that `is_taken`.
    pub fn tiled(&self, is_taken: &dyn Fn(Point) -> bool) -> Vec<Lattice> {
        let mut grids: Vec<Lattice> = Vec::new();
        let free =
            self.seeds.iter().filter(|seed| seed.fellows > 0 && !is_taken(middle(&seed.quad)));
        let mut tries = 0;
        for seed in free.take_while(|_| !(self.deadline)()) {
            if !grids.iter().any(|grid| covers(grid, middle(&seed.quad))) {
                grids.extend(tiles::from_seed(seed, &self.seeds));
                tries += 1;
            }
            if tries == MOST_TRIES {
                break;
            }
        }
        grids
    }

    /// Guesses at a 9×9 with no lines between its cells: each large square as the whole of it, and
    /// as its middle box. Only the digits can tell whether one is right.
    pub fn unruled(&self) -> impl Iterator<Item = Lattice> {
        let mut squares: Vec<&Seed> = Vec::new();
        for seed in largest_first(self.seeds.iter().collect(), |seed| area(&seed.quad)) {
            let side = area(&seed.quad).sqrt();
            let is_twin =
                |other: &&Seed| (0..4).all(|i| (other.quad[i] - seed.quad[i]).norm() < side / 12.0);
            if side > 6.0 * SMALLEST_CELL && squares.len() < 16 && !squares.iter().any(is_twin) {
                squares.push(seed);
            }
        }
        let guesses = squares.into_iter().flat_map(|seed| [(seed, 0.0), (seed, 1.0)]);
        guesses.take_while(|_| !(self.deadline)()).filter_map(|(seed, margin)| {
            let square = Warp::of_quad(&seed.quad, 1)?;
            let corner = |x: f32, y: f32| {
                square.at((Point::new(x, y) * (1.0 + 2.0 * margin)).add_scalar(-margin))
            };
            let quad = [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)];
            let lines = Lines { picture: self.picture, shade: seed.shade };
            let grid = lattice::from_corners(lines, Warp::of_quad(&quad, 9)?, 9);
            // The lines between the boxes are a quarter of all.
            (grid.drawn > 0.21).then_some(grid)
        })
    }
}

/// The grid at about these corners, in each size that it might have.
pub fn at_corners(picture: &Picture, corners: &Quad) -> Vec<Lattice> {
    SIZES.into_iter().filter_map(|size| of_size(picture, corners, size)).collect()
}

/// The grids one row or column to each side that the lines bear out nearly as well.
pub fn beside(picture: &Picture, grid: &Lattice) -> impl Iterator<Item = Lattice> {
    let (mesh, size) = (&grid.mesh, grid.mesh.size);
    let moved = move |step: Point| {
        let corners =
            Warp::corners(&mesh.corners(), size).map(|corner| mesh.at(corner.node + step));
        of_size(picture, &corners, size)
    };
    let steps = [Point::x(), -Point::x(), Point::y(), -Point::y()];
    steps.into_iter().filter_map(moved).filter(|other| other.drawn > grid.drawn - 0.05)
}

fn of_size(picture: &Picture, corners: &Quad, size: usize) -> Option<Lattice> {
    let in_shade = |shade| {
        Some(lattice::from_corners(Lines { picture, shade }, Warp::of_quad(corners, size)?, size))
    };
    let both = [Shade::Dark, Shade::Light].into_iter().filter_map(in_shade);
    both.max_by(|a, b| a.score.total_cmp(&b.score))
}

pub fn covers(grid: &Lattice, place: Point) -> bool {
    encloses(&grid.mesh.corners(), place)
}

pub fn overlap(a: &Lattice, b: &Lattice) -> bool {
    covers(a, middle(&b.mesh.corners())) || covers(b, middle(&a.mesh.corners()))
}
