//! Thermometers that neither touch another clue's cells nor cross.

use super::{Draft, Setter, paths};
use crate::grid::Digit;
use crate::rules::thermo;

pub static SETTER: Setter = Setter { draw, ..Setter::named("thermo") };

fn draw(draft: &mut Draft) -> Option<()> {
    let longest = (2 * draft.rules.size() / 3).max(3);
    let rises = |digits: &[Digit]| digits.len() <= longest && digits.is_sorted_by(|a, b| a < b);
    paths::draw(draft, &thermo::RULE, &rises, &|digits| digits.len() >= 3)
}
