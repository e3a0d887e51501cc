//! Cages as sums, and the sums that follow because whole houses have a known total.

use super::learning::LARGEST_GROUP;
use crate::puzzle::{Boxes, Cell, DigitSet, Layout};
use crate::solve::{Budget, OutOfBudget};

/// With more combinations than this, a sum rules out too little to repay listing them.
const MOST_COMBINATIONS: usize = LARGEST_GROUP - 1;

/// A longer derived sum of cells that may repeat digits rules out too little.
const LONGEST_DERIVED: usize = 6;

/// Terms that add up to `total`.
#[derive(PartialEq)]
pub struct Sum {
    pub terms: Vec<Term>,
    pub total: i32,
    /// Whether the cells all differ. Then no term is mirrored.
    pub distinct: bool,
    /// The sets of digits that distinct cells could hold, unless there are too many.
    pub combinations: Option<Vec<DigitSet>>,
}

/// A cell's digit, or its mirror image, in which 1 and the highest digit trade places.
/// A subtracted digit is a mirrored one less a constant, so sums only ever add.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub cell: Cell,
    pub mirrored: bool,
}

pub fn of_layout(
    layout: &Layout,
    houses: &[Vec<Cell>],
    budget: &mut Budget,
) -> Result<Vec<Sum>, OutOfBudget> {
    let mut list = SumList { layout, sums: Vec::new() };
    if layout.cages().is_empty() {
        return Ok(list.sums);
    }
    for cage in layout.cages() {
        budget.spend(MOST_COMBINATIONS as u64)?;
        list.add(&cage.cells, &[], cage.sum as i32);
    }
    let size = layout.size();
    let mut derive = |holds: &dyn Fn(Cell) -> bool| {
        list.derive(&(0..size * size).map(holds).collect::<Vec<_>>());
        budget.spend(layout.cell_count() as u64)
    };
    for house in &houses[2 * size..] {
        derive(&|cell| house.contains(&cell))?;
    }
    for (first, end) in spans(size, 1) {
        derive(&|cell| (first..end).contains(&(cell / size)))?;
        derive(&|cell| (first..end).contains(&(cell % size)))?;
    }
    if let Boxes::Shape { height, width } = layout.rules().boxes {
        for (top, bottom) in spans(size, height) {
            for (left, right) in spans(size, width) {
                let rows = top..bottom;
                derive(&|c| rows.contains(&(c / size)) && (left..right).contains(&(c % size)))?;
            }
        }
    }
    Ok(list.sums)
}

/// Every range within `0..size` whose ends are multiples of `step`.
fn spans(size: usize, step: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=size / step).flat_map(move |end| (0..end).map(move |first| (first * step, end * step)))
}

struct SumList<'a> {
    layout: &'a Layout,
    sums: Vec<Sum>,
}

impl SumList<'_> {
    /// Takes the cages away from an area made of whole houses. A cage on its edge leaves either
    /// its cells inside to add, or its cells outside to subtract.
    fn derive(&mut self, area: &[bool]) {
        let (layout, size) = (self.layout, self.layout.size());
        let cells = (0..area.len()).filter(|&cell| area[cell]);
        let area_total = (cells.clone().count() * (size + 1) / 2) as i32;
        let uncaged: Vec<Cell> = cells.filter(|&cell| layout.cage_of(cell).is_none()).collect();
        let rules: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];
        let insides =
            layout.cages().iter().map(|cage| cage.cells.iter().filter(|&&cell| area[cell]));
        let insides: Vec<usize> = insides.map(Iterator::count).collect();
        for takes_whole in rules {
            // Most areas leave too many cells, which is cheaper to count than to list.
            let left_over = layout.cages().iter().zip(&insides).map(|(cage, &inside)| {
                let outside = cage.cells.len() - inside;
                if takes_whole(inside, outside) { outside } else { inside }
            });
            if uncaged.len() + left_over.sum::<usize>() > LONGEST_DERIVED.max(size - 1) {
                continue;
            }
            let (mut added, mut subtracted, mut total) = (uncaged.clone(), Vec::new(), area_total);
            for (cage, &inside) in layout.cages().iter().zip(&insides) {
                let cells = cage.cells.iter().copied();
                if takes_whole(inside, cage.cells.len() - inside) {
                    total -= cage.sum as i32;
                    subtracted.extend(cells.filter(|&cell| !area[cell]));
                } else {
                    added.extend(cells.filter(|&cell| area[cell]));
                }
            }
            if added.is_empty() {
                (added, subtracted, total) = (subtracted, added, -total);
            }
            let short = added.len() + subtracted.len() <= LONGEST_DERIVED;
            if short || (subtracted.is_empty() && added.len() < size && self.all_differ(&added)) {
                self.add(&added, &subtracted, total);
            }
        }
    }

    fn all_differ(&self, cells: &[Cell]) -> bool {
        (0..cells.len()).all(|i| cells[..i].iter().all(|&other| self.layout.sees(cells[i], other)))
    }

    fn add(&mut self, added: &[Cell], subtracted: &[Cell], total: i32) {
        let size = self.layout.size();
        let terms = added.iter().map(|&cell| Term { cell, mirrored: false });
        let terms = terms.chain(subtracted.iter().map(|&cell| Term { cell, mirrored: true }));
        let terms: Vec<Term> = terms.collect();
        let total = total + (subtracted.len() * (size + 1)) as i32;
        let is_same = |sum: &Sum| {
            (sum.total, sum.terms.len()) == (total, terms.len())
                && terms.iter().all(|term| sum.terms.contains(term))
        };
        if self.sums.iter().any(is_same) {
            return;
        }
        let distinct = subtracted.is_empty() && self.all_differ(added);
        let mut found = Vec::new();
        let listed = distinct
            && combine(DigitSet::EMPTY, size as i32, added.len() as i32, total, &mut found);
        self.sums.push(Sum { terms, total, distinct, combinations: listed.then_some(found) });
    }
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
    combine(chosen | DigitSet::only(highest as u8), highest - 1, count - 1, total - highest, found)
        && combine(chosen, highest - 1, count, total, found)
}
