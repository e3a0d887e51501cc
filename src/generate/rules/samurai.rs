//! Five squares, of which the middle one shares a corner box with each of the others.

use super::Setter;
use crate::generate::GenerateCode;
use crate::grid::GridShape;
use crate::message::Message;
use crate::puzzle::{Boxes, Rules};

pub static SETTER: Setter = Setter { prepare, ..Setter::named("samurai") };

fn prepare(rules: &mut Rules) -> Result<(), Message> {
    let size = rules.size();
    let refusal = || GenerateCode::NoSamurai.message().number("size", size);
    let Boxes::Shape { height, width } = rules.boxes else { return Err(refusal()) };
    let (down, across) = (size - height, size - width);
    let corners = [(0, 0), (0, 2 * across), (down, across), (2 * down, 0), (2 * down, 2 * across)];
    rules.grid = GridShape::overlapping(size, &corners).ok_or_else(refusal)?;
    Ok(())
}
