use super::clues::{Clue, ClueId, clues_of};
use super::masks::{HouseId, Spots, bits};
use crate::grid::Cell;
use crate::puzzle::{HouseKind, Layout};
use std::cell::OnceCell;

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub struct Seat {
    pub house: HouseId,
    pub spot: Spots,
}

/// The rows and the columns of one square grid. A spot in a line is the index of the line that
/// crosses it there. Overlapping grids have one each.
pub type Lattice = [Vec<HouseId>; 2];

/// A layout, with the tables that turn questions about sight into operations on masks.
pub struct Geometry<'a> {
    pub layout: &'a Layout,
    pub clues: Vec<Clue<'a>>,
    clues_in: OnceCell<Vec<Vec<(ClueId, Spots)>>>,
    pub lattices: Vec<Lattice>,
    /// The houses that are easy to scan for a digit, and the lines of a grid that has easier ones.
    pub(super) by_ease: [Vec<HouseId>; 2],
    pub(super) house_count: usize,
    seats: Vec<Vec<Seat>>,
    /// By house, then cell: the spots that the cell sees.
    seen: Vec<Spots>,
    /// By house, then other house: the spots of the first that lie in the second.
    overlap: Vec<Spots>,
}

impl<'a> Geometry<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let mut geometry = Self::without_clues(layout);
        if !layout.treats_digits_alike() {
            geometry.clues = clues_of(layout, geometry.lattices.as_flattened());
        }
        geometry
    }

    /// For the techniques that know only which cells see each other.
    pub fn without_clues(layout: &'a Layout) -> Self {
        let house_count = layout.houses().len();
        let mut seats = vec![Vec::new(); layout.cell_count()];
        let mut seen = vec![0; layout.cell_count() * house_count];
        let mut overlap = vec![0; house_count * house_count];
        for (house, members) in layout.houses().iter().enumerate() {
            for (index, &cell) in members.cells.iter().enumerate() {
                let spot = 1 << index;
                seats[cell].push(Seat { house, spot });
                for &peer in layout.peers(cell) {
                    seen[house * layout.cell_count() + peer.index()] |= spot;
                }
                for &other in layout.houses_of(cell) {
                    overlap[house * house_count + other] |= spot;
                }
            }
        }
        let lattices: Vec<Lattice> =
            (0..house_count).filter_map(|top| lattice(layout, top)).collect();
        let (clues, clues_in) = (Vec::new(), OnceCell::new());
        let has_boxes = layout.has_boxes();
        let is_easy = |&house: &HouseId| !has_boxes || !is_line(layout.houses()[house].kind);
        let by_ease = (0..house_count).partition::<Vec<_>, _>(is_easy).into();
        Self { layout, clues, clues_in, lattices, by_ease, house_count, seats, seen, overlap }
    }

    /// The clues that have several cells in the house, with their spots there.
    pub(super) fn clues_in(&self, house: HouseId) -> &[(ClueId, Spots)] {
        let list = |house| {
            let spots = self.clues.iter().map(|clue| self.spots_of(house, &clue.cells));
            spots.enumerate().filter(|(_, spots)| spots.count_ones() > 1).collect()
        };
        &self.clues_in.get_or_init(|| (0..self.house_count).map(list).collect())[house]
    }

    #[inline]
    pub(super) fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell]
    }

    #[inline]
    pub(super) fn sees_all(&self, cell: Cell, house: HouseId, spots: Spots) -> bool {
        spots & !self.seen[house * self.seats.len() + cell.index()] == 0
    }

    /// For each cell, the spots of the house that it sees.
    #[inline]
    pub(super) fn seen_in(&self, house: HouseId) -> &[Spots] {
        &self.seen[house * self.seats.len()..][..self.seats.len()]
    }

    /// The spots of `house` that lie in `other` too.
    #[inline]
    pub(super) fn overlap(&self, house: HouseId, other: HouseId) -> Spots {
        self.overlap[house * self.house_count + other]
    }

    #[inline]
    pub(super) fn cells(&self, house: HouseId) -> &'a [Cell] {
        &self.layout.houses()[house].cells
    }

    #[inline]
    pub(super) fn first_cell(&self, house: HouseId, spots: Spots) -> Cell {
        self.cells(house)[spots.trailing_zeros() as usize]
    }

    pub(super) fn cells_at(&self, house: HouseId, spots: Spots) -> Vec<Cell> {
        bits(spots).map(|index| self.cells(house)[index]).collect()
    }

    /// The spots of those cells that lie in the house.
    pub(super) fn spots_of(&self, house: HouseId, cells: &[Cell]) -> Spots {
        let seats = cells.iter().flat_map(|&cell| self.seats(cell));
        seats.filter(|seat| seat.house == house).fold(0, |spots, seat| spots | seat.spot)
    }

    #[inline]
    pub(super) fn kind(&self, house: HouseId) -> HouseKind {
        self.layout.houses()[house].kind
    }

    pub(super) fn is_line(&self, house: HouseId) -> bool {
        is_line(self.kind(house))
    }

    pub(super) fn is_box(&self, house: HouseId) -> bool {
        self.kind(house).is_tile()
    }

    /// The houses that hold all of these cells.
    pub(super) fn houses_with(&self, cells: &[Cell]) -> impl Iterator<Item = HouseId> {
        let houses = cells.first().map_or(&[][..], |&cell| self.layout.houses_of(cell));
        let holds_all = |house: &_| cells.iter().all(|&c| self.layout.houses_of(c).contains(house));
        houses.iter().copied().filter(holds_all)
    }

    /// Whether the rules are rows, columns and rectangular boxes, and nothing else.
    pub(super) fn is_classic(&self) -> bool {
        self.layout.is_classic()
    }
}

fn is_line(kind: HouseKind) -> bool {
    matches!(kind, HouseKind::Row | HouseKind::Column | HouseKind::Slant)
}

/// The grid whose first row is `top`, if there is one.
fn lattice(layout: &Layout, top: HouseId) -> Option<Lattice> {
    let houses = layout.houses();
    let starting_at = |cell: Cell, kind| {
        let starts_here = |&id: &HouseId| houses[id].kind == kind && houses[id].cells[0] == cell;
        layout.houses_of(cell).iter().copied().find(starts_here)
    };
    let crossing = |line: HouseId, kind| -> Option<Vec<HouseId>> {
        houses[line].cells.iter().map(|&cell| starting_at(cell, kind)).collect()
    };
    (houses[top].kind == HouseKind::Row).then_some(())?;
    let columns = crossing(top, HouseKind::Column)?;
    let rows = crossing(columns[0], HouseKind::Row)?;
    let meet = |(row, &id): (usize, &HouseId)| {
        columns.iter().map(|&column| &houses[column].cells[row]).eq(&houses[id].cells)
    };
    rows.iter().enumerate().all(meet).then_some([rows, columns])
}
