//! A piece of the straightened grid, as a network takes it. `training/` cuts the same pieces.

use super::network::Shape;
use crate::scan::geometry::{Mesh, Point};
use crate::scan::picture::Picture;
use crate::scan::quantile;

/// Places and steps are in cells.
pub struct Patch {
    pub corner: Point,
    /// From one pixel to the next along a row, and down a column.
    pub steps: [Point; 2],
    pub shape: Shape,
}

impl Patch {
    /// Each pixel is the mean of four samples, times the `gain` at its place.
    pub fn greys(&self, picture: &Picture, mesh: &Mesh, gain: &dyn Fn(Point) -> f32) -> Vec<f32> {
        let ([right, down], [rows, columns]) = (self.steps, self.shape);
        let level = picture.level(mesh.pitch() * right.norm(), 1.5);
        let middle = self.corner + (right * columns as f32 + down * rows as f32) / 2.0;
        let [falling, rising] =
            [right + down, right - down].map(|step| mesh.at(middle + step / 4.0) - mesh.at(middle));
        let grey = |pixel: usize| {
            let [x, y] = [pixel % columns, pixel / columns].map(|at| at as f32 + 0.5);
            let node = self.corner + right * x + down * y;
            let place = mesh.at(node);
            let pair = |step: Point| level.at(place + step) + level.at(place - step);
            (pair(falling) + pair(rising)) / 4.0 * gain(node)
        };
        (0..rows * columns).map(grey).collect()
    }

    pub fn cut(&self, picture: &Picture, mesh: &Mesh) -> Vec<f32> {
        let greys = self.greys(picture, mesh, &|_| 1.0);
        normalised(&greys, &greys)
    }
}

/// The ground of the `sample` as 0 and its strongest ink as about 1, whichever is the darker.
pub fn normalised(greys: &[f32], sample: &[f32]) -> Vec<f32> {
    let [dark, ground, light] =
        [0.01, 0.5, 0.99].map(|share| quantile(sample.iter().copied(), share));
    let contrast = (ground - dark).max(light - ground);
    let scale = ink_sign(sample, ground) / contrast.max(0.2 * ground).max(14.0);
    greys.iter().map(|grey| ((grey - ground) * scale).clamp(-1.5, 1.5)).collect()
}

/// 1 if the ink is lighter than the ground, and otherwise -1.
pub fn ink_sign(greys: &[f32], ground: f32) -> f32 {
    let skew: f32 = greys.iter().map(|grey| (grey - ground).powi(3)).sum();
    if skew > 0.0 { 1.0 } else { -1.0 }
}
