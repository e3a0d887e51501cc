//! The solver's contract, on examples.

use crate::support::{EASY, EASY_SOLUTION, LATIN_SOLUTION, LATIN_SQUARE};
use shudu::internals::api::{self, ReadOptions, VerdictName};
use shudu::internals::solve::Budget;

fn solve(text: &str, rules: &str, mut budget: Budget) -> shudu::Solved {
    let options = ReadOptions { rules: Some(rules.into()), ..ReadOptions::default() };
    api::solve(&api::load(text, &options).unwrap(), &mut budget).unwrap()
}

#[test]
fn a_proper_puzzle_has_its_one_solution() {
    let reply = solve(EASY, "classic", Budget::unlimited());
    assert_eq!(reply.verdict, VerdictName::Unique);
    assert_eq!(reply.solution.map(|it| it.to_string()).as_deref(), Some(EASY_SOLUTION));
}

#[test]
fn the_latin_square_is_unique_without_boxes() {
    let reply = solve(LATIN_SQUARE, "latin", Budget::unlimited());
    assert_eq!(reply.verdict, VerdictName::Unique);
    assert_eq!(reply.solution.map(|it| it.to_string()).as_deref(), Some(LATIN_SOLUTION));
}

#[test]
fn the_latin_square_clashes_in_boxes_and_latin_is_suggested() {
    let reply = solve(LATIN_SQUARE, "classic", Budget::unlimited());
    assert_eq!(reply.verdict, VerdictName::Conflict);
    assert_eq!(reply.conflicts.len(), 12);
    assert_eq!(reply.suggestion, Some(shudu::Rule::Latin));
}

#[test]
fn a_clash_in_a_row_suggests_nothing() {
    let reply = solve(&EASY.replacen("53.", "535", 1), "classic", Budget::unlimited());
    assert_eq!((reply.verdict, reply.suggestion), (VerdictName::Conflict, None));
}

#[test]
fn a_wrong_given_leaves_no_solution() {
    let reply = solve(&EASY.replacen("53.", "531", 1), "classic", Budget::unlimited());
    assert_eq!((reply.verdict, reply.solution), (VerdictName::None, None));
}

#[test]
fn running_out_of_budget_is_unknown() {
    for rules in ["classic", "latin"] {
        let empty = ".".repeat(81);
        assert_eq!(solve(&empty, rules, Budget::unlimited()).verdict, VerdictName::Multiple);
        let reply = solve(&empty, rules, Budget::of_work(1));
        assert_eq!((reply.verdict, reply.solution), (VerdictName::Unknown, None));
    }
}
