use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::layout::Primitive;
use crate::puzzle::{HouseKind, Layout, Puzzle};
use std::sync::Arc;

/// A grid that knows which digits are legal where.
pub struct Board {
    layout: Arc<Layout>,
    digits: Vec<Digit>,
    /// What each cell may hold on an empty board: its pencil marks, or anything.
    marks: Vec<DigitSet>,
    in_house: Vec<DigitSet>,
    sums: Vec<Sum>,
    /// For each cell, its `sums` as indexes.
    sums_of: Vec<Vec<usize>>,
    /// For each cell, whether more binds it than its houses and those.
    is_conditional: Vec<bool>,
    /// How often each digit stands on the grid. Index 0 counts the blanks.
    tally: Vec<usize>,
    /// Whether the givens alone break a rule.
    broken: bool,
}

/// A sum of different digits.
struct Sum {
    count: usize,
    total: usize,
    held: DigitSet,
}

impl Sum {
    /// The digits that it lacks, and that keep its total within reach of its other blanks.
    fn fitting(&self, size: usize) -> DigitSet {
        let others = self.count - self.held.len() - 1;
        let least = self.held.iter().map(usize::from).sum::<usize>() + others * (others + 1) / 2;
        let most = least + others * (size - others);
        let up_to = |rest| DigitSet::all(self.total.saturating_sub(rest).min(size));
        up_to(least) - up_to(most + 1) - self.held
    }
}

impl Board {
    pub fn new(layout: Arc<Layout>, puzzle: &Puzzle) -> Self {
        let givens = &puzzle.givens;
        let (mut sums, mut sums_of) = (Vec::new(), vec![Vec::new(); givens.len()]);
        // The cells of one of the sums that it is in, for each cell.
        let mut summed: Vec<&[Cell]> = vec![&[]; givens.len()];
        for (cells, total) in layout.distinct_sums() {
            for &cell in cells {
                sums_of[cell].push(sums.len());
                summed[cell] = cells;
            }
            sums.push(Sum { count: cells.len(), total: total as usize, held: DigitSet::EMPTY });
        }
        let is_conditional = |cell| {
            layout.conditions_of(cell).any(|condition| {
                let is_kept = matches!(condition.primitive, Primitive::Distinct)
                    || condition.plain_sum().is_some();
                !is_kept || condition.cells != summed[cell]
            })
        };
        let mut board = Self {
            is_conditional: layout.grid().cells().map(is_conditional).collect(),
            digits: vec![Digit::BLANK; givens.len()],
            marks: puzzle.starting_candidates(),
            in_house: vec![DigitSet::EMPTY; layout.houses().len()],
            sums,
            sums_of,
            tally: vec![0; layout.size() + 1],
            broken: givens.cells().any(|cell| puzzle.is_ruled_out(cell))
                || !layout.conflicts(givens).is_empty()
                || layout.broken(givens).next().is_some(),
            layout,
        };
        board.tally[0] = givens.len();
        for (cell, &digit) in givens.by_cell().filter(|&(_, &digit)| !digit.is_blank()) {
            board.place(cell, digit);
        }
        board
    }

    pub fn size(&self) -> usize {
        self.layout.size()
    }

    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    pub fn tally(&self, digit: Digit) -> usize {
        self.tally[usize::from(digit)]
    }

    /// Rows, then columns: each line's cells and the digits that it holds.
    pub fn lines(&self) -> impl Iterator<Item = (&[Cell], DigitSet)> {
        let houses = self.layout.houses().iter().zip(&self.in_house);
        let lines =
            houses.filter(|(house, _)| matches!(house.kind, HouseKind::Row | HouseKind::Column));
        lines.map(|(house, &held)| (&house.cells[..], held))
    }

    pub fn rows(&self) -> impl Iterator<Item = (&[Cell], DigitSet)> {
        self.lines().take_while(|(cells, _)| cells[1].index() == cells[0].index() + 1)
    }

    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        self.digits.cells().filter(|&cell| self.digits[cell].is_blank())
    }

    pub fn is_solved(&self) -> bool {
        self.tally(Digit::BLANK) == 0 && !self.broken
    }

    /// Whether a search has anything to do here.
    pub fn is_open(&self) -> bool {
        self.tally(Digit::BLANK) > 0 && !self.broken
    }

    /// The digits that the blank can take without breaking a rule.
    pub fn legal(&self, cell: Cell) -> DigitSet {
        let houses = self.layout.houses_of(cell).iter();
        let free = houses.fold(self.marks[cell], |free, &house| free - self.in_house[house]);
        let sums = self.sums_of[cell].iter();
        let free = sums.fold(free, |free, &sum| free & self.sums[sum].fitting(self.size()));
        if self.is_conditional[cell] {
            free & self.layout.fitting(&self.digits, cell)
        } else {
            free
        }
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.write(cell, digit, |set| *set |= DigitSet::only(digit));
    }

    pub fn clear(&mut self, cell: Cell) {
        let gone = DigitSet::only(self.digits[cell]);
        self.write(cell, Digit::BLANK, |set| *set -= gone);
    }

    fn write(&mut self, cell: Cell, digit: Digit, update: impl Fn(&mut DigitSet)) {
        self.tally[usize::from(self.digits[cell])] -= 1;
        self.tally[usize::from(digit)] += 1;
        self.digits[cell] = digit;
        for &house in self.layout.houses_of(cell) {
            update(&mut self.in_house[house]);
        }
        for &sum in &self.sums_of[cell] {
            update(&mut self.sums[sum].held);
        }
    }
}
