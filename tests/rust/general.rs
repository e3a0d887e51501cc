//! The general engine, held to the oracle.

use crate::support::methods::by_each_method;
use crate::support::random::{BoxKind, Kind, puzzles, random};
use crate::support::{oracle, seeded};
use proptest::prelude::*;
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::solve::{Budget, End, Found, Goal, general};

const LIMIT: usize = 30;
const GOAL: Goal = Goal { limit: LIMIT as u64, keep: LIMIT };

/// How long plain search may last: not at all, until it is part of the way, and to the end.
const PATIENCES: [u64; 4] = [0, 150, 1500, u64::MAX];

fn search(puzzle: &Puzzle, patience: u64, mut budget: Budget) -> Found {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let candidates = puzzle.starting_candidates();
    general::search_with_patience(&layout.problem(), &candidates, GOAL, patience, &mut budget)
}

/// Returns the number of solutions, up to the limit.
fn assert_agrees_with_the_oracle(puzzle: &Puzzle) -> usize {
    let expected = oracle::solutions(puzzle, LIMIT).len();
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let part_way = PATIENCES[1..3].iter().map(|&it| search(puzzle, it, Budget::unlimited()));
    for mut found in part_way.chain(by_each_method(&layout, &puzzle.starting_candidates(), GOAL)) {
        assert_eq!(found.count, expected as u64, "{puzzle:?}");
        assert_eq!(found.end, if expected == LIMIT { End::Limit } else { End::Exhausted });
        assert!(found.solutions.iter().all(|grid| oracle::is_solution(puzzle, grid)), "{puzzle:?}");
        found.solutions.sort();
        found.solutions.dedup();
        assert_eq!(found.solutions.len(), expected, "{puzzle:?}");
    }
    expected
}

#[test]
fn every_combination_of_rules_agrees_with_the_oracle() {
    let mut random = random(1);
    for kind in [4, 5, 6, 9].into_iter().flat_map(Kind::all) {
        let mut verdicts_seen = [false; 3];
        let mut cases = 0;
        while cases < 12 || (kind.size < 9 && verdicts_seen.contains(&false)) {
            verdicts_seen[assert_agrees_with_the_oracle(&kind.any_puzzle(&mut random)).min(2)] =
                true;
            cases += 1;
            assert!(cases < 2000, "{kind:?} never gave some verdict");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn latin_squares_agree_with_the_oracle(size in 4..=9_usize, seed: u64) {
        let kind = Kind::plain(size, BoxKind::None);
        assert_agrees_with_the_oracle(&kind.any_puzzle(&mut random(seed)));
    }

    /// Too hard for the oracle, and hard enough for restarts: the methods check each other.
    #[test]
    fn every_method_counts_alike(
        kind in proptest::sample::select(Kind::all(9)),
        seed: u64,
    ) {
        let puzzle = kind.solvable(if kind.killer { 0.1 } else { 0.27 }, &mut random(seed));
        let layout = Layout::compile(&puzzle.rules).unwrap();
        let (candidates, goal) = (puzzle.starting_candidates(), Goal::count(1000));
        let budget = &mut Budget::unlimited();
        let mixed = general::search_with_patience(&layout.problem(), &candidates, goal, seed % 2000, budget);
        prop_assert!(mixed.count > 0);
        for found in by_each_method(&layout, &candidates, goal) {
            prop_assert_eq!(&found, &mixed);
        }
    }

    #[test]
    fn a_short_budget_never_gives_a_wrong_answer(
        puzzle in puzzles(&[4, 6, 7]),
        patience in proptest::sample::select(&PATIENCES[..]),
        work in 0..5000_u64,
    ) {
        let whole = search(&puzzle, patience, Budget::unlimited());
        let part = search(&puzzle, patience, Budget::of_work(work));
        prop_assert!(part.solutions.iter().all(|grid| oracle::is_solution(&puzzle, grid)));
        match part.end {
            End::OutOfBudget => prop_assert!(part.count <= whole.count),
            _ => prop_assert_eq!(part, whole),
        }
    }
}
