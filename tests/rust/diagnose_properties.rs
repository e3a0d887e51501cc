//! Diagnosis, held to the oracle.

use crate::support::random::{pick, puzzles, random};
use crate::support::{classic, edit_cages, oracle, public_list, seeded};
use proptest::prelude::*;
use shudu::internals::diagnose::{self, COUNT_CAP, Detail, Diagnosis};
use shudu::internals::puzzle::{ByCell, Cell, Digit, DigitSet, Layout, Puzzle};
use shudu::internals::rules::killer::possible_sums;
use shudu::internals::solve::{Budget, Verdict};

fn diagnose(puzzle: &Puzzle, mut budget: Budget) -> Diagnosis {
    diagnose::diagnose(&Layout::compile(&puzzle.rules).unwrap(), puzzle, Detail::Live, &mut budget)
}

fn count(puzzle: &Puzzle) -> usize {
    oracle::solutions(puzzle, 2).len()
}

fn with(puzzle: &Puzzle, cell: Cell, digit: Digit) -> Puzzle {
    let mut changed = puzzle.clone();
    changed.givens[cell] = digit;
    changed
}

fn given_cells(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.givens.cells().filter(|&cell| !puzzle.givens[cell].is_blank()).collect()
}

fn check_repairs(puzzle: &Puzzle, found: &Diagnosis) {
    assert!(found.repairs.iter().all(|repair| count(&repair.applied_to(puzzle)) == 1));
    for cell in given_cells(puzzle) {
        let mends = |&digit: &Digit| count(&with(puzzle, cell, digit)) == 1;
        let digits: DigitSet = Digit::all(puzzle.size()).filter(mends).collect();
        assert_eq!(found.better_digits(cell), digits);
        assert!(digits.is_empty() || found.suspects.contains(&cell));
    }
    for (index, cage) in puzzle.rules.cages().iter().enumerate() {
        for sum in possible_sums(cage.cells.len(), puzzle.size()) {
            let mut changed = puzzle.clone();
            edit_cages(&mut changed, |cages| cages[index].sum = sum);
            let listed = found.repairs.iter().any(|repair| repair.applied_to(puzzle) == changed);
            assert_eq!(listed, count(&changed) == 1);
        }
    }
}

fn check_core(puzzle: &Puzzle, core: &[Cell]) {
    let mut alone = Puzzle { givens: vec![Digit::BLANK; puzzle.givens.len()], ..puzzle.clone() };
    if let Some(marks) = &mut alone.candidates {
        given_cells(puzzle).into_iter().for_each(|cell| marks[cell] = DigitSet::all(puzzle.size()));
    }
    core.iter().for_each(|&cell| alone.givens[cell] = puzzle.givens[cell]);
    assert_eq!(count(&alone), 0);
    assert!(core.iter().all(|&cell| count(&with(&alone, cell, Digit::BLANK)) > 0));
}

fn check_several(puzzle: &Puzzle, found: &Diagnosis) {
    let solutions = oracle::solutions(puzzle, COUNT_CAP as usize).len() as u64;
    assert_eq!((found.count, found.capped), (solutions, solutions == COUNT_CAP));
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let report = diagnose::diagnose(&layout, puzzle, Detail::Report, &mut Budget::unlimited());
    for (cell, candidates) in puzzle.starting_candidates().by_cell() {
        let fits = |&digit: &Digit| !oracle::solutions(&with(puzzle, cell, digit), 1).is_empty();
        let digits: DigitSet = candidates.iter().filter(fits).collect();
        assert_eq!(report.open.contains(&cell), digits.len() > 1);
        assert!(found.unfinished || (found.possible[cell] == digits && found.open == report.open));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_detail_agrees_with_the_oracle(puzzle in puzzles(&[4, 5, 6])) {
        let found = diagnose(&puzzle, Budget::unlimited());
        prop_assert!(found.complete);
        match found.verdict {
            Verdict::Multiple(_) => check_several(&puzzle, &found),
            Verdict::None | Verdict::Conflict(_) => check_repairs(&puzzle, &found),
            _ => prop_assert_eq!((found.count, count(&puzzle)), (1, 1)),
        }
        let beyond_repair = found.verdict == Verdict::None && found.repairs.is_empty();
        prop_assert_eq!(found.core.is_some(), beyond_repair);
        found.core.inspect(|core| check_core(&puzzle, core));
    }

    #[test]
    fn a_short_budget_says_less_and_nothing_false(puzzle in puzzles(&[4, 6]), scale in 4..17_u32) {
        let whole = diagnose(&puzzle, Budget::unlimited());
        let part = diagnose(&puzzle, Budget::of_work(1 << scale));
        if part.complete {
            prop_assert_eq!(part, whole);
        } else if part.verdict != Verdict::Unknown {
            prop_assert_eq!(&part.verdict, &whole.verdict);
            prop_assert!(part.repairs.iter().all(|repair| whole.repairs.contains(repair)));
            prop_assert!(part.count == whole.count || (part.capped && part.count < whole.count));
            prop_assert!(part.open.is_empty() || part.open == whole.open);
            prop_assert!(part.possible.is_empty() && part.core.is_none());
            prop_assert!(part.unfinished || part.advice(&puzzle).unwrap().code == "advise_incomplete");
        }
    }
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn a_wrong_digit_in_a_newspaper_puzzle_ranks_high() {
    let path = public_list("newspaper.tsv");
    let mut random = random(7);
    let mut ranks = Vec::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let printed = classic(&line[..81]);
        for _ in 0..100 {
            let cell = pick(&given_cells(&printed), &mut random).unwrap();
            let digit = Digit::new(pick(&[1, 2, 3, 4, 5, 6, 7, 8, 9], &mut random).unwrap());
            let found = diagnose(&with(&printed, cell, digit), Budget::unlimited());
            if found.verdict == Verdict::None {
                assert!(found.better_digits(cell).contains(printed.givens[cell]));
                ranks.push(found.suspects.iter().position(|&suspect| suspect == cell).unwrap());
            }
        }
    }
    let percent = |top: usize| ranks.iter().filter(|&&rank| rank < top).count() * 100 / ranks.len();
    assert!(percent(1) >= 55 && percent(3) >= 87, "{} and {}", percent(1), percent(3));
}
