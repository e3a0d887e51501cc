//! Reads the cells of a grid, and tells the printed digits from the player's.

mod cell;
mod light;
mod markings;
mod network;
mod pen;
mod typed;

pub use cell::Cell;
pub use markings::{Markings, Sign, has_outside_clues};

use super::geometry::Mesh;
use super::picture::Picture;
use super::{fewest_givens, largest_first, median};
use cell::{Look, View};
use light::Light;

/// A grid the right way up, with what is in its cells.
pub struct Grid {
    pub mesh: Mesh,
    pub cells: Vec<Cell>,
    /// Whether its colours are flat and exact.
    pub is_screenshot: bool,
}

impl Grid {
    pub fn read(picture: &Picture, mesh: &Mesh) -> Self {
        let grid = Self::read_within(picture, mesh, 1.0);
        let fewest = fewest_givens(mesh.size) as f32;
        if grid.legibility() >= fewest {
            return grid;
        }
        // Some sites set their digits as small as others' pencil marks.
        let mut closer = Self::read_within(picture, mesh, 0.55);
        let height = median(digit_looks(&closer.cells).map(|look| look.height));
        if closer.digit_count() as f32 >= fewest / 2.0 && height < 0.4 {
            closer = Self::read_within(picture, mesh, (0.55 * height / 0.48).max(0.3));
        }
        if closer.legibility() >= fewest { closer } else { grid }
    }

    /// Looks at this much of each cell's width.
    fn read_within(picture: &Picture, mesh: &Mesh, span: f32) -> Self {
        let mesh = upright(picture, mesh, span);
        let light = Light::measure(picture, &mesh);
        let view = |cell| View::new(picture, &mesh, mesh.cell_middle(cell), span);
        let all = 0..mesh.size * mesh.size;
        let looks: Vec<Look> = all.clone().step_by(5).map(view).map(Look::measure).collect();
        let is_screenshot = median(looks.iter().map(|look| look.grain)) < 0.3;
        let is_paper = looks.iter().map(|look| (look.ground - look.ink).sum()).sum::<f32>() > 0.0;
        let light = (is_paper && !is_screenshot).then_some(&light);
        let mut cells: Vec<_> = all.map(|cell| Cell::read(view(cell), light)).collect();
        discount_faint_and_small(&mut cells, span < 1.0);
        if span < 1.0 {
            // So close, the ends of pencil marks pass for a variant's signs.
            cells.iter_mut().for_each(|cell| (cell.sight.caged, cell.sight.drawn_on) = (0.0, 0.0));
        }
        Self { mesh, cells, is_screenshot }
    }

    pub fn digit_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.has_digit()).count()
    }

    /// How many cells plainly hold a digit that a grid of this size can have, less those that hold
    /// something unclear. It is negative for letters and patterns.
    pub fn legibility(&self) -> f32 {
        let of_cell = |cell: &Cell| {
            if cell.sight.clarity() > 0.7 && usize::from(cell.digit()) <= self.mesh.size {
                1.0
            } else {
                -1.0
            }
        };
        self.cells.iter().filter(|cell| cell.has_digit()).map(of_cell).sum()
    }

    /// For each cell, the chance that a digit there is a given and not the player's. `is_sound`
    /// tells whether the digits in some cells make a puzzle with one solution.
    pub fn given_chances(&self, is_sound: &mut dyn FnMut(&[bool]) -> bool) -> Vec<f32> {
        let mut printed = pen::printed_chances(&self.cells);
        let count = |chances: &[f32]| {
            self.cells.iter().zip(chances).filter(|(cell, p)| cell.has_digit() && **p > 0.5).count()
        };
        // A puzzle copied out by hand, or set in a script, has no print to tell the pen from.
        if count(&printed) * 2 < fewest_givens(self.mesh.size) {
            printed.fill(1.0);
        }
        typed::set_entries_apart(self, &mut printed, is_sound);
        printed
    }
}

/// The mesh turned so that the digits stand upright.
fn upright(picture: &Picture, mesh: &Mesh, span: f32) -> Mesh {
    const SAMPLE: usize = 12;
    let size = mesh.size;
    // 37 shares no factor with any size, so this visits every cell, in a scattered order.
    let scattered = (0..size * size).map(|index| mesh.cell_middle(index * 37 % (size * size)));
    let sights = scattered.map(|middle| (middle, View::new(picture, mesh, middle, span).sight()));
    let is_inked = |sight: &network::Sight| sight.digits[0] * (1.0 - sight.turned) < 0.5;
    let sample: Vec<_> = sights.filter(|(_, sight)| is_inked(sight)).take(SAMPLE + 4).collect();
    if sample.iter().filter(|(_, sight)| sight.turned > 0.3).count() * 10 <= sample.len() {
        return mesh.clone();
    }
    let sample = largest_first(sample, |(_, sight)| -sight.written);
    let mut middles: Vec<_> = sample.iter().take(SAMPLE).map(|&(middle, _)| middle).collect();
    let (mut best, mut mesh) = ((f32::MIN, mesh.clone()), mesh.clone());
    for _ in 0..4 {
        let clarity = |&at: &_| (View::new(picture, &mesh, at, span).sight().clarity() + 0.02).ln();
        let score: f32 = middles.iter().map(clarity).sum();
        if score > best.0 {
            best = (score, mesh.clone());
        }
        mesh = mesh.turned();
        middles.iter_mut().for_each(|at| (at.x, at.y) = (at.y, size as f32 - at.x));
    }
    best.1
}

fn digit_looks(cells: &[Cell]) -> impl Iterator<Item = Look> {
    cells.iter().filter(|cell| cell.has_digit()).map(|cell| cell.look)
}

/// The network sees one cell alone. Beside the others, a much fainter digit is more likely rubbed
/// out or on the back of the page, and a much smaller one a pencil mark.
fn discount_faint_and_small(cells: &mut [Cell], is_close: bool) {
    // From close up a pencil mark looks like any digit, and only its height gives it away.
    let (least_height, weight) = if is_close { (0.92, 250.0) } else { (0.66, 25.0) };
    let contrast = median(digit_looks(cells).map(|look| look.contrast()));
    let height = median(digit_looks(cells).map(|look| look.height));
    for cell in cells.iter_mut() {
        let shortfall = |share: f32, least: f32| (1.0 - share / least).max(0.0);
        let doubt: f32 = 12.0 * shortfall(cell.look.contrast() / contrast.max(0.01), 0.25)
            + weight * shortfall(cell.look.height / height.max(0.01), least_height);
        let digits = &mut cell.sight.digits;
        digits[0] = (digits[0] + 1e-6) * doubt.min(30.0).exp();
        let total: f32 = digits.iter().sum();
        digits.iter_mut().for_each(|chance| *chance /= total);
    }
}
