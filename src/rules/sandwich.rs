//! The total of the digits between the lowest and the highest digit of a row or column.

use super::{Constraint, Form, Look, Place, Rule, Rules, house_total, named};
use crate::layout::{LayoutBuilder, Subtotal};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("sandwich"), Form::on(Place::Line).with_number(house_total), compile)
};

const BEFORE: u32 = 0;
const INSIDE: u32 = 1;
const AFTER: u32 = 2;

/// The state is where it has got to, and a subtotal of the filling. The house keeps the two crusts
/// apart, which halves the states.
fn compile(clue: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (size, total) = (rules.size() as u32, clue.number());
    layout.sequence(&clue.cells, &|[stage, sum, used], index, digit| {
        let filling = Subtotal { sum, used };
        let next = match (stage, digit == 1 || digit == size) {
            (AFTER, true) => return None,
            (BEFORE | AFTER, false) => [stage, 0, 0],
            (BEFORE, true) => [INSIDE, 0, 0],
            (_, true) => (sum == total).then_some([AFTER, 0, 0])?,
            (_, false) => filling.add(digit, total, size).map(|it| [stage, it.sum, it.used])?,
        };
        (index + 1 < size as usize || next[0] == AFTER).then_some(next)
    });
}

const LOOK: Look = Look { draw: |clue, canvas| canvas.margin_number(clue, |_| String::new()), ..Look::SUMS };
