//! The cages of a killer or a calcudoku. Each has one label, in its first cell, that it can make.

use super::partition::{Cue, Partition};
use super::{Change, Rival};
use crate::grid::Cell;
use crate::puzzle::Constraint;
use crate::rules::{calcudoku, killer};
use crate::scan::largest_first;
use crate::scan::read::{Label, Operation, SeenGrid, add_chance};

/// A label with less chance than this is never tried.
const CONCEIVABLE: f32 = 0.002;
/// The chance that what looks like a label is a pencil mark.
const NOTE: f32 = 0.02;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Killer,
    /// Each label has its sign.
    Calcudoku,
    /// A calcudoku with no signs, of which all are sums or any may be anything.
    Sums,
    Hidden,
}

pub struct Cages<'a> {
    grid: &'a SeenGrid,
    pub kind: Kind,
    partition: Partition,
    pub rivals: Vec<Rival>,
    /// The cells of the cages whose label or shape is not the one that looked likeliest.
    pub repaired: Vec<usize>,
}

/// The share of a cue's groups that have one label, in their first cell.
pub fn agreement(grid: &SeenGrid, cue: &Cue) -> f32 {
    let groups = Partition::within(&grid.edges, &cue.walls()).groups();
    let has_label = |cell: &usize| grid.labels[*cell].is_there();
    let labels = grid.labels.iter().filter(|label| label.is_there()).count();
    let worth = |cells: &Vec<usize>| match has_label(&cells[0]) && cells.len() <= 2 * grid.mesh.size
    {
        true => 1.0 / cells.iter().filter(|cell| has_label(cell)).count() as f32,
        false => 0.0,
    };
    groups.iter().map(worth).sum::<f32>() / groups.len().max(labels).max(5) as f32
}

impl<'a> Cages<'a> {
    /// `is_walled` tells whether the cue is the heavy lines, which then show no boxes.
    pub fn read(grid: &'a SeenGrid, cue: &Cue, is_walled: bool) -> Self {
        let edges = &grid.edges[..];
        let has_label = |cells: &[usize]| cells.iter().any(|&cell| grid.labels[cell].is_there());
        let joins = |a: &[usize], b: &[usize], odds| {
            odds < if has_label(a) && has_label(b) { -4.0 } else { 0.0 }
        };
        let start = Partition::grown(edges, cue, &joins);
        let kind = kind_of(grid, &start, is_walled);
        let mut cages =
            Self { grid, kind, partition: start.clone(), rivals: vec![], repaired: vec![] };
        let (best, others) = start.improved(edges, cue, &|cells| cages.cost(cells));
        let (walls, groups) = (best.walls(edges), best.groups());

        for (other, cost) in others {
            let other_walls = other.walls(edges);
            let flips: Vec<_> = (0..edges.len()).filter(|&e| walls[e] != other_walls[e]).collect();
            let changed = other.groups().into_iter().filter(|cells| !groups.contains(cells));
            let cells = changed.flatten().collect();
            cages.rivals.push(Rival { change: Change::Walls(flips), cost: cost.max(0.0), cells });
        }
        let gainsaid = cue.gainsaid(&walls).into_iter().flat_map(|edge| edges[edge].cells);
        cages.repaired.extend(gainsaid.flat_map(|cell| best.group_of(cell)));
        for cells in groups {
            let (readings, seen) = (cages.readings(&cells), cages.as_seen(cells[0]));
            let is_as_seen =
                readings.first().is_some_and(|it| Some(it.0) == seen.first().map(|it| it.0));
            if !(is_as_seen && grid.labels[cells[0]].is_there()) && cages.is_cage(&cells) {
                cages.repaired.extend(&cells);
            }
            for &(label, chance) in readings.iter().skip(1) {
                let (change, cost) =
                    (Change::Label(cells[0], label), (readings[0].1 / chance).ln());
                cages.rivals.push(Rival { change, cost, cells: cells.clone() });
            }
        }
        Self { partition: best, ..cages }
    }

    /// A killer may leave some cells out of every cage. Those have no outline at all.
    fn is_cage(&self, cells: &[usize]) -> bool {
        self.grid.labels[cells[0]].presence > 0.02 || self.kind != Kind::Killer
    }

    /// What a cell's label may say. Where no label has a sign, one is a dash of the outline.
    fn as_seen(&self, cell: usize) -> Vec<(Label, f32)> {
        let mut readings = Vec::new();
        for &(label, chance) in &self.grid.labels[cell].readings {
            let operation = label.operation.filter(|_| self.kind == Kind::Calcudoku);
            add_chance(&mut readings, Label { operation, ..label }, chance);
        }
        largest_first(readings, |it| it.1)
    }

    /// The labels that these cells can make, the likeliest first.
    fn readings(&self, cells: &[usize]) -> Vec<(Label, f32)> {
        let (size, mut readings) = (self.grid.mesh.size, self.as_seen(cells[0]));
        readings.iter_mut().for_each(|it| it.1 *= plausibility(self.kind, it.0, cells.len(), size));
        // A sum that cannot be made out may be any, and the others will tell which.
        if self.kind == Kind::Killer && cells.len() <= size && self.is_cage(cells) {
            let is_unclear = self.as_seen(cells[0]).first().is_none_or(|it| it.1 < 0.9);
            for value in killer::possible_sums(cells.len(), size).filter(|_| is_unclear) {
                add_chance(&mut readings, Label { value, operation: None }, CONCEIVABLE);
            }
        }
        readings.retain(|it| it.1 >= CONCEIVABLE);
        largest_first(readings, |it| it.1)
    }

