//! Rules compiled to primitives, and all that follows from those alone.

mod builder;
mod condition;
mod house;

pub use builder::LayoutBuilder;
pub use condition::{Condition, Origin};
pub use house::House;
pub use shudu_engine::HouseKind;
pub use shudu_engine::primitive::{Automaton, Primitive, Relation, State, Subtotal};

use crate::grid::{Cell, Digit, DigitSet, GridShape};
use shudu_engine::{Peers, Problem};

/// Houses and conditions, and which cells see each other.
#[derive(Debug)]
pub struct Layout {
    grid: GridShape,
    houses: Vec<House>,
    implied_houses: Vec<Vec<Cell>>,
    houses_of: Vec<Vec<usize>>,
    conditions: Vec<Condition>,
    conditions_of: Vec<Vec<usize>>,
    peers: Peers,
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
        let LayoutBuilder { grid, houses, implied_houses, conditions, .. } = built;
        let count = grid.cell_count();
        let distinct = conditions.iter().filter(|it| matches!(it.primitive, Primitive::Distinct));
        let mut groups =
            houses.iter().map(|house| &house.cells).chain(distinct.map(|it| &it.cells));
        let peers = Peers::new(count, &mut groups);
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
            peers,
            grid,
            houses,
            implied_houses,
            conditions,
        }
    }
}

impl Layout {
    /// What the general engine needs of it.
    pub fn problem(&self) -> Problem<'_> {
        let houses =
            self.houses.iter().map(|it| shudu_engine::House { kind: it.kind, cells: &it.cells });
        let conditions = self
            .conditions
            .iter()
            .map(|it| shudu_engine::Condition { cells: &it.cells, primitive: &it.primitive });
        Problem {
            grid: &self.grid,
            houses: houses.collect(),
            memberships: &self.houses_of,
            implied_houses: &self.implied_houses,
            conditions: conditions.collect(),
            peers: &self.peers,
        }
    }

    pub fn grid(&self) -> &GridShape {
        &self.grid
    }

    pub fn size(&self) -> usize {
        self.grid.size()
    }

    pub fn cell_count(&self) -> usize {
        self.houses_of.len()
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

    /// The plain sums whose cells all differ, such as a killer's cages.
    pub fn distinct_sums(&self) -> impl Iterator<Item = (&[Cell], u32)> {
        self.plain_sums().filter(|sum| sum.0.len() <= self.size() && self.all_differ(sum.0))
    }

    /// The cells and the total of each sum that only adds.
    pub fn plain_sums(&self) -> impl Iterator<Item = (&[Cell], u32)> {
        self.conditions.iter().filter_map(|it| Some((&it.cells[..], it.plain_sum()?)))
    }

    /// The cells that must differ from this one, in rising order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.peers.of(cell)
    }

    #[inline(always)] // Techniques call it in their innermost loops.
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers.sees(cell, other)
    }

    pub fn all_differ(&self, cells: &[Cell]) -> bool {
        self.peers.all_differ(cells)
    }

    /// Each pair of peers that hold the same digit, in reading order.
    pub fn conflicts(&self, digits: &[Digit]) -> Vec<[Cell; 2]> {
        self.peers.conflicts(digits)
    }

    /// The digits that none of the cell's peers holds.
    pub fn allowed(&self, digits: &[Digit], cell: Cell) -> DigitSet {
        DigitSet::all(self.size()) - self.peers.taken(digits, cell)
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
