//! A grid's boxes, or a jigsaw's regions.

use super::partition::{Cue, Partition};
use crate::puzzle::Boxes;
use crate::scan::read::{SeenEdge, SeenGrid};
use crate::scan::{largest_first, median};

/// What each cell too many or too few counts against a region, in log odds.
const MISFIT: f32 = 5.0;

pub struct Regions {
    pub boxes: Boxes,
    /// The cells beside a wall that the regions' sizes settled.
    pub repaired: Vec<usize>,
    /// Whether each has the size of a row.
    pub are_whole: bool,
}

/// The shapes of box that a grid of this size can have, each with its walls. The usual one is first.
fn shapes(grid: &SeenGrid) -> impl Iterator<Item = (Boxes, Vec<bool>)> {
    let (size, usual) = (grid.mesh.size, Boxes::usual(grid.mesh.size));
    let both = match usual {
        Boxes::Shape { height, width } => vec![(height, width), (width, height)],
        _ => Vec::new(),
    };
    both.into_iter().map(move |(height, width)| {
        let is_wall = |edge: &SeenEdge| {
            let [a, b] = edge.cells.map(|cell| (cell / size / height, cell % size / width));
            a != b
        };
        (Boxes::Shape { height, width }, grid.edges.iter().map(is_wall).collect())
    })
}

/// The likeliest shape of box, and whether heavier lines or colours plainly show it.
pub fn boxes(grid: &SeenGrid) -> (Boxes, bool) {
    let contrast = |walls: &[bool]| {
        let typical = |on_wall: bool, measure: &dyn Fn(&SeenEdge) -> f32| {
            median(
                grid.edges.iter().zip(walls).filter(|it| *it.1 == on_wall).map(|it| measure(it.0)),
            )
        };
        let ratio =
            |measure: &dyn Fn(&SeenEdge) -> f32| typical(true, measure) / typical(false, measure);
        ratio(&|edge| edge.weight + 0.05).max(ratio(&|edge| edge.tint + 0.04))
    };
    let favour = |boxes: &Boxes| if *boxes == Boxes::usual(grid.mesh.size) { 1.15 } else { 1.0 };
    let seen = shapes(grid).map(|(boxes, walls)| (boxes, contrast(&walls))).collect();
    let best = largest_first(seen, |(boxes, contrast)| contrast * favour(boxes)).into_iter().next();
    best.map_or((Boxes::None, false), |(boxes, contrast)| (boxes, contrast > 1.3))
}

/// The irregular regions that one of these cues shows, if any does.
pub fn irregular(grid: &SeenGrid, cues: &[&Cue]) -> Option<Regions> {
    let (size, edges) = (grid.mesh.size, &grid.edges[..]);
    let by_cue = |cue: &&Cue| {
        let against = |walls: &[bool]| cue.gainsaid(walls).len();
        let against_boxes = shapes(grid).map(|(_, walls)| against(&walls)).min();
        let fits = |partition: &Partition| {
            let against = against(&partition.walls(edges));
            against * 10 <= edges.len() && against_boxes.is_none_or(|count| count > 2 * against + 3)
        };
        let start =
            Partition::grown(edges, cue, &|a, b, odds| odds < 2.0 && a.len() + b.len() <= size);
        let whole = |it: &Partition| it.groups().iter().filter(|cells| cells.len() == size).count();
        if whole(&start) * 2 < size || !fits(&start) {
            return None;
        }
        let (best, _) = start.improved(edges, cue, &|cells| {
            MISFIT * cells.len().abs_diff(size).min(cells.len()) as f32
        });
        let gainsaid = cue.gainsaid(&best.walls(edges));
        let firsts: Vec<usize> = best.groups().iter().map(|cells| cells[0]).collect();
        let number = |group: &usize| firsts.partition_point(|first| first < group) as u8;
        let boxes = Boxes::from_regions(best.0.iter().map(number).collect(), size);
        let repaired = gainsaid.iter().flat_map(|&edge| edges[edge].cells).collect();
        let are_whole = whole(&best) == size;
        // Walls that do not make whole regions are believed only where few had to be changed.
        let is_plain = are_whole || gainsaid.len() * 25 <= edges.len();
        (matches!(boxes, Boxes::Regions(_)) && is_plain && fits(&best)).then_some(Regions {
            boxes,
            repaired,
            are_whole,
        })
    };
    let merit = |it: &Regions| f32::from(it.are_whole) * 1e3 - it.repaired.len() as f32;
    largest_first(cues.iter().filter_map(by_cue).collect(), merit).into_iter().next()
}

/// Whether many heavy lines lie off the boxes' borders, and many of those borders are light.
pub fn has_stray_walls(grid: &SeenGrid, heavy: &Cue) -> bool {
    shapes(grid).all(|(_, walls)| {
        let odd = heavy.gainsaid(&walls);
        let count =
            |on_box| odd.iter().filter(|&&e| walls[e] == on_box && heavy.0[e].abs() > 2.0).count();
        count(true).min(count(false)) * 2 >= grid.mesh.size
    })
}
