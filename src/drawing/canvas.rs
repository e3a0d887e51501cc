//! What a puzzle's shapes are gathered on, with the grid's own lines.

use super::decoration::tinted;
use super::path::{self, Point};
use super::{Align, Artwork, Colour, Figure, INK, Label, Paint, Pen, Ruling, layer};
use crate::grid::{Cell, Digit, GridShape};
use crate::puzzle::{Constraint, Puzzle};
use crate::rules::Place;

/// How far a clue in the margin may reach from the middle of its number.
const MARGIN_REACH: f64 = 0.42;
/// Decoration further from the grid is cut off, or the grid would be too small to play on.
const WIDEST_MARGIN: f64 = 2.5;

pub struct Canvas<'a> {
    pub grid: &'a GridShape,
    /// All of the puzzle's clues. One that is still being drawn may lack cells or its number.
    pub clues: &'a [Constraint],
    /// The cells of each box or region.
    pub tiles: Vec<Vec<Cell>>,
    /// How each digit is written, from 1 up.
    pub symbols: Vec<String>,
    /// The places that clues have taken, in order.
    claims: Vec<(&'static str, [i32; 2])>,
    /// The index of the clue that is being drawn.
    clue: Option<usize>,
    /// The colour that its setter gave that clue.
    colour: Option<Colour>,
    /// The top left and the bottom right of all that has to be seen.
    bounds: [Point; 2],
    artwork: Artwork,
}

impl<'a> Canvas<'a> {
    pub fn new(
        grid: &'a GridShape,
        clues: &'a [Constraint],
        tiles: Vec<Vec<Cell>>,
        symbols: Vec<String>,
    ) -> Self {
        Self {
            grid,
            clues,
            tiles,
            symbols,
            claims: Vec::new(),
            clue: None,
            colour: None,
            bounds: [[0.0; 2], [grid.width() as f64, grid.height() as f64]],
            artwork: Artwork::default(),
        }
    }

