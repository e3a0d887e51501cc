use super::options::{Work, are_full};
use crate::diagnose;
use crate::grid::{ByCell, Cell, Digit};
use crate::message::Message;
use crate::puzzle::{Flaw, House, Layout, Puzzle};
use serde::Serialize;

/// All that the board needs to draw a position, found without any search. Cells are indexes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Inspection {
    pub size: usize,
    pub givens: Vec<Digit>,
    /// How each digit is written, from 1 up.
    pub symbols: Vec<String>,
    pub houses: Vec<House>,
    /// Cells that must differ, beside those of a house.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    pub distinct: Vec<Vec<Cell>>,
    pub flaws: Vec<Flaw>,
    /// What is in doubt about the puzzle.
    pub caveat: Option<Message>,
    /// Pairs of peers with one digit, the player's digits included.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub conflicts: Vec<[Cell; 2]>,
    /// The cells of each constraint that is filled in and broken.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub miscounted: Vec<Cell>,
    /// For each blank, a bit mask of the digits that no peer holds.
    pub candidates: Vec<u32>,
    /// Whether the pencil marks are meant as all of the candidates.
    #[serde(rename = "hasFullMarks")]
    pub has_full_marks: bool,
    /// Whether the grid is full and obeys every rule.
    pub finished: bool,
}

pub fn inspect(puzzle: &Puzzle, work: &Work) -> Result<Inspection, Message> {
    let digits = work.position(puzzle)?;
    let layout = Layout::unchecked(&puzzle.rules);
    let mut flaws = puzzle.flaws();
    if flaws.is_empty() && !puzzle.has_doubtful_rules() {
        flaws = diagnose::impossible_clues(&layout, &puzzle.rules);
    }
    let starting = puzzle.starting_candidates();
    let candidates = |cell: Cell| match digits[cell] {
        Digit::BLANK => (starting[cell] & layout.allowed(&digits, cell)).bits(),
        _ => 0,
    };
    Ok(Inspection {
        size: puzzle.size(),
        givens: puzzle.givens.clone(),
        symbols: Digit::all(puzzle.size()).map(|digit| puzzle.symbols.show(digit)).collect(),
        houses: layout.houses().to_vec(),
        distinct: layout.distinct_groups().map(<[_]>::to_vec).collect(),
        conflicts: layout.conflicts(&digits),
        miscounted: layout.broken(&digits).flat_map(|broken| broken.cells.clone()).collect(),
        candidates: digits.cells().map(candidates).collect(),
        has_full_marks: work.marks.as_ref().is_some_and(|marks| are_full(marks, &digits)),
        finished: flaws.is_empty()
            && layout.is_solution(&digits)
            && digits.iter().zip(&starting).all(|(&digit, set)| set.contains(digit)),
        flaws,
        caveat: puzzle.caveat(),
    })
}
