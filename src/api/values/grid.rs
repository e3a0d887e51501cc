use crate::api::{self, ReadOptions, bad_option};
use crate::grid::line;
use crate::puzzle::Rules;
use crate::{Cell, Digit, Error, Symbols, format, grid, puzzle};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Index;
use std::str::FromStr;

/// A digit or a blank for each cell: a puzzle's givens, or a solution.
///
/// It displays as a line, with `.` for a blank, `1`-`9` and then `A`-`P`. With `{:#}` it is drawn
/// in rows. Two grids are equal if their digits are.
///
/// ```
/// use shudu::{Cell, Digit, Grid};
///
/// let grid: Grid = "1243 3421 4312 2134".parse()?;
/// assert_eq!(grid[Cell::new(2, 1)], Digit::new(3));
/// assert_eq!(grid.to_string(), "1243342143122134");
/// assert_eq!(<[[u8; 4]; 4]>::try_from(&grid)?[1], [3, 4, 2, 1]);
/// assert_eq!(format!("{grid:#}").lines().nth(1), Some("| 1 2 | 4 3 |"));
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    digits: Vec<Digit>,
    frame: Frame,
}

/// Where a puzzle's cells are and how it writes its digits, without its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    rules: Rules,
    pub symbols: Symbols,
}

impl Frame {
    pub fn of(puzzle: &puzzle::Puzzle) -> Self {
        let rules = Rules { boxes: puzzle.rules.boxes.clone(), ..Rules::on(puzzle.grid().clone()) };
        Self { rules, symbols: puzzle.symbols }
    }

    pub fn place(&self, cell: Cell) -> Option<grid::Cell> {
        self.rules.grid.named(cell)
    }

    /// Draws a text for each cell. Overlapping squares get no lines.
    pub fn draw(&self, cells: &[String], align_right: bool) -> String {
        let grid = &self.rules.grid;
        if grid.is_square() {
            return format::draw_cells(&self.rules, cells, align_right);
        }
        let room = cells.iter().map(String::len).max().unwrap_or(1);
        let row = |row| {
            let text = |column| grid.cell_at(row, column).map_or("", |cell| &cells[cell]);
            let texts = (0..grid.width()).map(|column| format!("{:room$} ", text(column)));
            texts.collect::<String>().trim_end().to_owned()
        };
        (0..grid.height()).map(row).collect::<Vec<_>>().join("\n")
    }
}

impl Grid {
    pub(in crate::api) fn new(puzzle: &puzzle::Puzzle, digits: Vec<Digit>) -> Self {
        Self { digits, frame: Frame::of(puzzle) }
    }

    /// How many different digits there are, which is also the side of a square grid.
    pub fn size(&self) -> usize {
        self.frame.rules.size()
    }

    /// One for each cell, row by row.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// The digit or the blank in a cell, if the grid has that cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.frame.place(cell).map(|place| self.digits[place])
    }

    /// Each cell with its digit or its blank, row by row.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Cell, Digit)> + ExactSizeIterator {
        let grid = &self.frame.rules.grid;
        grid.cells().map(|cell| (grid.name(cell), self.digits[cell]))
    }

    /// As a line in the [`Symbols`] that its puzzle came in.
    pub fn in_own_symbols(&self) -> String {
        match self.frame.symbols {
            Symbols::Standard => line(&self.digits),
            Symbols::Numbers if self.size() > 9 => self.symbols().join(" "),
            _ => self.symbols().concat(),
        }
    }

    fn symbols(&self) -> Vec<String> {
        self.digits.iter().map(|&digit| self.frame.symbols.show(digit)).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Digit;

    /// # Panics
    ///
    /// If the grid has no such cell.
    fn index(&self, cell: Cell) -> &Digit {
        &self.digits[self.frame.place(cell).expect("the grid has no such cell")]
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.digits == other.digits
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digits.hash(state);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match out.alternate() {
            true => out.write_str(&self.frame.draw(&self.symbols(), true)),
            false => out.pad(&line(&self.digits)),
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Grid({})", line(&self.digits))
    }
}

/// Reads the digits of a text in any format, in the standard symbols.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let symbols = Some(Symbols::Standard.name().into());
        let puzzle = api::load(text, &ReadOptions { symbols, ..ReadOptions::default() })?;
        Ok(Self::new(&puzzle, puzzle.givens.clone()))
    }
}

/// The digits row by row, with 0 for a blank.
impl From<&Grid> for Vec<u8> {
    fn from(grid: &Grid) -> Self {
        grid.digits.iter().map(|digit| digit.value()).collect()
    }
}

/// The digits row by row, with 0 for a blank, if there are `N`.
impl<const N: usize> TryFrom<&Grid> for [u8; N] {
    type Error = Error;

    fn try_from(grid: &Grid) -> Result<Self, Error> {
        Vec::from(grid).try_into().map_err(|_| bad_option("size").into())
    }
}

/// The rows, with 0 for a blank, if the grid is `N`×`N`.
impl<const N: usize> TryFrom<&Grid> for [[u8; N]; N] {
    type Error = Error;

    fn try_from(grid: &Grid) -> Result<Self, Error> {
        if grid.size() != N || grid.digits.len() != N * N {
            return Err(bad_option("size").into());
        }
        let row = |row: usize| std::array::from_fn(|column| grid.digits[row * N + column].value());
        Ok(std::array::from_fn(row))
    }
}

/// As its line.
#[cfg(feature = "serde")]
impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&line(&self.digits))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Grid {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
    }
}
