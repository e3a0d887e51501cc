//! Puzzles for someone's first week: many givens, and always several moves open.

use super::random::Random;
use super::{Failure, Generated, Recipe, SMALL, rating_of};
use crate::explain::{Board, Candidate, Geometry, Level};
use crate::grid::{ByCell, Cell, Digit, DigitSet};
use crate::layout::HouseKind;
use crate::puzzle::Layout;
use crate::solve::Budget;

/// An easy puzzle, with digits given until half of the grid is filled and nothing hangs on one or
/// two moves.
pub fn puzzle(recipe: &Recipe, index: u32, budget: &mut Budget) -> Result<Generated, Failure> {
    let easy = Recipe { level: Some(Level::Easy), is_for_beginners: false, ..recipe.clone() };
    let Generated { mut puzzle, solution, .. } = super::puzzle(&easy, index, budget)?;
    let layout = Layout::compile(&puzzle.rules).map_err(|_| Failure::NoGrid)?;
    let geometry = Geometry::new(&layout);
    let count = solution.len();
    // The easy puzzle used the first of this seed's streams.
    let order = Random::new(recipe.seed, !index).shuffled(solution.cells());
    let give = |givens: &mut [Digit], cell: Cell| {
        let mirror = if recipe.symmetric { cell.opposite(count) } else { cell };
        (givens[cell], givens[mirror]) = (solution[cell], solution[mirror]);
    };
    for &cell in &order {
        if puzzle.givens.iter().filter(|&&digit| !digit.is_blank()).count() * 2 < count {
            give(&mut puzzle.givens, cell);
        }
    }
    // A given only ever opens moves, so a pair that has been checked stays good.
    let blanks: Vec<Cell> =
        order.into_iter().filter(|&cell| puzzle.givens[cell].is_blank()).collect();
    for (rank, &first) in blanks.iter().enumerate() {
        let partners = if count <= SMALL * SMALL { &blanks[rank..] } else { &blanks[rank..=rank] };
        for &second in partners {
            while let Some(cell) = out_of_reach(&geometry, &puzzle.givens, [first, second]) {
                give(&mut puzzle.givens, cell);
            }
            budget.spend(count as u64).map_err(|_| Failure::OutOfBudget)?;
        }
    }
    let rating = rating_of(&geometry, &puzzle, budget).ok_or(Failure::OutOfBudget)?;
    Ok(Generated { puzzle, solution, rating })
}

/// A cell that easy moves do not fill for a player who overlooks those in the `missed` cells. If
/// there is none for any two cells, then three moves are open in whatever order the player goes.
fn out_of_reach(geometry: &Geometry, givens: &[Digit], missed: [Cell; 2]) -> Option<Cell> {
    let layout = geometry.layout;
    let all = DigitSet::all(layout.size());
    let mut board = Board::new(geometry, givens, &vec![all; givens.len()]);
    let mut has_moved = true;
    while std::mem::take(&mut has_moved) {
        for house in layout.houses() {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            let blanks =
                house.cells.iter().copied().filter(|&cell| board.digits()[cell].is_blank());
            let blanks: Vec<Cell> = blanks.collect();
            // A digit's only place is easy to see in a box, but not along a line.
            let is_line = matches!(house.kind, HouseKind::Row | HouseKind::Column);
            if blanks.len() > 1 && is_line && layout.has_boxes() {
                continue;
            }
            for &cell in &blanks {
                twice |= once & board.candidates(cell);
                once |= board.candidates(cell);
            }
            for &cell in blanks.iter().filter(|cell| !missed.contains(cell)) {
                if let Some(digit) = (board.candidates(cell) & (once - twice)).iter().next() {
                    board.place(Candidate { cell, digit });
                    has_moved = true;
                }
            }
        }
    }
    givens.cells().find(|cell| board.digits()[*cell].is_blank() && !missed.contains(cell))
}
