//! The scale, and ratings against published ones. tests/node/explain.test.js takes the whole list
//! through the optimised wasm; this unoptimised build takes a sample.

use crate::support::{EASY, LATIN_SQUARE, classic, digits, public_list};
use shudu::internals::api;
use shudu::internals::explain::{Level, Rating};
use shudu::internals::puzzle::{Puzzle, Rules};
use shudu::internals::solve::Budget;

#[test]
fn a_chain_gains_a_tenth_at_each_threshold() {
    let firsts = [
        (4, 70),
        (7, 71),
        (9, 72),
        (11, 73),
        (15, 74),
        (19, 75),
        (27, 76),
        (35, 77),
        (51, 78),
        (67, 79),
        (99, 80),
    ];
    for (nodes, rating) in firsts {
        assert_eq!(Rating::of_chain(70, nodes), Rating(rating));
        assert_eq!(Rating::of_chain(70, nodes - 1), Rating(70.max(rating - 1)));
    }
}

#[test]
fn levels_change_at_their_bounds() {
    use Level::*;
    let levels = [10, 14, 15, 24, 25, 49, 50, 93].map(|tenths| Rating(tenths).level());
    assert_eq!(levels, [Easy, Easy, Medium, Medium, Hard, Hard, Diabolical, Diabolical]);
}

#[test]
fn only_a_classic_9x9_rating_is_not_an_estimate() {
    let rated = |puzzle| api::rating(&puzzle, &mut Budget::unlimited()).unwrap();
    let plain = rated(classic(EASY));
    assert!(!plain.estimate);
    assert_eq!(plain.message.to_string(), "Easy, rated 1.2. Hardest step: Hidden single.");
    for other in [Puzzle::new(Rules::latin(9), digits(LATIN_SQUARE)), classic("123434122143432.")] {
        let rated = rated(other);
        assert!(rated.estimate && rated.message.to_string().contains("estimate"), "{rated:?}");
    }
}

/// The published rating and ours, for every `stride`th puzzle of a list.
fn ratings(name: &str, stride: usize) -> Vec<(f64, f64)> {
    let text = std::fs::read_to_string(public_list(name)).unwrap();
    let compare = |row: &str| {
        let (line, published) = row.split_once('\t').unwrap();
        let rating = api::rate(&classic(line), &mut Budget::unlimited()).unwrap().rating;
        (published.parse().unwrap(), rating.unwrap_or_else(|| panic!("stuck on {line}")))
    };
    text.lines().step_by(stride).map(compare).collect()
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn newspaper_puzzles_rate_as_published() {
    for (published, ours) in ratings("newspaper.tsv", 1) {
        assert_eq!(ours, published);
    }
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn a_sample_of_the_bank_rates_as_published() {
    let pairs = ratings("rated.tsv", 50);
    let close = pairs.iter().filter(|(published, ours)| (published - ours).abs() < 0.35).count();
    assert!(close * 100 >= pairs.len() * 85, "{close} of {}", pairs.len());
}
