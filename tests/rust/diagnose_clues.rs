//! Slips in clues, true candidates and redundant clues, for every rule.

use crate::support::clues::{any_base, any_mix, any_puzzle, solved};
use crate::support::command::shudu;
use crate::support::random::{random, thinned};
use crate::support::{EASY, EASY_SOLUTION, classic, oracle, seeded};
use proptest::prelude::*;
use serde_json::json;
use shudu::internals::api::{self, Examination, ReadOptions, VerdictName, Work};
use shudu::internals::diagnose::{Detail, diagnose};
use shudu::internals::grid::Digit;
use shudu::internals::puzzle::{Layout, Puzzle, Rules};
use shudu::internals::rules::{ALL, Miscopy};
use shudu::internals::solve::Budget;
use std::cell::RefCell;

fn load(text: &str) -> Puzzle {
    api::load(text, &ReadOptions::default()).unwrap()
}

/// A puzzle of some size with no givens, from the rest of its link.
fn blank(size: usize, keys: &str) -> Puzzle {
    load(&format!("#p={}&{keys}", "0".repeat(size * size)))
}

fn examine(puzzle: &Puzzle) -> Examination {
    api::examine(puzzle, &mut Budget::unlimited()).unwrap()
}

fn labels(puzzle: &Puzzle) -> Vec<String> {
    examine(puzzle).repairs.iter().map(|repair| repair.message.to_string()).collect()
}

#[test]
fn each_rule_has_its_slips_undone() {
    let (mut mended, mut slips) = (Vec::new(), Vec::new());
    for &rule in ALL {
        let random = &mut random(5);
        for round in 0..8 {
            let (rules, grid) = solved(Rules::classic(6), &[rule], random);
            let right = Puzzle::new(rules, thinned(&grid, 0.65, random));
            let Some(clue) = right.rules.clues().next() else { continue };
            if oracle::solutions(&right, 2).len() > 1 {
                continue;
            }
            // Most slips can be made in both directions, so the originals serve as slips.
            let mut copies = clue.originals(&right.rules);
            copies
                .retain(|copy| copy.clue.originals(&right.rules).iter().any(|it| it.clue == *clue));
            let start = copies.len() * round / 8;
            let fails = copies.into_iter().skip(start).find_map(|copy| {
                let mut wrong = right.clone();
                let index = wrong.rules.constraints.iter().position(|it| it == clue)?;
                wrong.rules.constraints[index] = copy.clue.clone();
                oracle::solutions(&wrong, 1).is_empty().then_some((wrong, copy))
            });
            let Some((wrong, copy)) = fails else { continue };
            let layout = Layout::unchecked(&wrong.rules);
            let found = diagnose(&layout, &wrong, Detail::Report, None, &mut Budget::unlimited());
            assert!(found.clues().contains(&&copy.clue), "{wrong:?}");
            assert!(found.repairs.iter().any(|it| it.applied_to(&wrong) == right), "{wrong:?}");
            for repair in found.repairs.iter().take(5) {
                assert_eq!(oracle::solutions(&repair.applied_to(&wrong), 2).len(), 1, "{repair:?}");
                let label = repair.label(&wrong).to_string();
                assert!(!label.contains(['{', '_']), "{label}");
            }
            mended.push(rule.name);
            slips.push(std::mem::discriminant(&copy.miscopy));
        }
    }
    for name in "thermo kropki greater-than calcudoku killer sandwich quadruple arrow".split(' ') {
        assert!(mended.contains(&name), "{name}");
    }
    assert!(slips.contains(&std::mem::discriminant(&Miscopy::Shifted)));
}

#[test]
fn a_wrong_given_is_found_where_it_leaves_several_solutions() {
    let typed = "7..1..........9.5...32561..2.4...73...8.3.2...91...5.8..73624...3.5..........4..2";
    let reply = &shudu("diagnose --json", typed).objects()[0];
    assert_eq!((&reply["verdict"], &reply["count"]), (&json!("multiple"), &json!("9")));
    let suspects = reply["suspects"].as_array().unwrap();
    assert!(
        suspects.iter().any(|it| it["cell"] == "r4c3" && it["digits"] == json!([5])),
        "{reply}"
    );
}

