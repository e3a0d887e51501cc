//! The shortest chain of alternating links for each set of candidates that one can remove.

use super::proof::{Strong, chain_step, loop_step};
use super::sight::{EndId, Ends, Smallest};
use crate::explain::graph::Graph;
use crate::explain::kit::*;
use crate::explain::techniques::sets::almost_locked;

/// The most strong links in a chain.
pub const LONGEST_CHAIN: usize = 12;

/// Larger sets make many more chains, and few that a reader could follow.
const LARGEST_SET: usize = 3;

/// The kinds of strong link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A cell with two candidates.
    Cell,
    /// A digit with two places in a house.
    House,
    /// A digit whose places in a house lie in two other houses.
    Grouped,
    /// An almost locked set of several cells.
    Set,
}

pub struct Chains {
    /// The links that may be used. A chain has at least one of the last kind.
    pub kinds: &'static [Kind],
    /// Whether a chain may pass from one candidate of a cell to another that is ruled out.
    pub turns_in_cells: bool,
    pub fewest_links: usize,
    /// The technique for a chain of so many links, or for a loop.
    pub technique: fn(links: usize, is_loop: bool) -> Technique,
}

struct Edge {
    from: EndId,
    to: EndId,
    kind: Kind,
    /// An index into the links' bases.
    bases: usize,
}

/// The implication graph's strong links, and those between groups and within sets.
struct StrongLinks<'a> {
    ends: Ends<'a>,
    /// Each strong link, in both directions.
    edges: Vec<Edge>,
    bases: Vec<Vec<Choice>>,
}

/// An edge that a search reached, and the place in its queue of the edge before.
#[derive(Clone, Copy)]
struct Visit {
    edge: usize,
    previous: usize,
    links: usize,
    has_last_kind: bool,
}

impl Chains {
    pub fn find(&self, board: &Board, search: &mut Search) -> Flow {
        let strong = StrongLinks::new(board, self.kinds);
        let ends = &strong.ends;
        let mut leaving = vec![Vec::new(); ends.all.len()];
        strong.edges.iter().enumerate().for_each(|(index, edge)| leaving[edge.from].push(index));
        let has_clues = self.turns_in_cells && !board.geometry.clues.is_empty();
        let graph = has_clues.then(|| Graph::through_clues(board));
        let denied: Vec<Vec<Candidate>> =
            graph.iter().flat_map(|graph| ends.denied(graph)).collect();
        let rivals_of = |end: EndId| {
            let mut rivals = ends.rivals(end);
            rivals.retain(|&rival| {
                self.turns_in_cells || ends.all[rival].digit == ends.all[end].digit
            });
            let lone = denied.get(end).into_iter().flatten().filter_map(|&it| ends.lone(it));
            lone.for_each(|other| push_new(&mut rivals, other));
            rivals
        };
        let rivals: Vec<Vec<EndId>> = (0..ends.all.len()).map(rivals_of).collect();
        let mut smallest = Smallest::default();
        // By end: the last start from which it was found false, and true.
        let [mut off_from, mut on_from] = [(); 2].map(|()| vec![usize::MAX; ends.all.len()]);
        let (mut queue, mut targets): (Vec<Visit>, _) = (Vec::new(), Vec::new());
        for start in 0..ends.all.len() {
            queue.clear();
            (off_from[start], on_from[start]) = (start, start);
            let mut extend = |queue: &mut Vec<Visit>, off: EndId, before: Visit, previous| {
                for &edge in &leaving[off] {
                    let Edge { to, kind, .. } = strong.edges[edge];
                    if std::mem::replace(&mut on_from[to], start) != start {
                        let has_last_kind =
                            before.has_last_kind || self.kinds.last() == Some(&kind);
                        queue.push(Visit {
                            edge,
                            previous,
                            links: before.links + 1,
                            has_last_kind,
                        });
                    }
                }
            };
            extend(
                &mut queue,
                start,
                Visit { edge: 0, previous: 0, links: 0, has_last_kind: false },
                0,
            );
            let mut at = 0;
            while let Some(&visit) = queue.get(at) {
                let last = strong.edges[visit.edge].to;
                if visit.has_last_kind && visit.links >= self.fewest_links {
                    let is_loop = rivals[last].contains(&start);
                    strong.add_targets(start, &queue, at, is_loop, &mut targets);
                    if has_clues && !is_loop {
                        let by_both = |it: &&Candidate| denied[last].binary_search(it).is_ok();
                        targets.extend(denied[start].iter().filter(by_both));
                    }
                    smallest.offer(&mut targets, visit.links, || {
                        strong.plain_path(&queue, at, is_loop)
                    });
                }
                for &off in rivals[last].iter().filter(|_| visit.links < LONGEST_CHAIN) {
                    if std::mem::replace(&mut off_from[off], start) != start {
                        extend(&mut queue, off, visit, at);
                    }
                }
                at += 1;
            }
            search.spend(queue.len() * if has_clues { 12 } else { 2 })?;
        }
        smallest.report(search, &|pattern, targets| {
            let links: Vec<Strong> = pattern[1..].iter().map(|&edge| strong.strong(edge)).collect();
            let is_loop = pattern[0] == 1;
            let describe = if is_loop { loop_step } else { chain_step };
            describe(board, (self.technique)(links.len(), is_loop), &links, targets)
        })
    }
}

