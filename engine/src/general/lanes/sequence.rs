//! The paths that each grid leaves through an automaton.

use super::sets::{Sets, bits, where_empty};
use crate::grid::{Cell, DigitSet};
use crate::primitive::{Automaton, Paths};
use fearless_simd::prelude::*;

/// The part of an automaton that the root of the search leaves.
pub struct Graph {
    /// Each cell, with the nodes that read it.
    layers: Vec<(Cell, Vec<Node>)>,
    node_count: usize,
}

struct Node {
    number: usize,
    /// Where each move leads, and its digits.
    moves: Vec<(u32, i16)>,
}

impl Graph {
    pub fn new(cells: &[Cell], automaton: &Automaton, root: &[DigitSet]) -> Self {
        let mut left: Vec<_> = cells.iter().map(|&cell| root[cell]).collect();
        let mut paths = Paths::default();
        automaton.narrow(&mut left, &mut paths);
        let mut layers = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            let mut nodes: Vec<Node> = Vec::new();
            for step in paths.moves(index) {
                let (number, onward) = (step.from as usize, (step.to, bits(step.digits())));
                match nodes.last_mut() {
                    Some(node) if node.number == number => node.moves.push(onward),
                    _ => nodes.push(Node { number, moves: vec![onward] }),
                }
            }
            layers.push((cell, nodes));
        }
        Self { layers, node_count: automaton.node_count() }
    }

    pub fn visits(&self) -> usize {
        self.layers.iter().flat_map(|layer| &layer.1).map(|node| 1 + node.moves.len() / 2).sum()
    }

    /// For each node, `room` holds in turn: the digits that lead to it, those by which it may be
    /// left, and whether it lies on a path to the end.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, grids: &mut [Sets<S>], room: &mut Vec<Sets<S>>) -> Sets<S> {
        let none = Sets::splat(grids[0].simd, 0);
        room.clear();
        room.resize(self.node_count, none);
        room[0] = !none;
        for (cell, nodes) in &self.layers {
            for node in nodes {
                let leaving = !where_empty(room[node.number]) & grids[*cell];
                room[node.number] = leaving;
                if leaving.simd_ne(0).any_true() {
                    for &(to, digits) in &node.moves {
                        room[to as usize] |= leaving & digits;
                    }
                }
            }
        }
        let faults = where_empty(room[self.node_count - 1]);
        room[self.node_count - 1] = !faults;
        for (cell, nodes) in self.layers.iter().rev() {
            let mut kept = none;
            for node in nodes {
                let (leaving, mut onward) = (room[node.number], none);
                if leaving.simd_ne(0).any_true() {
                    for &(to, digits) in &node.moves {
                        onward |= room[to as usize] & digits;
                    }
                    kept |= leaving & onward;
                    room[node.number] = !where_empty(leaving & onward);
                }
            }
            grids[*cell] &= kept;
        }
        faults
    }
}
