//! Sums and groups of different digits, as the engine takes them, and the sums that follow
//! because whole houses have a known total.

use super::learning::LARGEST_GROUP;
use crate::grid::{Cell, Digit, DigitSet};
use crate::primitive::Primitive;
use crate::{Budget, OutOfBudget};
use crate::{HouseKind, Problem};

/// With more combinations than this, a sum rules out too little to repay listing them.
const MOST_COMBINATIONS: usize = LARGEST_GROUP - 1;

/// A longer derived sum of cells that may repeat digits rules out too little.
const LONGEST_DERIVED: usize = 6;

/// Cells that all differ.
pub struct Group {
    pub cells: Vec<Cell>,
    /// The sets of digits that they could hold, if these are few enough to list.
    pub combinations: Option<Vec<DigitSet>>,
}

/// Terms that add up to `total`, one for each cell.
pub struct Sum {
    pub cells: Vec<Cell>,
    pub terms: Vec<Term>,
    pub total: i32,
    /// Where each run of terms ends. A run's cells all differ, and have one sign and weight.
    pub ends: Vec<usize>,
    /// Whether a group lists its combinations.
    pub is_listed: bool,
}

impl Sum {
    pub fn runs(&self) -> impl Iterator<Item = &[Term]> {
        self.ends
            .iter()
            .scan(0, |start, &end| Some(&self.terms[std::mem::replace(start, end)..end]))
    }
}

/// A multiple of a cell's digit, or of its mirror image, in which 1 and the highest digit trade
/// places. A subtracted digit is a mirrored one less a constant, so sums only ever add.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub cell: Cell,
    pub mirrored: bool,
    pub weight: i32,
}

struct Part<'a> {
    cells: &'a [Cell],
    sum: u32,
}

pub struct List<'a> {
    problem: &'a Problem<'a>,
    pub groups: Vec<Group>,
    pub sums: Vec<Sum>,
    /// Plain sums that share no cell, from which others are derived. Digits may repeat in them.
    parts: Vec<Part<'a>>,
    /// For each cell, the index of its part.
    part_of: Vec<Option<usize>>,
}

