//! Diagnosis, on examples.

use crate::support::caged::{Caged, edit_cages};
use crate::support::random::{cages, random};
use crate::support::{EASY, EASY_SOLUTION, LATIN_SQUARE, classic, digits, oracle};
use serde_json::{Value, json};
use shudu::internals::api::{self, Examination, SolutionsOptions, VerdictName};
use shudu::internals::grid::{Cell, Digit};
use shudu::internals::puzzle::{Puzzle, PuzzleDocument, Rules};
use shudu::internals::solve::Budget;
use std::cell::RefCell;

const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const SHORT_OF_ONE: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

fn examine(puzzle: &Puzzle) -> Examination {
    api::examine(puzzle, &mut Budget::unlimited()).unwrap()
}

fn diagnose(puzzle: &Puzzle) -> Value {
    serde_json::to_value(api::diagnose(puzzle, &mut Budget::unlimited()).unwrap()).unwrap()
}

fn mistyped(right: &str, wrong: &str) -> Puzzle {
    assert!(EASY.contains(right));
    classic(&EASY.replacen(right, wrong, 1))
}

fn labels(puzzle: &Puzzle) -> Vec<String> {
    examine(puzzle).repairs.iter().map(|repair| repair.message.to_string()).collect()
}

#[test]
fn a_proper_puzzle_needs_no_advice() {
    let found = examine(&classic(EASY));
    assert_eq!(found.message.to_string(), "Exactly one solution.");
    assert_eq!((found.advice, found.count, found.capped), (None, 1, false));
    assert_eq!(found.solution, Some(digits(EASY_SOLUTION)));
}

#[test]
fn a_wrong_digit_is_the_first_suspect() {
    let reply = diagnose(&mistyped("53..7", "13..7"));
    assert_eq!(reply["verdict"], "none");
    assert_eq!(reply["suspects"][0], json!({"cell": "r1c1", "digits": [5]}));
    assert_eq!(reply["repairs"][0]["changes"], json!([{"cell": "r1c1", "digit": 5}]));
    assert_eq!(reply["text"][0], "No solution.");
    assert_eq!(reply["text"][2], "r1c1 is 1; with 5 there, the puzzle has one solution.");
}

#[test]
fn each_kind_of_slip_gets_its_repair_first() {
    for (right, wrong, label) in [
        ("53..7....", "53.7.....", "Move r1c4 to r1c5"),
        ("53..7....", "35..7....", "Swap r1c1 and r1c2"),
        ("53..7....", "53..7...4", "Clear r1c9"),
        ("53..7....", ".53..7...", "Shift row 1 left"),
        (".6....28.", "6....28..", "Shift row 7 right"),
        ("6..195...", "6...195..", "Shift r2c5–r2c7 left"),
        ("...419..5", "..419...5", "Shift r8c3–r8c5 right"),
    ] {
        assert_eq!(labels(&mistyped(right, wrong))[0], label);
    }
}

#[test]
fn a_given_that_was_pushed_off_the_row_is_restored() {
    let whole = SHORT_OF_ONE.replacen("1.....37", "1...5.37", 1);
    let labels = labels(&classic(&whole.replacen("2...4..58", ".2...4..5", 1)));
    assert!(labels.contains(&"Shift row 9 left and put 8 in r9c9".to_owned()), "{labels:?}");
}

#[test]
fn clashing_givens_get_repairs_too() {
    let puzzle = mistyped("53..7", "55..7");
    let found = examine(&puzzle);
    assert_eq!(found.message.to_string(), "r1c1 and r1c2 clash: both are 5.");
    assert_eq!(
        (found.conflicts, found.checks.iter().map(|check| check.cells[0]).collect::<Vec<_>>()),
        (vec![[0, 1].map(Cell::new)], vec![Cell::new(1)])
    );
    assert_eq!(labels(&puzzle)[0], "Change r1c2 to 3");
}

#[test]
fn a_latin_square_is_recognised() {
    let found = examine(&classic(LATIN_SQUARE));
    assert_eq!(found.message.to_string(), "12 pairs of givens clash.");
    assert_eq!((found.suggestion, found.advice.unwrap().code), (Some("latin"), "advise_latin"));
}

#[test]
fn a_puzzle_beyond_repair_gets_a_core() {
    let found = examine(&classic(IMPOSSIBLE));
    assert_eq!((found.verdict, found.repairs.len()), (VerdictName::None, 0));
    assert_eq!(found.advice.unwrap().code, "advise_core");
    assert!((4..17).contains(&found.checks.len()));
}

fn killer() -> Puzzle {
    let cages = cages(&digits(EASY_SOLUTION), 3, &mut random(3));
    Puzzle::new(Rules::classic(9).with_cages(cages), digits(EASY))
}

