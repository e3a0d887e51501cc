use super::Options;
use crate::format;
use crate::message::Message;
use crate::puzzle::{Boxes, Puzzle};

/// Reads the one puzzle of a request, under the request's rules.
pub fn load(text: &str, options: &Options) -> Result<Puzzle, Message> {
    let mut puzzle = format::read_one(text)?;
    apply_rules(&mut puzzle, options)?;
    Ok(puzzle)
}

/// Adds the request's rules and box shape to the puzzle's own.
pub fn apply_rules(puzzle: &mut Puzzle, options: &Options) -> Result<(), Message> {
    if let Some(shape) = &options.boxes {
        puzzle.rules.boxes = Boxes::parse_shape(shape, puzzle.size())?;
    }
    puzzle.rules.add_named(options.rules.as_deref().unwrap_or_default())
}
