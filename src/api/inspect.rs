use super::Work;
use crate::message::Message;
use crate::puzzle::{ByCell, Cell, Digit, Flaw, House, Layout, Puzzle};
use serde::Serialize;

/// All that the board needs to draw a position, found without any search. Cells are indexes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    pub size: usize,
    pub givens: Vec<Digit>,
    /// How each digit is written, from 1 up.
    pub symbols: Vec<String>,
    pub houses: Vec<House>,
    pub cages: Vec<CageOutline>,
    /// Cells that must differ, beside those of a house.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    pub distinct: Vec<Vec<Cell>>,
    pub flaws: Vec<Flaw>,
    /// Pairs of peers with one digit, the player's digits included.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub conflicts: Vec<[Cell; 2]>,
    /// The cells of each constraint that is filled in and broken.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub miscounted: Vec<Cell>,
    /// For each blank, a bit mask of the digits that no peer holds.
    pub candidates: Vec<u32>,
    /// Whether the grid is full and obeys every rule.
    pub finished: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CageOutline {
    pub sum: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
}

pub fn inspect(puzzle: &Puzzle, work: &Work) -> Result<Inspection, Message> {
    let digits = work.position(puzzle)?;
    let layout = Layout::unchecked(&puzzle.rules);
    let flaws = puzzle.rules.flaws();
    let starting = puzzle.starting_candidates();
    let candidates = |cell: Cell| match digits[cell] {
        Digit::BLANK => (starting[cell] & layout.allowed(&digits, cell)).bits(),
        _ => 0,
    };
    let cages = layout.cages().iter();
    Ok(Inspection {
        size: puzzle.size(),
        givens: puzzle.givens.clone(),
        symbols: Digit::all(puzzle.size()).map(|digit| puzzle.symbols.show(digit)).collect(),
        houses: layout.houses().to_vec(),
        cages: cages.map(|cage| CageOutline { sum: cage.sum, cells: cage.cells.clone() }).collect(),
        distinct: layout.distinct_groups().map(<[_]>::to_vec).collect(),
        conflicts: layout.conflicts(&digits),
        miscounted: layout.broken(&digits).flat_map(|broken| broken.cells.clone()).collect(),
        candidates: digits.cells().map(candidates).collect(),
        finished: flaws.is_empty()
            && layout.is_solution(&digits)
            && digits.iter().zip(&starting).all(|(&digit, set)| set.contains(digit)),
        flaws,
    })
}
