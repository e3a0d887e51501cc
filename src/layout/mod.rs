//! Rules compiled to primitives, and all that follows from those alone.

mod automaton;
mod builder;
mod house;
mod primitive;
mod relation;

pub use automaton::{Automaton, Paths, State, Subtotal};
pub use builder::LayoutBuilder;
pub use house::{House, HouseKind};
pub use primitive::{Cage, Condition, Origin, Primitive};
pub use relation::Relation;

use crate::grid::{ByCell, Cell, Digit, DigitSet, Grid};

/// Houses and conditions, and which cells see each other.
#[derive(Debug)]
pub struct Layout {
    grid: Grid,
    houses: Vec<House>,
    implied_houses: Vec<Vec<Cell>>,
    houses_of: Vec<Vec<usize>>,
    conditions: Vec<Condition>,
    conditions_of: Vec<Vec<usize>>,
    cages: Vec<Cage>,
    cage_of: Vec<Option<usize>>,
    peers: Vec<Vec<Cell>>,
    /// A square table: whether the cell of the row is a peer of the cell of the column.
    sees: Vec<bool>,
    is_classic: bool,
}

/// For each cell, the indexes of the groups that hold it.
fn memberships(count: usize, groups: &mut dyn Iterator<Item = &Vec<Cell>>) -> Vec<Vec<usize>> {
    let mut groups_of = vec![Vec::new(); count];
    for (index, cells) in groups.enumerate() {
        cells.iter().for_each(|&cell| groups_of[cell].push(index));
    }
    groups_of
}

impl From<LayoutBuilder> for Layout {
    fn from(built: LayoutBuilder) -> Self {
        let LayoutBuilder { grid, houses, implied_houses, conditions, cages, .. } = built;
        let count = grid.cell_count();
        let distinct = conditions.iter().filter(|it| matches!(it.primitive, Primitive::Distinct));
        let mut sees = vec![false; count * count];
        for cells in houses.iter().map(|house| &house.cells).chain(distinct.map(|it| &it.cells)) {
            for &cell in cells {
                cells
                    .iter()
                    .for_each(|&other| sees[cell.index() * count + other.index()] = other != cell);
            }
        }
        let peers = sees.chunks(count).map(|row| row.cells().filter(|&c| row[c]).collect());
        let mut cage_of = vec![None; count];
        for (index, cage) in cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| cage_of[cell] = Some(index));
        }
        let is_plain = |house: &House| {
            matches!(house.kind, HouseKind::Row | HouseKind::Column | HouseKind::Box)
        };
        Self {
            is_classic: grid.is_square()
                && conditions.is_empty()
                && houses.len() == 3 * grid.size()
                && houses.iter().all(is_plain),
            houses_of: memberships(count, &mut houses.iter().map(|house| &house.cells)),
            conditions_of: memberships(count, &mut conditions.iter().map(|it| &it.cells)),
            peers: peers.collect(),
            grid,
            houses,
            implied_houses,
            conditions,
            cages,
            cage_of,
            sees,
        }
    }
}

impl Layout {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn size(&self) -> usize {
        self.grid.size()
    }

    pub fn cell_count(&self) -> usize {
        self.peers.len()
    }

    /// Whether there are rows, columns and boxes on one square, and nothing else. Only then are
    /// the patterns that rest on uniqueness sound.
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    pub fn is_classic_9x9(&self) -> bool {
        self.is_classic && self.size() == 9
    }

    /// Whether relabelling the digits of a solution always gives another.
    pub fn treats_digits_alike(&self) -> bool {
        self.conditions.iter().all(|it| matches!(it.primitive, Primitive::Distinct))
    }

    /// Whether boxes or regions tile the grid.
    pub fn has_boxes(&self) -> bool {
        self.houses.iter().any(|house| house.kind.is_tile())
    }

