//! A marked cell is larger, or smaller, than each neighbour that lacks the same mark.

use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::path::{chevron, heading, moved};
use crate::drawing::{Canvas, Paint, Pen, layer};
use crate::layout::LayoutBuilder;
use crate::message::Message;

const FORM: Form = Form::on(Place::Cells).marks().exclusive().coupled().with_kinds(&["maximum", "minimum"]);

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("fortress"), FORM, compile)
};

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

/// Grey cells, with a sign towards each neighbour that lacks the same mark.
const LOOK: Look = Look { draw, ..Look::MARKS };

fn draw(fortress: &Constraint, canvas: &mut Canvas) {
    let alike = canvas.clues.iter().filter(|it| it.rule == fortress.rule && it.kind == fortress.kind);
    let is_outside = |cell: &_| !alike.clone().any(|other| other.cells.contains(cell));
    let (reach, arm) = if fortress.kind == Some("maximum") { (0.45, 0.16) } else { (0.35, -0.16) };
    let mut signs = String::new();
    for &cell in &fortress.cells {
        for neighbour in canvas.grid.neighbours(cell).filter(is_outside) {
            let outward = heading(canvas.centre(cell), canvas.centre(neighbour));
            signs += &chevron(moved(canvas.centre(cell), outward, reach), outward, arm, 0.9);
        }
    }
    canvas.shade(&fortress.cells, Paint::ink(16));
    canvas.figure(signs, Pen::line(layer::LINE, Paint::ink(75), 0.035));
}
