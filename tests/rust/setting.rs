//! The setter's tools, held to the oracle.

use crate::support::random::puzzles;
use crate::support::{classic, oracle, seeded};
use proptest::prelude::*;
use shudu::internals::api::{self, SettingOptions};
use shudu::internals::grid::{ByCell, Cell, Digit};
use shudu::internals::puzzle::Puzzle;
use shudu::internals::solve::Budget;

fn count(puzzle: &Puzzle) -> usize {
    oracle::solutions(puzzle, 2).len()
}

fn with(puzzle: &Puzzle, givens: Vec<Digit>) -> Puzzle {
    Puzzle { givens, ..puzzle.clone() }
}

fn can_spare(puzzle: &Puzzle, cells: &[Cell]) -> bool {
    let mut thinner = puzzle.clone();
    cells.iter().for_each(|&cell| thinner.givens[cell] = Digit::BLANK);
    oracle::solutions(&thinner, 2) == oracle::solutions(puzzle, 2)
}

fn half_turn(puzzle: &Puzzle, seed: u32) -> SettingOptions {
    SettingOptions { symmetries: vec![puzzle.givens.cells().rev().collect()], seed }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_puzzle_is_made_unique_and_then_minimal(puzzle in puzzles(&[4, 6]), seed: u32) {
        let (options, budget) = (half_turn(&puzzle, seed), &mut Budget::unlimited());
        let made = api::make_unique(&puzzle, &options, budget);
        prop_assert_eq!(made.is_ok(), count(&puzzle) > 0);
        let Ok(made) = made else { return Ok(()) };
        let unique = with(&puzzle, made.givens);
        let minimal = with(&puzzle, api::make_minimal(&unique, &options, budget).unwrap().givens);
        let redundant = api::redundant(&unique, budget).unwrap().cells;
        prop_assert_eq!([count(&unique), count(&minimal)], [1, 1]);
        for (cell, &opposite) in options.symmetries[0].by_cell() {
            let is_given = !unique.givens[cell].is_blank();
            for smaller in [&puzzle, &minimal] {
                prop_assert!([Digit::BLANK, unique.givens[cell]].contains(&smaller.givens[cell]));
            }
            for each in [&unique, &minimal] {
                prop_assert_eq!(each.givens[cell].is_blank(), each.givens[opposite].is_blank());
            }
            prop_assert_eq!(redundant.contains(&cell), is_given && can_spare(&unique, &[cell]));
            let is_gone = minimal.givens[cell].is_blank();
            prop_assert!(is_gone || !can_spare(&minimal, &[cell, opposite]));
        }
    }
}

#[test]
fn an_empty_grid_becomes_a_sparse_puzzle_that_differs_with_the_seed() {
    let empty = classic(&".".repeat(81));
    let [first, second] = [1, 2].map(|seed| {
        api::make_unique(&empty, &half_turn(&empty, seed), &mut Budget::unlimited()).unwrap().givens
    });
    assert_ne!(first, second);
    assert!(with(&empty, first).given_count() <= 32);
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let empty = classic(&".".repeat(81));
    let (options, budget) = (half_turn(&empty, 0), &mut Budget::unlimited());
    let crooked = SettingOptions { symmetries: vec![vec![Cell::new(99); 81]], seed: 0 };
    let refusals = [
        api::make_minimal(&empty, &options, budget),
        api::make_unique(&empty, &options, &mut Budget::of_work(1)),
        api::make_unique(&empty, &crooked, budget),
    ];
    let codes = refusals.map(|refusal| refusal.unwrap_err().code);
    assert_eq!(codes, ["setting_several", "setting_out_of_time", "bad_option"]);
}
