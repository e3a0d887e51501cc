//! What a grid shows besides its digits: the shape of its boxes, and signs of other rules.

use super::Grid;
use super::cell;
use crate::puzzle::Cell;
use crate::scan::geometry::Point;
use crate::scan::picture::{Colour, Picture, lightness};
use crate::scan::{Unread, median, quantile};

/// A sign of a rule that cannot be read.
pub struct Sign {
    pub of: Unread,
    /// Creases, doodles and highlights can look like a faint sign. One counts only if the digits
    /// alone do not make a puzzle.
    pub is_plain: bool,
}

pub struct Markings {
    /// The boxes' height and width.
    pub boxes: (usize, usize),
    pub signs: Vec<Sign>,
}

/// A side that two cells share.
struct Wall {
    cells: [usize; 2],
    /// How much ink lies across it.
    weight: f32,
}

impl Markings {
    /// `is_ruled` tells whether the lines between the cells are whole.
    pub fn read(picture: &Picture, grid: &Grid, is_ruled: bool) -> Self {
        let size = grid.mesh.size;
        let walls = walls(picture, grid);
        let between_boxes = |wall: &Wall, (height, width): (usize, usize)| {
            let [a, b] = wall.cells.map(|cell| (cell / size / height, cell % size / width));
            a != b
        };
        let box_weight = |shape| {
            walls
                .iter()
                .filter(|wall| between_boxes(wall, shape))
                .map(|wall| wall.weight)
                .sum::<f32>()
        };
        let boxes = match size {
            6 if box_weight((3, 2)) > 1.15 * box_weight((2, 3)) => (3, 2),
            _ => (size.isqrt(), size / size.isqrt()),
        };

        let [light, heavy] =
            [0.3, 0.85].map(|share| quantile(walls.iter().map(|w| w.weight), share));
        let is_heavy = |wall: &Wall| heavy > 1.6 * light && wall.weight > (light + heavy) / 2.0;
        let misplaced = |on_box: bool| {
            let is_odd = |wall: &&Wall| is_heavy(wall) != on_box;
            let walls = walls.iter().filter(|wall| between_boxes(wall, boxes) == on_box);
            walls.filter(is_odd).count() as f32
        };
        let stray_walls = misplaced(true).min(misplaced(false));
        let open: Vec<_> = walls.iter().filter(|wall| !is_heavy(wall)).collect();
        let regions = irregular_regions(size, &open, |wall| between_boxes(wall, boxes));
        let ground = |cell: usize| grid.cells[cell].look.ground;
        let changes_colour = |wall: &&Wall| {
            let [a, b] = wall.cells;
            let is_alike = grid.cells[a].has_digit() == grid.cells[b].has_digit();
            is_alike && !between_boxes(wall, boxes) && (ground(a) - ground(b)).norm() > 25.0
        };
        let share = |is_marked: &dyn Fn(&cell::Cell) -> bool| {
            grid.cells.iter().filter(|cell| is_marked(cell)).count() as f32
                / grid.cells.len() as f32
        };

        // Each measure, with how much of it is a faint sign and how much a plain one.
        let n = size as f32;
        let measures = [
            (Unread::Cages, share(&|cell| cell.sight.caged > 0.6), 0.08, 0.25),
            (Unread::Regions, regions as f32, 1.0, 2.0),
            (Unread::Regions, stray_walls / n, 0.45, f32::MAX),
            // An app's disc behind a digit looks like a thermometer's bulb.
            (
                Unread::Drawings,
                share(&|cell| cell.sight.drawn_on > 0.7 && !cell.has_digit()),
                0.02,
                // Short dashes between the cells look like signs there.
                if is_ruled { 0.09 } else { f32::MAX },
            ),
            (
                Unread::Shading,
                walls.iter().filter(changes_colour).count() as f32 / n,
                1.8,
                f32::MAX,
            ),
            (Unread::Shading, f32::from(has_shaded_houses(grid)), 0.5, 0.5),
        ];
        let sign = |(of, measure, faint, plain): (_, f32, f32, f32)| {
            (measure >= faint).then_some(Sign { of, is_plain: measure >= plain })
        };
        Self { boxes, signs: measures.into_iter().filter_map(sign).collect() }
    }
}

fn walls(picture: &Picture, grid: &Grid) -> Vec<Wall> {
    let (mesh, size) = (&grid.mesh, grid.mesh.size);
    let level = picture.level(mesh.pitch(), 40.0);
    let wall = |cells: [usize; 2]| {
        let [a, b] = cells.map(|cell| mesh.cell_middle(cell));
        let (across, along) = (b - a, Point::new(b.y - a.y, b.x - a.x));
        let [ground_a, ground_b] = cells.map(|cell| lightness(grid.cells[cell].look.ground));
        let (darker, lighter) = (ground_a.min(ground_b), ground_a.max(ground_b));
        let ink_at = |step: i32| {
            let ink = |i: i32| {
                let node =
                    (a + b) / 2.0 + along * (step as f32 * 0.15) + across * (i as f32 * 0.02);
                let grey = level.at(mesh.at(node));
                (darker - grey).max(grey - lighter).max(0.0)
            };
            (-6..=6).map(ink).sum::<f32>()
        };
        // A shadow dims the ink with the paper, which a dark theme does not.
        let light = if grid.is_screenshot { 255.0 } else { lighter.max(30.0) };
        Wall { cells, weight: median((-2..=2).map(ink_at)) / light }
    };
    let right = (0..size * size).filter(|cell| cell % size + 1 < size).map(|cell| [cell, cell + 1]);
    let down = (0..size * (size - 1)).map(|cell| [cell, cell + size]);
    right.chain(down).map(wall).collect()
}

/// How many groups of cells that these walls join are as large as a box, and are not one.
fn irregular_regions(size: usize, open: &[&Wall], leaves_box: impl Fn(&Wall) -> bool) -> usize {
    let mut groups: Vec<usize> = (0..size * size).collect();
    for wall in open {
        let [kept, merged] = wall.cells.map(|cell| groups[cell]);
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
    }
    let is_irregular = |&group: &usize| {
        groups.iter().filter(|&&other| other == group).count() == size
            && open.iter().any(|wall| groups[wall.cells[0]] == group && leaves_box(wall))
    };
    (0..size * size).filter(is_irregular).count()
}

/// Whether both diagonals or a windoku's windows differ in shade from the cells beside them.
fn has_shaded_houses(grid: &Grid) -> bool {
    let size = grid.mesh.size;
    let square = crate::grid::Grid::square(size);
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
pub fn has_outside_clues(picture: &Picture, grid: &Grid) -> bool {
    let size = grid.mesh.size;
    let has_clues = |&(axis, out): &(usize, f32)| {
        let is_clue = |&step: &usize| {
            let middle = Point::from_fn(|i, _| if i == axis { out } else { step as f32 + 0.5 });
            let sight = || cell::View::new(picture, &grid.mesh, middle, 1.0).sight();
            picture.contains(grid.mesh.at(middle)) && sight().clarity() > 0.9
        };
        (0..size).filter(is_clue).count() >= 2
    };
    let beyond = size as f32 + 0.5;
    [(0, -0.5), (1, -0.5), (0, beyond), (1, beyond)].iter().filter(|side| has_clues(side)).count()
        >= 2
}
