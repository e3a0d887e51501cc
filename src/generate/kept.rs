//! A few classic puzzles for each technique, which may be too rare to find while a user waits.
//! `examples/keep_puzzles.rs` makes them.

use super::random::Random;
use super::target::Target;
use super::technique::Solved;
use crate::grid::Digit;
use crate::puzzle::{Layout, Puzzle, Rules};
use crate::solve::{self, Budget, Verdict};

/// On each line, a technique's id and a puzzle that needs it. Its shortest proof comes first.
const KEPT: &str = include_str!("kept.txt");

pub fn puzzles(target: Target) -> impl Iterator<Item = Vec<Digit>> {
    let id = target.technique.id();
    let lines = KEPT.lines().filter_map(move |line| line.strip_prefix(&id)?.strip_prefix(' '));
    lines.map(|line| line.bytes().map(Digit::from_ascii).collect())
}

pub fn solved(givens: Vec<Digit>, budget: &mut Budget) -> Option<Solved> {
    let puzzle = Puzzle::new(Rules::classic(9), givens);
    let layout = Layout::compile(&puzzle.rules).ok()?;
    match solve::verdict(&layout, &puzzle, budget) {
        Verdict::Unique(solution) => Some((puzzle, solution)),
        _ => None,
    }
}

/// One of the target's puzzles with its digits renamed and its lines moved.
pub fn disguised(target: Target, random: &mut Random, budget: &mut Budget) -> Option<Solved> {
    let givens = random.shuffled(puzzles(target)).pop()?;
    let names = random.shuffled(Digit::all(9));
    let (rows, columns, is_turned) = (line_order(random), line_order(random), random.below(2) == 1);
    let moved = (0..81).map(|cell| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        match givens[if is_turned { column * 9 + row } else { row * 9 + column }] {
            Digit::BLANK => Digit::BLANK,
            digit => names[digit.index()],
        }
    });
    solved(moved.collect(), budget)
}

/// An order of nine lines that keeps the boxes whole, and the givens the same upside down.
fn line_order(random: &mut Random) -> Vec<usize> {
    let band = 6 * random.below(2);
    let mut order = random.shuffled(band..band + 3);
    order.push(3 + 2 * random.below(2));
    let mirrored: Vec<usize> = order.iter().rev().map(|line| 8 - line).collect();
    [order, vec![4], mirrored].concat()
}
