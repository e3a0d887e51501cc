//! A cage's digits all differ, and add up to its value.

use super::{Constraint, Form, Look, Place, Rule, RuleCode, Rules, house_total, named};
use crate::drawing::DASHED;
use crate::grid::Cell;
use crate::message::Message;
use std::ops::RangeInclusive;

pub static RULE: Rule = Rule {
    look: &LOOK,
    flaw,
    ..Rule::new(named!("killer"), Form::on(Place::Cells).with_number(house_total).exclusive(), |cage, _, layout| {
        layout.cage(&cage.cells, cage.number());
    })
};

/// The sums that so many different digits can have.
pub fn possible_sums(count: usize, size: usize) -> RangeInclusive<u32> {
    let least = count * (count + 1) / 2;
    least as u32..=(least + count * size.saturating_sub(count)) as u32
}

fn flaw(cage: &Constraint, rules: &Rules) -> Option<Message> {
    let (count, size, grid) = (cage.cells.len(), rules.size(), &rules.grid);
    let mut caged = vec![false; rules.cell_count()];
    let earlier = rules.of(&RULE).take_while(|other| !std::ptr::eq(*other, cage));
    earlier.flat_map(|other| &other.cells).for_each(|&cell| caged[cell] = true);
    let shared = cage.cells.iter().filter(|&&cell| std::mem::replace(&mut caged[cell], true));
    let corner = cage.anchor()?;
    let about = |code: RuleCode| code.message().cell("cell", corner, grid).number("count", count);
    let sums = possible_sums(count, size);
    if let Some(&cell) = shared.min() {
        Some(RuleCode::CageOverlap.message().cell("cell", cell, grid))
    } else if count > size {
        Some(about(RuleCode::CageTooLarge).number("size", size))
    } else if !sums.contains(&cage.number()) {
        let message = about(RuleCode::CageSum).number("sum", cage.number() as usize);
        Some(message.number("least", *sums.start() as usize).number("most", *sums.end() as usize))
    } else {
        None
    }
}

impl Rules {
    pub fn add_cage(&mut self, cells: Vec<Cell>, sum: u32) -> Result<(), Message> {
        self.add(Constraint::new(&RULE, cells).valued(sum))
    }
}

const LOOK: Look = Look {
    draw: |cage, canvas| canvas.cage(&cage.cells, &cage.caption(), 0.09, DASHED),
    ..Look::COMMON
};
