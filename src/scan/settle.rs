//! From chances to a puzzle. The solver chooses among the readings of doubtful cells and clues, and
//! has no say in the others: the paper itself may hold the mistake.

use super::clues::{Change, Clues, Rival};
use super::largest_first;
use super::read::SeenGrid;
use super::solver::Solver;
use crate::grid::{ByCell, Cell, Digit};
use crate::puzzle::Puzzle;
use crate::solve::Verdict;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A digit with less chance than this is never tried.
const CONCEIVABLE: f32 = 0.004;
/// A cell is marked as doubtful unless its reading has this chance.
const CONFIDENT: f32 = 0.9;
/// A clue is marked if a reading that also fits is within these log odds of it.
const CLOSE: f32 = 3.0;
/// A digit of the player's is taken to be the right one only if it has this chance of being so.
const PLAUSIBLE: f32 = 0.1;
/// How many sets of changes are tried, and how unlikely one may be, in log odds.
const MOST_TRIES: usize = 1500;
const MOST_COST: f32 = 11.0;

pub struct Settled {
    /// Its unchecked cells include the repaired.
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    pub entries: Vec<Digit>,
    /// The cells of whatever was read in another way than the likeliest.
    pub repaired: Vec<Cell>,
}

/// With `repair`, the puzzle is taken to have no other rules, and one solution.
pub fn settle(
    grid: &SeenGrid,
    clues: &Clues,
    given_chances: &[f32],
    solver: &mut Solver,
    repair: bool,
) -> Settled {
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
    let reading = Reading { clues, givens: chances.iter().map(|it| likeliest(it)).collect() };
    let of_digits = digit_rivals(&chances, &reading.givens);
    let rivals = largest_first(of_digits.iter().chain(&clues.rivals).collect(), |it| -it.cost);

    let (mut puzzle, is_misread) = reading.with(&[]);
    let mut verdict =
        if is_misread { Verdict::None } else { solver.verdict(&puzzle.rules, &puzzle.givens) };
    let mut taken = Vec::new();
    if repair
        && !matches!(verdict, Verdict::Unique(_) | Verdict::Unknown)
        && let Some((changes, solution)) = reading.nearest_puzzle(&rivals, solver)
    {
        (puzzle, verdict, taken) = (reading.with(&changes).0, Verdict::Unique(solution), changes);
    }
    let solution = if let Verdict::Unique(solution) = &verdict { Some(solution) } else { None };

    let mut repaired = vec![false; size * size];
    let changed = taken.iter().flat_map(|rival| &rival.cells);
    changed.chain(&clues.repaired).for_each(|&cell| repaired[cell] = true);
    let mut doubtful = cut_off(grid);
    for rival in clues.rivals.iter().filter(|rival| rival.cost < CLOSE) {
        let mut fits =
            || reading.verdict(&[&taken[..], &[rival]].concat(), solver) != Verdict::None;
        if rival.cells.iter().any(|&cell| !doubtful[cell]) && (solution.is_none() || fits()) {
            rival.cells.iter().for_each(|&cell| doubtful[cell] = true);
        }
    }
    let mut entries = vec![Digit::BLANK; size * size];
    for (cell, read) in grid.cells.by_cell() {
        let given = puzzle.givens[cell];
        let mut chance = chances[cell][usize::from(given)];
        if given.is_blank() {
            let mut digits = read.sight.digits[..=size].to_vec();
            if !reading.givens[cell].is_blank() {
                digits[1..].iter_mut().for_each(|p| *p *= 1.0 - given_chances[cell]);
            }
            let (seen, right) = (likeliest(&digits), solution.map(|solution| solution[cell]));
            entries[cell] = right
                .filter(|&d| !seen.is_blank() && digits[usize::from(d)] >= PLAUSIBLE)
                .unwrap_or(seen);
            repaired[cell] |= entries[cell] != seen;
            // An entry that looks like the right digit, and is, needs no second look.
            if right != Some(entries[cell]) {
                chance = chance.min(digits[usize::from(entries[cell])]);
            }
        }
        doubtful[cell] |= repaired[cell] || chance < CONFIDENT;
    }
    let listed = |marks: &[bool]| marks.cells().filter(|&cell| marks[cell]).collect();
    puzzle.unchecked = listed(&doubtful);
    Settled { puzzle, verdict, entries, repaired: listed(&repaired) }
}

