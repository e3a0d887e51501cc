//! Unequal, which is futoshiki: `5:0R,0,3DL,…`. Each cell has its digit, and a letter for each
//! neighbour that it exceeds. With `5a:` the letters mark all the consecutive neighbours.

use super::{damaged, find_id, halves, leading_number};
use crate::format::model::Outcome;
use crate::format::model::keys::clue;
use crate::grid::{ByCell, Digit};
use crate::puzzle::{Puzzle, Rules};

const SIDES: [(char, (isize, isize)); 4] =
    [('U', (-1, 0)), ('R', (0, 1)), ('D', (1, 0)), ('L', (0, -1))];

pub fn find(line: &str) -> Option<&str> {
    find_id(line, |parameters, description| {
        let is_cell = |cell: &str| {
            leading_number(cell).is_some_and(|(_, sides)| sides.chars().all(|c| "URDL".contains(c)))
        };
        let cells = || description.trim_end_matches(',').split(',');
        let is_size = |(size, _): (usize, &str)| {
            size <= 32 && cells().count() == size * size && description.ends_with(',')
        };
        // With no letter and no closing comma, it may be a numbered line of a list.
        cells().count() > 8
            && cells().all(is_cell)
            && (description.contains(['U', 'R', 'D', 'L'])
                || leading_number(parameters).is_some_and(is_size))
    })
}

pub fn read(id: &str) -> Outcome {
    let damaged = || damaged("Unequal");
    let (parameters, description) = halves(id).ok_or_else(damaged)?;
    let (size, options) = leading_number(&parameters).ok_or_else(damaged)?;
    let (mut rules, mut givens) = (Rules::latin(Rules::check_size(size)?), Vec::new());
    let is_adjacent = options.starts_with('a');
    let cells: Vec<&str> = description.trim_end_matches(',').split(',').collect();
    if cells.len() != size * size {
        return Err(damaged());
    }
    for (cell, text) in cells.cells().zip(cells) {
        let (digit, sides) =
            leading_number(text).filter(|found| found.0 <= size).ok_or_else(damaged)?;
        givens.push(Digit::new(digit as u8));
        for (_, (down, right)) in SIDES.into_iter().filter(|side| sides.contains(side.0)) {
            let other = rules.grid.step(cell, down, right).ok_or_else(damaged)?;
            let mark = match is_adjacent {
                true => clue("consecutive", vec![cell.min(other), cell.max(other)])?,
                false => clue("greater-than", vec![cell, other])?,
            };
            // A bar is written from both its sides.
            if !rules.constraints.contains(&mark) {
                rules.add(mark)?;
            }
        }
    }
    if is_adjacent {
        rules.add_named("consecutive-negative")?;
    }
    Ok(Puzzle::new(rules, givens).into())
}
