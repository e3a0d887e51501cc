//! Sums that follow from others. Whole houses have a fixed total, so the cages in and around them
//! give that of the cells which are left over. From then on those are a clue like any other.

use super::Sum;
use crate::explain::masks::HouseId;
use crate::grid::Cell;
use crate::layout::Layout;
use std::collections::BTreeSet;

/// More cells than this are too many to add up by eye, or to set against each other.
const MOST_ADDED: usize = 8;
const MOST_COMPARED: usize = 6;

/// The most boxes in a zone. In a 9x9 grid, more leave the same cells over as the others do.
const MOST_BOXES: usize = 4;

/// A zone's total, less some of the puzzle's sums.
#[derive(Clone, Debug)]
pub struct Leftover {
    pub source: Source,
    /// Houses that do not overlap.
    pub zone: Vec<HouseId>,
    /// The conditions whose sums were taken away, each times a sign.
    pub taken: Vec<(usize, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// The zone's cells outside the sums that lie wholly in it.
    Innies,
    /// The cells that stick out of the zone, from the sums that cover it.
    Outies,
    /// The rest of the one cage that all the innies lie in.
    Split,
    /// Some cells inside against some outside.
    Difference,
    /// There is no zone: a few sums are added up, since many of their cells see each other.
    Joined,
}

/// A condition, with its cells and its sum.
pub type Given<'a> = (usize, &'a [Cell], &'a Sum);

/// What the digits of a house add up to.
pub fn house_total(size: usize) -> i32 {
    (size * (size + 1) / 2) as i32
}

struct Finder<'a> {
    layout: &'a Layout,
    sums: &'a [Given<'a>],
    seen: BTreeSet<Vec<(Cell, i32)>>,
    found: Vec<(Vec<Cell>, Sum, Leftover)>,
}

/// One of the sums, as an index and a sign, with how many cells it has in a zone and outside it.
#[derive(Clone, Copy)]
struct Piece {
    sum: (usize, i32),
    inside: usize,
    outside: usize,
}

/// Each leftover once, by its smallest zone. `parallels` lists each grid's rows, then its columns.
pub fn leftovers(
    layout: &Layout,
    parallels: &[Vec<HouseId>],
    sums: &[Given],
) -> Vec<(Vec<Cell>, Sum, Leftover)> {
    let mut finder = Finder { layout, sums, seen: BTreeSet::new(), found: Vec::new() };
    if sums.is_empty() {
        return Vec::new();
    }
    for &(_, cells, sum) in sums {
        let mut terms: Vec<_> = cells.iter().copied().zip(sum.weights.iter().copied()).collect();
        terms.sort_unstable();
        finder.seen.insert(terms);
    }
    zones(layout, parallels).iter().for_each(|zone| finder.add_zone(zone));
    (0..layout.houses().len()).for_each(|house| finder.add_joined(house));
    finder.found
}

/// Each house, each run of rows or of columns, and each few boxes that touch, the smallest first.
fn zones(layout: &Layout, parallels: &[Vec<HouseId>]) -> Vec<Vec<HouseId>> {
    let houses = layout.houses();
    let boxes: Vec<HouseId> = (0..houses.len()).filter(|&it| houses[it].kind.is_tile()).collect();
    let has = |house: HouseId, cell: Cell| layout.houses_of(cell).contains(&house);
    let mut zones: Vec<Vec<HouseId>> = (0..houses.len()).map(|house| vec![house]).collect();
    let mut clusters: BTreeSet<Vec<HouseId>> = boxes.iter().map(|&house| vec![house]).collect();
    for length in 2..=layout.size() {
        if length == 2 || (length <= MOST_BOXES && boxes.len() <= 9) {
            for cluster in std::mem::take(&mut clusters) {
                let cells = || cluster.iter().flat_map(|&house| &houses[house].cells);
                let around: Vec<Cell> =
                    cells().flat_map(|&it| layout.grid().neighbours(it)).collect();
                for &next in &boxes {
                    // The boxes of grids that overlap may share cells, which would count twice.
                    if around.iter().any(|&it| has(next, it)) && !cells().any(|&it| has(next, it)) {
                        let mut larger = [&cluster[..], &[next]].concat();
                        larger.sort_unstable();
                        clusters.insert(larger);
                    }
                }
            }
            zones.extend(clusters.iter().cloned());
        }
        zones.extend(parallels.iter().flat_map(|lines| lines.windows(length)).map(<[_]>::to_vec));
    }
    zones
}

