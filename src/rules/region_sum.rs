//! Box borders cut a line into stretches with equal totals. Each visit to a box is a stretch.

use super::{Constraint, Form, Look, Place, Rule, Rules, boxes, named};
use crate::drawing::Paint;
use crate::grid::Cell;
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    look: &LOOK,
    flaw: boxes::flaw_unless_tiled,
    ..Rule::new(named!("region-sum"), Form::on(Place::Path), compile)
};

fn compile(line: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let Some(box_of) = rules.boxes.regions_on(&rules.grid) else { return };
    let path = line.open_path();
    let stretches = path.chunk_by(|&one, &next| box_of[one] == box_of[next]);
    let mut stretches: Vec<Vec<Cell>> = stretches.map(<[Cell]>::to_vec).collect();
    let is_loop = path.len() < line.cells.len();
    if is_loop && stretches.len() > 1 && box_of[path[0]] == box_of[path[path.len() - 1]] {
        let last = stretches.pop().unwrap_or_default();
        stretches[0].extend(last);
    }
    layout.equal_sums(&stretches);
}

/// A blue line.
const LOOK: Look = Look {
    draw: |line, canvas| canvas.coloured_line(line, Paint::of(0x1f9bf0, 50), "S"),
    ..Look::SUMS
};
