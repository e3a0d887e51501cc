//! How much light falls on each part of a photographed grid, so that a shadow can be divided out.

use crate::scan::geometry::{Mesh, Point};
use crate::scan::picture::{Level, Picture};
use image::{GrayImage, Luma};
use imageproc::morphology::{Mask, grayscale_close};

/// Pixels along a cell.
const FINENESS: f32 = 16.0;
/// In cells.
const MARGIN: f32 = 0.5;

/// The straightened grid with its dark ink wiped away.
pub struct Light(GrayImage);

impl Light {
    pub fn measure(picture: &Picture, mesh: &Mesh) -> Self {
        let level = picture.level(mesh.pitch(), FINENESS);
        let side = ((mesh.size as f32 + 2.0 * MARGIN) * FINENESS) as u32;
        let flat = GrayImage::from_fn(side, side, |x, y| {
            let node = (Point::new(x as f32 + 0.5, y as f32 + 0.5) / FINENESS).add_scalar(-MARGIN);
            Luma([level.at(mesh.at(node)) as u8])
        });
        // Closing fills any stroke narrower than its mask, and leaves a shadow's edge where it is.
        Self(grayscale_close(&flat, &Mask::square(3)))
    }

    pub fn at(&self, node: Point) -> f32 {
        Level { grey: &self.0, scale: FINENESS }.at(node.add_scalar(MARGIN)).max(8.0)
    }

    /// Whether the edge of a shadow crosses the cell with this middle.
    pub fn is_uneven(&self, middle: Point) -> bool {
        let step = |index: usize| (index % 3) as f32 * 0.38 - 0.38;
        let lights = (0..9).map(|i| self.at(middle + Point::new(step(i), step(i / 3))));
        lights.clone().fold(0.0, f32::max) > 1.25 * lights.fold(f32::MAX, f32::min)
    }
}
