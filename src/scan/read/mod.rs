//! Reads what is in and between the cells of a grid, and tells the printed digits from the player's.

mod cell;
mod edges;
mod labels;
mod light;
mod markings;
mod network;
mod patch;
mod pen;
mod symbols;
mod typed;
mod upright;

pub use cell::SeenCell;
pub use edges::SeenEdge;
pub use labels::{Label, Operation, SeenLabel, add_chance};
pub use markings::{Sign, count_digits, has_outside_clues, signs};
pub use typed::Soundness;

use super::geometry::{Mesh, Point};
use super::picture::{Picture, lightness};
use super::{fewest_givens, median};
use crate::grid::Symbols;
use cell::{Look, View};
use light::Light;

/// A grid the right way up, with what is in it.
pub struct SeenGrid {
    pub mesh: Mesh,
    pub cells: Vec<SeenCell>,
    pub edges: Vec<SeenEdge>,
    /// One for each cell.
    pub labels: Vec<SeenLabel>,
    pub symbols: Symbols,
    /// Whether its colours are flat and exact.
    pub is_screenshot: bool,
}

impl SeenGrid {
    /// Looks at this much of each cell's width.
    pub fn read(picture: &Picture, mesh: &Mesh, span: f32) -> Self {
        let look = |middle| Look::measure(View::new(picture, mesh, middle, span));
        let looks: Vec<Look> = scattered(mesh).take(17).map(look).collect();
        let is_screenshot = median(looks.iter().map(|look| look.grain)) < 0.3;
        // A screen does not curl, so there a bend comes of keys or words beside the grid.
        let squared = is_screenshot.then(|| mesh.squared()).flatten();
        let mesh = upright::upright(picture, squared.as_ref().unwrap_or(mesh), span);
        let light = Light::measure(picture, &mesh);
        let view = |cell| View::new(picture, &mesh, mesh.cell_middle(cell), span);
        let all = 0..mesh.size * mesh.size;
        let is_paper = looks.iter().map(|look| (look.ground - look.ink).sum()).sum::<f32>() > 0.0;
        let light = (is_paper && !is_screenshot).then_some(&light);
        let mut cells: Vec<_> = all.clone().map(|cell| SeenCell::read(view(cell), light)).collect();
        let symbols = match mesh.size {
            ..=9 => Symbols::Standard,
            size => symbols::translate(&mut cells, size),
        };
        // Small letters are two thirds as high as figures.
        discount_faint_and_small(&mut cells, if mesh.size > 9 { 0.5 } else { 0.66 }, 25.0);
        // Letters differ in height and place, which then say nothing of whose they are.
        for cell in cells.iter_mut().filter(|_| mesh.size > 9) {
            (cell.look.height, cell.look.offset) = (0.5, Point::zeros());
        }

        let edges = edges::read(picture, &mesh, &cells, is_screenshot);
        let is_labelled = |&middle: &Point| SeenLabel::glance(picture, &mesh, middle).is_there();
        let has_labels = edges.iter().filter(|edge| edge.outline > 2.0).count() >= 4
            || scattered(&mesh).take(16).filter(is_labelled).nth(1).is_some();
        let label = |cell| match has_labels {
            true => SeenLabel::read(picture, &mesh, mesh.cell_middle(cell)),
            false => SeenLabel::default(),
        };
        let labels = all.map(label).collect();
        Self { mesh, cells, edges, labels, symbols, is_screenshot }
    }

    /// Some sites set their digits as small as others' pencil marks.
    pub fn read_closer(&self, picture: &Picture) -> Option<Self> {
        let fewest = fewest_givens(self.mesh.size) as f32;
        let is_small = median(digit_looks(&self.cells).map(|look| look.height)) < 0.3;
        if self.legibility() >= fewest && !is_small {
            return None;
        }
        let within = |span: f32| {
            let mut grid = Self::read(picture, &self.mesh, span);
            // So close, a pencil mark looks like any digit, and only its height gives it away. The
            // ends of others pass for a variant's signs.
            discount_faint_and_small(&mut grid.cells, 0.92, 250.0);
            grid.cells.iter_mut().for_each(|cell| cell.sight.drawn_on = 0.0);
            grid
        };
        let mut closer = within(0.55);
        let height = median(digit_looks(&closer.cells).map(|look| look.height));
        if closer.digit_count() as f32 >= fewest / 2.0 && height < 0.4 {
            closer = within((0.55 * height / 0.48).max(0.3));
        }
        (closer.legibility() >= fewest.max(self.legibility())).then_some(closer)
    }

