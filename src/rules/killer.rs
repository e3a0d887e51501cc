//! A cage's digits all differ, and add up to its value.

use super::{Constraint, Form, Place, Rule, RuleCode, Rules, named};
use crate::grid::Cell;
use crate::layout::Cage;
use crate::message::Message;
use std::ops::RangeInclusive;

pub static RULE: Rule = Rule {
    flaw,
    rewrites,
    ..Rule::new(named!("killer"), Form::on(Place::Cells).with_value(), |cage, _, layout| {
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

/// Where the cages cover the grid, only one sum makes their total right.
fn rewrites(cage: &Constraint, rules: &Rules) -> Vec<Constraint> {
    let sums = possible_sums(cage.cells.len(), rules.size());
    let totals = Cage::totals(&rules.cages(), &rules.grid);
    let fits = |&sum: &u32| totals.is_none_or(|[found, due]| found + sum == due + cage.number());
    cage.with_values(sums.filter(fits))
}

impl Rules {
    pub fn add_cage(&mut self, cells: Vec<Cell>, sum: u32) -> Result<(), Message> {
        self.add(Constraint::new(&RULE, cells).valued(sum))
    }

    pub fn cages(&self) -> Vec<Cage> {
        self.of(&RULE).map(|cage| Cage { sum: cage.number(), cells: cage.cells.clone() }).collect()
    }

    /// These rules, with other cages in place of their own.
    pub fn with_cages(mut self, cages: Vec<Cage>) -> Self {
        self.constraints.retain(|constraint| *constraint.rule != RULE);
        for Cage { sum, cells } in cages {
            self.insert(Constraint::new(&RULE, cells).valued(sum));
        }
        self
    }
}
