//! Patches of paper that lines enclose and that are roughly square: cells, boxes or whole grids.

use super::lines::Shade;
use crate::scan::geometry::{Point, Quad, area, middle};
use crate::scan::picture::{Level, Picture};
use crate::scan::{Deadline, largest_first};
use image::{GrayImage, Luma};
use imageproc::contours::{BorderType, find_contours};
use imageproc::filter::{box_filter, median_filter};
use imageproc::geometry::{contour_area, convex_hull};

/// Sharp, thin lines show at the first of the levels below this, and blurred or dotted ones later.
const MOST_PIXELS: usize = 1_500_000;
const SHORTEST_SIDE: f32 = 9.0;
/// Enough for a page of grids. It bounds the work on a picture of tiles or of graph paper.
const MOST_SEEDS: usize = 3000;

#[derive(Clone, Copy)]
pub struct Seed {
    pub quad: Quad,
    pub shade: Shade,
    /// How many others of its size lie close by, as cells do.
    pub fellows: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sought {
    PlainLines,
    /// Beside a heavy line, a faint one does not stand out from the mean of its surroundings. This
    /// takes their median, which costs more.
    FaintLines,
}

/// The likeliest cells come first.
pub fn seeds(picture: &Picture, sought: Sought, deadline: Deadline) -> Vec<Seed> {
    let levels = picture.levels().filter(|level| level.grey.len() <= MOST_PIXELS).take(3);
    let (mut seeds, mut halves) = (Vec::new(), Vec::new());
    for level in levels.take_while(|_| !deadline()) {
        let surroundings = match sought {
            Sought::PlainLines => box_filter(level.grey, 6, 6),
            Sought::FaintLines => median_filter(level.grey, 9, 9),
        };
        for shade in [Shade::Dark, Shade::Light] {
            let mut quads = Vec::new();
            for (quad, is_half) in enclosed(level, &surroundings, shade) {
                match is_half {
                    true => halves.push(Seed { quad, shade, fellows: 0 }),
                    false => quads.push(quad),
                }
            }
            let sized: Vec<_> = quads.iter().map(|quad| (middle(quad), area(quad))).collect();
            seeds.extend(quads.iter().zip(&sized).map(|(&quad, &(place, own))| {
                let is_fellow = |&&(other, size): &&(Point, f32)| {
                    (0.6..1.6).contains(&(size / own)) && (other - place).norm_squared() < 7.0 * own
                };
                Seed { quad, shade, fellows: sized.iter().filter(is_fellow).count() - 1 }
            }));
        }
    }
    // Beside heavy lines a faint one may close no cell, and then half a cage of two has to serve.
    let halves = largest_first(halves, |seed| area(&seed.quad));
    [largest_first(seeds, |seed| area(&seed.quad).sqrt() * (seed.fellows as f32 + 0.5)), halves]
        .concat()
}

fn enclosed(level: Level, surroundings: &GrayImage, shade: Shade) -> Vec<(Quad, bool)> {
    let (width, height) = level.grey.dimensions();
    // The frame closes the cells that the picture's edge cuts.
    let lines = GrayImage::from_fn(width + 4, height + 4, |x, y| {
        let place = (x.wrapping_sub(2), y.wrapping_sub(2));
        Luma([match level.grey.get_pixel_checked(place.0, place.1) {
            Some(&Luma([grey])) => {
                let around = f32::from(surroundings[place][0]);
                u8::from((f32::from(grey) - around) * shade.sign() > 2.0 + around / 80.0)
            }
            None => u8::from((1..width + 3).contains(&x) && (1..height + 3).contains(&y)),
        }])
    });
    find_contours::<i32>(&lines)
        .into_iter()
        .filter(|contour| contour.border_type == BorderType::Hole)
        .filter(|contour| contour.points.len() as f32 >= 3.0 * SHORTEST_SIDE)
        .filter_map(|contour| squarish(contour.points))
        .map(|(quad, is_half)| (quad.map(|at| at.add_scalar(-1.5) / level.scale), is_half))
        .take(MOST_SEEDS)
        .collect()
}

/// The square, and whether it is half of an outline that is twice as long.
fn squarish(outline: Vec<imageproc::point::Point<i32>>) -> Option<(Quad, bool)> {
    let filled = contour_area(&outline) as f32;
    if filled < SHORTEST_SIDE * SHORTEST_SIDE {
        return None;
    }
    let hull = convex_hull(outline);
    let hull_area = contour_area(&hull) as f32;
    let hull: Vec<_> = hull.iter().map(|p| Point::new(p.x as f32, p.y as f32)).collect();
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        hull.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let beside = |from: Point, to: Point| farthest(&|p| (p - from).perp(&(to - from)));
    let start = *hull.first()?;
    let first = farthest(&|p| (p - start).norm())?;
    let third = farthest(&|p| (p - first).norm())?;
    let (second, fourth) = (beside(first, third)?, beside(third, first)?);
    let mut quad = [beside(fourth, second)?, second, beside(second, fourth)?, fourth];

    let sides: [Point; 4] = std::array::from_fn(|i| quad[(i + 1) % 4] - quad[i]);
    let alike = |a: Point, b: Point, most: f32| (1.0 / most..most).contains(&(a.norm() / b.norm()));
    let is_square = area(&quad) > 0.78 * hull_area
        && filled > 0.6 * hull_area
        && alike(sides[0], sides[2], 1.35)
        && alike(sides[1], sides[3], 1.35)
        && alike(sides[0], sides[1], 2.3)
        && sides[0].normalize().dot(&sides[1].normalize()).abs() < 0.55;
    let is_half = !alike(sides[0], sides[1], 1.9);
    if is_half {
        let long = usize::from(sides[1].norm() > sides[0].norm());
        quad[long + 1] -= sides[long] / 2.0;
        quad[long + 2] += sides[long + 2] / 2.0;
    }
    // Most pictures are upright, so start at the top left.
    let top = (0..4).max_by(|&a, &b| sides[a].normalize().x.total_cmp(&sides[b].normalize().x))?;
    quad.rotate_left(top);
    is_square.then_some((quad, is_half))
}
