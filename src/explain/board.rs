use super::candidate::{Candidate, Choice};
use super::geometry::Geometry;
use super::masks::{HouseId, Spots, bits};
use crate::grid::{ByCell, Cell, Cells, Digit, DigitSet};
use std::ops::Range;

/// A position: the digits so far, and the candidates of the open cells.
#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry<'a>,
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
        let mut missing = vec![DigitSet::all(size); geometry.house_count];
        for (cell, &digit) in digits.by_cell().filter(|&(_, &digit)| !digit.is_blank()) {
            geometry
                .seats(cell)
                .iter()
                .for_each(|seat| missing[seat.house] -= DigitSet::only(digit));
        }
        for cell in digits.cells().filter(|&cell| digits[cell].is_blank()) {
            // Under classic rules a cell's peers are just its houses, which are quicker to ask.
            board.candidates[cell] = match geometry.is_classic() {
                true => geometry
                    .seats(cell)
                    .iter()
                    .fold(allowed[cell], |left, seat| left & missing[seat.house]),
                false => allowed[cell] & geometry.layout.allowed(digits, cell),
            };
            for seat in geometry.seats(cell) {
                board.open[seat.house] |= seat.spot;
                for index in bits(board.candidates[cell].bits()) {
                    board.spots[seat.house * size + index] |= seat.spot;
                }
            }
        }
        board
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
            self.spots[seat.house * self.size + digit.index()] &= !seat.spot;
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
        self.spots[house * self.size + digit.index()]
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

    pub(super) fn cells(&self) -> impl Cells + use<> {
        self.digits.cells()
    }

    pub(super) fn houses(&self) -> Range<HouseId> {
        0..self.open.len()
    }

    pub(super) fn all_digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        Digit::all(self.size)
    }

    /// The length of a table that is indexed by [`Candidate::slot`].
    pub(super) fn slot_count(&self) -> usize {
        self.digits.len() << 5
    }

    /// The length of a table that is indexed by a fact.
    pub(super) fn fact_count(&self) -> usize {
        self.digits.len() << 6
    }

    pub(super) fn all_candidates(&self) -> Vec<Candidate> {
        self.all_among(&self.cells().collect::<Vec<_>>())
    }

    pub(super) fn all_among(&self, cells: &[Cell]) -> Vec<Candidate> {
        self.among(cells, DigitSet::all(self.size))
    }

    /// Every cell's choice, then every house's, including those that are settled.
    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> {
        let places = |house| self.all_digits().map(move |digit| Choice::Place(house, digit));
        self.cells().map(Choice::Cell).chain(self.houses().flat_map(places))
    }

    /// The cells that have just two candidates.
    pub(super) fn pairs(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.candidates[cell].len() == 2).collect()
    }

    /// The digits that any of these cells may hold.
    pub(super) fn digits_in(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, &cell| digits | self.candidates[cell])
    }

    /// The candidates for `digit` at these spots of a house.
    pub(super) fn at(&self, house: HouseId, spots: Spots, digit: Digit) -> Vec<Candidate> {
        let place = Choice::Place(house, digit);
        bits(spots & self.spots(house, digit)).map(|index| self.option(place, index)).collect()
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
    pub fn seeing(&self, cells: &[Cell], digit: Digit) -> Vec<Candidate> {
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
        let (mut found, seen) = (Vec::new(), self.geometry.seen_in(house));
        for &cell in self.geometry.layout.peers(self.geometry.first_cell(house, spots)) {
            // One branch for both, since neither is easy to predict.
            if self.has(cell, digit) & (spots & !seen[cell] == 0) {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// Whether two candidates cannot both be true.
    pub(super) fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        match one.digit == other.digit {
            true => self.geometry.layout.sees(one.cell, other.cell),
            false => one.cell == other.cell,
        }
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
            Choice::Cell(cell) => Candidate { cell, digit: Digit::from_index(index) },
            Choice::Place(house, digit) => {
                Candidate { cell: self.geometry.cells(house)[index], digit }
            }
        }
    }

    /// The candidate's choices: its cell, and its houses with boxes first.
    pub(super) fn choices_of(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Choice> {
        let seats = self.geometry.seats(cell).iter().rev();
        [Choice::Cell(cell)]
            .into_iter()
            .chain(seats.map(move |seat| Choice::Place(seat.house, digit)))
    }

    /// The choice whose options are just `left` and `gone`. There must be one.
    pub(super) fn choice_left_with(&self, left: Candidate, gone: &[Candidate]) -> Choice {
        let fits = |&choice: &Choice| {
            self.members(choice).count() > gone.len()
                && self.members(choice).all(|member| member == left || gone.contains(&member))
        };
        self.choices_of(left).find(fits).expect("a strong link comes from a choice")
    }

    pub(super) fn members(&self, choice: Choice) -> impl Iterator<Item = Candidate> {
        bits(self.options(choice)).map(move |index| self.option(choice, index))
    }
}
