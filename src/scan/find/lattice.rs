//! Follows the lines outwards from one cell, and finds the part of them that is a grid.

use super::lines::{Lines, Stroke};
use crate::scan::SIZES;
use crate::scan::geometry::{Crossing, Mesh, Point, Warp, nodes};

/// How many cells from the seed the lines are followed.
const REACH: i32 = 12;
const SIDE: usize = 2 * REACH as usize + 1;

/// A grid, with how well the lines bear it out.
#[derive(Clone)]
pub struct Lattice {
    pub mesh: Mesh,
    /// Grows with the number of the cells' sides that are drawn.
    pub score: f32,
    /// The share of the sides between two cells that are drawn.
    pub drawn: f32,
    /// Whether more cells lie beyond it, as in a 16×16 or a samurai.
    pub goes_on: bool,
}

impl Lattice {
    /// Whether it is so clear a 9×9 that nothing better can lie in its place.
    pub fn is_whole(&self) -> bool {
        self.mesh.size == 9 && self.drawn > 0.93
    }
}

pub fn from_seed(lines: Lines, corners: [Crossing; 4]) -> Option<Lattice> {
    let crossings = grow(lines, corners)?;
    let warp = Warp::fit(&crossings)?;
    let sides = Sides::measure(lines, &warp, &crossings);
    let windows = SIZES.into_iter().flat_map(|size| {
        // The seed itself may be a key of a number pad that lines up with the grid.
        let starts = -REACH..=REACH - size as i32;
        starts
            .clone()
            .flat_map(move |top| starts.clone().map(move |left| Window { left, top, size }))
    });
    let scored = windows.map(|window| (sides.score(window), window));
    let (score, window) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let drawn = sides.drawn(window);
    if drawn < 0.5 {
        return None;
    }
    let origin = Point::new(window.left as f32, window.top as f32);
    let inside: Vec<_> = (crossings.iter())
        .map(|crossing| Crossing { node: crossing.node - origin, ..*crossing })
        .filter(|crossing| is_inside(crossing.node, window.size))
        .collect();
    let mesh = snapped(lines, Warp::fit(&inside)?, window.size);
    Some(Lattice { mesh, score, drawn, goes_on: sides.goes_on(window) })
}

/// The grid of this size that lies at about these corners.
pub fn from_corners(lines: Lines, warp: Warp, size: usize) -> Lattice {
    let mesh = snapped(lines, warp, size);
    let place = |node: Point| mesh.at(node);
    let crossings: Vec<_> =
        nodes(size).map(|node| Crossing { node, place: place(node), weight: 1.0 }).collect();
    let window = Window { left: 0, top: 0, size };
    let sides = Warp::fit(&crossings).map(|warp| Sides::measure(lines, &warp, &crossings));
    let (score, drawn) = sides.map_or((0.0, 0.0), |s| (s.score(window), s.drawn(window)));
    Lattice { mesh, score, drawn, goes_on: false }
}

fn is_inside(node: Point, size: usize) -> bool {
    node.min() >= 0.0 && node.max() <= size as f32
}

/// Looks again for each crossing of the grid alone, and drops those that are out of line.
fn snapped(lines: Lines, mut warp: Warp, size: usize) -> Mesh {
    for _ in 0..2 {
        let seen =
            nodes(size).filter_map(|node| lines.crossing(&warp, node, |to| is_inside(to, size)));
        let seen: Vec<_> = seen.collect();
        if let Some(better) = (seen.len() > 2 * size).then(|| robust_fit(&seen)).flatten() {
            warp = better;
        }
    }
    Mesh::new(size, |node| warp.at(node))
}

fn robust_fit(crossings: &[Crossing]) -> Option<Warp> {
    let warp = Warp::fit(crossings)?;
    let pitch = warp.steps(crossings[crossings.len() / 2].node)[0].norm();
    let reweighed = |crossing: &Crossing| {
        let miss = (crossing.place - warp.expected(crossing.node)).norm() / pitch;
        Crossing { weight: crossing.weight / (1.0 + (miss / 0.08).powi(4)), ..*crossing }
    };
    Warp::fit(&crossings.iter().map(reweighed).collect::<Vec<_>>())
}

fn index(column: i32, row: i32) -> Option<usize> {
    let within = column.abs() <= REACH && row.abs() <= REACH;
    within.then(|| (row + REACH) as usize * SIDE + (column + REACH) as usize)
}

