//! Wings, from XY to TUVWXYZ: a cell with two candidates, and a body of cells in one house that
//! have one digit too many, and both of that cell's digits.
//!
//! If the lone cell takes a digit that it sees everywhere in the body, the body loses that digit
//! and needs all its others. So the lone cell's other digit is in it or in the body.

use crate::explain::kit::*;
use crate::explain::techniques::chains::proof::Strong;

const XY: Technique = Technique::new("xy_wing", 42);
const XYZ: Technique = Technique::new("xyz_wing", 44);
const WXYZ: Technique = Technique::new("wxyz_wing", 55);
const VWXYZ: Technique = Technique::new("vwxyz_wing", 62);
const UVWXYZ: Technique = Technique::new("uvwxyz_wing", 66);
const TUVWXYZ: Technique = Technique::new("tuvwxyz_wing", 75);

/// Players know the large wings as ALS-XZ, which hints reach first.
pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[XY, XYZ], |board, search| find(board, search, 3)),
        Method::new(&[WXYZ], |board, search| find(board, search, 4)),
        Method::new(&[VWXYZ], |board, search| find(board, search, 5)).taught_at(63),
        Method::new(&[UVWXYZ], |board, search| find(board, search, 6)),
        Method::new(&[TUVWXYZ], |board, search| find(board, search, 7)),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyXyWing, WhyXyzWing, WhyWing, WhyWingRing } }

struct Wing<'a> {
    board: &'a Board<'a>,
    house: HouseId,
    body: Spots,
    digits: DigitSet,
    lone: Cell,
}

fn find(board: &Board, search: &mut Search, size: usize) -> Flow {
    let pairs = board.pairs();
    for house in board.houses().filter(|&h| board.open_spots(h).count_ones() as usize >= size) {
        for body in Subsets::new(board.digits_by_spot(house), size - 1, size) {
            search.spend(pairs.len())?;
            let digits = DigitSet::from_bits(body.union);
            for &lone in pairs.iter().filter(|&&cell| (board.candidates(cell) - digits).is_empty())
            {
                let wing = Wing { board, house, body: body.chosen, digits, lone };
                let shared = wing.shared_digits();
                if !shared.is_empty() {
                    wing.offer(shared, search);
                }
            }
        }
    }
    GO_ON
}

impl Wing<'_> {
    fn spots(&self, digit: Digit) -> Spots {
        self.board.spots(self.house, digit) & self.body
    }

    /// The digits that cannot be in both the lone cell and the body.
    fn shared_digits(&self) -> DigitSet {
        let sees =
            |&digit: &Digit| self.board.geometry.sees_all(self.lone, self.house, self.spots(digit));
        self.board.candidates(self.lone).iter().filter(sees).collect()
    }

    /// The candidates that see every place that the wing has for `digit`.
    fn targets(&self, digit: Digit) -> Vec<Candidate> {
        let board = self.board;
        let mut targets = board.seeing_spots(self.house, self.spots(digit), digit);
        if board.has(self.lone, digit) {
            targets.retain(|target| board.geometry.layout.sees(target.cell, self.lone));
        }
        targets
    }

    fn offer(&self, shared: DigitSet, search: &mut Search) {
        let board = self.board;
        // With both digits shared, no digit can be in the wing twice, so it holds them all.
        let other = (board.candidates(self.lone) - shared).lowest();
        let certain = other.map_or(self.digits, DigitSet::only);
        let mut remove = Vec::new();
        certain.iter().for_each(|digit| remove.append(&mut self.targets(digit)));
        if remove.is_empty() {
            return;
        }
        let body = board.geometry.cells_at(self.house, self.body);
        let cells = [&body[..], &[self.lone]].concat();
        let technique = self.technique(&body);
        if !search.wants(technique.rating)
            || (search.wanted == Wanted::Every && self.is_a_subset(&cells))
        {
            return;
        }
        let step = match (other, shared.lowest()) {
            (Some(other), Some(shared)) => self.step(technique, &body, [shared, other], &remove),
            _ => {
                let reason = board.about_all(Words::WhyWingRing, &board.all_among(&cells));
                Step::new(technique, reason)
            }
        };
        let step = step.counting_on(&cell_choices(&cells)).shading(&cells).removing(&remove);
        let step = step.marking(&board.among(&cells, certain), Role::On);
        search.offer(step.marking(&board.all_among(&cells), Role::Pattern));
    }

    /// Whether it is only a naked pair, triple or quad, which the ladder would have met first.
    fn is_a_subset(&self, cells: &[Cell]) -> bool {
        let (board, geometry) = (self.board, self.board.geometry);
        let is_twin = |&cell: &Cell| {
            board.candidates(cell) == board.candidates(self.lone)
                && geometry.layout.sees(cell, self.lone)
        };
        cells.iter().any(is_twin)
            || (cells.len() <= 4 && geometry.houses_with(cells).next().is_some())
    }

    /// Wings of four and five cells are hardest when their fullest cell has three candidates.
    fn technique(&self, body: &[Cell]) -> Technique {
        let fullest = body.iter().map(|&cell| self.board.candidates(cell).len()).max().unwrap_or(0);
        let relief = fullest.abs_diff(3) as u8;
        match self.digits.len() {
            3 if fullest == 2 => XY,
            3 => XYZ,
            4 => WXYZ.rated(56 - relief),
            5 => VWXYZ.rated(64 - relief),
            6 => UVWXYZ,
            _ => TUVWXYZ,
        }
    }

    fn step(
        &self,
        technique: Technique,
        body: &[Cell],
        [shared, other]: [Digit; 2],
        remove: &[Candidate],
    ) -> Step {
        let (board, cell) = (self.board, self.lone);
        let about =
            |code| board.about(code, Candidate { cell, digit: other }).digit("shared", shared);
        if let [a, b] = *body
            && let (pivot, pincer) = if board.has(a, shared) { (a, b) } else { (b, a) }
            && !board.has(pincer, shared)
            && board.candidates(pivot) != board.candidates(cell)
        {
            let code = if board.has(pivot, other) { Words::WhyXyzWing } else { Words::WhyXyWing };
            let reason = about(code).digits("third", self.digits - board.candidates(cell));
            let reason = reason.with("pivot", board.name(pivot)).with("pincer", board.name(pincer));
            let turning = board.among(&[pivot], self.digits - DigitSet::only(other));
            return Step::new(technique, reason).marking(&turning, Role::Pivot);
        }
        let reason = about(Words::WhyWing).with("cells", board.names(body));
        let reason = reason.digits("digits", self.digits - DigitSet::only(shared));
        let links = [
            Strong::in_cells(board, &[cell], other, shared),
            Strong::in_cells(board, body, shared, other),
        ];
        Step::new(technique, reason).chained(board, &links, remove)
    }
}
