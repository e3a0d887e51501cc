//! Sudoku Maker's own file, whose rules are numbers that only that program explains.

use crate::format::model::value::Value;
use crate::format::model::{Outcome, ReadCode};

pub fn recognise(object: &Value) -> bool {
    object.get("formatVersion").is_some()
        && object.get("puzzle").is_some_and(|puzzle| puzzle.get("constraints").is_some())
}

pub fn refuse(_: &Value) -> Outcome {
    Err(ReadCode::MakerFile.message())
}