impl<'a> List<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let part_of = vec![None; problem.cell_count()];
        let mut list =
            Self { problem, groups: Vec::new(), sums: Vec::new(), parts: Vec::new(), part_of };
        // Where sums overlap, those of different digits are more likely to tile the grid.
        for differ in [true, false] {
            for condition in &problem.conditions {
                if let Primitive::Sum { weights, total } = condition.primitive
                    && weights.iter().all(|&weight| weight == 1)
                    && condition.cells.iter().all(|&cell| list.part_of[cell].is_none())
                    && problem.peers.all_differ(condition.cells) == differ
                {
                    condition
                        .cells
                        .iter()
                        .for_each(|&cell| list.part_of[cell] = Some(list.parts.len()));
                    list.parts.push(Part { cells: condition.cells, sum: *total as u32 });
                }
            }
        }
        list
    }

    pub fn add_group(&mut self, cells: &[Cell], combinations: Option<Vec<DigitSet>>) {
        match self.groups.last_mut() {
            Some(last) if last.cells == cells && last.combinations.is_none() => {
                last.combinations = combinations;
            }
            _ => self.groups.push(Group { cells: cells.to_vec(), combinations }),
        }
    }

    /// Adds one of the problem's own sums.
    pub fn add(
        &mut self,
        cells: &[Cell],
        weights: &[i32],
        total: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        self.add_sum(cells, weights, total);
        budget.spend(MOST_COMBINATIONS as u64)
    }

    fn add_sum(&mut self, cells: &[Cell], weights: &[i32], total: i32) {
        let size = self.problem.size() as i32;
        let term = |(&cell, &weight): (&Cell, &i32)| Term {
            cell,
            mirrored: weight < 0,
            weight: weight.abs(),
        };
        let terms: Vec<Term> = cells.iter().zip(weights).map(term).collect();
        let total = total - weights.iter().map(|&weight| weight.min(0) * (size + 1)).sum::<i32>();
        let is_same = |sum: &Sum| {
            (sum.total, sum.terms.len()) == (total, terms.len())
                && terms.iter().all(|term| sum.terms.contains(term))
        };
        if self.sums.iter().any(is_same) {
            return;
        }
        let mut is_listed = false;
        if weights.iter().all(|&weight| weight == 1) && self.problem.peers.all_differ(cells) {
            let mut found = Vec::new();
            is_listed = combine(DigitSet::EMPTY, size, cells.len() as i32, total, &mut found);
            self.add_group(cells, is_listed.then_some(found));
        }
        let (terms, ends) = self.in_runs(terms);
        self.sums.push(Sum {
            cells: terms.iter().map(|term| term.cell).collect(),
            terms,
            total,
            ends,
            is_listed,
        });
    }

    /// Puts the terms in runs that are as long as a greedy choice makes them.
    fn in_runs(&self, mut left: Vec<Term>) -> (Vec<Term>, Vec<usize>) {
        let is_alike =
            |one: &Term, other: &Term| (one.mirrored, one.weight) == (other.mirrored, other.weight);
        let goes_with = |one: &Term, other: &Term| {
            is_alike(one, other) && self.problem.peers.sees(one.cell, other.cell)
        };
        let (mut terms, mut ends) = (Vec::with_capacity(left.len()), Vec::new());
        let (mut run, mut longest) = (Vec::new(), Vec::new());
        while !left.is_empty() {
            longest.clear();
            for seed in &left {
                let most = left.iter().filter(|term| is_alike(seed, term)).count();
                let houses = self.problem.houses_of(seed.cell).iter().map(Some);
                for house in houses.chain([None]) {
                    if longest.len() >= most {
                        break;
                    }
                    run.splice(.., [*seed]);
                    for term in &left {
                        if run.len() < self.problem.size()
                            && run.iter().all(|member| goes_with(member, term))
                            && house.is_none_or(|it| self.problem.houses_of(term.cell).contains(it))
                        {
                            run.push(*term);
                        }
                    }
                    if run.len() > longest.len() {
                        std::mem::swap(&mut run, &mut longest);
                    }
                }
            }
            left.retain(|term| !longest.contains(term));
            terms.extend(&longest);
            ends.push(terms.len());
        }
        (terms, ends)
    }

    /// Derives what it can from each house, each run of rows or columns, and each block of boxes.
    pub fn derive_all(
        &mut self,
        houses: &[&[Cell]],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if self.parts.is_empty() {
            return Ok(());
        }
        let (problem, grid, size) = (self.problem, self.problem.grid, self.problem.size());
        let mut derive = |cells: &[Cell]| {
            self.derive(cells);
            budget.spend(problem.cell_count() as u64)
        };
        let is_line = |index: usize| {
            let kind = problem.houses.get(index).map(|house| house.kind);
            matches!(kind, Some(HouseKind::Row | HouseKind::Column))
        };
        for (_, house) in houses.iter().enumerate().filter(|&(index, _)| !is_line(index)) {
            derive(house)?;
        }
        let first_box = problem.houses.iter().find(|house| house.kind == HouseKind::Box);
        let box_height = first_box.map(|house| {
            grid.position(house.cells[size - 1]).0 - grid.position(house.cells[0]).0 + 1
        });
        for &(top, left) in grid.corners() {
            for (first, count) in spans(size, 1) {
                derive(&grid.rectangle((top + first, left), count, size))?;
                derive(&grid.rectangle((top, left + first), size, count))?;
            }
            let Some(box_height) = box_height else { continue };
            for (down, height) in spans(size, box_height) {
                for (across, width) in spans(size, size / box_height) {
                    derive(&grid.rectangle((top + down, left + across), height, width))?;
                }
            }
        }
        Ok(())
    }

    /// Takes the parts away from an area made of whole houses. A part on its edge leaves either
    /// its cells inside to add, or its cells outside to subtract.
    fn derive(&mut self, cells: &[Cell]) {
        let size = self.problem.size();
        let longest = LONGEST_DERIVED.max(size - 1);
        let (mut insides, mut free) = (vec![0; self.parts.len()], Vec::new());
        for &cell in cells {
            match self.part_of[cell] {
                Some(part) => insides[part] += 1,
                None if free.len() == longest => return,
                None => free.push(cell),
            }
        }
        // A part is taken whole if all of it is inside, if any is, or if most is.
        let takes_whole =
            |inside: usize, outside: usize| [outside == 0, inside > 0, inside > outside];
        // Most areas leave too many cells, which is cheaper to count than to list.
        let mut left_over = [free.len(); 3];
        for (part, &inside) in self.parts.iter().zip(&insides) {
            let outside = part.cells.len() - inside;
            for (count, is_whole) in left_over.iter_mut().zip(takes_whole(inside, outside)) {
                *count += if is_whole { outside } else { inside };
            }
        }
        let area_total = (cells.len() * (size + 1) / 2) as i32;
        for way in (0..3).filter(|&way| left_over[way] <= longest) {
            let (mut added, mut subtracted, mut total) = (free.clone(), Vec::new(), area_total);
            for (part, &inside) in self.parts.iter().zip(&insides).filter(|it| *it.1 > 0) {
                let outside = part.cells.len() - inside;
                let is_whole = takes_whole(inside, outside)[way];
                if is_whole {
                    total = total.saturating_sub_unsigned(part.sum).max(-1 << 28);
                }
                if outside > 0 {
                    let left = part.cells.iter().filter(|&cell| cells.contains(cell) != is_whole);
                    if is_whole { subtracted.extend(left) } else { added.extend(left) }
                }
            }
            if added.is_empty() {
                (added, subtracted, total) = (subtracted, added, -total);
            }
            let short = added.len() + subtracted.len() <= LONGEST_DERIVED;
            if short
                || (subtracted.is_empty()
                    && added.len() < size
                    && self.problem.peers.all_differ(&added))
            {
                let weights = [vec![1; added.len()], vec![-1; subtracted.len()]].concat();
                self.add_sum(&[added, subtracted].concat(), &weights, total);
            }
        }
    }
}

/// The start and the length of every range within `0..size` whose ends are multiples of `step`.
fn spans(size: usize, step: usize) -> impl Iterator<Item = (usize, usize)> {
    let ending_at = move |end| (0..end).map(move |first| (first * step, (end - first) * step));
    (1..=size / step).flat_map(ending_at)
}

/// Lists each way to extend `chosen` by `count` digits up to `highest` that add up to `total`.
/// Gives up, with `false`, if there are too many.
fn combine(
    chosen: DigitSet,
    highest: i32,
    count: i32,
    total: i32,
    found: &mut Vec<DigitSet>,
) -> bool {
    let least = count * (count + 1) / 2;
    if count > highest || !(least..=least + count * (highest - count)).contains(&total) {
        return true;
    }
    if count == 0 {
        found.push(chosen);
        return found.len() <= MOST_COMBINATIONS;
    }
    let with_highest = chosen | DigitSet::only(Digit::new(highest as u8));
    combine(with_highest, highest - 1, count - 1, total - highest, found)
        && combine(chosen, highest - 1, count, total, found)
}