/// The rows or columns that the picture's edge cuts, whole, as someone would type them in.
fn cut_off(grid: &SeenGrid) -> Vec<bool> {
    let size = grid.mesh.size;
    let mut marks = vec![false; size * size];
    for cell in (0..size * size).filter(|&cell| grid.cells[cell].is_cut_off) {
        let line = |first: usize, step: usize| (0..size).map(|at| first + at * step).collect();
        let (column, row): (Vec<_>, _) = (line(cell % size, size), line(cell - cell % size, 1));
        let cut = |line: &[usize]| line.iter().filter(|&&at| grid.cells[at].is_cut_off).count();
        let line = if cut(&column) > cut(&row) { column } else { row };
        // A corner that is only clipped leaves the rest of its row as it was read.
        if cut(&line) * 2 > size {
            line.iter().for_each(|&at| marks[at] = true);
        }
        marks[cell] = true;
    }
    marks
}

fn likeliest(chances: &[f32]) -> Digit {
    let best = (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    Digit::new(best.unwrap_or(0) as u8)
}

fn digit_rivals(chances: &[Vec<f32>], likeliest: &[Digit]) -> Vec<Rival> {
    let mut rivals = Vec::new();
    for (cell, chances) in chances.by_cell() {
        let best = usize::from(likeliest[cell]);
        for digit in (0..chances.len()).filter(|&d| d != best && chances[d] >= CONCEIVABLE) {
            let change = Change::Given(cell, Digit::new(digit as u8));
            let cost = (chances[best] / chances[digit]).ln();
            rivals.push(Rival { change, cost, cells: vec![cell.index()] });
        }
    }
    rivals
}

/// The likeliest reading of each part.
struct Reading<'a> {
    clues: &'a Clues<'a>,
    givens: Vec<Digit>,
}

impl Reading<'_> {
    /// The puzzle with some parts read otherwise, and whether it is plainly misread.
    fn with(&self, rivals: &[&Rival]) -> (Puzzle, bool) {
        // Of two changes to one part, the later counts.
        let changes: Vec<_> = rivals.iter().rev().map(|rival| &rival.change).collect();
        let mut givens = self.givens.clone();
        for rival in rivals {
            if let Change::Given(cell, digit) = rival.change {
                givens[cell] = digit;
            }
        }
        let (rules, is_misread) = self.clues.rules(&changes);
        (Puzzle::new(rules, givens), is_misread)
    }

    fn verdict(&self, rivals: &[&Rival], solver: &mut Solver) -> Verdict {
        match self.with(rivals) {
            (_, true) => Verdict::None,
            (puzzle, false) => solver.try_out(&puzzle.rules, &puzzle.givens),
        }
    }

    /// The likeliest changes that leave one solution, with that solution. The cheapest rival is first.
    fn nearest_puzzle<'r>(
        &self,
        rivals: &[&'r Rival],
        solver: &mut Solver,
    ) -> Option<(Vec<&'r Rival>, Vec<Digit>)> {
        let cost = |index: usize| (rivals[index].cost * 1e3) as u32;
        // Every set of changes comes up once, in order of cost: a set leads to itself with the next
        // change added, and to itself with its last change swapped for the next.
        let mut sets = BinaryHeap::from([Reverse((rivals.first().map(|_| cost(0))?, vec![0]))]);
        for _ in 0..MOST_TRIES {
            let Reverse((total, set)) = sets.pop()?;
            if total as f32 > MOST_COST * 1e3 || solver.is_spent() {
                break;
            }
            let changes: Vec<_> = set.iter().map(|&index| rivals[index]).collect();
            if let Verdict::Unique(solution) = self.verdict(&changes, solver) {
                return Some((changes, solution));
            }
            let (&last, rest) = set.split_last()?;
            if last + 1 < rivals.len() {
                let longer = total + cost(last + 1);
                sets.push(Reverse((longer, [&set[..], &[last + 1]].concat())));
                sets.push(Reverse((longer - cost(last), [rest, &[last + 1]].concat())));
            }
        }
        None
    }
}
