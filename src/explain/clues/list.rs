//! All the clues that a solver sees in a layout.

use super::{Clue, Kind};
use crate::explain::masks::HouseId;
use crate::explain::sums::leftovers;
use crate::grid::{Cell, Digit};
use crate::layout::{Layout, Primitive};

/// A grid full of signs has very many runs. Past these, each sign is read by itself.
const MOST_RUNS: usize = 150;

/// The most cells of two clues that are read together.
const MOST_TOGETHER: usize = 5;

/// The puzzle's own conditions, then what several of them make, then the leftovers of its sums.
pub fn clues_of<'a>(layout: &'a Layout, parallels: &[Vec<HouseId>]) -> Vec<Clue<'a>> {
    let mut clues = Clue::all_given(layout);
    let mut made = rising_runs(&mut clues);
    made.extend(wholes(&clues));
    made.extend(overlapping(&clues));
    let sums =
        clues.iter().filter_map(|it| Some((it.conditions().next()?, &it.cells[..], it.sum()?)));
    for (cells, sum, leftover) in leftovers(layout, parallels, &sums.collect::<Vec<_>>()) {
        made.push(Clue::of_sum(layout, Kind::Leftover(leftover), cells, sum));
    }
    clues.append(&mut made);
    clues
}

impl Clue<'_> {
    /// The smaller cell and the larger, if that is all that it asks.
    pub(super) fn rise(&self) -> Option<[Cell; 2]> {
        let Primitive::Pair(relation) = &self.first_condition()?.primitive else { return None };
        let digits = || Digit::all(self.layout.size());
        let is = |order: fn(&Digit, &Digit) -> bool| {
            digits()
                .all(|one| digits().all(|other| relation.holds(one, other) == order(&one, &other)))
        };
        let (first, last) = (self.cells[0], self.cells[1]);
        is(Digit::lt).then_some([first, last]).or_else(|| is(Digit::gt).then_some([last, first]))
    }

    /// The cells of a rising run, from the smallest up.
    pub(super) fn rising_order(&self) -> Vec<Cell> {
        let rises =
            self.conditions().filter_map(|index| Clue::of_condition(self.layout, index).rise());
        let mut cells: Vec<Cell> = rises.flatten().collect();
        cells.dedup();
        cells
    }

    /// Whether both begin with a condition of the same line, shape or rule.
    pub(super) fn is_akin(&self, other: &Self) -> bool {
        let [own, other] =
            [self, other].map(|clue| clue.first_condition().map(|it| &it.origin.clue));
        own == other
    }
}

/// Each longest run of three cells or more.
fn rising_runs<'a>(clues: &mut [Clue<'a>]) -> Vec<Clue<'a>> {
    let rises: Vec<(usize, [Cell; 2])> =
        clues.iter().enumerate().filter_map(|(id, clue)| Some((id, clue.rise()?))).collect();
    let is_first = |&&(_, [low, _]): &&(usize, [Cell; 2])| rises.iter().all(|it| it.1[1] != low);
    let mut open: Vec<Vec<_>> =
        rises.iter().rev().filter(is_first).map(|&rise| vec![rise]).collect();
    let mut runs = Vec::new();
    while let Some(run) = open.pop().filter(|_| runs.len() < MOST_RUNS) {
        let (before, top) = (open.len(), run[run.len() - 1].1[1]);
        let onward = rises.iter().filter(|it| it.1[0] == top && run.len() < clues[0].layout.size());
        open.extend(onward.map(|&rise| [&run[..], &[rise]].concat()));
        if open.len() == before && run.len() > 1 {
            let whole =
                Clue::joining(Kind::Rising, &run.iter().map(|it| &clues[it.0]).collect::<Vec<_>>());
            run.iter().for_each(|&(id, _)| clues[id].is_in_run = true);
            runs.push(whole);
        }
    }
    // A thermometer also states each cell's bounds, which its rises imply.
    for id in 0..clues.len() {
        clues[id].is_in_run |=
            clues[id].cells.len() == 1 && rises.iter().any(|it| clues[it.0].is_akin(&clues[id]));
    }
    runs
}

/// Lines and shapes of several conditions, unless they are too large to take in.
fn wholes<'a>(clues: &[Clue<'a>]) -> Vec<Clue<'a>> {
    let is_line = |members: &&[Clue]| {
        let shares = |next: &Clue| next.cells.iter().any(|cell| members[0].cells.contains(cell));
        members.len() <= 4 * members[0].layout.size()
            && members[1..].iter().any(shares)
            && members.iter().all(|it| !it.is_in_run)
    };
    let lines = clues.chunk_by(Clue::is_akin).filter(is_line);
    let wholes =
        lines.map(|members| Clue::joining(Kind::Whole, &members.iter().collect::<Vec<_>>()));
    wholes.filter(|whole| whole.cells.len() <= 3 * whole.layout.size()).collect()
}

/// Two small clues that say more together than apart: they share two cells, or share one and have
/// others that see each other. Rules of the whole grid would make far too many.
fn overlapping<'a>(clues: &[Clue<'a>]) -> Vec<Clue<'a>> {
    let lines = clues.chunk_by(Clue::is_akin).filter(|it| it.len() <= 2 * it[0].layout.size());
    let small: Vec<&Clue> =
        lines.flatten().filter(|it| (2..MOST_TOGETHER).contains(&it.cells.len())).collect();
    let mut found = Vec::new();
    for (index, &one) in small.iter().enumerate() {
        for &other in small[..index].iter().filter(|other| !(one.is_in_run && other.is_in_run)) {
            let shared = one.cells.iter().filter(|cell| other.cells.contains(cell)).count();
            let sees_other = |&cell: &Cell| {
                let mut others = other.cells.iter().filter(|it| !one.cells.contains(it));
                !other.cells.contains(&cell) && others.any(|&it| one.layout.sees(cell, it))
            };
            if (shared > 1 || shared == 1 && one.cells.iter().any(sees_other))
                && one.cells.len() + other.cells.len() - shared <= MOST_TOGETHER
                && found.len() < 4 * one.layout.cell_count()
            {
                found.push(Clue::joining(Kind::Together, &[other, one]));
            }
        }
    }
    found
}
