//! Where a grid's lines run in a picture.

use super::median;
use nalgebra::{Matrix3, Matrix3x2, SMatrix, SVector, Vector2, Vector3};

pub type Point = Vector2<f32>;
/// Four corners, clockwise.
pub type Quad = [Point; 4];

/// The value that lies this share of the way from one to the other.
#[inline(always)]
pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

pub fn middle(quad: &Quad) -> Point {
    quad.iter().sum::<Point>() / 4.0
}

/// Negative if the corners run anticlockwise.
pub fn area(quad: &Quad) -> f32 {
    (quad[2] - quad[0]).perp(&(quad[3] - quad[1])) / 2.0
}

pub fn encloses(quad: &Quad, place: Point) -> bool {
    (0..4).all(|side| (quad[(side + 1) % 4] - quad[side]).perp(&(place - quad[side])) > 0.0)
}

/// A crossing of two lines: its column and row, and where it was seen.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub node: Point,
    pub place: Point,
    pub weight: f32,
}

/// A map from columns and rows to the picture: a perspective, bent to follow the page's curl.
pub struct Warp {
    perspective: Matrix3<f32>,
    /// Here `place` is how far the crossing lies from where the perspective puts it.
    bends: Vec<Crossing>,
}

impl Warp {
    /// The perspective in which these are the corners of a grid of this size.
    pub fn of_quad(quad: &Quad, size: usize) -> Option<Self> {
        Self::fit(&Self::corners(quad, size))
    }

    pub fn corners(quad: &Quad, size: usize) -> [Crossing; 4] {
        let nodes = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        std::array::from_fn(|i| Crossing {
            node: Point::new(nodes[i].0, nodes[i].1) * size as f32,
            place: quad[i],
            weight: 1.0,
        })
    }

    pub fn fit(crossings: &[Crossing]) -> Option<Self> {
        let perspective = perspective(crossings)?;
        let bend = |crossing: &Crossing| Crossing {
            place: crossing.place - project(&perspective, crossing.node),
            ..*crossing
        };
        Some(Self { perspective, bends: crossings.iter().map(bend).collect() })
    }

    /// As [`Self::fit`], with little heed to crossings that are out of line.
    pub fn robust_fit(crossings: &[Crossing]) -> Option<Self> {
        let warp = Self::fit(crossings)?;
        let pitch = warp.steps(crossings[crossings.len() / 2].node)[0].norm();
        let reweighed = |crossing: &Crossing| {
            let miss = (crossing.place - warp.expected(crossing.node)).norm() / pitch;
            Crossing { weight: crossing.weight / (1.0 + (miss / 0.08).powi(4)), ..*crossing }
        };
        Self::fit(&crossings.iter().map(reweighed).collect::<Vec<_>>())
    }

    pub fn at(&self, node: Point) -> Point {
        self.bent(node, |_| true)
    }

    /// Where the other crossings say that this one should be.
    fn expected(&self, node: Point) -> Point {
        self.bent(node, |bend| bend.node != node)
    }

    /// One step along a row, and one down a column.
    pub fn steps(&self, node: Point) -> [Point; 2] {
        [Point::x(), Point::y()].map(|step| self.at(node + step / 2.0) - self.at(node - step / 2.0))
    }

    /// Fits a plane to the bends nearby. Far from all of them, it falls back to the perspective.
    fn bent(&self, node: Point, heeded: impl Fn(&Crossing) -> bool) -> Point {
        let mut normal = Matrix3::from_diagonal(&Vector3::new(0.002, 0.05, 0.05));
        let mut sums = Matrix3x2::zeros();
        let is_near = |bend: &Crossing| (bend.node - node).norm_squared() < 30.0;
        for bend in self.bends.iter().filter(|bend| is_near(bend) && heeded(bend)) {
            let away = bend.node - node;
            let terms = Vector3::new(1.0, away.x, away.y);
            let weighted = terms * bend.weight / (1.0 + away.norm_squared() / 2.0).powi(4);
            normal += weighted * terms.transpose();
            sums += weighted * bend.place.transpose();
        }
        let plane = normal.try_inverse().unwrap_or_default() * sums;
        project(&self.perspective, node) + plane.row(0).transpose()
    }
}

fn project(perspective: &Matrix3<f32>, node: Point) -> Point {
    let place = perspective * node.push(1.0);
    place.xy() / place.z.max(0.05)
}

