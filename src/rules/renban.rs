//! A line's digits form one run, in any order.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::path::{distance, through};
use crate::drawing::{Canvas, Paint};
use crate::grid::{Cell, DigitSet, GridShape};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("renban"), Form::on(Place::Path), |line, rules, layout| {
        let cells = line.open_path();
        let run = |below: usize| DigitSet::all(below + cells.len()) - DigitSet::all(below);
        layout.combination(cells, (0..(rules.size() + 1).saturating_sub(cells.len())).map(run).collect());
    })
};

/// A purple line. One that branches lists its cells in any order.
const LOOK: Look = Look { draw, ..Look::LINES };

fn draw(line: &Constraint, canvas: &mut Canvas) {
    let steps = joined_up(&line.cells, canvas.grid);
    let path = steps.iter().map(|step| through(step, canvas.grid)).collect();
    canvas.band(path, &steps, Paint::of(0xc94fe0, 45), "R");
}

/// Steps that join all the cells: those of the list where they touch, and then the shortest.
pub fn joined_up(cells: &[Cell], grid: &GridShape) -> Vec<[Cell; 2]> {
    let listed: Vec<_> = cells.windows(2).map(|step| [step[0], step[1]]).collect();
    if listed.iter().all(|&[from, to]| distance(from, to, grid) < 2.0) {
        return listed;
    }
    let cost = |step: &[Cell; 2]| distance(step[0], step[1], grid) - if listed.contains(step) { 0.5 } else { 0.0 };
    let (mut steps, mut joined) = (Vec::new(), vec![cells[0]]);
    loop {
        let left = cells.iter().filter(|cell| !joined.contains(cell));
        let options = left.flat_map(|&to| joined.iter().map(move |&from| [from, to]));
        let Some(best) = options.min_by(|one, other| cost(one).total_cmp(&cost(other))) else { return steps };
        joined.push(best[1]);
        steps.push(best);
    }
}