impl Finder<'_> {
    fn cells_of(&self, zone: &[HouseId]) -> Vec<i32> {
        let mut weights = vec![0; self.layout.cell_count()];
        let cells = zone.iter().flat_map(|&house| &self.layout.houses()[house].cells);
        cells.for_each(|&cell| weights[cell] += 1);
        weights
    }

    /// The sums that reach into the zone and share no cell there, those that stick out least first.
    fn pieces(&self, zone: &[HouseId]) -> Vec<Piece> {
        let mut free = self.cells_of(zone);
        let inside = |(index, sign): (usize, i32), free: &[i32]| {
            let (_, cells, sum) = self.sums[index];
            cells.iter().zip(&sum.weights).filter(|&(&it, &w)| free[it] == 1 && w == sign).count()
        };
        let mut pieces = Vec::new();
        for (index, (_, cells, _)) in self.sums.iter().enumerate() {
            let outside = cells.iter().filter(|&&cell| free[cell] == 0).count();
            if outside < cells.len() {
                let sign =
                    if inside((index, -1), &free) > inside((index, 1), &free) { -1 } else { 1 };
                pieces.push(Piece {
                    sum: (index, sign),
                    inside: inside((index, sign), &free),
                    outside,
                });
            }
        }
        pieces.sort_by_cached_key(|piece| piece.outside as isize - piece.inside as isize);
        pieces.retain(|piece| {
            let is_free = piece.inside > 0 && inside(piece.sum, &free) == piece.inside;
            let (_, cells, sum) = self.sums[piece.sum.0];
            for (&cell, &weight) in cells.iter().zip(&sum.weights) {
                free[cell] *= i32::from(!is_free || weight != piece.sum.1);
            }
            is_free
        });
        pieces
    }

    fn add_zone(&mut self, zone: &[HouseId]) {
        let pieces = self.pieces(zone);
        let loose =
            zone.len() * self.layout.size() - pieces.iter().map(|it| it.inside).sum::<usize>();
        let (enclosed, crossing): (Vec<Piece>, Vec<Piece>) =
            pieces.iter().partition(|it| it.outside == 0);
        let sums = |pieces: &[Piece]| pieces.iter().map(|piece| piece.sum).collect::<Vec<_>>();
        if loose > MOST_ADDED {
            return;
        }
        self.add(zone, &sums(&enclosed), Source::Innies);
        if loose == 0 {
            let is_split = matches!(crossing[..], [Piece { outside: 2.., .. }]);
            self.add(zone, &sums(&pieces), if is_split { Source::Split } else { Source::Outies });
        }
        self.add_differences(zone, &mut sums(&enclosed), &crossing, loose);
    }

    /// Each way to leave every crossing sum's inner cells over, or its outer ones.
    fn add_differences(
        &mut self,
        zone: &[HouseId],
        taken: &mut Vec<(usize, i32)>,
        crossing: &[Piece],
        count: usize,
    ) {
        if count + crossing.iter().map(|it| it.inside.min(it.outside)).sum::<usize>()
            > MOST_COMPARED
        {
            return;
        }
        let Some((piece, rest)) = crossing.split_first() else {
            return self.add(zone, taken, Source::Difference);
        };
        self.add_differences(zone, taken, rest, count + piece.inside);
        taken.push(piece.sum);
        self.add_differences(zone, taken, rest, count + piece.outside);
        taken.pop();
    }

    /// Sums such as arrows, each with one side wholly in this house, where no digit can repeat.
    fn add_joined(&mut self, house: HouseId) {
        let mut taken = Vec::new();
        for Piece { sum: (index, sign), inside, .. } in self.pieces(&[house]) {
            let sum = self.sums[index].2;
            let side = sum.weights.iter().filter(|&&weight| weight == sign).count();
            if !sum.is_plain() && inside > 1 && inside == side {
                taken.push((index, -sign));
            }
        }
        if taken.len() > 1 {
            self.add(&[], &taken, Source::Joined);
        }
    }

    fn add(&mut self, zone: &[HouseId], taken: &[(usize, i32)], source: Source) {
        let mut weights = self.cells_of(zone);
        let mut total = zone.len() as i32 * house_total(self.layout.size());
        for &(index, sign) in taken {
            let (_, cells, sum) = self.sums[index];
            cells
                .iter()
                .zip(&sum.weights)
                .for_each(|(&cell, weight)| weights[cell] -= sign * weight);
            total -= sign * sum.total;
        }
        let cells = self.layout.grid().cells().filter(|&cell| weights[cell] != 0);
        let mut terms: Vec<(Cell, i32)> = cells.map(|cell| (cell, weights[cell])).collect();
        let Some(sign) = terms.first().map(|term| term.1.signum()) else { return };
        terms.iter_mut().for_each(|term| term.1 *= sign);
        let most = if source == Source::Joined { 2 * MOST_ADDED } else { MOST_ADDED };
        let is_readable = terms.len() <= most && terms.iter().all(|term| term.1.abs() <= 3);
        if !taken.is_empty() && is_readable && self.seen.insert(terms.clone()) {
            let (cells, weights): (Vec<Cell>, _) = terms.into_iter().unzip();
            let sum = Sum::new(self.layout, &cells, weights, total * sign);
            let source = if sum.is_plain() { source } else { source.max(Source::Difference) };
            let taken = taken.iter().map(|&(index, sign)| (self.sums[index].0, sign)).collect();
            self.found.push((cells, sum, Leftover { source, zone: zone.to_vec(), taken }));
        }
    }
}
