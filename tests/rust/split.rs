//! Counting, and splitting one count into parts.

use crate::support::random::{BoxKind, Kind, puzzles, random};
use crate::support::{EASY, classic, oracle, seeded};
use proptest::prelude::*;
use shudu::internals::api::{self};
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::solve::{self, Budget};

fn count(puzzle: &Puzzle, limit: Option<f64>, mut budget: Budget) -> (u64, bool) {
    let options = api::CountOptions { limit };
    let shudu::Count { count, exact, .. } = api::count(puzzle, &options, &mut budget).unwrap();
    (count, exact)
}

fn exact_count(puzzle: &Puzzle) -> u64 {
    let (count, exact) = count(puzzle, None, Budget::unlimited());
    assert!(exact);
    count
}

fn split(puzzle: &Puzzle, parts: usize, mut budget: Budget) -> Vec<Puzzle> {
    solve::split(&Layout::compile(&puzzle.rules).unwrap(), puzzle, parts, &mut budget)
}

#[test]
fn counts_match_the_known_ones() {
    assert_eq!(exact_count(&classic(&".".repeat(16))), 288);
    assert_eq!(exact_count(&classic(EASY)), 1);
    assert_eq!(exact_count(&classic(&EASY.replacen("53.", "535", 1))), 0);
}

#[test]
fn a_stopped_count_is_not_exact() {
    let empty = classic(&".".repeat(81));
    assert_eq!(count(&empty, Some(100.0), Budget::unlimited()), (100, false));
    assert!(matches!(count(&empty, None, Budget::of_work(100_000)), (1.., false)));
    assert_eq!(count(&classic(EASY), Some(f64::INFINITY), Budget::unlimited()), (1, true));
}

#[test]
fn a_puzzle_that_cannot_be_cut_is_its_own_part() {
    for line in [EASY.into(), EASY.replacen("53.", "531", 1), EASY.replacen("53.", "535", 1)] {
        assert_eq!(split(&classic(&line), 8, Budget::unlimited()), [classic(&line)]);
    }
}

#[test]
fn there_are_about_as_many_parts_as_asked_for() {
    for (size, wanted) in [(9, 1), (9, 10), (9, 1000), (16, 100), (25, 30)] {
        let parts = split(&classic(&".".repeat(size * size)), wanted, Budget::unlimited());
        assert!((wanted..wanted + size).contains(&parts.len()), "{} of {wanted}", parts.len());
    }
}

#[test]
fn too_few_or_too_many_parts_are_refused() {
    for parts in [0, api::MOST_PARTS + 1] {
        let options = api::SplitOptions { parts: Some(parts) };
        let refusal = api::split(&classic(EASY), &options, &mut Budget::unlimited()).unwrap_err();
        assert_eq!(refusal.to_string(), "The number of parts must be from 1 to 10000.");
    }
}

#[test]
fn no_part_is_far_larger_than_its_share() {
    let open = (0..).map(|seed| Kind::plain(9, BoxKind::Usual).solvable(0.28, &mut random(seed)));
    let sizeable = |puzzle: &Puzzle| {
        matches!(count(puzzle, Some(100_000.0), Budget::unlimited()), (10_000.., true))
    };
    for puzzle in open.filter(sizeable).take(12) {
        let counts: Vec<u64> =
            split(&puzzle, 32, Budget::unlimited()).iter().map(exact_count).collect();
        let (largest, all) = (counts.iter().max().unwrap(), counts.iter().sum::<u64>());
        assert_eq!(all, exact_count(&puzzle));
        assert!(largest * 32 <= all * 4, "{counts:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_parts_have_each_solution_once(puzzle in puzzles(&[4, 5, 6, 9]), wanted in 1..40usize, work in prop_oneof![Just(u64::MAX), 1..5000u64]) {
        const MOST: usize = 1000;
        let mut whole = oracle::solutions(&puzzle, MOST);
        prop_assume!(whole.len() < MOST);
        let parts = split(&puzzle, wanted, Budget::of_work(work));
        let mut of_parts: Vec<_> = parts.iter().flat_map(|part| oracle::solutions(part, MOST)).collect();
        whole.sort();
        of_parts.sort();
        prop_assert_eq!(parts.iter().map(exact_count).sum::<u64>(), whole.len() as u64);
        prop_assert_eq!(of_parts, whole);
    }
}
