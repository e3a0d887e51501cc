//! Groups of cells with a known sum: cages, and what cages leave over in whole houses.

use super::masks::HouseId;
use crate::puzzle::{Cell, HouseKind, Layout};

/// Leftovers of more cells than this are too many to add up by eye.
const MOST_LEFTOVERS: usize = 8;

pub struct Sum {
    pub cells: Vec<Cell>,
    pub total: usize,
    pub source: Source,
    /// The houses that innies or outies come from. They do not overlap.
    pub zone: Vec<HouseId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Cage,
    /// The zone's cells outside the cages that lie wholly in it.
    Innies,
    /// The cells that stick out of the zone, from the cages that cover it.
    Outies,
}

impl Sum {
    pub fn is_cage(&self) -> bool {
        self.source == Source::Cage
    }
}

/// What the digits of a house add up to.
pub fn house_total(size: usize) -> usize {
    size * (size + 1) / 2
}

/// The cages, then the leftovers of ever larger zones. `parallels` lists each grid's rows, and
/// then its columns.
pub fn of(layout: &Layout, parallels: &[Vec<HouseId>]) -> Vec<Sum> {
    let mut sums = Vec::new();
    for cage in layout.cages() {
        let (cells, total) = (cage.cells.clone(), cage.sum as usize);
        sums.push(Sum { cells, total, source: Source::Cage, zone: Vec::new() });
    }
    if !sums.is_empty() {
        zones(layout, parallels).iter().for_each(|zone| add_leftovers(layout, zone, &mut sums));
    }
    sums
}

/// Each house, each two boxes that touch, and each run of rows or of columns.
fn zones(layout: &Layout, parallels: &[Vec<HouseId>]) -> Vec<Vec<HouseId>> {
    let (size, houses) = (layout.size(), layout.houses());
    let mut zones: Vec<Vec<HouseId>> = (0..houses.len()).map(|house| vec![house]).collect();
    let is_box =
        |house: &HouseId| matches!(houses[*house].kind, HouseKind::Box | HouseKind::Region);
    for first in (0..houses.len()).filter(is_box) {
        for second in (first + 1..houses.len()).filter(is_box) {
            let mut around =
                houses[first].cells.iter().flat_map(|&cell| layout.grid().neighbours(cell));
            if around.any(|cell| houses[second].cells.contains(&cell)) {
                zones.push(vec![first, second]);
            }
        }
    }
    for length in 2..=size {
        for first in 0..=size - length {
            zones.extend(parallels.iter().map(|lines| lines[first..first + length].to_vec()));
        }
    }
    zones
}

fn add_leftovers(layout: &Layout, zone: &[HouseId], sums: &mut Vec<Sum>) {
    let mut inside = vec![false; layout.cell_count()];
    let mut innies = Vec::new();
    for &cell in zone.iter().flat_map(|&house| &layout.houses()[house].cells) {
        inside[cell] = true;
        if layout.cage_of(cell).is_none() {
            innies.push(cell);
        }
    }
    let is_covered = innies.is_empty();
    let (mut outies, mut enclosed, mut crossing) = (Vec::new(), 0, 0);
    for cage in layout.cages().iter().filter(|cage| cage.cells.iter().any(|&cell| inside[cell])) {
        if cage.cells.iter().all(|&cell| inside[cell]) {
            enclosed += cage.sum as usize;
            continue;
        }
        crossing += cage.sum as usize;
        for &cell in &cage.cells {
            if inside[cell] { innies.push(cell) } else { outies.push(cell) }
        }
    }
    let total = zone.len() * house_total(layout.size());
    let mut add = |cells: Vec<Cell>, total, source| {
        if (1..=MOST_LEFTOVERS).contains(&cells.len()) {
            sums.push(Sum { cells, total, source, zone: zone.to_vec() });
        }
    };
    if enclosed > 0 {
        add(innies, total.saturating_sub(enclosed), Source::Innies);
    }
    if is_covered {
        add(outies, (enclosed + crossing).saturating_sub(total), Source::Outies);
    }
}
