//! From chances to digits. The solver chooses among the readings of doubtful cells, and has no say
//! in the others: the paper itself may hold the mistake.

use super::largest_first;
use super::read::Grid;
use super::solver::Solver;
use crate::puzzle::{ByCell, Cell, Digit};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A reading with less chance than this is never tried.
const CONCEIVABLE: f32 = 0.004;
/// A cell is marked as doubtful unless its reading has this chance.
const CONFIDENT: f32 = 0.9;
/// A digit of the player's is taken to be the right one only if it has this chance of being so.
const PLAUSIBLE: f32 = 0.1;
/// How many sets of changes are tried, and how unlikely one may be, in log odds.
const MOST_TRIES: usize = 1500;
const MOST_COST: f32 = 11.0;

pub struct Settled {
    pub givens: Vec<Digit>,
    pub entries: Vec<Digit>,
    /// Includes the repaired.
    pub doubtful: Vec<Cell>,
    /// The cells where the solver chose a reading other than the likeliest.
    pub repaired: Vec<Cell>,
}

/// With `repair`, the puzzle is taken to be classic and to have one solution.
pub fn settle(grid: &Grid, given_chances: &[f32], solver: &Solver, repair: bool) -> Settled {
    let size = grid.mesh.size;
    // For each cell, the chance of each given, and at 0 of none.
    let chances: Vec<Vec<f32>> = (grid.cells.iter().zip(given_chances))
        .map(|(cell, &given)| {
            let mut chances: Vec<f32> =
                cell.sight.digits[..=size].iter().map(|p| p * given).collect();
            chances[0] = cell.sight.digits[0] + (1.0 - cell.sight.digits[0]) * (1.0 - given);
            chances
        })
        .collect();
    let likeliest: Vec<Digit> = chances.iter().map(|chances| likeliest(chances)).collect();
    let found = repair.then(|| nearest_puzzle(&chances, &likeliest, solver)).flatten();
    let (givens, solution) = found.map_or((likeliest.clone(), None), |(g, s)| (g, Some(s)));

    let mut settled = Settled {
        entries: vec![Digit::BLANK; givens.len()],
        givens,
        doubtful: vec![],
        repaired: vec![],
    };
    for (cell, read) in grid.cells.by_cell() {
        let given = settled.givens[cell];
        let mut is_repaired = given != likeliest[cell];
        let mut chance = chances[cell][usize::from(given)];
        if given.is_blank() {
            let mut digits = read.sight.digits[..=size].to_vec();
            if is_repaired {
                digits[1..].iter_mut().for_each(|p| *p *= 1.0 - given_chances[cell]);
            }
            let seen = self::likeliest(&digits);
            let right = solution.as_ref().map(|solution| solution[cell]);
            let entry = right
                .filter(|&d| !seen.is_blank() && digits[usize::from(d)] >= PLAUSIBLE)
                .unwrap_or(seen);
            settled.entries[cell] = entry;
            is_repaired |= entry != seen;
            // An entry that looks like the right digit, and is, needs no second look.
            if right != Some(entry) {
                chance = chance.min(digits[usize::from(entry)]);
            }
        }
        if is_repaired {
            settled.repaired.push(cell);
        }
        if is_repaired || chance < CONFIDENT || read.is_cut_off {
            settled.doubtful.push(cell);
        }
    }
    settled
}

fn likeliest(chances: &[f32]) -> Digit {
    let best = (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    Digit::new(best.unwrap_or(0) as u8)
}

/// The likeliest givens that have one solution, with that solution.
fn nearest_puzzle(
    chances: &[Vec<f32>],
    likeliest: &[Digit],
    solver: &Solver,
) -> Option<(Vec<Digit>, Vec<Digit>)> {
    // Each other reading of a cell, with its cost in thousandths of log odds, cheapest first.
    let mut changes: Vec<(u32, Cell, Digit)> = Vec::new();
    for (cell, chances) in chances.by_cell() {
        let best = usize::from(likeliest[cell]);
        for digit in (0..chances.len()).filter(|&d| d != best && chances[d] >= CONCEIVABLE) {
            changes.push((
                ((chances[best] / chances[digit]).ln() * 1e3) as u32,
                cell,
                Digit::new(digit as u8),
            ));
        }
    }
    let changes = largest_first(changes, |&(cost, ..)| -(cost as f32));
    // Every set of changes comes up once, in order of cost: a set leads to itself with the next
    // change added, and to itself with its last change swapped for the next.
    let mut sets = BinaryHeap::from([Reverse((0, Vec::<usize>::new()))]);
    for _ in 0..MOST_TRIES {
        let Reverse((cost, set)) = sets.pop().filter(|set| (set.0.0 as f32) < MOST_COST * 1e3)?;
        let mut givens = likeliest.to_vec();
        for &(_, cell, digit) in set.iter().map(|&index| &changes[index]) {
            givens[cell] = digit;
        }
        if let Some(solution) = solver.solution(&givens) {
            return Some((givens, solution));
        }
        let next = set.last().map_or(0, |last| last + 1);
        if let Some(&(extra, ..)) = changes.get(next) {
            sets.push(Reverse((cost + extra, [&set[..], &[next]].concat())));
            if let Some((&last, rest)) = set.split_last() {
                sets.push(Reverse((cost + extra - changes[last].0, [rest, &[next]].concat())));
            }
        }
    }
    None
}
