//! The board of a SudokuPad or f-puzzles link, whose grid may have a margin of cells round it.

use crate::drawing::path::Point;
use crate::format::model::{Outcome, ReadCode, Reading, keys};
use crate::grid::{Cell, Digit};
use crate::infer::{self, Mark, Source};
use crate::message::Message;
use crate::puzzle::decoration::MOST_ORNAMENTS;
use crate::puzzle::{Boxes, Puzzle, Rules};

/// A larger board with no boxes of its size is several grids.
const LARGEST_WITHOUT_BOXES: usize = 16;

/// A row and a column of the board.
pub type Place = [usize; 2];

pub struct Sheet {
    /// Where the grid starts.
    pub corner: Place,
    pub reading: Reading,
    pub marks: Vec<Mark>,
}

/// The corner of the square that the regions of this size fill, if they fill one.
fn square_of(regions: &[Vec<Place>], size: usize) -> Option<Place> {
    let places = regions.iter().filter(|region| region.len() == size).flatten();
    let corner = *places.clone().min()?;
    let is_listed =
        |at| places.clone().any(|it| *it == [corner[0] + at / size, corner[1] + at % size]);
    (places.clone().count() == size * size && (0..size * size).all(is_listed)).then_some(corner)
}

impl Sheet {
    pub fn new(height: usize, width: usize, regions: &[Vec<Place>]) -> Result<Self, Message> {
        let mut sizes = (4..=height.min(width).min(25)).rev();
        let tiled = sizes.find_map(|size| Some((square_of(regions, size)?, size)));
        let (corner, size) = tiled.unwrap_or(([0, 0], height));
        let is_several = size > LARGEST_WITHOUT_BOXES && !regions.is_empty();
        if tiled.is_none() && (height != width || is_several) {
            return Err(ReadCode::OddBoard
                .message()
                .number("height", height)
                .number("width", width));
        }
        let puzzle =
            Puzzle::new(Rules::classic(Rules::check_size(size)?), vec![Digit::BLANK; size * size]);
        let mut sheet = Self { corner, reading: puzzle.into(), marks: Vec::new() };
        let mut boxes = Vec::new();
        for region in regions {
            let cells: Vec<Cell> = region.iter().filter_map(|&place| sheet.cell(place)).collect();
            let is_row =
                region.len() == size && region.iter().all(|place| place[0] == region[0][0]);
            if tiled.is_some() && cells.len() == size {
                boxes.push((cells, is_row));
            } else if (1..size * size).contains(&cells.len()) && !is_row {
                sheet.marks.push(Mark::region(region.iter().map(|&it| sheet.centre(it)).collect()));
            }
        }
        sheet.reading.puzzle.rules.boxes = match boxes.iter().all(|(_, is_row)| *is_row) {
            true => Boxes::None,
            false => keys::boxes_of(&boxes.into_iter().map(|it| it.0).collect::<Vec<_>>(), size),
        };
        Ok(sheet)
    }

    pub fn cell(&self, [row, column]: Place) -> Option<Cell> {
        let grid = self.reading.puzzle.grid();
        grid.cell_at(row.checked_sub(self.corner[0])?, column.checked_sub(self.corner[1])?)
    }

    /// From so many cells down and across the board.
    pub fn point(&self, down: f64, across: f64) -> Point {
        [across - self.corner[1] as f64, down - self.corner[0] as f64]
    }

    pub fn centre(&self, [row, column]: Place) -> Point {
        self.point(row as f64 + 0.5, column as f64 + 0.5)
    }

    /// Sets a given. One that is in the margin, or is no digit of the grid, is only drawn.
    pub fn give(&mut self, place: Place, symbol: &str) {
        let size = self.reading.puzzle.size();
        match (self.cell(place), symbol.parse().ok().filter(|it| (1..=size).contains(it))) {
            (Some(cell), Some(digit)) => self.reading.puzzle.givens[cell] = Digit::new(digit as u8),
            _ => self.marks.push(Mark::label("givens", symbol, self.centre(place), 0.55)),
        }
    }

    /// Takes a symbol for each cell of a board so wide as the setter's solution, if it is one.
    pub fn solve(&mut self, symbols: &[String], width: usize) {
        let size = self.reading.puzzle.size();
        let digit = |at: usize| {
            let symbol =
                symbols.get((self.corner[0] + at / size) * width + self.corner[1] + at % size)?;
            symbol.parse().ok().filter(|it| (1..=size).contains(it)).map(|it| Digit::new(it as u8))
        };
        self.reading.puzzle.solution = (0..size * size).map(digit).collect();
        if self.reading.puzzle.solution.is_none() {
            self.reading.leave_unread("solution");
        }
    }

    pub fn finish(self, source: Source) -> Outcome {
        let Self { mut reading, marks, .. } = self;
        if marks.len() > MOST_ORNAMENTS / 2 {
            return Err(ReadCode::TooMuchDrawn.message().number("most", MOST_ORNAMENTS / 2));
        }
        for part in infer::interpret(&mut reading.puzzle, marks, source) {
            reading.leave_unread(&part);
        }
        reading.puzzle.decoration.truncate(MOST_ORNAMENTS);
        Ok(Reading { names_its_rules: true, ..reading })
    }
}