/// The edges from this place in the queue back to the start.
fn path_back(queue: &[Visit], at: usize) -> impl Iterator<Item = usize> {
    let before = |&at: &usize| (queue[at].links > 1).then_some(queue[at].previous);
    std::iter::successors(Some(at), before).map(|at| queue[at].edge)
}

impl<'a> StrongLinks<'a> {
    fn new(board: &'a Board, kinds: &[Kind]) -> Self {
        let mut strong = Self { ends: Ends::new(board), edges: Vec::new(), bases: Vec::new() };
        let largest = match (kinds.contains(&Kind::Set), kinds.contains(&Kind::Cell)) {
            (true, _) => LARGEST_SET,
            (false, has_cells) => usize::from(has_cells),
        };
        for house in board.houses().rev().filter(|_| kinds.contains(&Kind::House)) {
            for digit in board.all_digits() {
                let spots = board.spots(house, digit);
                let splits = match spots.count_ones() {
                    2 => vec![spots & (spots - 1)],
                    3.. if kinds.contains(&Kind::Grouped) => splits(board, house, spots),
                    _ => continue,
                };
                for part in splits {
                    let ends = [!part, part].map(|spots| strong.ends.add(house, spots, digit));
                    let kind = if spots.count_ones() == 2 { Kind::House } else { Kind::Grouped };
                    strong.link(&ends, kind, vec![Choice::Place(house, digit)]);
                }
            }
        }
        for set in almost_locked::all(board, largest, &mut strong.ends) {
            let ends: Vec<EndId> = set.digits.iter().map(|digit| set.end(digit)).collect();
            let kind = if set.cells.len() == 1 { Kind::Cell } else { Kind::Set };
            strong.link(&ends, kind, cell_choices(&set.cells));
        }
        strong
    }

    /// Joins each two of these ends.
    fn link(&mut self, ends: &[EndId], kind: Kind, bases: Vec<Choice>) {
        for &from in ends {
            let others = ends.iter().filter(|&&to| to != from);
            self.edges.extend(others.map(|&to| Edge { from, to, kind, bases: self.bases.len() }));
        }
        self.bases.push(bases);
    }

    /// In a loop, each weak link has one true end, just as a chain's two ends have.
    fn add_targets(
        &self,
        start: EndId,
        queue: &[Visit],
        at: usize,
        is_loop: bool,
        targets: &mut Vec<Candidate>,
    ) {
        let mut next = start;
        for edge in path_back(queue, at).take(if is_loop { usize::MAX } else { 1 }) {
            self.ends.add_targets(self.edges[edge].to, next, targets);
            next = self.edges[edge].from;
        }
    }

    /// Whether it is a loop, and then the chain's edges, unless it meets some candidate twice.
    fn plain_path(&self, queue: &[Visit], at: usize, is_loop: bool) -> Option<Vec<usize>> {
        let mut path: Vec<usize> = path_back(queue, at).collect();
        let mut met = Vec::new();
        for end in path.iter().flat_map(|&edge| [self.edges[edge].from, self.edges[edge].to]) {
            for candidate in self.ends.candidates(end) {
                (!met.contains(&candidate)).then(|| met.push(candidate))?;
            }
        }
        path.push(is_loop.into());
        path.reverse();
        Some(path)
    }

    fn strong(&self, edge: usize) -> Strong {
        let Edge { from, to, bases, .. } = self.edges[edge];
        let [from, to] = [from, to].map(|end| self.ends.candidates(end));
        Strong { from, to, bases: self.bases[bases].clone() }
    }
}

/// One part of each way to split these spots in two, such that each part lies in another house.
pub fn splits(board: &Board, house: HouseId, spots: Spots) -> Vec<Spots> {
    let geometry = board.geometry;
    let crossings = |spots: Spots| {
        let houses = geometry.layout.houses_of(geometry.first_cell(house, spots)).iter();
        houses.filter(|&&other| other != house).map(|&other| geometry.overlap(house, other))
    };
    let mut parts = Vec::new();
    for crossing in bits(spots).flat_map(|index| crossings(1 << index)) {
        let rest = spots & !crossing;
        if rest != 0 && !parts.contains(&rest) && crossings(rest).any(|other| rest & !other == 0) {
            push_new(&mut parts, spots & crossing);
        }
    }
    parts
}
