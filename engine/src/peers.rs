use crate::grid::{ByCell, Cell, Digit, DigitSet};

/// Which cells must differ.
#[derive(Debug)]
pub struct Peers {
    /// Each cell's peers, end to end.
    all: Vec<Cell>,
    /// Where each cell's peers begin, and then where the last cell's end.
    starts: Vec<usize>,
    /// A square table: whether the cell of the row is a peer of the cell of the column.
    sees: Vec<bool>,
}

impl Peers {
    /// Among `count` cells, those of each group all differ.
    pub fn new(count: usize, groups: &mut dyn Iterator<Item = &Vec<Cell>>) -> Self {
        let mut sees = vec![false; count * count];
        for cells in groups {
            for &cell in cells {
                let row = &mut sees[cell.index() * count..][..count];
                cells.iter().for_each(|&other| row[other] = other != cell);
            }
        }
        let (mut all, mut starts) = (Vec::new(), vec![0]);
        for row in sees.chunks(count) {
            all.extend(row.cells().filter(|&cell| row[cell]));
            starts.push(all.len());
        }
        Self { all, starts, sees }
    }

    /// The cells that must differ from this one, in rising order.
    #[inline(always)]
    pub fn of(&self, cell: Cell) -> &[Cell] {
        &self.all[self.starts[cell.index()]..self.starts[cell.index() + 1]]
    }

    #[inline(always)]
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.sees[cell.index() * (self.starts.len() - 1) + other.index()]
    }

    pub fn all_differ(&self, cells: &[Cell]) -> bool {
        (0..cells.len()).all(|i| cells[..i].iter().all(|&other| self.sees(cells[i], other)))
    }

    /// Each pair of peers that hold the same digit, in reading order.
    pub fn conflicts(&self, digits: &[Digit]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for (cell, &digit) in digits.by_cell().filter(|&(_, &digit)| !digit.is_blank()) {
            let later = self.of(cell).iter().filter(|&&peer| peer > cell);
            pairs.extend(later.filter(|&&peer| digits[peer] == digit).map(|&peer| [cell, peer]));
        }
        pairs
    }

    /// The digits that the cell's peers hold.
    pub fn taken(&self, digits: &[Digit], cell: Cell) -> DigitSet {
        self.of(cell).iter().map(|&peer| digits[peer]).filter(|digit| !digit.is_blank()).collect()
    }
}
