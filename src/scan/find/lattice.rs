//! Follows the lines outwards from one cell, and finds the part of them that is a grid.

use super::lines::{Lines, Stroke};
use crate::scan::SIZES;
use crate::scan::geometry::{Crossing, Mesh, Point, Warp, nodes};

/// How many cells from the seed the lines are followed.
const REACH: i32 = 17;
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
    /// The middles of the whole cells within three of it.
    pub beyond: Vec<Point>,
    /// The share of its width that a cell takes. It is under 1 if the cells are separate squares.
    pub span: f32,
    /// The 9×9 that it may be part of, or that may be part of it.
    pub as_classic: Option<Box<Lattice>>,
}

impl Lattice {
    pub fn new(mesh: Mesh, score: f32, drawn: f32) -> Self {
        Self { mesh, score, drawn, goes_on: false, beyond: Vec::new(), span: 1.0, as_classic: None }
    }

    /// Whether it is so clear that nothing better can lie in its place.
    pub fn is_whole(&self) -> bool {
        match self.mesh.size {
            // These may be the boxes of a 16×16.
            4 => false,
            5..9 => self.drawn > 0.97 && self.beyond.len() < 3,
            _ => self.drawn > 0.93,
        }
    }
}

/// Adds the number of crossings that it followed to `followed`.
pub fn from_seed(lines: Lines, corners: [Crossing; 4], followed: &mut usize) -> Option<Lattice> {
    let crossings = grow(lines, corners)?;
    *followed += crossings.len();
    let warp = Warp::fit(&crossings)?;
    // Two cells of a cage are no cell.
    let [wide, high] = warp.steps(Point::zeros()).map(|step| step.norm());
    if wide.max(high) > 1.85 * wide.min(high) {
        return None;
    }
    let sides = Sides::measure(lines, &warp, &crossings);
    let best_of = |size: usize, may_be_cropped: bool| {
        // The seed itself may be a key of a number pad that lines up with the grid.
        let starts = |axis: usize| {
            let along = crossings.iter().map(|crossing| crossing.node[axis] as i32);
            let margin = if size == 9 { 4 } else { 2 };
            along.clone().min().unwrap_or(0) - margin
                ..=along.max().unwrap_or(0) + margin - size as i32
        };
        let lefts = starts(0);
        let windows =
            starts(1).flat_map(|top| lefts.clone().map(move |left| Window { left, top, size }));
        let score = |window| sides.extent(window) + sides.box_lines(window);
        let scored = windows
            .filter(|&window| may_be_cropped || !sides.is_cropped(window))
            .map(|window| (score(window), window));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, window)| (sides.extent(window), window))
    };
    let lattice = |(score, window): (f32, Window)| {
        let drawn = Some(sides.drawn(window)).filter(|&drawn| drawn >= 0.5)?;
        let origin = Point::new(window.left as f32, window.top as f32);
        let inside: Vec<_> = (crossings.iter())
            .map(|crossing| Crossing { node: crossing.node - origin, ..*crossing })
            .filter(|crossing| is_inside(crossing.node, window.size))
            .collect();
        let mesh = snapped(lines, Warp::fit(&inside)?, window.size);
        let (goes_on, beyond) = (sides.goes_on(window), sides.beyond(window));
        Some(Lattice { goes_on, beyond, ..Lattice::new(mesh, score, drawn) })
    };
    let classic = best_of(9, true);
    // Overlapping grids fill most of a larger square, and leave holes in it.
    let least_drawn = classic.map_or(0.0, |(_, window)| sides.drawn(window) - 0.07);
    let best = (SIZES.into_iter().filter_map(|size| best_of(size, false)))
        .filter(|&(_, window)| window.size <= 9 || sides.drawn(window) > least_drawn)
        .filter(|&(_, window)| window.size <= 9 || sides.are_solid)
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    let as_classic = classic.filter(|_| best.1.size != 9).and_then(lattice).map(Box::new);
    // Wood and cloth have faint lines of every size.
    if best.1.size != 9 && sides.drawn(best.1) < 0.7 {
        return as_classic.map(|lattice| *lattice);
    }
    Some(Lattice { as_classic, ..lattice(best)? })
}

/// The grid of this size that lies at about these corners.
pub fn from_corners(lines: Lines, warp: Warp, size: usize) -> Lattice {
    let mesh = snapped(lines, warp, size);
    let place = |node: Point| mesh.at(node);
    let crossings: Vec<_> =
        nodes(size).map(|node| Crossing { node, place: place(node), weight: 1.0 }).collect();
    let window = Window { left: 0, top: 0, size };
    let sides = Warp::fit(&crossings).map(|warp| Sides::measure(lines, &warp, &crossings));
    let (score, drawn) = sides.map_or((0.0, 0.0), |s| (s.extent(window), s.drawn(window)));
    Lattice::new(mesh, score, drawn)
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
        if let Some(better) = (seen.len() > 2 * size).then(|| Warp::robust_fit(&seen)).flatten() {
            warp = better;
        }
    }
    Mesh::new(size, |node| warp.at(node))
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
            return (known >= 9).then_some(found);
        }
        if found.len() < 3 {
            return None;
        }
        warp = if found.len() > 16 { Warp::robust_fit(&found) } else { Warp::fit(&found) }?;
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
struct Sides {
    strokes: Vec<[Option<Stroke>; 2]>,
    /// Whether most of those round the seed are unbroken.
    are_solid: bool,
}

