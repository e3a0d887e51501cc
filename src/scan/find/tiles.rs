//! A futoshiki's grid: separate squares, with gaps between them.

use super::lattice::Lattice;
use super::seeds::Seed;
use crate::scan::geometry::{Crossing, Mesh, Point, Warp, area, middle};
use crate::scan::{largest_first, median};

/// How far apart two squares may be, in their own widths. The cells of a ruled grid are closer.
const PITCHES: std::ops::Range<f32> = 1.12..2.4;
/// Enough for the largest grid, and a number pad beside it.
const MOST_TILES: usize = 120;

#[derive(Clone, Copy)]
struct Tile {
    /// Its column and row, counted from the first that was found.
    node: Point,
    place: Point,
    area: f32,
    /// To the next along the row, and down the column.
    steps: [Point; 2],
}

/// The grid of which this seed is one square.
pub fn from_seed(seed: &Seed, seeds: &[Seed]) -> Option<Lattice> {
    let own = area(&seed.quad);
    let squares = seeds.iter().map(|other| (middle(&other.quad), area(&other.quad)));
    let squares: Vec<_> = squares.filter(|(_, area)| (0.4..2.5).contains(&(area / own))).collect();
    let tiles = grow(first_tile(seed, &squares)?, &squares);

    let is_within = |tile: &Tile, corner: Point, size: usize| {
        (tile.node - corner).min() >= 0.0 && (tile.node - corner).max() < size as f32
    };
    let corners = (0..81).map(|at| -Point::new((at % 9) as f32, (at / 9) as f32));
    let windows = corners.flat_map(|corner| (4..=9).map(move |size| (corner, size)));
    let score = |&(corner, size): &(Point, usize)| {
        let count = tiles.iter().filter(|tile| is_within(tile, corner, size)).count();
        count as f32 - 0.5 * (size * size) as f32
    };
    let (corner, size) = largest_first(windows.collect(), score)[0];
    let inside: Vec<_> = tiles.iter().filter(|tile| is_within(tile, corner, size)).collect();
    if inside.len() * 3 < size * size * 2 {
        return None;
    }
    let crossing = |tile: &&Tile| Crossing {
        node: (tile.node - corner).add_scalar(0.5),
        place: tile.place,
        weight: 1.0,
    };
    let warp = Warp::robust_fit(&inside.iter().map(crossing).collect::<Vec<_>>())?;
    let span = |tile: &&Tile| (tile.area / tile.steps[0].perp(&tile.steps[1]).abs()).sqrt();
    // A seed is the paper inside a square's line.
    let span = (1.04 * median(inside.iter().map(span))).min(0.92);
    Some(Lattice { span, ..Lattice::new(Mesh::new(size, |node| warp.at(node)), 0.0, 0.0) })
}

fn first_tile(seed: &Seed, squares: &[(Point, f32)]) -> Option<Tile> {
    let ([a, b, c, d], place, own) = (seed.quad, middle(&seed.quad), area(&seed.quad));
    let step = |side: Point| {
        let pitch = |&(other, area): &(Point, f32)| {
            let [along, across] = [side.dot(&(other - place)), side.perp(&(other - place))]
                .map(|length| length.abs() / side.norm_squared());
            (along > 0.8 && across < 0.25 && is_alike(area, own)).then_some(along)
        };
        let nearest = squares.iter().filter_map(pitch).fold(f32::MAX, f32::min);
        PITCHES.contains(&nearest).then(|| side * nearest)
    };
    let steps = [step((b - a + c - d) / 2.0)?, step((d - a + c - b) / 2.0)?];
    Some(Tile { node: Point::zeros(), place, area: own, steps })
}

fn is_alike(area: f32, other: f32) -> bool {
    (0.7..1.43).contains(&(area / other))
}

/// Each square leads to those round it, so that a perspective is followed.
fn grow(first: Tile, squares: &[(Point, f32)]) -> Vec<Tile> {
    let mut tiles = vec![first];
    for index in 0..MOST_TILES {
        let Some(&tile) = tiles.get(index) else { break };
        for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let way = Point::new(x as f32, y as f32);
            if tiles.iter().any(|known| known.node == tile.node + way) {
                continue;
            }
            let expected = tile.place + tile.steps[0] * way.x + tile.steps[1] * way.y;
            let miss = |&(place, area): &(Point, f32)| {
                (place - expected).norm() / tile.steps[0].norm()
                    + (area / tile.area).ln().abs() / 4.0
            };
            let near = squares.iter().filter(|it| is_alike(it.1, tile.area) && miss(it) < 0.3);
            if let Some(&(place, area)) = near.min_by(|a, b| miss(a).total_cmp(&miss(b))) {
                let mut steps = tile.steps;
                if x * y == 0 {
                    steps[usize::from(x == 0)] = (place - tile.place) * way.sum();
                }
                tiles.push(Tile { node: tile.node + way, place, area, steps });
            }
        }
    }
    tiles
}
