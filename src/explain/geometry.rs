use super::masks::bits;
use super::sums::{self, Sum};
use crate::puzzle::{Cell, HouseKind, Layout};

/// A house, as an index into the layout's houses.
pub type HouseId = usize;

/// Some of a house's cells: bit 0 is its first cell.
pub type Spots = u32;

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub struct Seat {
    pub house: HouseId,
    pub spot: Spots,
}

/// A layout, with the tables that turn questions about sight into operations on masks.
pub struct Geometry<'a> {
    pub layout: &'a Layout,
    pub(super) sums: Vec<Sum>,
    pub(super) house_count: usize,
    seats: Vec<Vec<Seat>>,
    /// By cell, then house: the spots that the cell sees.
    seen: Vec<Spots>,
    /// By house, then other house: the spots of the first that lie in the second.
    overlap: Vec<Spots>,
}

impl<'a> Geometry<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let house_count = layout.houses().len();
        let mut seats = vec![Vec::new(); layout.cell_count()];
        let mut seen = vec![0; layout.cell_count() * house_count];
        let mut overlap = vec![0; house_count * house_count];
        for (house, members) in layout.houses().iter().enumerate() {
            for (index, &cell) in members.cells.iter().enumerate() {
                let spot = 1 << index;
                seats[cell].push(Seat { house, spot });
                for &peer in layout.peers(cell) {
                    seen[peer * house_count + house] |= spot;
                }
                for &other in layout.houses_of(cell) {
                    overlap[house * house_count + other] |= spot;
                }
            }
        }
        Self { layout, sums: sums::of(layout), house_count, seats, seen, overlap }
    }

    #[inline]
    pub(super) fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell]
    }

    #[inline]
    pub(super) fn sees_all(&self, cell: Cell, house: HouseId, spots: Spots) -> bool {
        spots & !self.seen[cell * self.house_count + house] == 0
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
        matches!(self.kind(house), HouseKind::Row | HouseKind::Column | HouseKind::Slant)
    }

    /// Whether the rules are rows, columns and rectangular boxes, and nothing else.
    pub(super) fn is_classic(&self) -> bool {
        self.layout.is_classic()
    }
}
