//! Arrows with two to four cells in the shaft.

use super::{Draft, Setter, paths};
use crate::grid::Digit;
use crate::rules::arrow;

pub static SETTER: Setter = Setter { draw, ..Setter::named("arrow") };

fn draw(draft: &mut Draft) -> Option<()> {
    let shaft = |digits: &[Digit]| digits[1..].iter().map(|digit| digit.value()).sum::<u8>();
    let may_grow = |digits: &[Digit]| digits.len() <= 5 && shaft(digits) <= digits[0].value();
    paths::draw(draft, &arrow::RULE, &may_grow, &|digits| {
        digits.len() > 2 && shaft(digits) == digits[0].value()
    })
}
