//! Arrows with two to four cells in the shaft.

use super::{Draft, Setter, paths};
use crate::rules::arrow;

pub static SETTER: Setter = Setter { draw, ..Setter::named("arrow") };

fn draw(draft: &mut Draft) -> Option<()> {
    let shaft = |digits: &[u8]| digits[1..].iter().sum::<u8>();
    let may_grow = |digits: &[u8]| digits.len() <= 5 && shaft(digits) <= digits[0];
    paths::draw(draft, &arrow::RULE, &may_grow, &|digits| {
        digits.len() > 2 && shaft(digits) == digits[0]
    })
}
