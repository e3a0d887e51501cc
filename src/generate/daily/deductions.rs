//! What counts as deducible in a daily puzzle. Nothing here may change.
//!
//! Each deduction is defined by what it rules out, and all are applied until none does more. So
//! hints are free to word, group and order their steps, and to learn new ones.
//!
//! | From | The houses | Each clue by itself | Innies and outies of killer cages |
//! |---|---|---|---|
//! | Easy | Up to 1.4 | Digits in no filling, given only its own digits | One open cell, of one house |
//! | Medium | Up to 2.4 | Candidates in no filling | The same |
//! | Hard | Up to 4.9 | Also the digits that all fillings have | Up to four open cells, of any zone |

use crate::explain::{
    Board, Candidate, Clue, ClueKind, Geometry, Level, Reasoner, Repertoire, Sum,
};
use crate::grid::{Cell, Digit, DigitSet};
use crate::layout::Layout;
use crate::puzzle::Rules;
use crate::rules::killer;
use crate::solve::{Budget, OutOfBudget};

/// The techniques of houses, each up to the level's ceiling. The rating scale fixes what they do.
const TECHNIQUES: &str = "last_digit hidden_single naked_single direct_pointing \
    direct_hidden_pair direct_hidden_triple pointing common_peer naked_pair hidden_pair \
    naked_triple hidden_triple x_wing swordfish skyscraper xy_wing";

/// Leftovers of more cells than this do not count, nor do those with more still open.
const MOST_LEFT_OVER: usize = 8;
const MOST_OPEN: usize = 4;

pub struct Deductions<'a> {
    geometry: Geometry<'a>,
    techniques: Repertoire,
    clues: Vec<Clue<'a>>,
    /// Each with whether it comes from a single house.
    leftovers: Vec<(Clue<'a>, bool)>,
}

impl<'a> Deductions<'a> {
    pub fn new(layout: &'a Layout, rules: &Rules) -> Self {
        let geometry = Geometry::without_clues(layout);
        let cages: Vec<_> =
            rules.of(&killer::RULE).map(|it| (&it.cells[..], it.number() as i32)).collect();
        let zones = if cages.is_empty() { Vec::new() } else { zones(&geometry) };
        Self {
            techniques: Repertoire::of(&TECHNIQUES.split_whitespace().collect::<Vec<_>>()),
            clues: Clue::all_given(layout),
            leftovers: zones.iter().flat_map(|zone| leftovers(layout, &cages, zone)).collect(),
            geometry,
        }
    }

    /// Where the level's deductions end, if that is before they have filled the cells.
    pub fn stuck_short_of(
        &self,
        cells: &[Cell],
        givens: &[Digit],
        level: Level,
        budget: &mut Budget,
    ) -> Result<Option<Reasoner<'_>>, OutOfBudget> {
        let anything = vec![DigitSet::all(self.geometry.layout.size()); givens.len()];
        let mut reasoner = Reasoner::new(Board::new(&self.geometry, givens, &anything), false);
        reasoner.ceiling = level.ceiling();
        // For each clue, how many candidates it had when it last had nothing more to say.
        let mut spent = vec![0; self.clues.len() + self.leftovers.len()];
        while cells.iter().any(|&cell| reasoner.board.digits()[cell].is_blank()) {
            budget.spend(spent.len() as u64)?;
            if self.apply_clues(&mut reasoner.board, level, &mut spent) {
                continue;
            }
            if let Some(step) = reasoner.next_of(&self.techniques, budget)? {
                reasoner.board.apply(&step);
            } else if let Some(placed) = self.lone_leftover(&reasoner.board) {
                reasoner.board.place(placed);
            } else {
                return Ok(Some(reasoner));
            }
        }
        Ok(None)
    }

    /// One pass over the clues, which says whether it changed anything.
    fn apply_clues(&self, board: &mut Board, level: Level, spent: &mut [usize]) -> bool {
        let leftovers =
            self.leftovers.iter().filter(|_| level == Level::Hard).map(|it| (&it.0, false));
        let mut has_changed = false;
        for ((clue, is_given), spent) in
            self.clues.iter().map(|it| (it, true)).chain(leftovers).zip(spent)
        {
            let count = clue.cells.iter().map(|&cell| board.candidates(cell).len()).sum();
            if std::mem::replace(spent, count) == count
                || !(is_given || clue.open_count(board) <= MOST_OPEN)
            {
                continue;
            }
            let options =
                if level == Level::Easy { clue.bare_options(board) } else { clue.options(board) };
            let kept = clue.narrowed(&options);
            let mut gone = clue.beyond(board, &kept);
            if is_given && level == Level::Hard {
                gone.extend(pointed_at(clue, board));
            }
            gone.iter().for_each(|&candidate| board.remove(candidate));
            let last = last_cell(clue, board, &kept);
            last.into_iter().for_each(|placed| board.place(placed));
            has_changed |= !gone.is_empty() || last.is_some();
        }
        has_changed
    }

    /// The first leftover of one house that has one open cell. A cell that is down to one candidate
    /// is left to the naked single, which an easy puzzle lacks. Only for that does order matter.
    fn lone_leftover(&self, board: &Board) -> Option<Candidate> {
        let lone = self
            .leftovers
            .iter()
            .filter(|(clue, is_of_one)| *is_of_one && clue.open_count(board) == 1);
        let mut placed = lone
            .filter_map(|(clue, _)| last_cell(clue, board, &clue.narrowed(&clue.options(board))));
        placed.find(|it| board.candidates(it.cell).len() > 1)
    }
}