    /// With the grid and the clues of a puzzle drawn on it.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let (rules, grid) = (&puzzle.rules, puzzle.grid());
        let mut tiles: Vec<Vec<Cell>> = Vec::new();
        for (cell, region) in grid.cells().zip(rules.boxes.regions_on(grid).unwrap_or_default()) {
            tiles.resize(tiles.len().max(usize::from(region) + 1), Vec::new());
            tiles[usize::from(region)].push(cell);
        }
        let symbols = Digit::all(grid.size()).map(|digit| puzzle.symbols.show(digit)).collect();
        let mut canvas = Self::new(grid, &rules.constraints, tiles, symbols);
        canvas.draw_grid();
        puzzle.decoration.iter().for_each(|ornament| canvas.decorate(ornament));
        canvas.draw_clues();
        canvas
    }

    fn draw_grid(&mut self) {
        let side = self.grid.size() as f64;
        let (mut thin, mut frames) = (String::new(), String::new());
        for &(top, left) in self.grid.corners() {
            let (x, y) = (left as f64, top as f64);
            for at in (1..self.grid.size()).map(|line| line as f64) {
                thin += &path::polyline(&[[x + at, y], [x + at, y + side]]);
                thin += &path::polyline(&[[x, y + at], [x + side, y + at]]);
            }
            frames += &path::square([x + side / 2.0, y + side / 2.0], side);
        }
        let pen = Pen::line(layer::RULING, Paint::ink(73), 0.014);
        self.figure(thin, Pen { ruling: Some(Ruling::Thin), ..pen });
        self.figure(frames, self.heavy());
        for index in 0..self.tiles.len() {
            self.figure(path::outline(&self.tiles[index], self.grid, 0.0, None), self.heavy());
        }
    }

    fn draw_clues(&mut self) {
        for (index, clue) in self.clues.iter().enumerate() {
            self.clue = Some(index);
            self.draw(clue);
        }
        self.clue = None;
    }

    pub fn draw(&mut self, clue: &Constraint) {
        let fewest = match clue.rule.form.place {
            Place::Grid => 0,
            Place::Edge => 2,
            _ => 1,
        };
        if clue.cells.len() >= fewest {
            self.colour = clue.colour;
            (clue.rule.look.draw)(clue, self);
            self.colour = None;
        }
    }

    /// The bold line round a box, a region or the whole grid.
    pub fn heavy(&self) -> Pen {
        let pen = Pen::line(layer::RULING, INK, 0.045 + self.grid.size() as f64 / 300.0);
        Pen { ruling: Some(Ruling::Heavy), ..pen }
    }

    pub fn centre(&self, cell: Cell) -> Point {
        path::centre(cell, self.grid)
    }

    pub fn figure(&mut self, path: String, pen: Pen) {
        let Pen { layer, width, ruling, .. } = pen;
        let tint = |paint| self.colour.map_or(paint, |colour| tinted(paint, colour, &pen));
        let (fill, stroke) = (pen.fill.map(tint), pen.stroke.map(tint));
        let (figures, dashes) = (&mut self.artwork.figures, pen.dashes.map(Vec::from));
        if !path.is_empty() {
            let figure = Figure {
                path,
                layer,
                fill,
                stroke,
                width,
                dashes,
                ruling,
                opacity: Some(pen.opacity).filter(|&opacity| opacity < 1.0),
                clue: self.clue,
            };
            figures.insert(figures.partition_point(|below| below.layer <= layer), figure);
        }
    }

    /// Writes bold text round a point.
    pub fn label(&mut self, text: &str, [x, y]: Point, height: f64) -> &mut Label {
        let (labels, y) = (&mut self.artwork.labels, y + height * Label::HALF_FIGURE);
        let (text, align) = (text.into(), Align::Center);
        labels.push(Label {
            text,
            x,
            y,
            height,
            weight: 700,
            align,
            paint: None,
            is_italic: None,
            angle: None,
            clue: self.clue,
        });
        labels.last_mut().expect("it was just added")
    }

    /// Whether digits and pencil marks must leave room for labels in the corners of cells.
    pub fn has_corner_labels(&self) -> bool {
        self.artwork.labels.iter().any(|label| label.align == Align::Start)
    }

    /// How many clues have claimed this place for this purpose before.
    pub fn claim(&mut self, purpose: &'static str, place: Point) -> usize {
        let claim = (purpose, place.map(|at| (2.0 * at) as i32));
        let start = self.claims.partition_point(|known| *known < claim);
        let end = self.claims.partition_point(|known| *known <= claim);
        self.claims.insert(end, claim);
        end - start
    }

    /// Widens the frame to reach so far round a point, if that lies outside the grid.
    pub(super) fn make_room(&mut self, point: Point, reach: f64) {
        for (axis, side) in [self.grid.width(), self.grid.height()].into_iter().enumerate() {
            let (at, side, [low, high]) = (point[axis], side as f64, &mut self.bounds);
            if !(0.0..=side).contains(&at) {
                low[axis] = low[axis].min(at - reach).max(-WIDEST_MARGIN);
                high[axis] = high[axis].max(at + reach).min(side + WIDEST_MARGIN);
            }
        }
    }

    /// The shapes, in a frame with room for all that stands outside the grid.
    pub fn finish(mut self) -> Artwork {
        for index in 0..self.artwork.labels.len() {
            let Label { x, y, height, .. } = self.artwork.labels[index];
            self.make_room([x, y - height * Label::HALF_FIGURE], MARGIN_REACH);
        }
        let [[left, top], [right, bottom]] = self.bounds;
        // No higher than wide, since the screen and the paper give a grid its width.
        let spare = (bottom - top - (right - left)).max(0.0);
        Artwork {
            frame: [left - spare / 2.0, top, right - left + spare, bottom - top],
            ..self.artwork
        }
    }
}
