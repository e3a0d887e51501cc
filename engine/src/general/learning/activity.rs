//! Which literal to try next: the variable of the most recent conflicts, as it last stood.

use super::trail::{Lit, Trail};

const ABSENT: u32 = u32::MAX;

/// Each conflict counts for this much more than the one before.
const GROWTH: f64 = 1.01;

/// Scores are scaled down before they can overflow.
const CEILING: f64 = 1e100;

pub struct Activity {
    scores: Vec<f64>,
    /// What a conflict adds to a score. It grows, so that older conflicts fade.
    reward: f64,
    /// A max-heap by score, which has every unassigned variable.
    heap: Vec<u32>,
    positions: Vec<u32>,
    /// For each variable, the literal that was last true.
    phases: Vec<Lit>,
}

impl Activity {
    pub fn new() -> Self {
        Self { scores: vec![], reward: 1.0, heap: vec![], positions: vec![], phases: vec![] }
    }

    pub fn add_variable(&mut self) {
        let lit = Lit::positive(self.scores.len());
        self.scores.push(0.0);
        self.positions.push(ABSENT);
        self.phases.push(lit);
        self.release(lit);
    }

    /// Takes back a literal that was true.
    #[inline]
    pub fn release(&mut self, lit: Lit) {
        self.phases[lit.variable()] = lit;
        if self.positions[lit.variable()] == ABSENT {
            self.heap.push(0);
            self.rise(lit.variable(), self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize, share: f64) {
        self.scores[variable] += share * self.reward;
        if self.positions[variable] != ABSENT {
            self.rise(variable, self.positions[variable] as usize);
        }
    }

    pub fn fade(&mut self) {
        self.reward *= GROWTH;
        if self.reward > CEILING {
            self.reward /= CEILING;
            self.scores.iter_mut().for_each(|score| *score /= CEILING);
        }
    }

    /// `None` once every variable has a value.
    pub fn choose(&mut self, trail: &mut Trail) -> Option<Lit> {
        while trail.lits.len() < self.phases.len() {
            let variable = self.pop()?;
            let lit = self.phases[variable];
            trail.steps += 8;
            if trail.value(lit) == 0 {
                return Some(lit);
            }
        }
        None
    }

    fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        if last != top {
            self.sink(last);
        }
        self.positions[top] = ABSENT;
        Some(top)
    }

    fn at(&self, position: usize) -> usize {
        self.heap[position] as usize
    }

    fn put(&mut self, variable: usize, position: usize) {
        self.heap[position] = variable as u32;
        self.positions[variable] = position as u32;
    }

    fn rise(&mut self, variable: usize, mut position: usize) {
        while position > 0 && self.scores[self.at((position - 1) / 2)] < self.scores[variable] {
            self.put(self.at((position - 1) / 2), position);
            position = (position - 1) / 2;
        }
        self.put(variable, position);
    }

    fn sink(&mut self, variable: usize) {
        let mut position = 0;
        while 2 * position + 1 < self.heap.len() {
            let (left, right) = (2 * position + 1, (2 * position + 2).min(self.heap.len() - 1));
            let child =
                left + usize::from(self.scores[self.at(right)] > self.scores[self.at(left)]);
            if self.scores[self.at(child)] <= self.scores[variable] {
                break;
            }
            self.put(self.at(child), position);
            position = child;
        }
        self.put(variable, position);
    }
}
