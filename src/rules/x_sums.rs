//! The total of the first digits of a row or column. The very first says how many they are.

use super::{Constraint, Form, Place, Rule, Rules, named};
use crate::layout::{LayoutBuilder, Subtotal};

pub static RULE: Rule = Rule {
    rewrites: |clue, rules| clue.with_values(1..=(1..=rules.size() as u32).sum()),
    ..Rule::new(named!("x-sums"), Form::on(Place::Line).with_value(), compile)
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
        if read < count { Some([count, sum, used]) } else { (sum == total).then_some([count, 0, 0]) }
    });
}
