//! The cells at one place in each box hold every digit once.

use super::{Boxes, Constraint, Look, Rule, RuleCode, Rules, named};
use crate::layout::{HouseKind, LayoutBuilder};

pub static RULE: Rule = Rule {
    look: &Look::GRID,
    flaw: |_, rules| (!matches!(rules.boxes, Boxes::Shape { .. })).then(|| RuleCode::NeedsRectangles.message()),
    ..Rule::switch(named!("disjoint"), compile)
};

fn compile(_: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (Boxes::Shape { height, width }, grid) = (&rules.boxes, &rules.grid) else { return };
    for &(top, left) in grid.corners() {
        for place in 0..rules.size() {
            let in_box = |index: usize| {
                grid.cell_at(top + index / height * height + place / width, left + index % height * width + place % width)
            };
            let cells: Vec<_> = (0..rules.size()).filter_map(in_box).collect();
            let name = RuleCode::SamePlace.message().cell("cell", cells[0], grid);
            layout.house(HouseKind::Extra, cells, name);
        }
    }
}