impl Sides {
    fn measure(lines: Lines, warp: &Warp, crossings: &[Crossing]) -> Self {
        let measure = |node: Point| {
            let start = warp.at(node);
            let steps = [Point::x(), Point::y()].map(|unit| warp.at(node + unit) - start);
            [0, 1].map(|axis| {
                let seen = lines.picture.contains(start + steps[axis] / 2.0);
                let stroke = seen.then(|| lines.stroke(start, steps[axis], steps[1 - axis]))?;
                let (along, across) = (steps[axis], steps[1 - axis]);
                let is_solid = || lines.is_solid(start + across * stroke.offset, along, across);
                Some(match stroke.offset.abs() < 0.13 && stroke.certainty() > 0.0 {
                    true => Stroke { is_solid: is_solid(), ..stroke },
                    false => Stroke::default(),
                })
            })
        };
        let all = nodes(SIDE - 1).map(|node| node.add_scalar(-REACH as f32));
        let is_near = |node: Point| crossings.iter().any(|c| (c.node - node).abs().max() <= 2.0);
        let nothing = [Some(Stroke::default()); 2];
        let strokes = all.map(|node| if is_near(node) { measure(node) } else { nothing }).collect();
        let sides = Self { strokes, are_solid: false };
        let is_solid = |corner: Point| {
            let window = Window { left: -corner.x as i32, top: -corner.y as i32, size: 3 };
            let lines = (0..8).flat_map(|line| sides.line(window, line as usize / 4, line % 4));
            lines.filter(|side| side.is_solid).count() >= 18
        };
        Self { are_solid: nodes(2).any(is_solid), ..sides }
    }

    /// The side that is `step` cells along a window's line, of those that run along `axis`.
    fn side(&self, window: Window, axis: usize, line: i32, step: i32) -> Option<Stroke> {
        let (column, row) = if axis == 0 { (step, line) } else { (line, step) };
        let found = index(window.left + column, window.top + row);
        found.map_or(Some(Stroke::default()), |index| self.strokes[index][axis])
    }

    fn line(&self, window: Window, axis: usize, line: i32) -> impl Iterator<Item = Stroke> {
        (0..window.size as i32).filter_map(move |step| self.side(window, axis, line, step))
    }

    fn drawn(&self, window: Window) -> f32 {
        let lines = (1..window.size as i32).flat_map(|line| [(0, line), (1, line)]);
        let sides = lines.flat_map(|(axis, line)| self.line(window, axis, line));
        sides.map(Stroke::certainty).sum::<f32>() / (2 * window.size * (window.size - 1)) as f32
    }

    /// Grows with the sides that are drawn. One row too many makes the border an inner line, which
    /// must gain it little.
    fn extent(&self, window: Window) -> f32 {
        let size = window.size as i32;
        // Print round a grid has strokes everywhere. Unless the grid's own are dotted, they differ.
        let broken = if self.are_solid { 0.3 } else { 1.0 };
        let worth =
            |side: Stroke| side.certainty() * if side.is_solid { 1.0 } else { broken } - 0.45;
        let of_line = |(axis, line): (usize, i32)| {
            let side = |step| self.side(window, axis, line, step).map_or(-0.1, worth);
            let evidence: f32 = (0..size).map(side).sum();
            // Some apps draw no border, and a rule beside a grid is not one.
            if line == 0 || line == size { evidence.max(0.0) * 0.8 } else { evidence }
        };
        (0..=size).flat_map(|line| [(0, line), (1, line)]).map(of_line).sum()
    }

    /// Among more lines than a 9×9 has, the heavy ones show where its boxes are.
    fn box_lines(&self, window: Window) -> f32 {
        let of_axis = |axis: usize| {
            let contrast = |lines: &[i32]| {
                let sides = lines.iter().flat_map(|&line| self.line(window, axis, line));
                1.0 + sides.map(|side| side.contrast).sum::<f32>() / lines.len() as f32
            };
            4.0 * f32::ln(contrast(&[3, 6]) / contrast(&[1, 2, 4, 5, 7, 8])).clamp(-1.0, 1.0)
        };
        if window.size == 9 { of_axis(0) + of_axis(1) } else { 0.0 }
    }

    /// Whether a whole row and a whole column lie outside the picture, as they would for any grid
    /// larger than one that fills it.
    fn is_cropped(&self, window: Window) -> bool {
        let (size, last) = (window.size as i32, window.size as i32 - 1);
        (0..2).all(|axis| {
            let is_unseen =
                |&step: &i32| (0..=size).all(|line| self.side(window, axis, line, step).is_none());
            [0, last].iter().any(is_unseen)
        })
    }

    fn is_cell(&self, window: Window, column: i32, row: i32) -> bool {
        let is_drawn = |axis, line, step| {
            self.side(window, axis, line, step).is_some_and(|side| side.certainty() > 0.5)
        };
        (0..2).all(|i| is_drawn(0, row + i, column) && is_drawn(1, column + i, row))
    }

    /// Whether some side has a block of whole cells beyond it, three long and two deep.
    fn goes_on(&self, window: Window) -> bool {
        let size = window.size as i32;
        let is_cell = |axis: usize, out: i32, along: i32| match axis {
            0 => self.is_cell(window, along, out),
            _ => self.is_cell(window, out, along),
        };
        [(0, -2), (1, -2), (0, size), (1, size)].into_iter().any(|(axis, out)| {
            (0..=size - 3).any(|start| (0..6).all(|i| is_cell(axis, out + i / 3, start + i % 3)))
        })
    }

    fn beyond(&self, window: Window) -> Vec<Point> {
        let corners = nodes(window.size + 5).map(|node| node.add_scalar(-3.0));
        let cells = corners.filter(|at| self.is_cell(window, at.x as i32, at.y as i32));
        cells.map(|at| at.add_scalar(0.5)).filter(|&at| !is_inside(at, window.size)).collect()
    }
}
