//! A rule that reads its cells one by one, unrolled into a graph whose paths are its solutions.

use crate::grid::{Digit, DigitSet};
use std::collections::BTreeMap;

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
    /// For each node, the moves that leave it. The start is the first node, and the end the last.
    leaving: Vec<Vec<Move>>,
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

impl Automaton {
    /// `read` takes a state, the number of digits read so far and the next digit. It returns
    /// nothing once the rule is broken, which it must have noticed by the last digit.
    pub fn new(
        size: usize,
        length: usize,
        read: &dyn Fn(State, usize, u32) -> Option<State>,
    ) -> Self {
        // For each cell, state and digit: the state's number among those after the cell.
        let mut tables: Vec<Vec<Option<u32>>> = Vec::new();
        let mut states = vec![State::default()];
        for index in 0..length {
            let mut next = Numbering::default();
            let pairs = states.iter().flat_map(|&state| (1..=size as u32).map(move |d| (state, d)));
            let number = |(state, digit)| Some(next.number(&read(state, index, digit)?));
            tables.push(pairs.map(number).collect());
            states = next.keys.iter().map(|key| [key[0], key[1], key[2]]).collect();
        }
        Self::from_the_end(size, &tables, states.len())
    }

    /// Drops the states that lead nowhere, and joins those that have the same future.
    fn from_the_end(size: usize, tables: &[Vec<Option<u32>>], final_states: usize) -> Self {
        const NOWHERE: u32 = u32::MAX;
        // Nodes are numbered from the end here, and turned round once their count is known.
        let (mut nodes, mut node_count) = (vec![0; final_states], 1);
        let mut moves: Vec<Move> = Vec::new();
        for table in tables.iter().rev() {
            let mut futures = Numbering::default();
            let node = |row: &[Option<u32>]| {
                let to = |state: &Option<u32>| state.map_or(NOWHERE, |state| nodes[state as usize]);
                let future: Vec<u32> = row.iter().map(to).collect();
                let is_dead = future.iter().all(|&node| node == NOWHERE);
                if is_dead { NOWHERE } else { node_count + futures.number(&future) }
            };
            nodes = table.chunks(size).map(node).collect();
            for (from, future) in (node_count..).zip(&futures.keys) {
                let first = moves.len();
                for (bit, &to) in future.iter().enumerate().filter(|&(_, &to)| to != NOWHERE) {
                    match moves[first..].iter_mut().find(|known| known.to == to) {
                        Some(known) => known.digits |= 1 << bit,
                        None => moves.push(Move { from, to, digits: 1 << bit }),
                    }
                }
            }
            node_count += futures.keys.len() as u32;
        }
        // With no path at all, the start and the end must still be two nodes.
        let last = node_count.max(2) - 1;
        let mut leaving = vec![Vec::new(); last as usize + 1];
        for step in moves {
            let (from, to) = (last - step.from, last - step.to);
            leaving[from as usize].push(Move { from, to, ..step });
        }
        Self { leaving }
    }

    pub fn node_count(&self) -> usize {
        self.leaving.len()
    }

    pub fn accepts(&self, mut digits: impl Iterator<Item = Digit>) -> bool {
        let follow = |node: u32, digit| {
            Some(self.leaving[node as usize].iter().find(|step| step.digits().contains(digit))?.to)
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
                for step in &self.leaving[queue[at] as usize] {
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
#[derive(Default)]
struct Numbering {
    numbers: BTreeMap<Vec<u32>, u32>,
    keys: Vec<Vec<u32>>,
}

impl Numbering {
    fn number(&mut self, key: &[u32]) -> u32 {
        if let Some(&number) = self.numbers.get(key) {
            return number;
        }
        self.numbers.insert(key.to_vec(), self.keys.len() as u32);
        self.keys.push(key.to_vec());
        self.keys.len() as u32 - 1
    }
}
