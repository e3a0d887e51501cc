use super::Step;
use super::geometry::{Geometry, HouseId, Spots};
use super::masks::bits;
use crate::puzzle::{Cell, Digit, DigitSet};
use serde::Serialize;
use std::ops::{Range, RangeInclusive};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Candidate {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    pub digit: Digit,
}

/// The claim that a candidate is true ("on") or false ("off"), packed for use as an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    #[inline]
    pub fn on(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell as u16) << 6 | u16::from(digit) << 1 | 1)
    }

    #[inline]
    pub fn off(candidate: Candidate) -> Self {
        Self::on(candidate).opposite()
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn candidate(self) -> Candidate {
        Candidate { cell: usize::from(self.0 >> 6), digit: (self.0 >> 1 & 31) as Digit }
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Which digit a cell holds.
    Cell(Cell),
    /// Where a digit goes in a house.
    Place(HouseId, Digit),
}

/// A position: the digits so far, and the candidates of the open cells.
#[derive(Clone)]
pub struct Board<'a> {
    pub(super) geometry: &'a Geometry<'a>,
    size: usize,
    digits: Vec<Digit>,
    /// Empty for a filled cell.
    candidates: Vec<DigitSet>,
    /// The same candidates by house, then digit.
    spots: Vec<Spots>,
    open: Vec<Spots>,
}

impl<'a> Board<'a> {
    /// The position with these digits, where a blank may hold what `allowed` and its peers allow.
    pub fn new(geometry: &'a Geometry, digits: &[Digit], allowed: &[DigitSet]) -> Self {
        let size = geometry.layout.size();
        let mut board = Self {
            geometry,
            size,
            digits: digits.to_vec(),
            candidates: vec![DigitSet::EMPTY; digits.len()],
            spots: vec![0; geometry.house_count * size],
            open: vec![0; geometry.house_count],
        };
        for cell in (0..digits.len()).filter(|&cell| digits[cell] == 0) {
            board.candidates[cell] = allowed[cell] & geometry.layout.allowed(digits, cell);
            for seat in geometry.seats(cell) {
                board.open[seat.house] |= seat.spot;
                for index in bits(board.candidates[cell].bits()) {
                    board.spots[seat.house * size + index] |= seat.spot;
                }
            }
        }
        board
    }

    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell] = digit;
        for digit in self.candidates[cell].iter() {
            self.remove(Candidate { cell, digit });
        }
        for &cell in self.geometry.layout.peers(cell) {
            if self.has(cell, digit) {
                self.remove(Candidate { cell, digit });
            }
        }
        for seat in self.geometry.seats(cell) {
            self.open[seat.house] &= !seat.spot;
        }
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell] -= DigitSet::only(digit);
        for seat in self.geometry.seats(cell) {
            self.spots[seat.house * self.size + usize::from(digit) - 1] &= !seat.spot;
        }
    }

    /// Takes back removals, by copying the candidates of the board that this was cloned from.
    pub(super) fn restore(&mut self, original: &Self) {
        self.candidates.copy_from_slice(&original.candidates);
        self.spots.copy_from_slice(&original.spots);
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    pub fn is_full(&self) -> bool {
        self.open.iter().all(|&spots| spots == 0)
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    #[inline]
    pub(super) fn has(&self, cell: Cell, digit: Digit) -> bool {
        self.candidates[cell].contains(digit)
    }

    #[inline]
    pub(super) fn spots(&self, house: HouseId, digit: Digit) -> Spots {
        self.spots[house * self.size + usize::from(digit) - 1]
    }

    /// The spots of each digit in the house, from the digit 1 up.
    #[inline]
    pub(super) fn spots_by_digit(&self, house: HouseId) -> &[Spots] {
        &self.spots[house * self.size..][..self.size]
    }

    /// The candidates of each of the house's cells, as masks.
    pub(super) fn digits_by_spot(&self, house: HouseId) -> impl Iterator<Item = u32> {
        self.geometry.cells(house).iter().map(|&cell| self.candidates[cell].bits())
    }

    #[inline]
    pub(super) fn open_spots(&self, house: HouseId) -> Spots {
        self.open[house]
    }

    pub(super) fn cells(&self) -> Range<Cell> {
        0..self.digits.len()
    }

    pub(super) fn houses(&self) -> Range<HouseId> {
        0..self.open.len()
    }

    pub(super) fn all_digits(&self) -> RangeInclusive<Digit> {
        1..=self.size as Digit
    }

    /// The length of a table that is indexed by [`Fact::index`].
    pub(super) fn fact_count(&self) -> usize {
        self.digits.len() << 6
    }

    pub(super) fn all_candidates(&self) -> Vec<Candidate> {
        self.among(&self.cells().collect::<Vec<_>>(), DigitSet::all(self.size))
    }

    /// The candidates that these cells have for these digits.
    pub(super) fn among(&self, cells: &[Cell], digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &cell in cells {
            for digit in (self.candidates[cell] & digits).iter() {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// The candidates for `digit` that see all of `cells`. None, if there are no cells.
    pub(super) fn seeing(&self, cells: &[Cell], digit: Digit) -> Vec<Candidate> {
        let layout = self.geometry.layout;
        let mut found = Vec::new();
        let Some((&first, rest)) = cells.split_first() else { return found };
        for &cell in layout.peers(first) {
            if self.has(cell, digit) && rest.iter().all(|&other| layout.sees(cell, other)) {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// The candidates for `digit` that see all of these spots, of which there must be one.
    pub(super) fn seeing_spots(
        &self,
        house: HouseId,
        spots: Spots,
        digit: Digit,
    ) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &cell in self.geometry.layout.peers(self.geometry.first_cell(house, spots)) {
            if self.has(cell, digit) && self.geometry.sees_all(cell, house, spots) {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// The choice's candidates, as a mask of digits or of spots.
    #[inline]
    pub(super) fn options(&self, choice: Choice) -> u32 {
        match choice {
            Choice::Cell(cell) => self.candidates[cell].bits(),
            Choice::Place(house, digit) => self.spots(house, digit),
        }
    }

    /// The candidate for one bit of [`Self::options`].
    #[inline]
    pub(super) fn option(&self, choice: Choice, index: usize) -> Candidate {
        match choice {
            Choice::Cell(cell) => Candidate { cell, digit: index as Digit + 1 },
            Choice::Place(house, digit) => {
                Candidate { cell: self.geometry.cells(house)[index], digit }
            }
        }
    }

    pub(super) fn members(&self, choice: Choice) -> impl Iterator<Item = Candidate> {
        bits(self.options(choice)).map(move |index| self.option(choice, index))
    }
}
