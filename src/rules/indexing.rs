//! A marked cell's digit says in which column of its row the number of its own column stands.
//! The kind `row` is the same with rows and columns exchanged.

use crate::grid::Digit;
use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::path::{chevron, moved, polyline};
use crate::drawing::{Canvas, Paint, Pen, layer};
use crate::layout::LayoutBuilder;
use crate::message::Message;

const FORM: Form = Form::on(Place::Cells).marks().with_kinds(&["column", "row"]).such_that(|_, grid| grid.is_square());

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("indexing"), FORM, compile)
};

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

/// A red cell names a column, and a green one a row. Each has an arrow along the line that it looks at.
const LOOK: Look = Look { draw, ..Look::MARKS };

fn draw(marks: &Constraint, canvas: &mut Canvas) {
    let quarter = std::f64::consts::FRAC_PI_2;
    let (way, colour) = if marks.kind == Some("column") { (0.0, 0xe5484d) } else { (quarter, 0x2fb344) };
    let arrow = |&cell: &_| {
        let at = moved(canvas.centre(cell), quarter - way, 0.39);
        let [from, to] = [-0.2, 0.2].map(|length| moved(at, way, length));
        [polyline(&[from, to]), chevron(to, way, 0.1, 0.7), chevron(from, way, -0.1, 0.7)].concat()
    };
    canvas.figure(marks.cells.iter().map(arrow).collect(), Pen::line(layer::LINE, Paint::ink(70), 0.025));
    canvas.shade(&marks.cells, Paint::of(colour, 22));
}
