//! Fish: in some rows, a digit is confined to as many columns, or the other way round.

use super::Lock;
use crate::explain::ExplainCode::{LookDigit, WhyFish};
use crate::explain::masks::{Subsets, bits};
use crate::explain::{Board, Choice, Rating, Step, Technique};
use crate::puzzle::DigitSet;

pub fn find(board: &Board, count: usize) -> Option<Step> {
    use Technique::{Jellyfish, Swordfish, XWing};
    let (technique, rating) = [(XWing, 32), (Swordfish, 38), (Jellyfish, 52)][count - 2];
    let Lock { bases, covers, remove } = locks(board, count).into_iter().next()?;
    let digit = remove[0].digit;
    let lines: Vec<_> =
        board.houses().filter(|&h| bases.contains(&Choice::Place(h, digit))).collect();
    let reason = WhyFish.message().digit("digit", digit);
    let reason =
        reason.with("bases", board.house_names(&lines)).with("covers", board.house_names(&covers));
    let step = Step::new(technique, Rating(rating), reason)
        .looking(LookDigit.message().digit("digit", digit), &[])
        .resting_on(board, &bases)
        .removing(&remove);
    Some(lines.iter().fold(step, |step, &line| step.shading(board.geometry.cells(line))))
}

/// All that remove something. A spot in a row is the number of a column, and vice versa.
pub fn locks(board: &Board, count: usize) -> Vec<Lock> {
    let size = board.size();
    let mut found = Vec::new();
    for digit in board.all_digits() {
        for (first_base, first_cover) in [(0, size), (size, 0)] {
            let lines = (0..size).map(|line| board.spots(first_base + line, digit));
            for fish in Subsets::new(lines, count, count) {
                let covers = bits(fish.union).map(|line| first_cover + line);
                let outside = |cover| board.spots(cover, digit) & !fish.chosen;
                let losers = covers.clone().flat_map(|c| board.geometry.cells_at(c, outside(c)));
                let remove = board.among(&losers.collect::<Vec<_>>(), DigitSet::only(digit));
                if !remove.is_empty() {
                    let bases =
                        bits(fish.chosen).map(|line| Choice::Place(first_base + line, digit));
                    found.push(Lock { bases: bases.collect(), covers: covers.collect(), remove });
                }
            }
        }
    }
    found
}
