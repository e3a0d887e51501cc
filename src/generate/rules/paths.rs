//! Lines through a solution, for the rules that lie along one.

use super::Draft;
use crate::grid::{Cell, Digit, GridShape};
use crate::puzzle::Constraint;
use crate::rules::{Place, Rule};

/// One rule's lines stop once they cover this share of the grid, in percent.
const COVER: usize = 35;

/// How many random walks are tried from each cell.
const WALKS: usize = 6;

const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTING: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

type Test<'a> = &'a dyn Fn(&[Digit]) -> bool;

/// Adds lines whose digits `may_grow` at each step and `is_whole` at the end. No two share a cell
/// or cross. Gives up if there is room for none.
pub fn draw(draft: &mut Draft, rule: &'static Rule, may_grow: Test, is_whole: Test) -> Option<()> {
    let grid = draft.rules.grid.clone();
    let mut is_taken = vec![false; grid.cell_count()];
    let lines = draft.rules.clues().filter(|clue| clue.rule.form.place == Place::Path);
    lines.flat_map(|line| &line.cells).for_each(|&cell| is_taken[cell] = true);
    let digits = |path: &[Cell]| path.iter().map(|&cell| draft.solution[cell]).collect::<Vec<_>>();
    let mut covered = 0;
    for start in draft.random.shuffled(grid.cells()) {
        if is_taken[start] || covered * 100 >= COVER * grid.cell_count() {
            continue;
        }
        let mut longest = Vec::new();
        for _ in 0..WALKS {
            let mut path = vec![start];
            while let Some(next) = {
                let steps =
                    [STRAIGHT, SLANTING].map(|steps| draft.random.shuffled(steps.into_iter()));
                let free = steps
                    .concat()
                    .into_iter()
                    .filter_map(|step| onward(&grid, &path, step, &is_taken));
                { free }.find(|&next| may_grow(&digits(&[&path[..], &[next]].concat())))
            } {
                path.push(next);
            }
            if path.len() > longest.len() && is_whole(&digits(&path)) {
                longest = path;
            }
        }
        longest.iter().for_each(|&cell| is_taken[cell] = true);
        covered += longest.len();
        if !longest.is_empty() {
            draft.rules.insert(Constraint::new(rule, longest));
        }
    }
    (covered > 0).then_some(())
}

/// Where a step leads, unless that cell is used or the step could cross a line.
fn onward(
    grid: &GridShape,
    path: &[Cell],
    (down, right): (isize, isize),
    is_taken: &[bool],
) -> Option<Cell> {
    let last = *path.last()?;
    let is_used = |cell: Cell| is_taken[cell] || path.contains(&cell);
    let flanks = [grid.step(last, down, 0)?, grid.step(last, 0, right)?];
    let crosses = down != 0 && right != 0 && flanks.into_iter().all(is_used);
    grid.step(last, down, right).filter(|&next| !is_used(next) && !crosses)
}
