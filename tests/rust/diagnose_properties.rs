//! Diagnosis, held to the oracle.

use crate::support::random::{pick, puzzles, random};
use crate::support::{classic, oracle, public_list, seeded};
use proptest::prelude::*;
use shudu::internals::diagnose::{self, COUNT_CAP, Culprit, Detail, Diagnosis};
use shudu::internals::grid::{ByCell, Cell, Digit, DigitSet};
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::rules::killer::possible_sums;
use shudu::internals::solve::{Budget, Verdict};

fn diagnose(puzzle: &Puzzle, mut budget: Budget) -> Diagnosis {
    diagnose::diagnose(
        &Layout::compile(&puzzle.rules).unwrap(),
        puzzle,
        Detail::Live,
        None,
        &mut budget,
    )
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
        assert!(digits.is_empty() || found.suspects().contains(&cell));
    }
    // The oracle is slow, so it tries one cage: the first that is blamed, or else any.
    let blamed = found.clues().first().and_then(|clue| puzzle.rules.index_of(clue));
    if let Some(index) =
        blamed.or(puzzle.rules.constraints.iter().rposition(|it| it.value.is_some()))
    {
        for sum in possible_sums(puzzle.rules.constraints[index].cells.len(), puzzle.size()) {
            let mut changed = puzzle.clone();
            changed.rules.constraints[index].value = Some(sum);
            let listed = found.repairs.iter().any(|repair| repair.applied_to(puzzle) == changed);
            assert_eq!(listed, count(&changed) == 1);
        }
    }
}

fn check_core(puzzle: &Puzzle, core: &[Culprit]) {
    let only = |parts: &[Culprit]| {
        let mut alone =
            Puzzle { givens: vec![Digit::BLANK; puzzle.givens.len()], ..puzzle.clone() };
        if let Some(marks) = &mut alone.candidates {
            given_cells(puzzle)
                .into_iter()
                .for_each(|cell| marks[cell] = DigitSet::all(puzzle.size()));
        }
        parts
            .iter()
            .filter_map(Culprit::given)
            .for_each(|cell| alone.givens[cell] = puzzle.givens[cell]);
        let is_part = |clue: &_| parts.iter().any(|part| part.clue() == Some(clue));
        alone.rules.constraints.retain(|clue| clue.cells.is_empty() || is_part(clue));
        count(&alone)
    };
    match core {
        &[Culprit::Given(cell)] if puzzle.is_ruled_out(cell) => {}
        _ => {
            assert_eq!(only(core), 0);
            assert!((0..core.len()).all(|at| only(&[&core[..at], &core[at + 1..]].concat()) > 0));
        }
    }
}

fn check_several(puzzle: &Puzzle, found: &Diagnosis) {
    let mut solutions = oracle::solutions(puzzle, COUNT_CAP as usize);
    let count = solutions.len() as u64;
    assert_eq!((found.count, found.capped), (count, count == COUNT_CAP));
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let report =
        diagnose::diagnose(&layout, puzzle, Detail::Report, None, &mut Budget::unlimited());
    for (cell, candidates) in puzzle.starting_candidates().by_cell() {
        let fits = |&digit: &Digit| {
            let is_seen = |solutions: &[Vec<Digit>]| solutions.iter().any(|it| it[cell] == digit);
            if found.capped && !is_seen(&solutions) {
                solutions.extend(oracle::solutions(&with(puzzle, cell, digit), 1));
            }
            is_seen(&solutions)
        };
        let digits: DigitSet = candidates.iter().filter(fits).collect();
        assert_eq!(report.open.contains(&cell), digits.len() > 1);
        assert!(found.unfinished || (found.possible[cell] == digits && found.open == report.open));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_detail_agrees_with_the_oracle(puzzle in puzzles(&[4, 5])) {
        let found = diagnose(&puzzle, Budget::unlimited());
        prop_assert!(found.complete);
        match found.verdict {
            Verdict::Multiple(_) => {
                check_several(&puzzle, &found);
                if !found.unfinished {
                    check_repairs(&puzzle, &found);
                }
            }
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
            prop_assert!((part.possible.is_empty() || part.possible == whole.possible) && part.core.is_none());
            prop_assert!(part.unfinished || !part.culprits.is_empty() || part.advice(&puzzle).unwrap().code == "advise_incomplete");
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
                ranks.push(found.suspects().iter().position(|&suspect| suspect == cell).unwrap());
            }
        }
    }
    let percent = |top: usize| ranks.iter().filter(|&&rank| rank < top).count() * 100 / ranks.len();
    assert!(percent(1) >= 55 && percent(3) >= 87, "{} and {}", percent(1), percent(3));
}
