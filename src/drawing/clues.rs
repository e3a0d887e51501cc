//! The pieces that several rules' drawings are made of.

use super::path::{self, Point, amid, chevron, circle, moved, polyline, through};
use super::{Align, Canvas, FINE, HOLLOW, Paint, Pen, layer};
use crate::grid::Cell;
use crate::puzzle::Constraint;
use crate::rules::{Place, is_in_one_piece};

impl Canvas<'_> {
    pub fn shade(&mut self, cells: &[Cell], paint: Paint) {
        let path = cells.iter().map(|&cell| path::square(self.centre(cell), 1.0)).collect();
        self.figure(path, Pen::fill(layer::SHADE, paint));
    }

    /// The next letter from `first` on that no clue has yet.
    pub fn next_letter(&mut self, first: u8) -> String {
        char::from(first + (self.claim("letter", [first.into(), 0.0]) % 26) as u8).into()
    }

    /// A small letter in the bottom right corner of a cell, before any that is already there.
    pub fn tag(&mut self, text: &str, cell: Cell) {
        let [x, y] = self.centre(cell);
        let before = self.claim("tag", [x, y]) as f64;
        self.label(text, [x + 0.36 - 0.17 * before, y + 0.36], 0.22);
    }

    /// A broad coloured line. Its letter tells it from the others where there is no colour.
    pub fn coloured_line(&mut self, line: &Constraint, paint: Paint, letter: &str) {
        let steps: Vec<_> = line.cells.windows(2).map(|step| [step[0], step[1]]).collect();
        self.band(through(&line.cells, self.grid), &steps, paint, letter);
    }

    /// The same along any path. The letter goes on the first step that has no mark of its own.
    pub fn band(&mut self, path: String, steps: &[[Cell; 2]], paint: Paint, letter: &str) {
        self.figure(path, Pen::line(layer::BAND, paint, 0.22));
        let (clues, grid) = (self.clues, self.grid);
        let is_marked = |step: &[Cell; 2]| {
            let marks = |clue: &Constraint| step.iter().all(|cell| clue.cells.contains(cell));
            steps.len() > 1 && clues.iter().any(|clue| clue.cells.len() == 2 && marks(clue))
        };
        let free =
            steps.iter().find(|it| !is_marked(it) && self.claim("badge", amid(*it, grid)) == 0);
        if let Some(at) = free.or(steps.first()).map(|step| amid(step, grid)) {
            self.figure(circle(at, 0.19), Pen::fill(layer::MARK, paint));
            self.label(letter, at, if letter.len() > 1 { 0.2 } else { 0.26 });
        }
    }

    /// An arrow from the centre of its first cell to its last. It stops short of a ring or a pill,
    /// which would hide its head.
    pub fn shaft(&mut self, cells: &[Cell]) {
        let mut points: Vec<Point> = cells.iter().map(|&cell| self.centre(cell)).collect();
        let last = points.len() - 1;
        let heading = path::heading(points[last.saturating_sub(1)], points[last]);
        let hides = |clue: &Constraint| {
            let ringed = clue.cells.iter().take(clue.value.unwrap_or(1) as usize);
            clue.rule.look.starts_in_a_ring && ringed.into_iter().any(|&cell| cell == cells[last])
        };
        let reach = if self.clues.iter().any(hides) { -0.44 } else { 0.2 };
        points[last] = moved(points[last], heading, reach);
        self.figure(polyline(&points) + &chevron(points[last], heading, 0.26, 0.7), FINE);
    }

    /// A line with a hollow figure round the digit at each end.
    pub fn dumbbell(&mut self, line: &Constraint, pen: Pen, end: fn(Point) -> String) {
        let ends = [0, line.cells.len() - 1].map(|at| end(self.centre(line.cells[at])));
        self.figure(through(&line.cells, self.grid), pen);
        self.figure(ends.concat(), HOLLOW);
    }

    /// Writes in the top left corner of a cage, after any label that is already there, and tells
    /// how far the text reaches into its cell.
    pub fn corner_label(&mut self, text: &str, cells: &[Cell]) -> Point {
        let [x, y] = self.centre(cells.iter().fold(cells[0], |first, &cell| first.min(cell)));
        let indent = 0.07 + 0.42 * self.claim("corner", [x, y]) as f64;
        // The cells of a small grid are large, and their labels need less of them.
        let height = (0.1 + self.grid.size() as f64 * 0.02).min(0.26);
        let label = self.label(text, [x - 0.5 + indent, y], height);
        (label.y, label.weight, label.align) = (y - 0.46 + height * 0.88, 650, Align::Start);
        [(indent + 0.04 + 0.63 * height * text.chars().count() as f64).min(0.9), height + 0.07]
    }

    /// An outline that breaks off to leave room for its label. The cells of a cage that is in
    /// pieces share a letter.
    pub fn cage(&mut self, cells: &[Cell], text: &str, inset: f64, pen: Pen) {
        let gap = (!text.is_empty()).then(|| self.corner_label(text, cells));
        self.figure(path::outline(cells, self.grid, inset, gap), pen);
        if !is_in_one_piece(cells, self.grid) {
            let letter = self.next_letter(b'a');
            cells.iter().for_each(|&cell| self.tag(&letter, cell));
        }
    }

    /// Where the number of a row, a column or a diagonal stands, beyond any that is already there,
    /// and the heading from there to its cells.
    pub fn margin_spot(&mut self, cells: &[Cell]) -> (Point, f64) {
        let [x, y] = self.centre(cells[0]);
        // A diagonal of one cell cuts a corner.
        let corner = [x + 1.0, if x == y { y - 1.0 } else { y + 1.0 }];
        let next = cells.get(1).map_or(corner, |&cell| self.centre(cell));
        let (across, down) = (next[0] - x, next[1] - y);
        let depth = 1.0 + 0.75 * self.claim("margin", [x - across, y - down]) as f64;
        ([x - across * depth, y - down * depth], down.atan2(across))
    }

    /// A number beside a row or a column. Where a puzzle has such numbers of several rules, each
    /// rule's stand in its own frame.
    pub fn margin_number(&mut self, clue: &Constraint, frame: fn(Point) -> String) {
        let (at, _) = self.margin_spot(&clue.cells);
        let is_rival = |it: &Constraint| it.rule.form.place == Place::Line && it.rule != clue.rule;
        let frame = if self.clues.iter().any(is_rival) { frame(at) } else { String::new() };
        self.label(&clue.caption(), at, if frame.is_empty() { 0.48 } else { 0.4 }).weight = 600;
        self.figure(frame, FINE);
    }
}