/// A calcudoku whose solution is 1234 2143 3412 4321.
const CALCUDOKU: &str = "rules=latin&constraints=calcudoku.multiply.4.r1c1r1c2r2c1,\
    calcudoku.multiply.48.r1c3r1c4r2c3,calcudoku.add.5.r2c2r3c2,calcudoku.3.r2c4,\
    calcudoku.add.10.r3c1r4c1r4c2,calcudoku.1.r3c3,calcudoku.2.r4c3,calcudoku.add.3.r3c4r4c4,end";

#[test]
fn a_label_a_sign_or_a_border_of_a_calcudoku_is_mended() {
    assert_eq!(examine(&blank(4, CALCUDOKU)).verdict, VerdictName::Unique);
    let with = |edits: &[[&str; 2]]| {
        blank(4, &edits.iter().fold(CALCUDOKU.to_owned(), |text, it| text.replace(it[0], it[1])))
    };
    assert_eq!(labels(&with(&[[".48.", ".84."]]))[0], "Change the cage at r1c3 to 48×");
    assert_eq!(labels(&with(&[[".10.", ".1."]]))[0], "Change the cage at r3c1 to 10+");
    assert_eq!(labels(&with(&[["add.3", "multiply.3"]]))[0], "Change the cage at r3c4 to 3+");
    let moved = with(&[["r4c1r4c2", "r4c1"], ["r2c2r3c2", "r2c2r3c2r4c2"]]);
    assert_eq!(labels(&moved)[0], "Move r4c2 into the cage at r3c1");
}

#[test]
fn each_check_has_its_question_its_clue_and_its_own_repairs() {
    let puzzle = blank(4, &CALCUDOKU.replace(".48.", ".84."));
    let Examination { checks, repairs, .. } = examine(&puzzle);
    assert_eq!(
        checks[0].question.to_string(),
        "Is the cage at r1c3 exactly the same on your paper?"
    );
    assert_eq!(
        (checks.len(), checks[0].clue, checks[0].repairs.len()),
        (1, Some(1), repairs.len())
    );
    assert_eq!(api::inspect(&puzzle, &Work::default()).unwrap().flaws[0].clue, Some(1));

    let Examination { checks, repairs, .. } = examine(&classic(&EASY.replacen('5', "1", 1)));
    assert_eq!(checks[0].question.to_string(), "Does your paper have 1 in r1c1?");
    for check in checks {
        let changes_it =
            |&at: &usize| repairs[at].changes.iter().any(|it| [it.cell] == *check.cells);
        assert!(!check.repairs.is_empty() && check.repairs.iter().all(changes_it));
    }
}

#[test]
fn a_dot_that_was_left_out_is_found_where_all_are_given() {
    let dots = "kropki.white.r1c1r1c2,kropki.white.r1c2r1c3,kropki.white.r1c3r1c4,";
    let mut puzzle =
        load(&format!("#p=1234341221434321&rules=ratio-negative&constraints={dots}end"));
    let digits = puzzle.givens.clone();
    let is_double = |&[one, other]: &[_; 2]| {
        let [one, other]: [Digit; 2] = [digits[one], digits[other]];
        one.value() == 2 * other.value() || other.value() == 2 * one.value()
    };
    let dot = puzzle.rules.clues().next().unwrap().clone().of_kind("black");
    let edges: Vec<[shudu::internals::grid::Cell; 2]> = puzzle.grid().edges();
    for edge in edges.into_iter().filter(is_double).rev().skip(1) {
        puzzle
            .rules
            .insert(shudu::internals::puzzle::Constraint { cells: edge.into(), ..dot.clone() });
    }
    assert!(labels(&puzzle).contains(&"Put a black dot between r4c3 and r4c4".to_owned()));
}

#[test]
fn two_clues_that_contradict_each_other_are_both_named() {
    let text = std::fs::read("tests/data/cases/clues-unnamed.txt").unwrap();
    let reply = &shudu("diagnose --json", text).objects()[0];
    let starts: Vec<_> =
        reply["clues"].as_array().unwrap().iter().map(|it| &it["cells"][0]).collect();
    assert_eq!((&reply["verdict"], starts), (&json!("none"), vec![&json!("r4c1"), &json!("r4c9")]));
    assert!(reply["text"].to_string().contains("beside r4c1 and the sandwich clue beside r4c9"));
}

