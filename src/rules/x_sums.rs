//! The total of the first digits of a row or column. The very first says how many they are.

use super::{Constraint, Form, Look, Place, Rule, Rules, house_total, named};
use crate::drawing::path::circle;
use crate::layout::{LayoutBuilder, Subtotal};

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("x-sums"), Form::on(Place::Line).with_number(house_total).directed(), compile)
};

/// The state is how many digits count, and their subtotal so far.
fn compile(clue: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (size, total) = (rules.size() as u32, clue.number());
    layout.sequence(&clue.cells, &|[count, sum, used], index, digit| {
        let (count, read) = (if index == 0 { digit } else { count }, index as u32 + 1);
        if read > count {
            return (digit != count).then_some([count, 0, 0]);
        }
        let Subtotal { sum, used } = Subtotal { sum, used }.add(digit, total, size)?;
        let is_in_reach = sum + (count - read) * size >= total;
        is_in_reach.then_some(if read < count { [count, sum, used] } else { [count, 0, 0] })
    });
}

const LOOK: Look = Look {
    draw: |clue, canvas| canvas.margin_number(clue, |at| circle(at, 0.34)),
    ..Look::SUMS
};
