//! The combinations that a cage can still hold, for a player to cross off.

use super::Work;
use crate::explain::{Board, Clue, ExplainCode, Geometry};
use crate::grid::{Cell, Digit};
use crate::message::Message;
use crate::puzzle::Puzzle;
use serde::Serialize;

/// Nobody crosses off more than these.
const MOST_LISTED: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Combinations {
    /// The cage's first cell.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub cell: Cell,
    /// What the list is, or why it is empty. Missing unless there is a cage with an empty cell.
    pub message: Option<Message>,
    /// The digits of each, in rising order and with those already in the cage.
    pub ways: Vec<Vec<Digit>>,
}

/// Those of the cell's cage that the digits on the board allow.
pub fn combinations(puzzle: &Puzzle, work: &Work, cell: Cell) -> Result<Combinations, Message> {
    let (digits, layout) = (work.position(puzzle)?, puzzle.layout()?);
    let is_open = |cage: &Clue| cage.cells.iter().any(|&cell| digits[cell].is_blank());
    let Some(cage) = Clue::cage_of(&layout, cell).filter(is_open) else {
        return Ok(Combinations::default());
    };
    let geometry = Geometry::without_clues(&layout);
    let board = Board::new(&geometry, &digits, &puzzle.starting_candidates());
    let ways = cage.ways(&cage.options(&board), &(0..cage.cells.len()).collect::<Vec<_>>());
    let (code, ways) = match ways.as_deref() {
        Some([]) => (ExplainCode::CageNoWay, &[][..]),
        Some(ways) if ways.len() <= MOST_LISTED => (ExplainCode::CageWays, ways),
        _ => (ExplainCode::CageManyWays, &[][..]),
    };
    Ok(Combinations {
        cell: cage.first_cell(),
        message: Some(code.message().with("label", cage.label())),
        ways: ways.iter().map(|way| way.digits.clone()).collect(),
    })
}