#[test]
fn a_clue_that_cannot_hold_is_marked_without_a_search() {
    let flaws = |clue: &str| {
        let puzzle = blank(4, &format!("constraints={clue},end"));
        api::inspect(&puzzle, &Work::default()).unwrap().flaws.len()
    };
    for (impossible, possible) in [
        ("calcudoku.multiply.84.r1c1r1c2r2c1", "calcudoku.multiply.48.r1c2r1c3r2c3"),
        ("calcudoku.add.8.r1c1r1c2", "calcudoku.add.7.r1c1r1c2"),
        ("thermo.r1c1r1c2r1c3r1c4r2c4", "thermo.r1c1r1c2r1c3r1c4"),
        ("arrow.r1c1r1c2r1c3r1c4", "arrow.r1c1r1c2r1c3"),
        ("palindrome.r1c1r1c2r1c3", "palindrome.r1c2r2c3r3c4"),
        ("sandwich.4.r1c1r1c2r1c3r1c4", "sandwich.5.r1c1r1c2r1c3r1c4"),
        ("quadruple.d1d1.r1c1r1c2r2c1r2c2", "quadruple.d1d1.r1c2r1c3r2c2r2c3"),
    ] {
        assert_eq!((flaws(impossible), flaws(possible)), (1, 0), "{impossible}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn true_candidates_and_impossible_clues_agree_with_the_oracle(seed: u64) {
        let random = &mut random(seed);
        let puzzle = any_puzzle(any_base(random), &any_mix(random), random);
        let solutions = oracle::solutions(&puzzle, 300);
        prop_assume!(solutions.len() < 300 && puzzle.layout().is_ok());
        let reply = api::candidates(&puzzle, &mut Budget::unlimited()).unwrap();
        prop_assert!(reply.complete);
        for (cell, found) in reply.candidates.iter().enumerate() {
            let is_held = |digit: &Digit| solutions.iter().any(|grid| grid[cell] == *digit);
            prop_assert_eq!(found, &Digit::all(puzzle.size()).filter(is_held).collect::<Vec<_>>());
        }
        let flaws = api::inspect(&puzzle, &Work::default()).unwrap().flaws;
        prop_assert!(flaws.is_empty() || solutions.is_empty());
    }
}

#[test]
fn true_candidates_fill_in_as_they_are_found_and_are_never_listed_solutions() {
    let puzzle = blank(9, "constraints=thermo.r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8,end");
    let reports = RefCell::new(Vec::new());
    let listen = |so_far| reports.borrow_mut().push(so_far);
    let whole = api::true_candidates(&puzzle, Some(&listen), &mut Budget::unlimited()).unwrap();
    assert_eq!((whole.complete, &whole.possible[..2]), (true, &[0b11, 0b110][..]));
    assert!(reports.borrow().len() > 1);
    for so_far in reports.take() {
        for cell in 0..81 {
            let truth = whole.possible[cell];
            assert_eq!((so_far.possible[cell] & !truth, truth & !so_far.open[cell]), (0, 0));
        }
    }
    assert!(!api::candidates(&puzzle, &mut Budget::of_work(50_000)).unwrap().complete);
    assert_eq!(shudu("candidates", EASY).out.replace(' ', "").trim_end(), EASY_SOLUTION);
    assert_eq!(shudu("candidates", "11..............").out, "none (no solution)\n");
}

#[test]
fn a_clue_is_redundant_if_the_same_solution_stays_the_only_one() {
    let redundant = |puzzle: &Puzzle| {
        let found = api::redundant(puzzle, &mut Budget::unlimited()).unwrap();
        found.clues.iter().map(|clue| clue.phrase.to_string()).collect::<Vec<_>>()
    };
    // The four blanks can be filled in two ways, and only the first sign tells them apart.
    let signs = "greater-than.r1c2r1c1,greater-than.r1c4r1c3,end";
    let puzzle = load(&format!("#p=0034341200434321&constraints={signs}"));
    assert_eq!(redundant(&puzzle), ["the sign between r1c4 and r1c3"]);
    assert!(redundant(&classic(EASY)).is_empty());
}
