//! Looks for a line close to where one is expected.

use crate::scan::geometry::{Crossing, Point, Warp};
use crate::scan::picture::{Level, Picture};
use crate::scan::ranks::{larger, quantile, smaller};

/// Whether lines are darker or lighter than the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
}

impl Shade {
    pub fn sign(self) -> f32 {
        if self == Self::Dark { -1.0 } else { 1.0 }
    }
}

/// Samples across a line, for each cell's width.
const FINENESS: f32 = 26.0;
/// How many samples a line may lie from its expected place, and how many its flanks lie from it.
const SEARCH: usize = 6;
const FLANK: usize = 4;
const ACROSS: usize = 2 * (SEARCH + FLANK) + 1;

/// A piece of line, one cell long.
#[derive(Clone, Copy, Default)]
pub struct Stroke {
    /// How far it lies to one side, in cells.
    pub offset: f32,
    /// How much its faintest third differs from both flanks, in levels of grey.
    pub contrast: f32,
    /// Only the sides of cells are tested for this.
    pub is_solid: bool,
}

impl Stroke {
    /// From 0 for nothing but noise, to 1 for a plain line.
    pub fn certainty(self) -> f32 {
        ((self.contrast - 1.0) / 3.0).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub picture: &'a Picture,
    pub shade: Shade,
}

impl Lines<'_> {
    /// The best line from `start` along one cell, within a quarter of `across` to either side.
    pub fn stroke(&self, start: Point, along: Point, across: Point) -> Stroke {
        let level = self.picture.level(across.norm(), FINENESS);
        let thirds = [0.27, 0.5, 0.73].map(|at| profile(level, start + along * at, along, across));
        let mut best = (0.0, Stroke::default());
        // Some apps draw the boxes dark and the cells' lines light, so the other shade counts too.
        for (sign, trust) in [(self.shade.sign(), 1.0), (-self.shade.sign(), 0.4)] {
            let ridges = thirds.map(|profile| ridges(&profile, sign));
            for at in 1..2 * SEARCH {
                let near = ridges
                    .each_ref()
                    .map(|ridge| larger(larger(ridge[at - 1], ridge[at]), ridge[at + 1]));
                let contrast = smaller(smaller(near[0], near[1]), near[2]) * trust;
                if contrast <= 0.0 {
                    continue;
                }
                let [before, here, after] = [at - 1, at, at + 1]
                    .map(|i| ridges.iter().map(|r| larger(r[i], 0.0)).sum::<f32>());
                let between = (after - before) / (before + here + after + 0.01);
                let offset = (at as f32 - SEARCH as f32 + between) / FINENESS;
                let merit = (contrast + here * trust / 12.0) / (1.0 + (offset / 0.14).powi(2));
                if merit > best.0 {
                    best = (merit, Stroke { offset, contrast, is_solid: false });
                }
            }
        }
        best.1
    }

    /// Whether a stroke is unbroken from close up, as a row of print is not.
    pub fn is_solid(&self, start: Point, along: Point, across: Point) -> bool {
        let level = self.picture.level(across.norm(), 2.0 * FINENESS);
        let depth = |sign: f32, step: usize| {
            let place = start + along * (0.17 + 0.06 * step as f32);
            let ink = |offset: f32| level.at(place + across * offset) * sign;
            let flank = |way: f32| ink(0.05 * way).min(ink(0.09 * way)).min(ink(0.14 * way));
            ink(-0.018).max(ink(0.0)).max(ink(0.018)) - flank(1.0).max(flank(-1.0))
        };
        [self.shade.sign(), -self.shade.sign()].into_iter().any(|sign| {
            let depths = || (0..12).map(|step| depth(sign, step));
            quantile(depths(), 0.1) > (0.45 * quantile(depths(), 0.7)).max(1.5)
        })
    }

    /// The crossing near `node`, if lines run both ways from it. Arms are only followed to the
    /// nodes that `within` accepts.
    pub fn crossing(
        &self,
        warp: &Warp,
        node: Point,
        within: impl Fn(Point) -> bool,
    ) -> Option<Crossing> {
        let (expected, steps) = (warp.at(node), warp.steps(node));
        if !self.picture.contains(expected) {
            return None;
        }
        let (mut place, mut weight) = (expected, 1.0);
        for (axis, unit) in [Point::x(), Point::y()].into_iter().enumerate() {
            let (along, across) = (steps[axis], steps[1 - axis]);
            let [a, b] = [1.0, -1.0].map(|way| match within(node + unit * way) {
                true => self.stroke(expected, along * way, across),
                false => Stroke::default(),
            });
            let [trust_a, trust_b] =
                [a, b].map(|arm| arm.certainty() / (1.0 + (arm.offset / 0.15).powi(2)));
            let (offset, trust) = match (a.offset - b.offset).abs() < 0.14 {
                true => {
                    let both = trust_a + trust_b;
                    ((a.offset * trust_a + b.offset * trust_b) / both.max(1e-6), both / 2.0)
                }
                false if trust_a > trust_b => (a.offset, trust_a / 2.0),
                false => (b.offset, trust_b / 2.0),
            };
            place += across * offset;
            weight *= trust;
        }
        (weight > 0.04).then_some(Crossing { node, place, weight })
    }
}

/// The greys across a short piece of line, averaged along it.
fn profile(level: Level, middle: Point, along: Point, across: Point) -> [f32; ACROSS] {
    std::array::from_fn(|index| {
        let place = middle + across * ((index as f32 - (ACROSS / 2) as f32) / FINENESS);
        [-0.075, 0.0, 0.075].iter().map(|&step| level.at(place + along * step)).sum::<f32>() / 3.0
    })
}

/// How far each sample stands out from both sides. The edge of a shadow has only one side.
fn ridges(profile: &[f32; ACROSS], sign: f32) -> [f32; 2 * SEARCH + 1] {
    std::array::from_fn(|index| {
        let at = index + FLANK;
        let rise = |other: usize| (profile[at] - profile[other]) * sign;
        let over = |flank: usize| smaller(rise(at - flank), rise(at + flank));
        (over(FLANK / 2) + larger(over(FLANK), over(FLANK / 2))) / 2.0
    })
}
