//! The digits in a ring all stand in the cells round it, each as often as it is written.

use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::path::{amid, circle};
use crate::drawing::{Canvas, INK, PAPER, Pen, layer};
use crate::grid::Digit;
use crate::layout::LayoutBuilder;
use crate::message::Arg;

pub static RULE: Rule = Rule {
    look: &LOOK,
    printed: |ring| Arg::List(ring.digits.iter().map(|&digit| Arg::Digit { digit }).collect()),
    ..Rule::new(named!("quadruple"), Form { needs_digits: true, ..Form::on(Place::Corner) }, compile)
};

/// The state has a bit for each of the ring's digits that has been met.
fn compile(ring: &Constraint, _: &Rules, layout: &mut LayoutBuilder) {
    layout.sequence(&ring.cells, &|[met, ..], index, digit| {
        let is_new = |&at: &usize| u32::from(ring.digits[at]) == digit && met >> at & 1 == 0;
        let met = (0..ring.digits.len()).find(is_new).map_or(met, |at| met | 1 << at);
        let missing = ring.digits.len() - met.count_ones() as usize;
        (missing < ring.cells.len() - index).then_some([met, 0, 0])
    });
}

/// A ring on a corner, with its digits in rows of two.
const LOOK: Look = Look { draw, ..Look::MARKS };

fn draw(ring: &Constraint, canvas: &mut Canvas) {
    let [x, y] = amid(&ring.cells, canvas.grid);
    let symbol = |digit: &Digit| canvas.symbols.get(usize::from(*digit).wrapping_sub(1)).cloned();
    let written: Vec<String> = ring.digits.iter().filter_map(symbol).collect();
    let height = if written.iter().any(|symbol| symbol.len() > 1) { 0.17 } else { 0.25 };
    let top = if written.len() > 2 { y - 0.115 } else { y };
    canvas.figure(circle([x, y], 0.3), Pen::line(layer::MARK, INK, 0.025).filled(PAPER));
    for (row, digits) in written.chunks(2).enumerate() {
        canvas.label(&digits.join(" "), [x, top + 0.23 * row as f64], height);
    }
}
