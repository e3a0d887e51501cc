use super::{Cell, PuzzleCode};
use crate::message::Message;
use std::ops::RangeInclusive;

/// The numbers of rows that a grid may have.
pub const SIZES: RangeInclusive<usize> = 4..=25;

/// A description of a puzzle's rules. Rows and columns always hold every digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: usize,
    pub boxes: Boxes,
    pub diagonal: bool,
    pub windoku: bool,
    pub cages: Vec<Cage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Boxes {
    /// A Latin square.
    None,
    Shape {
        height: usize,
        width: usize,
    },
    /// A jigsaw: each cell's region, counted from 0.
    Regions(Vec<u8>),
}

/// Cells with different digits that add up to `sum`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    pub sum: u32,
    pub cells: Vec<Cell>,
}

impl Boxes {
    /// The squarest boxes that are no higher than wide. A prime size has none.
    pub fn usual(size: usize) -> Self {
        match (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height)) {
            Some(height) => Self::Shape { height, width: size / height },
            None => Self::None,
        }
    }

    /// Boxes from a shape such as `2x3`: the height, then the width.
    pub fn parse_shape(shape: &str, size: usize) -> Result<Self, Message> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (2..size).contains(side));
        match shape.split_once(['x', 'X', '×']).map(|(high, wide)| (side(high), side(wide))) {
            Some((Some(height), Some(width))) if height * width == size => {
                Ok(Self::Shape { height, width })
            }
            _ => Err(PuzzleCode::BadBoxes.message().text("shape", shape).number("size", size)),
        }
    }

    /// Boxes from each cell's region. Regions that are just rectangular boxes become a shape.
    pub fn from_regions(regions: Vec<u8>, size: usize) -> Self {
        let shapes = (2..size).filter(|&height| size.is_multiple_of(height));
        shapes
            .map(|height| Self::Shape { height, width: size / height })
            .find(|shape| shape.regions(size).as_ref() == Some(&regions))
            .unwrap_or(Self::Regions(regions))
    }

    /// Each cell's box or region, counted from 0.
    pub fn regions(&self, size: usize) -> Option<Vec<u8>> {
        match *self {
            Self::None => None,
            Self::Shape { height, width } => {
                let box_of = |cell: Cell| cell / size / height * height + cell % size / width;
                Some((0..size * size).map(|cell| box_of(cell) as u8).collect())
            }
            Self::Regions(ref regions) => Some(regions.clone()),
        }
    }
}

impl Rules {
    /// Rows, columns, and the usual boxes where the size has any.
    pub fn classic(size: usize) -> Self {
        Self { boxes: Boxes::usual(size), ..Self::latin(size) }
    }

    pub fn latin(size: usize) -> Self {
        Self { size, boxes: Boxes::None, diagonal: false, windoku: false, cages: Vec::new() }
    }

    pub fn check_size(size: usize) -> Result<usize, Message> {
        match SIZES.contains(&size) {
            true => Ok(size),
            false => Err(PuzzleCode::BadSize.message().number("size", size)),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub fn is_classic_9x9(&self) -> bool {
        self.boxes == Boxes::Shape { height: 3, width: 3 }
            && !self.diagonal
            && !self.windoku
            && self.cages.is_empty()
    }

    /// Adds rules by name, as in `latin,diagonal`. What the puzzle already has stays, except
    /// that `latin` takes its boxes away and `classic` gives it boxes if it has none.
    pub fn add_named(&mut self, names: &str) -> Result<(), Message> {
        let (mut classic, mut latin) = (false, false);
        for name in names.split([',', ' ', '+']).filter(|name| !name.is_empty()) {
            match name.to_ascii_lowercase().as_str() {
                "classic" => classic = true,
                "latin" => latin = true,
                "diagonal" => self.diagonal = true,
                "windoku" => self.windoku = true,
                _ => return Err(PuzzleCode::UnknownRule.message().text("name", name)),
            }
        }
        match (classic, latin) {
            (true, true) => return Err(PuzzleCode::RulesDisagree.message()),
            (false, true) => self.boxes = Boxes::None,
            (true, false) if self.boxes == Boxes::None => self.boxes = Boxes::usual(self.size),
            _ => {}
        }
        Ok(())
    }

    /// The names that set these rules apart from classic ones.
    pub fn names(&self) -> Vec<&'static str> {
        let latin = self.boxes == Boxes::None;
        [("latin", latin), ("diagonal", self.diagonal), ("windoku", self.windoku)]
            .into_iter()
            .filter_map(|(name, applies)| applies.then_some(name))
            .collect()
    }

    /// Windoku's shaded squares, a box in size and one cell apart. Only square sizes have them.
    pub fn windows(&self) -> Vec<Vec<Cell>> {
        let side = self.size.isqrt();
        if !self.windoku || side * side != self.size {
            return Vec::new();
        }
        let across = side - 1;
        let start = |index: usize| 1 + index * (side + 1);
        let window = |index: usize| {
            let corner = start(index / across) * self.size + start(index % across);
            (0..self.size).map(|i| corner + i / side * self.size + i % side).collect()
        };
        (0..across * across).map(window).collect()
    }
}
