//! A marked cell's digit says in which column of its row the number of its own column stands.
//! The kind `row` is the same with rows and columns exchanged.

use crate::grid::Digit;
use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::layout::LayoutBuilder;
use crate::message::Message;

const FORM: Form = Form::on(Place::Cells).with_kinds(&["column", "row"]).such_that(|_, grid| grid.is_square());

pub static RULE: Rule = Rule::new(named!("indexing"), FORM, compile);

fn compile(marks: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (grid, size) = (&rules.grid, rules.size());
    for &cell in &marks.cells {
        let (row, column) = grid.position(cell);
        let (code, line, own) = match marks.kind {
            Some("column") => ("why_indexing", grid.rectangle((row, 0), 1, size), column + 1),
            _ => ("why_indexing_row", grid.rectangle((0, column), size, 1), row + 1),
        };
        for (place, &other) in (1..).zip(&line).filter(|&(_, &other)| other != cell) {
            let [own_digit, place_digit] = [own as u8, place as u8].map(Digit::new);
            layout.because(Message::new(code).digit("own", own_digit).digit("place", place_digit));
            layout.pairs(&[[cell, other]], &|index, held| (index == place) == (held == own as u32));
        }
    }
}
