//! A cage with no total: its digits all differ.

use super::{Constraint, Form, Look, Place, Rule, Rules, killer, named, sum};
use crate::drawing::DASHED;
use crate::grid::Cell;
use crate::message::Message;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("sumless-cage"), Form::on(Place::Cells), |cage, _, layout| {
        layout.distinct(&cage.cells);
    })
};

impl Rules {
    /// Adds a cage as other programs allow it: with or without a total, over other cages, and
    /// with cells that count twice.
    /// Shudu's own `cages` may not overlap, since in a typed puzzle that is always a slip.
    pub fn add_overlapping_cage(&mut self, cells: Vec<Cell>, total: Option<u32>) -> Result<(), Message> {
        let is_first = |&at: &usize| !cells[..at].contains(&cells[at]);
        let different: Vec<Cell> = (0..cells.len()).filter(is_first).map(|at| cells[at]).collect();
        let overlaps = different.len() < cells.len()
            || self.of(&killer::RULE).flat_map(|cage| &cage.cells).any(|cell| cells.contains(cell));
        match total {
            Some(total) if !overlaps => return self.add_cage(cells, total),
            Some(total) => self.add(Constraint::new(&sum::RULE, cells).valued(total))?,
            None => {}
        }
        self.add(Constraint::new(&RULE, different))
    }
}

const LOOK: Look = Look { draw: |cage, canvas| canvas.cage(&cage.cells, "", 0.09, DASHED), ..Look::SUMS };
