//! Signs of the rules that cannot be read.

use super::cell::View;
use super::{SeenEdge, SeenGrid};
use crate::grid::Cell;
use crate::scan::geometry::{Mesh, Point};
use crate::scan::picture::{Colour, Picture};
use crate::scan::{Unread, quantile};

/// A sign of a rule that cannot be read.
#[derive(Clone, Copy)]
pub struct Sign {
    pub of: Unread,
    /// Creases, doodles and highlights can look like a faint sign. One counts only if the digits
    /// alone do not make a puzzle.
    pub is_plain: bool,
}

/// Colours say nothing more in a variant, where they show the cages or the regions. `is_ruled` tells
/// whether the lines between the cells are whole.
pub fn signs(picture: &Picture, grid: &SeenGrid, is_variant: bool, is_ruled: bool) -> Vec<Sign> {
    let size = grid.mesh.size;
    // An app's disc behind a digit looks like a thermometer's bulb.
    let drawn_on = grid.cells.iter().filter(|cell| cell.sight.drawn_on > 0.7 && !cell.has_digit());
    let drawn_on = drawn_on.count() as f32 / grid.cells.len() as f32;
    let changes_colour = |edge: &&SeenEdge| {
        let [a, b] = edge.cells.map(|cell| &grid.cells[cell]);
        a.has_digit() == b.has_digit() && (a.look.ground - b.look.ground).norm() > 25.0
    };
    // Shaded boxes change colour along four lines.
    let is_patchy = !is_variant && grid.edges.iter().filter(changes_colour).count() >= 4 * size;
    let has_houses = has_shaded_houses(grid);
    let signs = [
        // The corners of separate squares lie on the diagonals too.
        (is_ruled && has_diagonal(picture, &grid.mesh)).then_some((Unread::Drawings, true)),
        // Short dashes between the cells look like signs there.
        (drawn_on >= 0.02).then_some((Unread::Drawings, is_ruled && drawn_on >= 0.09)),
        (is_patchy || has_houses).then_some((Unread::Shading, has_houses)),
    ];
    signs.into_iter().flatten().map(|(of, is_plain)| Sign { of, is_plain }).collect()
}

/// Whether a line runs from corner to corner. It is looked for where the digits leave room.
fn has_diagonal(picture: &Picture, mesh: &Mesh) -> bool {
    let (level, size) = (picture.level(mesh.pitch(), 40.0), mesh.size);
    [(0.0, 1.0), (size as f32, -1.0)].into_iter().any(|(start, way)| {
        let is_inked = |&step: &usize| {
            let along = (step / 2) as f32 + [0.18, 0.82][step % 2];
            let grey = |aside: f32| {
                level.at(mesh.at(Point::new(start + way * (along + aside), along - aside)))
            };
            let [a, b] = [-0.07, 0.07].map(grey);
            [-0.02, 0.0, 0.02].map(grey).iter().any(|&on| (a.min(b) - on).max(on - a.max(b)) > 12.0)
        };
        (0..2 * size).filter(is_inked).count() + 1 >= 2 * size
    })
}

/// Whether both diagonals or a windoku's windows differ in shade from the cells beside them.
fn has_shaded_houses(grid: &SeenGrid) -> bool {
    let size = grid.mesh.size;
    let square = crate::grid::GridShape::square(size);
    let diagonals = |row: usize, column: usize| row == column || row + column + 1 == size;
    let windows = |row: usize, column: usize| {
        size == 9 && !row.is_multiple_of(4) && !column.is_multiple_of(4)
    };
    [&diagonals as &dyn Fn(usize, usize) -> bool, &windows].into_iter().any(|pattern| {
        let is_in = |cell: Cell| pattern(cell.index() / size, cell.index() % size);
        let ground = |cell: Cell| grid.cells[cell].look.ground;
        let steps: Vec<_> = square
            .cells()
            .filter(|&cell| is_in(cell))
            .flat_map(|cell| {
                let outside = square.neighbours(cell).filter(|&other| !is_in(other));
                outside.map(move |other| ground(cell) - ground(other))
            })
            .collect();
        let typical = steps.iter().sum::<Colour>() / steps.len().max(1) as f32;
        let along = steps.iter().map(|step| step.dot(&typical) / typical.norm().max(1.0));
        quantile(along, 0.2) > 8.0
    })
}

/// Whether two of the grid's sides have digits beside them, in line with the rows or columns. One
/// side alone may be a number pad.
pub fn has_outside_clues(picture: &Picture, grid: &SeenGrid) -> bool {
    let size = grid.mesh.size;
    let has_clues = |&(axis, out): &(usize, f32)| {
        let middle = |step| Point::from_fn(|i, _| if i == axis { out } else { step as f32 + 0.5 });
        count_digits(picture, &grid.mesh, (0..size).map(middle).collect()) >= 2
    };
    let beyond = size as f32 + 0.5;
    [(0, -0.5), (1, -0.5), (0, beyond), (1, beyond)].iter().filter(|side| has_clues(side)).count()
        >= 2
}

/// How many of the cells with these middles, which may lie outside the grid, hold a plain digit.
pub fn count_digits(picture: &Picture, mesh: &Mesh, middles: Vec<Point>) -> usize {
    let has_digit = |&middle: &Point| {
        picture.contains(mesh.at(middle))
            && View::new(picture, mesh, middle, 1.0).sight().clarity() > 0.9
    };
    middles.into_iter().filter(has_digit).count()
}
