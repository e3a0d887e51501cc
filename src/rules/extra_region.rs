//! Shaded cells whose digits all differ. With a cell for each digit, they are a house.

use super::{Constraint, Form, Look, Place, Rule, named};
use crate::drawing::{Canvas, Paint};
use crate::layout::HouseKind;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("extra-region"), Form::on(Place::Cells).scattered(), |region, rules, layout| {
        let cells: Vec<_> = rules.grid.cells().filter(|cell| region.cells.contains(cell)).collect();
        if [cells.len(), region.cells.len()] == [rules.size(); 2] {
            layout.house(HouseKind::Extra, cells, region.phrase(&rules.grid));
        } else {
            layout.distinct(&region.cells);
        }
    })
};

/// Where there are several regions, each cell has its region's letter.
const LOOK: Look = Look { draw, ..Look::GRID };

fn draw(region: &Constraint, canvas: &mut Canvas) {
    canvas.shade(&region.cells, Paint::of(0x3d86d9, 24));
    if canvas.clues.iter().filter(|other| other.rule == region.rule).count() > 1 {
        let letter = canvas.next_letter(b'a');
        region.cells.iter().for_each(|&cell| canvas.tag(&letter, cell));
    }
}
