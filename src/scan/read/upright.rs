//! Which way up a grid is.

use super::cell::{Sight, View};
use super::labels::SeenLabel;
use super::scattered;
use crate::scan::geometry::{Mesh, Point};
use crate::scan::largest_first;
use crate::scan::picture::Picture;

/// How many digits, and how many cells' corners, have a say.
const SAMPLE: usize = 12;
/// In log odds: what a label in its place counts for, and what the picture's own way up does.
const LABEL: f32 = 4.0;
const AS_TAKEN: f32 = 2.0;

/// The mesh turned so that the digits and the labels stand upright.
pub fn upright(picture: &Picture, mesh: &Mesh, span: f32) -> Mesh {
    let sight = |mesh: &Mesh, middle| View::new(picture, mesh, middle, span).sight();
    let labels = |mesh: &Mesh| {
        let clarity =
            |middle| SeenLabel::glance(picture, mesh, middle).readings.first().map(|it| it.1);
        scattered(mesh).take(SAMPLE).filter_map(clarity).sum::<f32>()
    };
    let sights = scattered(mesh).take(50).map(|middle| (middle, sight(mesh, middle)));
    let is_inked = |sight: &Sight| sight.digits[0] * (1.0 - sight.turned) < 0.5;
    let sample: Vec<_> = sights.filter(|(_, sight)| is_inked(sight)).take(SAMPLE + 4).collect();
    let turned = sample.iter().filter(|(_, sight)| sight.turned > 0.3).count();
    if turned * 10 <= sample.len() && (sample.len() >= 8 || labels(mesh) > 2.5) {
        return mesh.clone();
    }
    let sample = largest_first(sample, |(_, sight)| -sight.written);
    let mut middles: Vec<_> = sample.iter().take(SAMPLE).map(|&(middle, _)| middle).collect();
    let (mut best, mut mesh) = ((f32::MIN, mesh.clone()), mesh.clone());
    for prior in [AS_TAKEN, 0.0, 0.0, 0.0] {
        let clarity = |&at: &Point| (sight(&mesh, at).clarity() + 0.02).ln();
        let by_labels = LABEL * (labels(&mesh) - 0.5).max(0.0);
        let score = prior + by_labels + middles.iter().map(clarity).sum::<f32>();
        if score > best.0 {
            best = (score, mesh.clone());
        }
        mesh = mesh.turned();
        middles.iter_mut().for_each(|at| (at.x, at.y) = (at.y, mesh.size as f32 - at.x));
    }
    best.1
}