#[test]
fn a_mistyped_sum_is_found_with_or_without_gaps_between_cages() {
    for dropped in [0, 5] {
        let mut puzzle = killer();
        edit_cages(&mut puzzle, |cages| drop(cages.drain(..dropped)));
        let right = PuzzleDocument::from(&puzzle);
        let cells = edit_cages(&mut puzzle, |cages| {
            let cage =
                cages.iter_mut().find(|cage| cage.cells.len() == 3 && cage.sum < 20).unwrap();
            cage.sum += 2;
            cage.cells.clone()
        });
        let found = examine(&puzzle);
        assert_eq!((&found.repairs[0].repaired, &found.checks[0].cells), (&Some(right), &cells));
        assert!(found.advice.unwrap().to_string().contains("the cage at"));
    }
}

#[test]
fn several_solutions_are_counted_and_can_be_stepped_through() {
    let puzzle = classic(SHORT_OF_ONE);
    let found = examine(&puzzle);
    assert_eq!((found.message.to_string(), found.capped), ("26 solutions.".into(), false));
    let list = |limit| {
        let options = SolutionsOptions { limit: Some(limit) };
        api::solutions(&puzzle, &options, &mut Budget::unlimited())
    };
    let (all, some) = (list(26.0).unwrap(), list(25.0).unwrap());
    assert_eq!((all.complete, some.complete), (true, false));
    assert_eq!(all.solutions[..25], some.solutions);
    assert!(all.solutions.iter().all(|grid| oracle::is_solution(&puzzle, grid)));
    assert!([0.0, 1001.0, f64::NAN].into_iter().all(|limit| list(limit).is_err()));
}

#[test]
fn the_gap_in_a_symmetric_pattern_is_pointed_at() {
    let blanked = Cell::all(81).filter(|&cell| !digits(EASY)[cell].is_blank()).map(|cell| {
        let mut puzzle = classic(EASY);
        puzzle.givens[cell] = Digit::BLANK;
        (cell, examine(&puzzle))
    });
    let ambiguous: Vec<_> = blanked.filter(|(_, f)| f.verdict == VerdictName::Multiple).collect();
    assert!(!ambiguous.is_empty());
    for (cell, found) in ambiguous {
        assert_eq!(found.missing, Some(cell));
        assert_eq!(found.advice.unwrap().code, "advise_missing_cell");
    }
}

#[test]
fn a_puzzle_that_is_being_typed_in_gets_no_warnings() {
    for typed in 0..45 {
        let found = examine(&classic(&format!("{:.<81}", &EASY[..typed])));
        let code = if typed == 0 { "found_nothing_yet" } else { "found_many_so_far" };
        assert_eq!((found.message.code, found.advice, found.missing), (code, None, None));
        assert!(found.capped && found.complete && found.open.is_empty());
    }
}

#[test]
fn the_public_diagnosis_lists_open_cells_even_for_a_sparse_grid() {
    let reply = diagnose(&classic(&format!("{:.<81}", "12345678")));
    assert_eq!((&reply["count"], &reply["exact"]), (&json!("1000"), &json!(false)));
    assert_eq!(reply["open"].as_array().unwrap().len(), 72);
}

#[test]
fn two_mistyped_sums_show_in_the_total() {
    let mut puzzle = killer();
    edit_cages(&mut puzzle, |cages| {
        let low = cages.iter_mut().filter(|cage| cage.cells.len() == 3 && cage.sum < 20);
        low.take(2).for_each(|cage| cage.sum += 1);
    });
    assert_eq!(
        examine(&puzzle).advice.unwrap().to_string(),
        "The cages add up to 407, but a full grid adds up to 405. Check their sums."
    );
}

#[test]
fn suspects_are_reported_as_they_are_found() {
    let reports = RefCell::new(Vec::new());
    let listen = |so_far: Examination| reports.borrow_mut().push(so_far);
    let examine_aloud =
        |line| api::examine_aloud(&classic(line), Some(&listen), &mut Budget::unlimited()).unwrap();
    examine_aloud(EASY);
    assert_eq!(reports.borrow().len(), 0);

    let mistyped = EASY.replacen('5', "1", 1);
    let whole = examine_aloud(&mistyped);
    assert_eq!(whole, examine(&classic(&mistyped)));
    let reports = reports.take();
    assert!(!whole.repairs.is_empty());
    assert_eq!(reports.len(), 1 + whole.repairs.len());
    for (count, so_far) in reports.iter().enumerate() {
        assert_eq!((so_far.verdict, so_far.complete), (whole.verdict, false));
        assert_eq!(so_far.repairs.len(), count);
        assert!(so_far.repairs.iter().all(|repair| whole.repairs.contains(repair)));
    }
}
