//! The general engine, held to the oracle.

mod support;

use proptest::prelude::*;
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::solve::{Budget, End, Found, Goal, general};
use support::random::{BoxKind, Kind, puzzles, random};
use support::{oracle, seeded};

const LIMIT: usize = 30;
const GOAL: Goal = Goal { limit: LIMIT as u64, keep: LIMIT };

fn search(puzzle: &Puzzle, goal: Goal, mut budget: Budget) -> Found {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    general::search(&layout, &puzzle.starting_candidates(), goal, &mut budget)
}

/// Returns the number of solutions, up to the limit.
fn assert_agrees_with_the_oracle(puzzle: &Puzzle) -> usize {
    let expected = oracle::solutions(puzzle, LIMIT).len();
    let mut found = search(puzzle, GOAL, Budget::unlimited());
    assert_eq!(found.count, expected as u64, "{puzzle:?}");
    assert_eq!(found.end, if expected == LIMIT { End::Limit } else { End::Exhausted });
    assert!(found.solutions.iter().all(|grid| oracle::is_solution(puzzle, grid)), "{puzzle:?}");
    found.solutions.sort();
    found.solutions.dedup();
    assert_eq!(found.solutions.len(), expected, "{puzzle:?}");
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

    #[test]
    fn a_short_budget_never_gives_a_wrong_answer(
        puzzle in puzzles(&[4, 6, 7]),
        work in 0..3000_u64,
    ) {
        let whole = search(&puzzle, GOAL, Budget::unlimited());
        let part = search(&puzzle, GOAL, Budget::of_work(work));
        prop_assert!(part.solutions.iter().all(|grid| oracle::is_solution(&puzzle, grid)));
        match part.end {
            End::OutOfBudget => prop_assert!(part.count <= whole.count),
            _ => prop_assert_eq!(part, whole),
        }
    }
}
