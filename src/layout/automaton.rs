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

/// For each cell, the moves between the nodes before it and those after it. Node 0 is the start,
/// the last node is the end, and every move lies on a path between them.
#[derive(Clone, Debug)]
pub struct Automaton {
    pub layers: Vec<Vec<Move>>,
    pub node_count: usize,
}

/// The digits that lead from one node to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        let mut layers = Vec::new();
        for table in tables.iter().rev() {
            let mut futures = Numbering::default();
            let node = |row: &[Option<u32>]| {
                let to = |state: &Option<u32>| state.map_or(NOWHERE, |state| nodes[state as usize]);
                let future: Vec<u32> = row.iter().map(to).collect();
                let is_dead = future.iter().all(|&node| node == NOWHERE);
                if is_dead { NOWHERE } else { node_count + futures.number(&future) }
            };
            nodes = table.chunks(size).map(node).collect();
            let mut moves: Vec<Move> = Vec::new();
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
            layers.push(moves);
        }
        layers.reverse();
        // With no path at all, the start and the end must still be two nodes.
        let last = node_count.max(2) - 1;
        for step in layers.iter_mut().flatten() {
            (step.from, step.to) = (last - step.from, last - step.to);
        }
        Self { layers, node_count: last as usize + 1 }
    }

    pub fn accepts(&self, digits: impl Iterator<Item = Digit>) -> bool {
        let follow = |node, (moves, digit): (&Vec<Move>, Digit)| {
            let taken =
                moves.iter().find(|step| step.from == node && step.digits().contains(digit));
            Some(taken?.to)
        };
        self.layers.iter().zip(digits).try_fold(0, follow).is_some()
    }

    /// Keeps, of each cell's candidates, those on some path. `marks` is room to work in, and is
    /// left with [`Self::ON_A_PATH`] at each node of such a path.
    pub fn narrow(&self, candidates: &mut [DigitSet], marks: &mut Vec<u8>) {
        const REACHED: u8 = 1;
        marks.clear();
        marks.resize(self.node_count, 0);
        marks[0] = REACHED;
        for (moves, digits) in self.layers.iter().zip(&*candidates) {
            for step in moves {
                marks[step.to as usize] |=
                    marks[step.from as usize] & u8::from(step.digits & digits.bits() != 0);
            }
        }
        marks[self.node_count - 1] *= Self::ON_A_PATH;
        for (moves, digits) in self.layers.iter().zip(candidates).rev() {
            let mut kept = 0;
            for step in moves {
                let usable = step.digits & digits.bits();
                let from = marks[step.from as usize];
                if (usable != 0) & (from != 0) & (marks[step.to as usize] == Self::ON_A_PATH) {
                    marks[step.from as usize] = Self::ON_A_PATH;
                    kept |= usable;
                }
            }
            *digits = DigitSet::from_bits(kept);
        }
    }

    pub const ON_A_PATH: u8 = 2;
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
