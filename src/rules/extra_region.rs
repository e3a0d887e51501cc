//! Shaded cells whose digits all differ. With a cell for each digit, they are a house.

use super::{Form, Place, Rule, named};
use crate::layout::HouseKind;

pub static RULE: Rule = Rule::new(named!("extra-region"), Form::on(Place::Cells), |region, rules, layout| {
    let cells: Vec<_> = rules.grid.cells().filter(|cell| region.cells.contains(cell)).collect();
    if [cells.len(), region.cells.len()] == [rules.size(); 2] {
        layout.house(HouseKind::Extra, cells, region.phrase(&rules.grid));
    } else {
        layout.distinct(&region.cells);
    }
});
