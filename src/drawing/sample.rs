//! A small picture of one clue, for a legend.

use super::{Artwork, Canvas};
use crate::grid::{Cell, GridShape};
use crate::puzzle::Constraint;
use crate::rules::Place;

impl Canvas<'_> {
    /// A clue like this one by itself, as it looks among the others, if its rule draws on cells.
    pub fn sample(&self, clue: &Constraint) -> Option<Artwork> {
        let (places, frame): (&[[usize; 2]], _) = match clue.rule.form.place {
            Place::Grid => return None,
            Place::Cells if clue.rule.form.is_marks => (&[[1, 1]], [0.25, 1.0, 2.5, 1.0]),
            Place::Cells => (&[[0, 0], [0, 1]], [-0.25, 0.0, 2.5, 1.0]),
            Place::Path => (&[[0, 0], [0, 1], [0, 2]], [0.0, 0.05, 3.0, 0.9]),
            Place::Edge => (&[[0, 0], [0, 1]], [0.1, 0.25, 1.8, 0.5]),
            Place::Corner => (&[[0, 0], [0, 1], [1, 0], [1, 1]], [0.1, 0.68, 1.8, 0.64]),
            Place::Line => (&[[0, 0], [0, 1]], [-1.75, 0.1, 2.5, 0.8]),
            Place::Slant => (&[[0, 0], [1, 1]], [-1.75, -0.8, 2.5, 0.8]),
        };
        let grid = GridShape::square(self.grid.size());
        let cells = places.iter().map(|[row, column]| Cell::new(row * grid.size() + column));
        let mut small = Constraint { cells: cells.collect(), ..clue.clone() };
        if (clue.rule.look.fewest)(&small) > places.len() {
            // A pill of three cells would leave its arrow none.
            small.value = Some(2);
        }
        // Among other rules' numbers, one in the margin is known by its frame.
        let rivals = self.clues.iter().filter(|it| it.rule.form.place == Place::Line);
        let company: Vec<_> = [&small].into_iter().chain(rivals).cloned().collect();
        let mut canvas = Canvas::new(&grid, &company, self.tiles.clone(), self.symbols.clone());
        canvas.draw(&small);
        Some(Artwork { frame, ..canvas.finish() })
    }
}
