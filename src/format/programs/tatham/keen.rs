//! Keen, which is calcudoku: `6:WALLS,CLUES`, with a clue for each cage in reading order.

use super::{damaged, find_id, halves, leading_number, walls};
use crate::format::model::Outcome;
use crate::format::model::keys::clue;
use crate::grid::Digit;
use crate::puzzle::{Puzzle, Rules};

pub fn find(line: &str) -> Option<&str> {
    find_id(line, |parameters, description| {
        let (walls, clues) = description.split_once(',').unwrap_or_default();
        leading_number(parameters)
            .is_some_and(|(_, options)| !options.contains(['x', 'j']) || options.starts_with('d'))
            && walls.contains('_')
            && matches!(clues.as_bytes(), [b'a' | b's' | b'm' | b'd', b'0'..=b'9', ..])
    })
}

pub fn read(id: &str) -> Outcome {
    let damaged = || damaged("Keen");
    let (parameters, description) = halves(id).ok_or_else(damaged)?;
    let size = Rules::check_size(leading_number(&parameters).ok_or_else(damaged)?.0)?;
    let (walls, mut clues) =
        description.trim_end_matches(',').split_once(',').ok_or_else(damaged)?;
    let mut rules = Rules::latin(size);
    for cells in walls::groups(walls, size).ok_or_else(damaged)? {
        let kind = ["add", "subtract", "multiply", "divide"]
            .into_iter()
            .find(|kind| clues.starts_with(&kind[..1]));
        let kind = kind.ok_or_else(damaged)?;
        let (value, rest) = leading_number(&clues[1..]).ok_or_else(damaged)?;
        rules.add(
            clue("calcudoku", cells)?
                .of_kind(kind)
                .valued(value.try_into().map_err(|_| damaged())?),
        )?;
        clues = rest;
    }
    if clues.is_empty() {
        Ok(Puzzle::new(rules, vec![Digit::BLANK; size * size]).into())
    } else {
        Err(damaged())
    }
}
