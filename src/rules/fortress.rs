//! A marked cell is larger, or smaller, than each neighbour that lacks the same mark.

use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::layout::LayoutBuilder;
use crate::message::Message;

const FORM: Form = Form::on(Place::Cells).with_kinds(&["maximum", "minimum"]);

pub static RULE: Rule = Rule::new(named!("fortress"), FORM, compile);

fn compile(fortress: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let alike = rules.of(&RULE).filter(|other| other.kind == fortress.kind);
    let is_outside = |cell: &_| !alike.clone().any(|other| other.cells.contains(cell));
    let walls = |&cell| rules.grid.neighbours(cell).filter(is_outside).map(move |other| [cell, other]);
    let walls: Vec<_> = fortress.cells.iter().flat_map(walls).collect();
    if fortress.kind == Some("maximum") {
        layout.pairs(&walls, &|inside, outside| inside > outside);
    } else {
        layout.because(Message::new("why_fortress_minimum"));
        layout.pairs(&walls, &|inside, outside| inside < outside);
    }
}
