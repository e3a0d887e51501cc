//! A problem's primitives, with those that follow from them and that search would be slow to see.

use super::agenda::Watchers;
use super::digit_symmetry::Twins;
use super::sums::{self, Group, Sum};
use crate::grid::{Cell, DigitSet};
use crate::primitive::{Automaton, Primitive, Relation};
use crate::{Budget, OutOfBudget};
use crate::{HouseKind, Problem};

/// Past these, listing the combinations of balances would take too much memory.
const MOST_BALANCES: usize = 200;
const LARGEST_BALANCED: usize = 9;

pub struct Model<'a> {
    pub problem: &'a Problem<'a>,
    pub size: usize,
    /// What single cells are held to.
    pub limits: Vec<(Cell, DigitSet)>,
    pub links: Vec<Links<'a>>,
    /// The problem's houses, and then the implied ones.
    pub houses: Vec<&'a [Cell]>,
    pub groups: Vec<Group>,
    /// The problem's own sums, and then the derived ones.
    pub sums: Vec<Sum>,
    own_sums: usize,
    pub sequences: Vec<(&'a [Cell], &'a Automaton)>,
    /// Numbers the links, houses, groups, sums and sequences in that order, the cheapest first.
    pub watchers: Watchers,
    pub twins: Twins,
    /// Each cell's peers as bits. Empty on a grid with more cells than there are bits.
    pub peers: Vec<u128>,
}

/// What one cell does to others, two cells at a time.
pub struct Links<'a> {
    pub cell: Cell,
    /// Its peers that share no house with it.
    pub rivals: Vec<Cell>,
    /// Each with the side of the relation that this cell is on.
    pub partners: Vec<(Cell, &'a Relation, usize)>,
}

impl<'a> Model<'a> {
    pub fn new(
        problem: &'a Problem<'a>,
        twins: Twins,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        budget.spend((problem.cell_count() + problem.conditions.len()) as u64)?;
        let unlinked = |cell| Links { cell, rivals: Vec::new(), partners: Vec::new() };
        let mut links: Vec<Links> = problem.grid.cells().map(unlinked).collect();
        let own = problem.houses.iter().map(|house| house.cells);
        let mut houses: Vec<&[Cell]> =
            own.chain(problem.implied_houses.iter().map(Vec::as_slice)).collect();
        let (mut limits, mut sequences) = (Vec::new(), Vec::new());
        let mut list = sums::List::new(problem);
        for condition in &problem.conditions {
            let cells = condition.cells;
            match (condition.primitive, cells) {
                (Primitive::Digits(digits), _) => limits.push((cells[0], *digits)),
                (Primitive::Distinct, _) if share_a_house(problem, cells) => {}
                (Primitive::Distinct, &[first, second]) => {
                    links[first].rivals.push(second);
                    links[second].rivals.push(first);
                }
                (Primitive::Distinct, _) if cells.len() == problem.size() => houses.push(cells),
                (Primitive::Distinct, _) => list.add_group(cells, None),
                (Primitive::Pair(relation), _) => {
                    links[cells[0]].partners.push((cells[1], relation, 0));
                    links[cells[1]].partners.push((cells[0], relation, 1));
                }
                (Primitive::Sum { weights, total }, _) => {
                    list.add(cells, weights, *total, budget)?
                }
                (Primitive::Combination(sets), _) => list.add_group(cells, Some(sets.clone())),
                (Primitive::Sequence(automaton), _) => sequences.push((cells, automaton)),
            }
        }
        let own_sums = list.sums.len();
        list.derive_all(&houses, budget)?;
        let sums::List { groups, sums, .. } = list;
        links.retain(|links| links.rivals.len() + links.partners.len() > 0);
        let mut watched: Vec<&[Cell]> =
            links.iter().map(|it| std::slice::from_ref(&it.cell)).collect();
        watched.extend(&houses);
        watched.extend(groups.iter().map(|group| &group.cells[..]));
        watched.extend(sums.iter().map(|sum| &sum.cells[..]));
        watched.extend(sequences.iter().map(|sequence| sequence.0));
        let watchers = Watchers::new(problem.cell_count(), &watched);
        let has_peers = !groups.is_empty() && problem.cell_count() <= u128::BITS as usize;
        let bits =
            |cell| problem.peers.of(cell).iter().fold(0, |bits, peer| bits | 1 << peer.index());
        let peers = problem.grid.cells().filter(|_| has_peers).map(bits).collect();
        let size = problem.size();
        Ok(Self {
            problem,
            size,
            limits,
            links,
            houses,
            groups,
            sums,
            own_sums,
            sequences,
            watchers,
            twins,
            peers,
        })
    }

    /// Whether there is more to the rules than houses.
    pub fn has_conditions(&self) -> bool {
        !self.problem.conditions.is_empty()
    }

    /// The problem's sums that add some cells and subtract others, in no more than three runs.
    pub fn balances(&self) -> impl Iterator<Item = &Sum> {
        let is_balance = |sum: &&Sum| {
            let has = |mirrored| sum.terms.iter().any(|term| term.mirrored == mirrored);
            let is_plain = sum.terms.iter().all(|term| term.weight == 1);
            is_plain && sum.ends.len() <= 3 && has(true) && has(false)
        };
        let most = if self.size <= LARGEST_BALANCED { MOST_BALANCES } else { 0 };
        self.sums[..self.own_sums].iter().filter(is_balance).take(most)
    }

    /// The law of leftovers: some rows or columns hold the same digits as that many irregular
    /// regions. So the cells that only the lines have hold the same as those only the regions have.
    pub fn leftovers(&self) -> Vec<[Vec<Cell>; 2]> {
        let size = self.size;
        let regions = self.problem.houses.iter().filter(|house| house.kind == HouseKind::Region);
        let at_cut = |cut: usize| {
            let lines = cut / 2;
            let in_lines =
                |cell: &Cell| [cell.index() / size, cell.index() % size][cut % 2] < lines;
            let mut left: Vec<&[Cell]> = regions.clone().map(|house| house.cells).collect();
            let mut sticking_out = Vec::new();
            for _ in 0..lines {
                let overlap = |index: &usize| left[*index].iter().copied().filter(in_lines).count();
                let taken = left.remove((0..left.len()).max_by_key(overlap)?);
                sticking_out.extend(taken.iter().filter(|cell| !in_lines(cell)));
            }
            let sticking_in = left.concat().into_iter().filter(in_lines).collect();
            (sticking_out.len() <= size).then_some([sticking_in, sticking_out])
        };
        (2..2 * size).filter(|_| self.problem.grid.is_square()).filter_map(at_cut).collect()
    }
}

fn share_a_house(problem: &Problem, cells: &[Cell]) -> bool {
    let holds_all =
        |house: &usize| cells.iter().all(|&cell| problem.houses_of(cell).contains(house));
    problem.houses_of(cells[0]).iter().any(holds_all)
}
