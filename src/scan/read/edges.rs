//! What lies on the side that two cells share.

use super::SeenCell;
use super::network::{EDGES, Shape, chances};
use super::patch::Patch;
use crate::scan::geometry::{Mesh, Point};
use crate::scan::median;
use crate::scan::picture::{Colour, Picture, lightness};

const SHAPE: Shape = [24, 40];

pub struct SeenEdge {
    /// The left or upper one is first.
    pub cells: [usize; 2],
    /// How much ink lies across it.
    pub weight: f32,
    /// How much the two cells differ in colour.
    pub tint: f32,
    /// The log odds that a cage's outline runs along it.
    pub outline: f32,
    /// The chances of no sign, and of one that makes the first cell or the second the larger.
    pub signs: [f32; 3],
    /// The chance of a dot or a letter.
    pub other_sign: f32,
}

pub fn read(picture: &Picture, mesh: &Mesh, seen: &[SeenCell], is_flat: bool) -> Vec<SeenEdge> {
    let size = mesh.size;
    let level = picture.level(mesh.pitch(), 40.0);
    let edge = |cells: [usize; 2]| {
        let [a, b] = cells.map(|cell| mesh.cell_middle(cell));
        let (middle, across, along) = ((a + b) / 2.0, b - a, Point::new(a.y - b.y, b.x - a.x));
        let grounds = cells.map(|cell| seen[cell].look.ground);
        let [ground_a, ground_b] = grounds.map(lightness);
        let (darker, lighter) = (ground_a.min(ground_b), ground_a.max(ground_b));
        let ink_at = |step: i32| {
            let grey = |i: i32| {
                level
                    .at(mesh.at(middle + along * (step as f32 * 0.15) + across * (i as f32 * 0.02)))
            };
            let greys: Vec<f32> = (-7..=7).map(grey).collect();
            // On paper a shadow dims the ink with the ground, which may be brighter beside the line.
            let [left, right] =
                [&greys[..4], &greys[11..]].map(|it| it.iter().fold(0.0, |a, &b| b.max(a)));
            let paper = left.min(right);
            if is_flat || darker < paper / 2.0 && greys[5..10].iter().any(|&grey| grey > paper) {
                greys.iter().map(|grey| (darker - grey).max(grey - lighter).max(0.0)).sum::<f32>()
                    / 255.0
            } else {
                greys.iter().map(|grey| (paper - grey).max(0.0)).sum::<f32>() / paper.max(20.0)
            }
        };
        let look = |along: Point| {
            let steps = [across / 64.0, along / 32.0];
            let corner = middle - (steps[0] * SHAPE[1] as f32 + steps[1] * SHAPE[0] as f32) / 2.0;
            EDGES.look(Patch { corner, steps, shape: SHAPE }.cut(picture, mesh), SHAPE)
        };
        let mut outputs = look(along);
        if outputs[0].abs() < 4.0 || chances(&outputs[1..5]).iter().all(|&chance| chance < 0.98) {
            // Its mirror image means the same.
            outputs.iter_mut().zip(look(-along)).for_each(|(a, b)| *a = a.midpoint(b));
        }
        let signs = chances(&outputs[1..5]);
        SeenEdge {
            cells,
            weight: median((-2..=2).map(ink_at)),
            tint: tint(grounds, is_flat),
            outline: outputs[0],
            signs: [signs[0] + signs[3], signs[1], signs[2]],
            other_sign: signs[3],
        }
    };
    let right = (0..size * size).filter(|cell| cell % size + 1 < size).map(|cell| [cell, cell + 1]);
    let down = (0..size * (size - 1)).map(|cell| [cell, cell + size]);
    right.chain(down).map(edge).collect()
}

/// In a photo, a step in lightness alone may be a shadow.
fn tint([a, b]: [Colour; 2], is_flat: bool) -> f32 {
    let step = a.zip_map(&b, |a, b| ((a + 30.0) / (b + 30.0)).ln());
    step.add_scalar(-step.mean()).norm() + step.mean().abs() * if is_flat { 1.0 } else { 0.15 }
}
