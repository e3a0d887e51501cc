//! A clue's empty cells within a house, or one cell alone, with the combinations that they can hold.

use crate::explain::clues::{ClueId, Kind, Way};
use crate::explain::kit::*;
use std::rc::Rc;

/// More combinations than this are not spelled out.
pub const MOST_SAID: usize = 4;

/// Innies with more open cells than this are seldom worth listing.
const MOST_LEFT_OVER: usize = 4;

codes! { Words { PartAndWays, WaysRemain, PartMustHave } }

pub struct Part {
    pub clue: Option<ClueId>,
    pub cells: Vec<Cell>,
    pub ways: Rc<[Way]>,
}

impl Part {
    pub fn of_cell(board: &Board, cell: Cell) -> Self {
        let way = |digit| Way {
            digits: vec![digit],
            set: DigitSet::only(digit),
            kept: vec![DigitSet::only(digit)],
        };
        Self {
            clue: None,
            cells: vec![cell],
            ways: board.candidates(cell).iter().map(way).collect(),
        }
    }

    /// The clue's empty cells that are wanted, if there are several and their ways can be listed.
    pub fn of_clue(board: &Board, id: ClueId, is_wanted: &dyn Fn(Cell) -> bool) -> Option<Self> {
        let clue = &board.geometry.clues[id];
        let mut places = clue.open(board);
        let is_read = match clue.kind {
            Kind::Leftover(_) => clue.has_combinations() && places.len() <= MOST_LEFT_OVER,
            Kind::Whole | Kind::Together => false,
            _ => !clue.is_in_run,
        };
        places.retain(|&at| is_wanted(clue.cells[at]));
        (is_read && places.len() > 1).then_some(())?;
        let ways = clue.ways(&clue.options(board), &places).filter(|ways| !ways.is_empty())?;
        Some(Self { clue: Some(id), cells: clue.cells_at(&places), ways })
    }

    pub fn is_apart_from(&self, other: &Self) -> bool {
        self.cells.iter().all(|cell| !other.cells.contains(cell))
    }

    /// How many of these digits each way has.
    pub fn counts(&self, digits: DigitSet) -> impl Iterator<Item = usize> {
        self.ways.iter().map(move |way| (way.set & digits).len())
    }

    /// The largest of [`Self::counts`], by a loop: built for size, the iterator is not inlined.
    pub fn most_of(&self, digits: DigitSet) -> usize {
        let mut most = 0;
        for way in &*self.ways {
            most = most.max((way.set & digits).len());
        }
        most
    }

    /// The cells whose candidates its ways were listed from.
    pub fn sources<'a>(&'a self, board: &'a Board) -> &'a [Cell] {
        self.clue.map_or(&self.cells, |id| &board.geometry.clues[id].cells)
    }

    /// What goes if only these ways are left: in its clue, and then where it needs a digit.
    pub fn losses(&self, board: &Board, ways: &[&Way]) -> [Vec<Candidate>; 2] {
        let (mut inner, mut outer, sources) = (Vec::new(), Vec::new(), self.sources(board));
        for (at, &cell) in sources.iter().enumerate() {
            let lost = ways.iter().fold(board.candidates(cell), |lost, way| lost - way.kept[at]);
            inner.extend(board.among(&[cell], lost));
        }
        for digit in ways.iter().fold(DigitSet::all(board.size()), |all, way| all & way.set).iter()
        {
            let mut places = board.among(&self.cells, DigitSet::only(digit));
            places.retain(|it| !inner.contains(it));
            outer.extend(
                board
                    .seeing(&cells_of(&places), digit)
                    .into_iter()
                    .filter(|it| !sources.contains(&it.cell)),
            );
        }
        [inner, outer]
    }

    /// Its ways that pass a test, if doing without the others rules out some more candidates.
    pub fn narrowed_to(&self, board: &Board, passes: &dyn Fn(&Way) -> bool) -> Option<Vec<&Way>> {
        let count = |ways: &[&Way]| self.losses(board, ways).iter().map(Vec::len).sum::<usize>();
        self.ways.iter().find(|way| !passes(way))?;
        let all: Vec<&Way> = self.ways.iter().collect();
        let left: Vec<&Way> = self.ways.iter().filter(|way| passes(way)).collect();
        (!left.is_empty() && count(&left) > count(&all)).then_some(left)
    }

    pub fn name(&self, board: &Board) -> Arg {
        let name =
            |id: ClueId| Arg::Message(board.geometry.clues[id].name_of_part(board, &self.cells));
        self.clue.map_or_else(|| board.name(self.cells[0]), name)
    }

    pub fn say(&self, board: &Board, ways: &[&Way]) -> Arg {
        match self.clue {
            Some(id) => board.geometry.clues[id].say_ways(ways),
            None => Arg::List(ways.iter().map(|way| Arg::Digit { digit: way.digits[0] }).collect()),
        }
    }

    /// "the 5 cage at r1c1 (1+4 or 2+3)".
    pub fn name_and_ways(&self, board: &Board) -> Arg {
        if self.ways.len() > MOST_SAID {
            return self.name(board);
        }
        let ways = self.say(board, &self.ways.iter().collect::<Vec<_>>());
        Arg::Message(Words::PartAndWays.message().with("part", self.name(board)).with("ways", ways))
    }

    /// Adds to a reason which ways are left, and which digits they all need.
    pub fn concluded(
        &self,
        board: &Board,
        mut reason: Message,
        left: &[&Way],
        outer: &[Candidate],
    ) -> Message {
        if left.len() <= MOST_SAID && self.clue.is_some() {
            reason = reason.then(Words::WaysRemain.message().with("ways", self.say(board, left)));
        }
        match outer {
            [] => reason,
            _ => reason.then(Words::PartMustHave.message().digits("digits", digits_of(outer))),
        }
    }
}

/// The parts of clues in a house, and then its empty cells.
pub fn in_house(board: &Board, house: HouseId) -> Vec<Part> {
    let geometry = board.geometry;
    let is_inside = |cell: Cell| geometry.layout.houses_of(cell).contains(&house);
    let open = board.open_spots(house);
    let is_some = |spots: Spots| has_several(spots & open) && open & !spots != 0;
    let clues = geometry.clues_in(house).iter().filter(|&&(_, spots)| is_some(spots));
    let parts = clues.filter_map(|&(id, _)| Part::of_clue(board, id, &is_inside));
    parts
        .chain(geometry.cells_at(house, open).into_iter().map(|cell| Part::of_cell(board, cell)))
        .collect()
}

impl Step {
    /// Outlines the parts and pencils them in, and returns their clues and the choices counted on.
    pub(super) fn showing(&mut self, board: &Board, parts: &[&Part]) -> (Vec<ClueId>, Vec<Choice>) {
        let (mut clues, mut bases) = (Vec::new(), Vec::new());
        for part in parts {
            part.clue.into_iter().for_each(|id| push_new(&mut clues, id));
            for &cell in part.sources(board).iter().filter(|&&cell| board.digits()[cell].is_blank())
            {
                push_new(&mut bases, Choice::Cell(cell));
                push_new(&mut self.pencilled, cell);
            }
        }
        (clues, bases)
    }
}
