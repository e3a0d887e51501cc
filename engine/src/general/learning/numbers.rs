//! Numbers with bounds, and sums of them.
//!
//! A number has two ladders of literals, one for "at least this" and one for its mirror image.
//! Reasons in terms of bounds are short, and hold for far more cases than reasons in digits.

use super::super::totals::Floor;
use super::Solver;
use super::trail::{Conflict, Lit, Trail};

/// A number's ladders are `2 * number` and, mirrored, `2 * number + 1`.
struct Ladder {
    /// Rung `n` says that the value is at least `n`. Values are from 1 to `rungs.len() - 2`.
    rungs: Vec<Lit>,
    /// The highest rung that is known to be true.
    height: i32,
    limits: Vec<usize>,
}

/// Ladders whose values, each times its weight, add up to at most `total`.
struct Limit {
    ladders: Vec<(usize, i32)>,
    /// Where each run of ladders ends. A run's values all differ.
    ends: Vec<usize>,
    total: i32,
    is_pending: bool,
}

#[derive(Default)]
pub struct Numbers {
    ladders: Vec<Ladder>,
    limits: Vec<Limit>,
    /// For each literal, the ladder and the height of its rung, if it is one.
    rung_of: Vec<Option<(u16, u8)>>,
    /// For each climb: its level, the ladder and its height before.
    climbs: Vec<(usize, usize, i32)>,
    pending: Vec<usize>,
    floors: Vec<Floor>,
}

impl Solver {
    /// Adds the next number. Exactly one of `values` is true, and the first stands for 1.
    pub fn add_number(&mut self, values: &[Lit]) {
        let mut rungs = vec![Lit::TRUE; 2];
        for (index, &value) in values.iter().enumerate() {
            let below = rungs[index + 1];
            let is_last = values[index + 1..].iter().all(|&later| later == Lit::FALSE);
            let above = match value {
                Lit::FALSE => below,
                _ if is_last => Lit::FALSE,
                _ => self.new_lit(),
            };
            if above != below {
                self.exactly_one(&[!below, value, above]);
            }
            rungs.push(above);
        }
        let mirrored = [Lit::TRUE].into_iter().chain(rungs[1..].iter().rev().map(|&rung| !rung));
        let mirrored = mirrored.collect();
        self.numbers.add_ladder(rungs);
        self.numbers.add_ladder(mirrored);
    }

    /// Makes numbers add up to `total`. Each is given by its index, whether it is mirrored, and
    /// its weight.
    pub fn add_sum(
        &mut self,
        terms: impl Iterator<Item = (usize, bool, i32)>,
        ends: &[usize],
        total: i32,
    ) {
        let ladders: Vec<_> =
            terms.map(|(n, mirrored, weight)| (2 * n + usize::from(mirrored), weight)).collect();
        let weight: i32 = ladders.iter().map(|term| term.1).sum();
        let mirrored = ladders.iter().map(|&(ladder, weight)| (ladder ^ 1, weight)).collect();
        self.numbers.add_limit(mirrored, ends, weight * self.numbers.span() - total);
        self.numbers.add_limit(ladders, ends, total);
    }
}

impl Numbers {
    pub fn add_variable(&mut self) {
        self.rung_of.extend([None, None]);
    }

    /// What a value and its mirror image add up to.
    fn span(&self) -> i32 {
        self.ladders[0].rungs.len() as i32 - 1
    }

    fn add_ladder(&mut self, rungs: Vec<Lit>) {
        for (height, rung) in rungs.iter().enumerate().filter(|(_, rung)| rung.variable() != 0) {
            self.rung_of[rung.index()] = Some((self.ladders.len() as u16, height as u8));
        }
        let height = rungs.iter().filter(|&&rung| rung == Lit::TRUE).count() as i32 - 1;
        self.ladders.push(Ladder { rungs, height, limits: Vec::new() });
    }

    fn add_limit(&mut self, ladders: Vec<(usize, i32)>, ends: &[usize], total: i32) {
        ladders.iter().for_each(|&(ladder, _)| self.ladders[ladder].limits.push(self.limits.len()));
        self.pending.push(self.limits.len());
        self.limits.push(Limit { ladders, ends: ends.to_vec(), total, is_pending: true });
    }

    /// Takes note of a literal that has turned true.
    #[inline]
    pub fn notice(&mut self, lit: Lit, level: usize) {
        let Some((index, height)) = self.rung_of[lit.index()] else { return };
        let ladder = &mut self.ladders[usize::from(index)];
        if i32::from(height) > ladder.height {
            self.climbs.push((level, usize::from(index), ladder.height));
            ladder.height = height.into();
            for &limit in &ladder.limits {
                if !std::mem::replace(&mut self.limits[limit].is_pending, true) {
                    self.pending.push(limit);
                }
            }
        }
    }

    /// Enforces one limit whose ladders have climbed, and tells whether there was one.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<bool, Conflict> {
        let Some(index) = self.pending.pop() else { return Ok(false) };
        self.limits[index].is_pending = false;
        let Limit { ladders: terms, ends, total, .. } = &self.limits[index];
        trail.steps += 2 * terms.len();
        let height = |ladder: usize| self.ladders[ladder].height;
        let rung = |ladder: usize, height: i32| self.ladders[ladder].rungs[height as usize];
        let runs =
            || ends.iter().scan(0, |start, &end| Some(&terms[std::mem::replace(start, end)..end]));
        let mut slack = *total;
        self.floors.clear();
        for run in runs() {
            let mut floor = Floor::default();
            run.iter().for_each(|&(ladder, _)| floor.add(height(ladder)));
            slack -= run[0].1 * floor.total;
            self.floors.push(floor);
        }
        let span = self.span();
        for (run, floor) in runs().zip(&self.floors) {
            for &(ladder, weight) in run {
                let steps = if weight == 1 { slack } else { slack.div_euclid(weight) };
                let too_high = if slack < 0 {
                    height(ladder)
                } else {
                    floor.share(height(ladder)) + steps + 1
                };
                if too_high <= span - height(ladder ^ 1) {
                    let others = terms.iter().map(|term| term.0).filter(|&other| other != ladder);
                    let reason = trail.write_note(others.map(|other| !rung(other, height(other))));
                    trail.imply(!rung(ladder, too_high), reason)?;
                }
            }
        }
        Ok(true)
    }

    pub fn undo_to(&mut self, level: usize) {
        while let Some((_, ladder, height)) = self.climbs.pop_if(|climb| climb.0 > level) {
            self.ladders[ladder].height = height;
        }
        self.pending.drain(..).for_each(|limit| self.limits[limit].is_pending = false);
    }
}
