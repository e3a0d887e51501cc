//! Parts a grid into cages or regions, by how likely each edge is to be a wall.

use crate::scan::read::SeenEdge;
use crate::scan::{largest_first, quantile};

/// No edge is surer than this, in log odds.
const SUREST: f32 = 9.0;
/// How much less likely than the best another partition may be, and still be kept.
const RIVAL_COST: f32 = 6.5;
const MOST_IMPROVEMENTS: usize = 12;

/// For each edge, the log odds that it is a wall.
#[derive(Clone)]
pub struct Cue(pub Vec<f32>);

impl Cue {
    pub fn outlines(edges: &[SeenEdge]) -> Self {
        Self(edges.iter().map(|edge| edge.outline.clamp(-SUREST, SUREST)).collect())
    }

    pub fn heavy_lines(edges: &[SeenEdge]) -> Self {
        let floor = 0.3 * quantile(edges.iter().map(|edge| edge.weight), 0.85) + 0.01;
        Self::of_two_kinds(edges.iter().map(|edge| (edge.weight + floor).ln()).collect(), 0.07)
    }

    pub fn colours(edges: &[SeenEdge]) -> Self {
        Self::of_two_kinds(edges.iter().map(|edge| (edge.tint + 0.02).ln()).collect(), 0.2)
    }

    /// The walls are the higher of two clusters, which spread by at least so much.
    fn of_two_kinds(measures: Vec<f32>, least_spread: f32) -> Self {
        let mut means = [0.15, 0.85].map(|share| quantile(measures.iter().copied(), share));
        for _ in 0..6 {
            let middle = means[0].midpoint(means[1]);
            means = [false, true].map(|is_high| {
                let kind = measures.iter().filter(|&&measure| (measure > middle) == is_high);
                (kind.clone().sum::<f32>() + middle * 0.01) / (kind.count() as f32 + 0.01)
            });
        }
        let [low, high] = means;
        let miss = |measure: &f32| (measure - low).abs().min((measure - high).abs()).powi(2);
        let variance = measures.iter().map(miss).sum::<f32>() / measures.len() as f32;
        // Half of what two bells would give, since real tails are longer.
        let slope = 0.5 * (high - low) / (variance + least_spread.powi(2));
        let odds = |measure: &f32| ((measure - low.midpoint(high)) * slope).clamp(-SUREST, SUREST);
        Self(measures.iter().map(odds).collect())
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| (a + b).clamp(-SUREST, SUREST)).collect())
    }

    pub fn walls(&self) -> Vec<bool> {
        self.0.iter().map(|&odds| odds > 0.0).collect()
    }

    /// The edges that are walls against the odds, or open against them.
    pub fn gainsaid(&self, walls: &[bool]) -> Vec<usize> {
        (0..walls.len()).filter(|&edge| walls[edge] != (self.0[edge] > 0.0)).collect()
    }

    fn cost(&self, walls: &[bool]) -> f32 {
        self.gainsaid(walls).iter().map(|&edge| self.0[edge].abs()).sum()
    }
}

/// Whether two groups may be joined over an edge with these odds of being a wall.
type Joins<'a> = &'a dyn Fn(&[usize], &[usize], f32) -> bool;

/// Each cell's group, which is named by its first cell.
#[derive(Clone, PartialEq)]
pub struct Partition(pub Vec<usize>);

impl Partition {
    /// The cells that these walls leave joined.
    pub fn within(edges: &[SeenEdge], walls: &[bool]) -> Self {
        let mut partition = Self::apart(edges);
        for (edge, _) in edges.iter().zip(walls).filter(|(_, is_wall)| !**is_wall) {
            partition.join(edge.cells);
        }
        partition
    }

    fn apart(edges: &[SeenEdge]) -> Self {
        Self((0..=edges.last().map_or(0, |edge| edge.cells[1])).collect())
    }

    fn join(&mut self, cells: [usize; 2]) {
        let [a, b] = cells.map(|cell| self.0[cell]);
        if a != b {
            self.0.iter_mut().filter(|group| **group == a.max(b)).for_each(|it| *it = a.min(b));
        }
    }

    /// Opens the edges from the likeliest on, where `joins` allows it.
    pub fn grown(edges: &[SeenEdge], cue: &Cue, joins: Joins) -> Self {
        let mut partition = Self::apart(edges);
        for edge in largest_first((0..edges.len()).collect(), |&edge| -cue.0[edge]) {
            let [a, b] = edges[edge].cells.map(|cell| partition.group_of(cell));
            if joins(&a, &b, cue.0[edge]) {
                partition.join(edges[edge].cells);
            }
        }
        partition
    }

    pub fn group_of(&self, cell: usize) -> Vec<usize> {
        (0..self.0.len()).filter(|&other| self.0[other] == self.0[cell]).collect()
    }

    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.0.len()];
        self.0.iter().enumerate().for_each(|(cell, &group)| groups[group].push(cell));
        groups.retain(|cells| !cells.is_empty());
        groups
    }

    pub fn walls(&self, edges: &[SeenEdge]) -> Vec<bool> {
        edges.iter().map(|edge| self.0[edge.cells[0]] != self.0[edge.cells[1]]).collect()
    }

    /// The likeliest partition near this one, and the others near that, each with how much less
    /// likely it is. `cost` tells how unlikely a group is, in log odds.
    pub fn improved(
        mut self,
        edges: &[SeenEdge],
        cue: &Cue,
        cost: &dyn Fn(&[usize]) -> f32,
    ) -> (Self, Vec<(Self, f32)>) {
        for _ in 0..MOST_IMPROVEMENTS {
            let (groups, walls) = (self.groups(), self.walls(edges));
            let extra = |other: Self| {
                let others = other.groups();
                let only_in = |these: &[Vec<usize>], those: &[Vec<usize>]| -> f32 {
                    these.iter().filter(|cells| !those.contains(cells)).map(|it| cost(it)).sum()
                };
                let of_walls = cue.cost(&other.walls(edges)) - cue.cost(&walls);
                let extra = of_walls + only_in(&others, &groups) - only_in(&groups, &others);
                (extra < RIVAL_COST).then_some((other, extra))
            };
            let near = self.neighbours(edges, cue).into_iter().filter_map(extra).collect();
            let mut rivals = largest_first(near, |rival| -rival.1);
            if rivals.first().is_none_or(|rival| rival.1 > -0.01) {
                return (self, rivals);
            }
            self = rivals.swap_remove(0).0;
        }
        (self, Vec::new())
    }

    /// Those where one edge is opened or closed, or one cell has gone over it. Any that go against
    /// two sure edges are left out.
    fn neighbours(&self, edges: &[SeenEdge], cue: &Cue) -> Vec<Self> {
        let walls = self.walls(edges);
        let most = cue.cost(&walls) + 1.5 * SUREST;
        let mut found = Vec::new();
        for (index, edge) in edges.iter().enumerate() {
            let mut flipped = walls.clone();
            flipped[index] ^= true;
            let moved = |[cell, host]: [usize; 2]| -> Vec<bool> {
                let is_wall = |(edge, &was): (&SeenEdge, &bool)| match edge.cells {
                    [a, other] | [other, a] if a == cell => {
                        !walls[index] || self.0[other] != self.0[host]
                    }
                    _ => was,
                };
                edges.iter().zip(&walls).map(is_wall).collect()
            };
            let [a, b] = edge.cells;
            for walls in [flipped, moved([a, b]), moved([b, a])] {
                let other = (cue.cost(&walls) < most).then(|| Self::within(edges, &walls));
                found.extend(other.filter(|other| other != self && !found.contains(other)));
            }
        }
        found
    }
}
