//! A rule that reads its cells one by one, unrolled into a graph whose paths are its solutions.

use crate::grid::{Digit, DigitSet};
use crate::{Budget, OutOfBudget};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// What a rule remembers of the digits that it has read. It starts as zeros.
pub type State = [u32; 3];

/// A running total of different digits, for a rule to keep in its state.
#[derive(Clone, Copy)]
pub struct Subtotal {
    pub sum: u32,
    /// The digits so far. It stays empty on large grids, which have too many sets of digits.
    pub used: u32,
}

impl Subtotal {
    /// The subtotal with one more digit, unless that is a repeat or takes it past `most`.
    pub fn add(self, digit: u32, most: u32, size: u32) -> Option<Self> {
        let (sum, bit) = (self.sum + digit, u32::from(size <= 9) << digit);
        (sum <= most && self.used & bit == 0).then_some(Self { sum, used: self.used | bit })
    }
}

/// Nodes, with one layer of them before each cell. Every move lies on a path from the start to the end.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// Node by node, the moves that leave it. The start is the first node, and the end the last.
    moves: Vec<Move>,
    /// Where each node's moves begin, and then where the last node's end.
    starts: Vec<u32>,
}

/// The paths that some candidates leave, and room to find them in.
#[derive(Default)]
pub struct Paths {
    /// The moves that can be reached, cell by cell, and where each cell's moves end.
    reached: Vec<Move>,
    ends: Vec<usize>,
    /// The nodes that can be reached, layer by layer.
    queue: Vec<u32>,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    Reached,
    OnAPath,
}

impl Paths {
    fn reached(&self, index: usize) -> &[Move] {
        &self.reached[self.ends[index]..self.ends[index + 1]]
    }

    /// The moves of the cell with this index that lie on a path, grouped by the node that they leave.
    pub fn moves(&self, index: usize) -> impl Iterator<Item = &Move> {
        self.reached(index).iter().filter(|step| self.marks[step.to as usize] == Mark::OnAPath)
    }

    /// How many moves were tried.
    pub fn tried(&self) -> usize {
        self.reached.len() + self.queue.len()
    }
}

/// The digits that lead from one node to another.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub from: u32,
    pub to: u32,
    digits: u32,
}

impl Move {
    #[inline]
    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.digits)
    }
}

/// In place of a state's or a node's number.
const NOWHERE: u32 = u32::MAX;

impl Automaton {
    /// `read` takes a state, the number of digits read so far and the next digit. It returns
    /// nothing once the rule is broken, which it must have noticed by the last digit.
    ///
    /// A unit of the budget pays for one call of `read`, or for four bytes that are kept.
    pub fn new(
        size: usize,
        length: usize,
        read: &dyn Fn(State, usize, u32) -> Option<State>,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        // For each cell, state and digit: the state's number among those after the cell.
        let mut tables: Vec<Vec<u32>> = Vec::new();
        let mut states = vec![State::default()];
        for index in 0..length {
            budget.spend((states.len() * size) as u64)?;
            let mut next = Numbering::default();
            let pairs = states.iter().flat_map(|&state| (1..=size as u32).map(move |d| (state, d)));
            let number =
                |(state, digit)| read(state, index, digit).map_or(NOWHERE, |it| next.number(it));
            tables.push(pairs.map(number).collect());
            states = next.keys;
        }
        Self::from_the_end(size, tables, states.len(), budget)
    }

    /// Drops the states that lead nowhere, and joins those that have the same future.
    fn from_the_end(
        size: usize,
        mut tables: Vec<Vec<u32>>,
        final_states: usize,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        // Nodes are numbered from the end here, and turned round once their count is known.
        let (mut nodes, mut node_count) = (vec![0; final_states], 1);
        let mut moves: Vec<Move> = Vec::new();
        while let Some(mut table) = tables.pop() {
            table.iter_mut().filter(|to| **to != NOWHERE).for_each(|to| *to = nodes[*to as usize]);
            let mut futures = Numbering::default();
            nodes.clear();
            for future in table.chunks(size) {
                let is_dead = future.iter().all(|&node| node == NOWHERE);
                nodes.push(if is_dead { NOWHERE } else { node_count + futures.number(future) });
            }
            for (from, future) in (node_count..).zip(&futures.keys) {
                let first = moves.len();
                for (bit, &to) in future.iter().enumerate().filter(|&(_, &to)| to != NOWHERE) {
                    match moves[first..].iter_mut().find(|known| known.to == to) {
                        Some(known) => known.digits |= 1 << bit,
                        None => moves.push(Move { from, to, digits: 1 << bit }),
                    }
                }
                moves[first..].reverse();
                budget.spend((size_of_val(&moves[first..]) / 4) as u64)?;
            }
            node_count += futures.keys.len() as u32;
        }
        // With no path at all, the start and the end must still be two nodes.
        let last = node_count.max(2) - 1;
        let turned = |step: &Move| Move { from: last - step.from, to: last - step.to, ..*step };
        let moves: Vec<Move> = moves.iter().rev().map(turned).collect();
        let start = |node| moves.partition_point(|step| step.from < node) as u32;
        Ok(Self { starts: (0..=last + 1).map(start).collect(), moves })
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn leaving(&self, node: u32) -> &[Move] {
        &self.moves[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    pub fn accepts(&self, mut digits: impl Iterator<Item = Digit>) -> bool {
        let follow = |node: u32, digit| {
            Some(self.leaving(node).iter().find(|step| step.digits().contains(digit))?.to)
        };
        digits.try_fold(0, follow).is_some()
    }

    /// Keeps, of each cell's candidates, those on some path.
    pub fn narrow(&self, candidates: &mut [DigitSet], paths: &mut Paths) {
        let Paths { reached, ends, queue, marks } = paths;
        reached.clear();
        marks.clear();
        marks.resize(self.node_count(), Mark::None);
        ends.splice(.., [0]);
        queue.splice(.., [0]);
        let mut done = 0;
        for digits in &*candidates {
            for at in std::mem::replace(&mut done, queue.len())..queue.len() {
                for step in self.leaving(queue[at]) {
                    if step.digits & digits.bits() != 0 {
                        reached.push(*step);
                        if std::mem::replace(&mut marks[step.to as usize], Mark::Reached)
                            == Mark::None
                        {
                            queue.push(step.to);
                        }
                    }
                }
            }
            ends.push(reached.len());
        }
        marks[self.node_count() - 1] = Mark::OnAPath;
        for (index, digits) in candidates.iter_mut().enumerate().rev() {
            let mut kept = 0;
            for step in &reached[ends[index]..ends[index + 1]] {
                if marks[step.to as usize] == Mark::OnAPath {
                    marks[step.from as usize] = Mark::OnAPath;
                    kept |= step.digits;
                }
            }
            *digits &= DigitSet::from_bits(kept);
        }
    }
}

/// Gives each new key the next number.
struct Numbering<K> {
    numbers: FxHashMap<K, u32>,
    keys: Vec<K>,
}

impl<K> Default for Numbering<K> {
    fn default() -> Self {
        Self { numbers: FxHashMap::default(), keys: Vec::new() }
    }
}

impl<K: Copy + Eq + Hash> Numbering<K> {
    fn number(&mut self, key: K) -> u32 {
        *self.numbers.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.keys.len() as u32 - 1
        })
    }
}