fn last_cell(clue: &Clue, board: &Board, kept: &[DigitSet]) -> Option<Candidate> {
    let [at] = clue.open(board)[..] else { return None };
    Some(Candidate { cell: clue.cells[at], digit: kept[at].single()? })
}

/// The candidates that see every place of a digit which the clue's open cells cannot do without.
fn pointed_at(clue: &Clue, board: &Board) -> Vec<Candidate> {
    let of_digit = |digit: Digit| {
        let has = |cell: &Cell| board.candidates(*cell).contains(digit);
        let mut seeing =
            board.seeing(&clue.cells.iter().copied().filter(has).collect::<Vec<_>>(), digit);
        let mut options = clue.options(board);
        clue.open(board).into_iter().for_each(|at| options[at] -= DigitSet::only(digit));
        if !seeing.is_empty() && clue.is_possible(options) {
            seeing.clear();
        }
        seeing
    };
    Digit::all(board.size()).flat_map(of_digit).collect()
}

/// The cells of each house, of each two boxes that touch, and of each run of rows or of columns.
fn zones(geometry: &Geometry) -> Vec<Vec<Cell>> {
    let (layout, houses) = (geometry.layout, geometry.layout.houses());
    let mut zones: Vec<Vec<Cell>> = houses.iter().map(|house| house.cells.clone()).collect();
    let boxes: Vec<&[Cell]> =
        houses.iter().filter(|it| it.kind.is_tile()).map(|it| &it.cells[..]).collect();
    for (index, first) in boxes.iter().enumerate() {
        let around: Vec<Cell> =
            first.iter().flat_map(|&cell| layout.grid().neighbours(cell)).collect();
        let touching =
            boxes[..index].iter().filter(|other| other.iter().any(|cell| around.contains(cell)));
        zones.extend(touching.map(|other| [*first, other].concat()));
    }
    for lines in geometry.lattices.as_flattened() {
        let runs = (2..=lines.len()).flat_map(|length| lines.windows(length));
        zones.extend(
            runs.map(|run| run.iter().flat_map(|&line| houses[line].cells.clone()).collect()),
        );
    }
    zones
}

/// A zone's innies, if some cage lies wholly in it, and then its outies, if cages cover it.
fn leftovers<'a>(
    layout: &'a Layout,
    cages: &[(&[Cell], i32)],
    zone: &[Cell],
) -> Vec<(Clue<'a>, bool)> {
    let touching = cages.iter().filter(|(cells, _)| cells.iter().any(|cell| zone.contains(cell)));
    let enclosed =
        touching.clone().filter(|(cells, _)| cells.iter().all(|cell| zone.contains(cell)));
    let (covered, caged): (Vec<Cell>, Vec<Cell>) = (
        touching.clone().flat_map(|it| it.0).copied().collect(),
        enclosed.clone().flat_map(|it| it.0).copied().collect(),
    );
    let beyond = |cells: &[Cell], others: &[Cell]| -> Vec<Cell> {
        cells.iter().copied().filter(|it| !others.contains(it)).collect()
    };
    let total = (zone.len() * (layout.size() + 1) / 2) as i32;
    let innies = (!caged.is_empty())
        .then(|| (beyond(zone, &caged), total - enclosed.map(|it| it.1).sum::<i32>()));
    let outies = beyond(zone, &covered)
        .is_empty()
        .then(|| (beyond(&covered, zone), touching.map(|it| it.1).sum::<i32>() - total));
    let few = innies
        .into_iter()
        .chain(outies)
        .filter(|(cells, _)| (1..=MOST_LEFT_OVER).contains(&cells.len()));
    let clue = |(cells, total): (Vec<Cell>, i32)| {
        let sum = Sum::new(layout, &cells, vec![1; cells.len()], total);
        (Clue::of_sum(layout, ClueKind::Single, cells, sum), zone.len() == layout.size())
    };
    few.map(clue).collect()
}
