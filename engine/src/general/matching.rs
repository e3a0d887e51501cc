//! Counting arguments, such as "twelve cells share eleven digits". Clause learning needs
//! exponential time for these, and a matching finds them all at once.

use super::model::Model;
use super::propagate::{Contradiction, Propagator};
use crate::grid::{Cell, Digit, DigitSet};

/// Narrows a settled grid once by every subset in a house and every fish. Tells whether it changed.
pub fn narrow(
    model: &Model,
    propagator: &mut Propagator,
    grid: &mut [DigitSet],
) -> Result<bool, Contradiction> {
    let (size, before) = (model.size, grid.to_vec());
    for &house in &model.houses {
        let choices: Vec<DigitSet> = house.iter().map(|&cell| grid[cell]).collect();
        for (&cell, digits) in house.iter().zip(usable(&choices)?) {
            propagator.assume(grid, cell, digits)?;
        }
    }
    for &corner in model.problem.grid.corners() {
        narrow_fish(&model.problem.grid.rectangle(corner, size, size), propagator, grid)?;
    }
    Ok(before != grid)
}

/// Matches the rows of one square with its columns, for each digit.
fn narrow_fish(
    square: &[Cell],
    propagator: &mut Propagator,
    grid: &mut [DigitSet],
) -> Result<(), Contradiction> {
    let size = square.len().isqrt();
    let all = DigitSet::all(size);
    for digit in all.iter() {
        // Here a set of "digits" is a set of columns, counted from 1.
        let columns =
            |row: &[Cell]| all.iter().filter(|&c| grid[row[index(c)]].contains(digit)).collect();
        let choices: Vec<DigitSet> = square.chunks(size).map(columns).collect();
        for (row, kept) in usable(&choices)?.into_iter().enumerate() {
            for column in (choices[row] - kept).iter() {
                let cell = square[row * size + index(column)];
                propagator.assume(grid, cell, all - DigitSet::only(digit))?;
            }
        }
    }
    Ok(())
}

fn index(digit: Digit) -> usize {
    usize::from(digit) - 1
}

/// Each chooser must get a different one of its choices, and there are none to spare.
/// Returns the choices that are part of some such deal.
fn usable(choices: &[DigitSet]) -> Result<Vec<DigitSet>, Contradiction> {
    let mut owners = vec![None; choices.len()];
    for chooser in 0..choices.len() {
        if !serve(chooser, choices, &mut owners, &mut DigitSet::default()) {
            return Err(Contradiction);
        }
    }
    // A digit reaches those that its owner could trade it for, at one remove or more.
    let mut reach: Vec<DigitSet> = owners.iter().flatten().map(|&owner| choices[owner]).collect();
    let digits = DigitSet::all(choices.len()).iter();
    for via in digits.clone() {
        let onward = reach[index(via)];
        reach.iter_mut().filter(|set| set.contains(via)).for_each(|set| *set |= onward);
    }
    let mut usable = choices.to_vec();
    for (own, &owner) in digits.zip(owners.iter().flatten()) {
        usable[owner] = choices[owner].iter().filter(|&d| reach[index(d)].contains(own)).collect();
    }
    Ok(usable)
}

/// Finds the chooser a digit, moving others on to make room.
fn serve(
    chooser: usize,
    choices: &[DigitSet],
    owners: &mut [Option<usize>],
    tried: &mut DigitSet,
) -> bool {
    while let Some(digit) = (choices[chooser] - *tried).lowest() {
        *tried |= DigitSet::only(digit);
        if owners[index(digit)].is_none_or(|owner| serve(owner, choices, owners, tried)) {
            owners[index(digit)] = Some(chooser);
            return true;
        }
    }
    false
}