    pub fn digit_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.has_digit()).count()
    }

    /// Whether its first or last row counts up from 1, as the keys of a number pad do.
    pub fn ends_in_keys(&self) -> bool {
        let size = self.mesh.size;
        [0, size * (size - 1)].into_iter().any(|start| {
            let row = self.cells[start..][..size].iter().zip(1..);
            let keys =
                row.filter(|&(cell, key)| cell.has_digit() && usize::from(cell.digit()) == key);
            keys.count() * 4 > size * 3
        })
    }

    /// How many cells plainly hold a digit that a grid of this size can have, less those that hold
    /// something unclear. It is negative for letters, tables of numbers and patterns.
    pub fn legibility(&self) -> f32 {
        let of_cell = |cell: &SeenCell| match cell.has_digit() {
            _ if cell.sight.foreign > 0.7 && cell.sight.written < 0.0 => -1.0,
            true if cell.sight.clarity() > 0.7 && usize::from(cell.digit()) <= self.mesh.size => {
                1.0
            }
            true => -1.0,
            false => 0.0,
        };
        self.cells.iter().map(of_cell).sum()
    }

    /// For each cell, the chance that a digit there is a given and not the player's.
    pub fn given_chances(&self, soundness: &mut Soundness) -> Vec<f32> {
        let mut printed = pen::printed_chances(&self.cells, soundness.fewest == 0);
        let is_printed = |&(cell, &chance): &(&SeenCell, &f32)| cell.has_digit() && chance > 0.5;
        // A puzzle copied out by hand, or set in a script, has no print to tell the pen from.
        if self.cells.iter().zip(&printed).filter(is_printed).count() * 2 < soundness.fewest {
            printed.fill(1.0);
        }
        // An app's strong highlight thins a digit, or outlines it, until it looks written.
        let ground = |cell: &SeenCell| lightness(cell.look.ground);
        let usual = median(self.cells.iter().map(ground));
        for (cell, chance) in self.cells.iter().zip(&mut printed).filter(|_| self.is_screenshot) {
            if (ground(cell) - usual).abs() > 100.0 {
                *chance = chance.max(0.8);
            }
        }
        typed::set_entries_apart(self, &mut printed, soundness);
        printed
    }
}

/// The middle of every cell, from the first, in an order that samples all of the grid early.
fn scattered(mesh: &Mesh) -> impl Iterator<Item = Point> {
    let count = mesh.size * mesh.size;
    // 37 shares no factor with any size. In a 6×6 it would only step to the next cell.
    let step = if mesh.size == 6 { 11 } else { 37 };
    (0..count).map(move |index| mesh.cell_middle(index * step % count))
}

fn digit_looks(cells: &[SeenCell]) -> impl Iterator<Item = Look> {
    cells.iter().filter(|cell| cell.has_digit()).map(|cell| cell.look)
}

/// The network sees one cell alone. Beside the others, a much fainter digit is more likely rubbed
/// out or on the back of the page. One under this share of their height, or written well above
/// their line, is a pencil mark. Print that is just like them is none, however small.
fn discount_faint_and_small(cells: &mut [SeenCell], least_height: f32, weight: f32) {
    let contrast = median(digit_looks(cells).map(|look| look.contrast()));
    let height = median(digit_looks(cells).map(|look| look.height));
    let foot = |look: Look| look.offset.y + look.height / 2.0;
    let usual_foot = median(digit_looks(cells).map(foot));
    let are_many = digit_looks(cells).count().pow(2) >= 2 * cells.len();
    for cell in cells.iter_mut() {
        let shortfall = |share: f32, least: f32| (1.0 - share / least).max(0.0);
        let (own_height, own_contrast) =
            (cell.look.height / height, cell.look.contrast() / contrast);
        let is_like_them = (0.9..1.15).contains(&own_height) && own_contrast > 0.75;
        let is_print = cell.sight.written < -1.0 && cell.look.offset.norm() < 0.12;
        let likeness = if are_many && is_like_them && is_print { 3.0 } else { 0.0 };
        let raised = if cell.sight.written > -2.0 { usual_foot - foot(cell.look) } else { 0.0 };
        let doubt: f32 = 40.0 * (raised - 0.08).max(0.0)
            + 12.0 * shortfall(cell.look.contrast() / contrast.max(0.01), 0.25)
            + weight * shortfall(cell.look.height / height.max(0.01), least_height);
        let digits = &mut cell.sight.digits;
        digits[0] = (digits[0] + 1e-6) * (doubt.min(30.0) - likeness).exp();
        network::normalise(digits);
    }
}