    /// Rows, then columns, then boxes or regions, then any others.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    pub fn implied_houses(&self) -> &[Vec<Cell>] {
        &self.implied_houses
    }

    /// The cell's houses, as indexes into [`Self::houses`].
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.houses_of[cell]
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    pub fn conditions_of(&self, cell: Cell) -> impl Iterator<Item = &Condition> + Clone {
        self.conditions_of[cell].iter().map(|&index| &self.conditions[index])
    }

    /// The cells that must differ, beside those of a house.
    pub fn distinct_groups(&self) -> impl Iterator<Item = &[Cell]> {
        let groups =
            self.conditions.iter().filter(|it| matches!(it.primitive, Primitive::Distinct));
        groups.map(|group| &group.cells[..])
    }

    /// The sums that are over different digits. No two share a cell.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The cell's cage, as an index into [`Self::cages`].
    pub fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of[cell]
    }

    /// The cells that must differ from this one, in rising order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell]
    }

    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.sees[cell.index() * self.peers.len() + other.index()]
    }

    pub fn all_differ(&self, cells: &[Cell]) -> bool {
        (0..cells.len()).all(|i| cells[..i].iter().all(|&other| self.sees(cells[i], other)))
    }

    /// Each pair of peers that hold the same digit, in reading order.
    pub fn conflicts(&self, digits: &[Digit]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for (cell, &digit) in digits.by_cell().filter(|&(_, &digit)| !digit.is_blank()) {
            let later = self.peers(cell).iter().filter(|&&peer| peer > cell);
            pairs.extend(later.filter(|&&peer| digits[peer] == digit).map(|&peer| [cell, peer]));
        }
        pairs
    }

    /// The digits that none of the cell's peers holds.
    pub fn allowed(&self, digits: &[Digit], cell: Cell) -> DigitSet {
        let taken =
            self.peers(cell).iter().map(|&peer| digits[peer]).filter(|&digit| !digit.is_blank());
        DigitSet::all(self.size()) - taken.collect()
    }

    /// The digits that a blank's peers allow, and each of its conditions taken alone.
    pub fn fitting(&self, digits: &[Digit], cell: Cell) -> DigitSet {
        self.within_conditions(digits, cell) & self.allowed(digits, cell)
    }

    /// The digits that each of a blank's conditions allows, if the other blanks may hold anything.
    pub fn within_conditions(&self, digits: &[Digit], cell: Cell) -> DigitSet {
        let all = DigitSet::all(self.size());
        let held = |&other: &Cell| {
            if digits[other].is_blank() { all } else { DigitSet::only(digits[other]) }
        };
        let left_by = |condition: &Condition| {
            let narrowed = |own: DigitSet| {
                let held = |other: &Cell| if *other == cell { own } else { held(other) };
                let mut candidates: Vec<DigitSet> = condition.cells.iter().map(held).collect();
                condition.narrow(&mut candidates);
                let left = condition.cells.iter().zip(candidates).filter(|pair| *pair.0 == cell);
                left.fold(own, |left, (_, digits)| left & digits)
            };
            // A cell that is listed twice holds one digit in both places.
            match condition.cells.iter().filter(|&&other| other == cell).count() {
                1 => narrowed(all),
                _ => all
                    .iter()
                    .filter(|&digit| !narrowed(DigitSet::only(digit)).is_empty())
                    .collect(),
            }
        };
        let binding =
            self.conditions_of(cell).filter(|it| !matches!(it.primitive, Primitive::Distinct));
        binding.fold(all, |left, condition| left & left_by(condition))
    }

    /// The conditions whose cells are all filled, with digits that break them.
    pub fn broken<'a>(&'a self, digits: &'a [Digit]) -> impl Iterator<Item = &'a Condition> {
        self.conditions.iter().filter(|condition| condition.is_broken(digits))
    }

    /// Whether the grid is full and obeys every rule.
    pub fn is_solution(&self, digits: &[Digit]) -> bool {
        !digits.contains(&Digit::BLANK)
            && self.conflicts(digits).is_empty()
            && self.broken(digits).next().is_none()
    }
}