/// The homography that fits best, by least squares on centred and scaled places.
fn perspective(crossings: &[Crossing]) -> Option<Matrix3<f32>> {
    let count = crossings.len() as f32;
    let node_centre = crossings.iter().map(|c| c.node).sum::<Point>() / count;
    let centre = crossings.iter().map(|c| c.place).sum::<Point>() / count;
    let spread = crossings.iter().map(|c| (c.place - centre).norm()).sum::<f32>() / count;
    let mut normal = SMatrix::<f32, 8, 8>::zeros();
    let mut sums = SVector::<f32, 8>::zeros();
    for crossing in crossings {
        let (from, to) = (crossing.node - node_centre, (crossing.place - centre) / spread);
        let for_x = [from.x, from.y, 1.0, 0.0, 0.0, 0.0, -from.x * to.x, -from.y * to.x];
        let for_y = [0.0, 0.0, 0.0, from.x, from.y, 1.0, -from.x * to.y, -from.y * to.y];
        for (terms, target) in [(SVector::from(for_x), to.x), (for_y.into(), to.y)] {
            normal += terms * terms.transpose() * crossing.weight;
            sums += terms * target * crossing.weight;
        }
    }
    // One cell's corners say little about perspective, so it starts out as none.
    normal[(6, 6)] += 2.0;
    normal[(7, 7)] += 2.0;
    let h = normal.cholesky()?.solve(&sums);
    let fitted = Matrix3::new(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1.0);
    let restore = Matrix3::new(spread, 0.0, centre.x, 0.0, spread, centre.y, 0.0, 0.0, 1.0);
    let whole = restore * fitted * Matrix3::new_translation(&-node_centre);
    whole.iter().all(|term| term.is_finite()).then_some(whole)
}

/// The corners of every cell of a square grid.
#[derive(Clone)]
pub struct Mesh {
    pub size: usize,
    nodes: Vec<Point>,
}

impl Mesh {
    pub fn new(size: usize, place: impl Fn(Point) -> Point) -> Self {
        Self { size, nodes: nodes(size).map(place).collect() }
    }

    /// The place of a column and a row, which may be fractions or lie outside the grid.
    #[inline]
    pub fn at(&self, node: Point) -> Point {
        let last = self.size as i32 - 1;
        let (column, row) = ((node.x as i32).min(last).max(0), (node.y as i32).min(last).max(0));
        let (right, down) = (node.x - column as f32, node.y - row as f32);
        let nodes = &self.nodes[row as usize * (self.size + 1) + column as usize..];
        let [a, b, c, d] = [nodes[0], nodes[1], nodes[self.size + 1], nodes[self.size + 2]];
        // By coordinate, since the build for size inlines none of nalgebra's operators.
        let x = mix(mix(a.x, b.x, right), mix(c.x, d.x, right), down);
        Point::new(x, mix(mix(a.y, b.y, right), mix(c.y, d.y, right), down))
    }

    pub fn corners(&self) -> Quad {
        let last = self.nodes.len() - 1;
        [0, self.size, last, last - self.size].map(|node| self.nodes[node])
    }

    /// The side of a typical cell, in pixels.
    pub fn pitch(&self) -> f32 {
        area(&self.corners()).abs().sqrt() / self.size as f32
    }

    pub fn cell_middle(&self, cell: usize) -> Point {
        Point::new((cell % self.size) as f32 + 0.5, (cell / self.size) as f32 + 0.5)
    }

    /// The column and row here of a place in the same grid, which may be turned another way.
    pub fn same_place(&self, other: &Self, mut node: Point) -> Point {
        let start = |corner: &Point| (corner - self.nodes[0]).norm() < self.pitch();
        for _ in 0..other.corners().iter().position(start).unwrap_or(0) {
            node = Point::new(node.y, self.size as f32 - node.x);
        }
        node
    }

    /// With straight lines along the picture's own rows and columns, if most crossings lie on such.
    /// A line that is out of step, such as a border that is not drawn, is put where it is due.
    pub fn squared(&self) -> Option<Self> {
        let (size, slack) = (self.size, 0.03 * self.pitch());
        let lines = |axis: usize| {
            let place = |line: usize, along: usize| {
                let [column, row] = if axis == 0 { [line, along] } else { [along, line] };
                self.nodes[row * (size + 1) + column][axis]
            };
            let line = |line| median((0..=size).map(|along| place(line, along)));
            let lines: Vec<f32> = (0..=size).map(line).collect();
            let half = size / 2;
            let pitch = median(lines.windows(half + 1).map(|run| run[half] - run[0])) / half as f32;
            let first = median((0..=size).map(|line| lines[line] - line as f32 * pitch));
            let evened = |line: usize| {
                let due = first + line as f32 * pitch;
                if (lines[line] - due).abs() < 3.0 * slack { lines[line] } else { due }
            };
            (0..=size).map(evened).collect::<Vec<_>>()
        };
        let [xs, ys] = [0, 1].map(lines);
        let squared = Self::new(size, |node| Point::new(xs[node.x as usize], ys[node.y as usize]));
        let kept = self.nodes.iter().zip(&squared.nodes).filter(|(a, b)| (*a - *b).norm() < slack);
        (kept.count() * 2 > self.nodes.len()).then_some(squared)
    }

    /// The same grid, starting from its next corner clockwise.
    pub fn turned(&self) -> Self {
        Self::new(self.size, |node| self.at(Point::new(self.size as f32 - node.y, node.x)))
    }
}

/// The column and row of every crossing of a grid, row by row.
pub fn nodes(size: usize) -> impl Iterator<Item = Point> {
    (0..=size)
        .flat_map(move |row| (0..=size).map(move |column| Point::new(column as f32, row as f32)))
}