/// Adds crossings in waves, each predicted from those before, so that a curl is followed.
fn grow(lines: Lines, corners: [Crossing; 4]) -> Option<Vec<Crossing>> {
    let mut warp = Warp::fit(&corners)?;
    let mut wave: Vec<Point> = nodes(corners[2].node.x as usize).collect();
    let mut found: Vec<Crossing> = Vec::new();
    let mut tries = [0_u8; SIDE * SIDE];
    const FOUND: u8 = u8::MAX;
    loop {
        let known = found.len();
        found.extend(wave.iter().filter_map(|&node| lines.crossing(&warp, node, |_| true)));
        if found.len() == known {
            return (known >= 12).then_some(found);
        }
        if found.len() < 3 {
            return None;
        }
        warp = if found.len() > 16 { robust_fit(&found) } else { Warp::fit(&found) }?;
        let at = |crossing: &Crossing| (crossing.node.x as i32, crossing.node.y as i32);
        for (column, row) in found[known..].iter().map(at) {
            tries[index(column, row)?] = FOUND;
        }
        wave.clear();
        // Faint crossings lead nowhere, or print and texture would be followed for ever.
        for (column, row) in found[known..].iter().filter(|c| c.weight > 0.12).map(at) {
            for (x, y) in (0..9).map(|i| (column + i % 3 - 1, row + i / 3 - 1)) {
                let node = Point::new(x as f32, y as f32);
                if let Some(i) = index(x, y).filter(|&i| tries[i] < 2 && !wave.contains(&node)) {
                    tries[i] += 1;
                    wave.push(node);
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Window {
    left: i32,
    top: i32,
    size: usize,
}

/// For each node, the sides of cells that run right and down from it. A side outside the picture
/// is `None`.
struct Sides(Vec<[Option<Stroke>; 2]>);

impl Sides {
    fn measure(lines: Lines, warp: &Warp, crossings: &[Crossing]) -> Self {
        let measure = |node: Point| {
            let start = warp.at(node);
            let steps = [Point::x(), Point::y()].map(|unit| warp.at(node + unit) - start);
            [0, 1].map(|axis| {
                let seen = lines.picture.contains(start + steps[axis] / 2.0);
                let stroke = seen.then(|| lines.stroke(start, steps[axis], steps[1 - axis]))?;
                Some(if stroke.offset.abs() < 0.13 { stroke } else { Stroke::default() })
            })
        };
        let all = nodes(SIDE - 1).map(|node| node.add_scalar(-REACH as f32));
        let is_near = |node: Point| crossings.iter().any(|c| (c.node - node).abs().max() <= 2.0);
        let nothing = [Some(Stroke::default()); 2];
        Self(all.map(|node| if is_near(node) { measure(node) } else { nothing }).collect())
    }

    /// The side that is `step` cells along a window's line, of those that run along `axis`.
    fn side(&self, window: Window, axis: usize, line: i32, step: i32) -> Option<Stroke> {
        let (column, row) = if axis == 0 { (step, line) } else { (line, step) };
        let found = index(window.left + column, window.top + row);
        found.map_or(Some(Stroke::default()), |index| self.0[index][axis])
    }

    fn line(&self, window: Window, axis: usize, line: i32) -> impl Iterator<Item = Stroke> {
        (0..window.size as i32).filter_map(move |step| self.side(window, axis, line, step))
    }

    fn drawn(&self, window: Window) -> f32 {
        let lines = (1..window.size as i32).flat_map(|line| [(0, line), (1, line)]);
        let sides = lines.flat_map(|(axis, line)| self.line(window, axis, line));
        sides.map(Stroke::certainty).sum::<f32>() / (2 * window.size * (window.size - 1)) as f32
    }

    fn score(&self, window: Window) -> f32 {
        let size = window.size as i32;
        let mut score = 0.0;
        for axis in 0..2 {
            let (mut heavy, mut light) = (1.0, 1.0);
            for line in 0..=size {
                let sides = || self.line(window, axis, line);
                let evidence: f32 = sides().map(|side| side.certainty() - 0.4).sum();
                // Some apps draw no border, and a rule beside a grid is not one.
                let is_border = line == 0 || line == size;
                score += if is_border { evidence.max(0.0) / 2.0 } else { evidence };
                let contrast: f32 = sides().map(|side| side.contrast).sum();
                match line % 3 {
                    _ if is_border => {}
                    0 => heavy += contrast / 2.0,
                    _ => light += contrast / 6.0,
                }
            }
            // Among more lines than a grid has, the heavy ones show where its boxes are.
            if size == 9 {
                score += 4.0 * f32::ln(heavy / light).clamp(-1.0, 1.0);
            }
        }
        score
    }

    /// Whether some side has a block of whole cells beyond it, three long and two deep.
    fn goes_on(&self, window: Window) -> bool {
        let size = window.size as i32;
        let is_drawn = |axis, line, step| {
            self.side(window, axis, line, step).is_some_and(|side| side.certainty() > 0.5)
        };
        let is_cell = |axis: usize, out: i32, along: i32| {
            [0, 1]
                .into_iter()
                .all(|i| is_drawn(axis, out + i, along) && is_drawn(1 - axis, along + i, out))
        };
        [(0, -2), (1, -2), (0, size), (1, size)].into_iter().any(|(axis, out)| {
            (0..=size - 3).any(|start| (0..6).all(|i| is_cell(axis, out + i / 3, start + i % 3)))
        })
    }
}