    /// How unlikely it is that these cells are a cage, in log odds.
    fn cost(&self, cells: &[usize]) -> f32 {
        let presence = |cell: usize| self.grid.labels[cell].presence;
        let best = self.readings(cells).first().map_or(0.0, |it| it.1);
        let unlabelled = |&cell: &usize| (1.0 - presence(cell)).max(NOTE).ln();
        -(best.max(1e-3 * presence(cells[0])).max(2e-4).ln()
            + cells[1..].iter().map(unlabelled).sum::<f32>())
    }

    /// The cages after some changes. A label that no cage could make is kept as it was seen.
    pub fn constraints(&self, changes: &[&Change]) -> Vec<Constraint> {
        let mut walls = self.partition.walls(&self.grid.edges);
        for change in changes {
            if let Change::Walls(flips) = change {
                flips.iter().for_each(|&edge| walls[edge] ^= true);
            }
        }
        let cage = |cells: Vec<usize>| {
            let changed = changes.iter().find_map(|change| match change {
                Change::Label(cell, label) if *cell == cells[0] => Some(*label),
                _ => None,
            });
            let likeliest = |readings: Vec<(Label, f32)>| readings.first().map(|it| it.0);
            let label = (changed.or_else(|| likeliest(self.readings(&cells))))
                .or_else(|| likeliest(self.as_seen(cells[0])).filter(|_| self.is_cage(&cells)))?;
            let rule = if self.kind == Kind::Killer { &killer::RULE } else { &calcudoku::RULE };
            let cage = Constraint::new(rule, cells.iter().map(|&cell| Cell::new(cell)).collect());
            let operation =
                if self.kind == Kind::Sums { Some(Operation::Add) } else { label.operation };
            let kind = operation.filter(|_| cells.len() > 1).map(|it| rule.form.kinds[it as usize]);
            Some(Constraint { kind, ..cage.valued(label.value) })
        };
        Partition::within(&self.grid.edges, &walls).groups().into_iter().filter_map(cage).collect()
    }

    /// Whether cages that are all sums and cover the grid fail to add up to its total.
    pub fn miss_total(&self, cages: &[Constraint]) -> bool {
        let covered: usize = cages.iter().map(|cage| cage.cells.len()).sum();
        matches!(self.kind, Kind::Killer | Kind::Sums)
            && covered == self.grid.cells.len()
            && cages.iter().map(Constraint::number).sum::<u32>() != total(self.grid.mesh.size)
    }
}

fn total(size: usize) -> u32 {
    (size * size * (size + 1) / 2) as u32
}

fn kind_of(grid: &SeenGrid, partition: &Partition, is_walled: bool) -> Kind {
    let size = grid.mesh.size;
    let labelled = partition.groups().into_iter().filter(|cells| grid.labels[cells[0]].is_there());
    let cages: Vec<(Label, usize)> = labelled
        .filter_map(|cells| Some((grid.labels[cells[0]].readings.first()?.0, cells.len())))
        .collect();
    let count =
        |test: &dyn Fn(Label, usize) -> bool| cages.iter().filter(|it| test(it.0, it.1)).count();
    let sum: u32 = cages.iter().map(|(label, _)| label.value).sum();
    let no_sums = count(&|label, cells| plausibility(Kind::Killer, label, cells, size) == 0.0);
    let adds_up = sum.abs_diff(total(size)) * 25 <= total(size);
    if count(&|label, cells| cells > 1 && label.operation.is_some()) * 2
        > count(&|_, cells| cells > 1)
    {
        Kind::Calcudoku
    } else if no_sums * 4 > cages.len() || is_walled && !adds_up {
        Kind::Hidden
    } else if is_walled {
        Kind::Sums
    } else {
        Kind::Killer
    }
}

/// 1 for a label that a cage of so many cells can make, less for an unusual one, and otherwise 0.
fn plausibility(kind: Kind, label: Label, cells: usize, size: usize) -> f32 {
    use Operation::{Add, Divide, Multiply, Subtract};
    let (value, count, most) = (label.value, cells as u32, size as u32);
    let with = |operation| match (operation, count) {
        (Add, _) => f32::from((count + 1..count * most).contains(&value)),
        (Multiply, 2) => f32::from(
            (1..most).any(|a| value.is_multiple_of(a) && (a + 1..=most).contains(&(value / a))),
        ),
        (Multiply, _) => {
            let without = |mut rest: u32, factor: u32| {
                while rest.is_multiple_of(factor) {
                    rest /= factor;
                }
                rest
            };
            f32::from(
                (2..most.saturating_pow(count)).contains(&value)
                    && (2..=most).fold(value, without) == 1,
            )
        }
        (Subtract, _) => f32::from(value < most) * if count == 2 { 1.0 } else { 0.1 },
        (Divide, 2) => f32::from((2..=most).contains(&value)),
        (Divide, _) => f32::from(value <= most) * 0.1,
    };
    match (kind, label.operation) {
        (Kind::Killer, _) => {
            f32::from(cells <= size && killer::possible_sums(cells, size).contains(&value))
        }
        (_, sign) if cells == 1 => {
            f32::from(value <= most) * if sign.is_some() { 0.05 } else { 1.0 }
        }
        (Kind::Sums, _) => with(Add),
        (Kind::Hidden, _) => {
            [Add, Subtract, Multiply, Divide].map(with).into_iter().fold(0.0, f32::max)
        }
        (Kind::Calcudoku, sign) => sign.map_or(0.0, with),
    }
}
