//! Every rule, alone and in mixes, held to the oracle.

use crate::support::clues::{any_base, any_mix, any_puzzle, solved};
use crate::support::methods::by_each_method;
use crate::support::proof_checker::Checker;
use crate::support::random::{random, thinned};
use crate::support::{oracle, seeded};
use proptest::prelude::*;
use shudu::internals::explain::{Board, Candidate, Geometry, Rating, Reasoner};
use shudu::internals::grid::{Cell, Digit, GridShape};
use shudu::internals::puzzle::{Constraint, Layout, Puzzle, PuzzleDocument, Rules};
use shudu::internals::rules::{ALL, magic_square};
use shudu::internals::solve::{self, Budget, Goal};
use shudu::internals::trace::{Order, Trace, TraceStatus};

const LIMIT: usize = 20;

/// Checks each method of the engine, and the watched search. Returns the count of solutions.
fn check(puzzle: &Puzzle) -> usize {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let expected = oracle::solutions(puzzle, LIMIT);
    assert!(expected.iter().all(|grid| layout.is_solution(grid)), "{puzzle:?}");
    let (start, goal) = (puzzle.starting_candidates(), Goal { limit: LIMIT as u64, keep: LIMIT });
    for found in by_each_method(&layout, &start, goal) {
        let mut found = found.solutions;
        found.sort();
        found.dedup();
        assert_eq!(found.len(), expected.len(), "{puzzle:?}");
        assert!(found.iter().all(|grid| oracle::is_solution(puzzle, grid)), "{puzzle:?}");
    }
    let mut trace = Trace::new(puzzle, Order::FewestCandidates, 0).unwrap();
    trace.by_ref().for_each(drop);
    let is_solved = trace.status() == TraceStatus::Solved;
    assert_eq!(is_solved, !expected.is_empty(), "{puzzle:?}");
    assert!(!is_solved || oracle::is_solution(puzzle, trace.digits()), "{puzzle:?}");
    assert_eq!(PuzzleDocument::from(puzzle).to_puzzle().as_ref(), Ok(puzzle));
    expected.len()
}

#[test]
fn each_rule_alone_agrees_with_the_oracle() {
    for &rule in ALL {
        let random = &mut random(1);
        let (mut cases, mut mattered) = (0, 0);
        while cases < 25 || mattered < 8 {
            let puzzle = any_puzzle(any_base(random), &[rule], random);
            let without = Rules { constraints: Vec::new(), ..puzzle.rules.clone() };
            let without = oracle::solutions(&Puzzle { rules: without, ..puzzle.clone() }, LIMIT);
            mattered += usize::from(check(&puzzle) != without.len());
            cases += 1;
            assert!(cases < 600, "{rule:?} seldom changed a count");
        }
    }
}

#[test]
fn each_rule_has_its_words() {
    for &rule in ALL {
        let random = &mut random(2);
        for _ in 0..10 {
            let (rules, _) = solved(any_base(random), &[rule], random);
            for condition in Layout::compile(&rules).unwrap().conditions() {
                for words in [condition.reason(&rules.grid), condition.origin.clue.clone()] {
                    assert!(!words.to_string().contains(['{', '_']), "{words}");
                }
            }
        }
    }
}

/// Checks each step's proof, and that it keeps every solution. Returns how many rested on a clue.
fn check_hints(puzzle: &Puzzle) -> usize {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let checker = Checker::new(&puzzle.rules).with_sight_of(&layout);
    let (geometry, solutions) = (Geometry::new(&layout), oracle::solutions(puzzle, LIMIT));
    if solutions.is_empty() {
        return 0;
    }
    let board = Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates());
    let mut reasoner = Reasoner::new(board, solutions.len() == 1);
    reasoner.ceiling = Rating(45);
    let mut by_clue = 0;
    reasoner.walk(&mut Budget::unlimited(), &mut |board, step| {
        let is_true = |grid: &[Digit], it: &Candidate| grid[it.cell] == it.digit;
        for grid in &solutions {
            assert!(step.place.iter().all(|it| is_true(grid, it)), "{} in {puzzle:?}", step.reason);
            assert!(
                !step.remove.iter().any(|it| is_true(grid, it)),
                "{} in {puzzle:?}",
                step.reason
            );
        }
        checker.assert_proved(step, board);
        assert!(!format!("{} {}", step.look, step.reason).contains(['{', '_']), "{}", step.reason);
        by_clue +=
            usize::from(["clue", "cage"].iter().any(|it| step.technique.code.starts_with(it)));
    });
    by_clue
}

#[test]
fn hints_reason_soundly_from_each_rule() {
    for &rule in ALL {
        let random = &mut random(4);
        let puzzles: Vec<Puzzle> =
            (0..20).map(|_| any_puzzle(any_base(random), &[rule], random)).collect();
        let by_clue: usize = puzzles.iter().map(check_hints).sum();
        let has_clues = |puzzle: &Puzzle| {
            !Layout::compile(&puzzle.rules).unwrap().treats_digits_alike()
                && !oracle::solutions(puzzle, 1).is_empty()
        };
        assert_eq!(by_clue > 0, puzzles.iter().any(has_clues), "{rule:?}");
    }
}

/// The grids above are too small to hold one.
#[test]
fn a_magic_square_has_5_in_its_middle_and_even_digits_in_its_corners() {
    let mut rules = Rules::classic(9);
    rules.add(Constraint::new(&magic_square::RULE, rules.grid.rectangle((3, 3), 3, 3))).unwrap();
    let layout = Layout::compile(&rules).unwrap();
    for (cell, wanted) in [(40, &[5][..]), (30, &[2, 4, 6, 8]), (31, &[1, 3, 7, 9])] {
        let fits = |&digit: &u8| {
            let mut puzzle = Puzzle::new(rules.clone(), vec![Digit::BLANK; 81]);
            puzzle.givens[cell] = Digit::new(digit);
            let start = puzzle.starting_candidates();
            let found = solve::search(&layout, &start, Goal::ANY, &mut Budget::unlimited());
            found.solutions.iter().any(|grid| oracle::obeys_constraints(&rules, grid))
        };
        assert_eq!((1..=9).filter(fits).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn a_samurai_has_369_cells_and_131_houses() {
    let grid = GridShape::overlapping(9, &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]).unwrap();
    let layout = Layout::compile(&Rules::on(grid.clone())).unwrap();
    assert_eq!((layout.cell_count(), layout.houses().len()), (369, 131));
    assert_eq!((grid.name(Cell::new(9)).to_string(), grid.parse("r1c10")), ("r1c13".into(), None));
    let (rules, solution) = solved(Rules::on(grid), &[], &mut random(3));
    assert!(check(&Puzzle::new(rules, thinned(&solution, 0.6, &mut random(3)))) > 0);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn mixes_of_rules_agree_with_the_oracle(seed: u64) {
        let random = &mut random(seed);
        let puzzle = any_puzzle(any_base(random), &any_mix(random), random);
        check(&puzzle);
        check_hints(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn mixes_of_rules_agree_with_the_oracle_at_9x9(seed: u64) {
        let random = &mut random(seed);
        let mut mix = any_mix(random);
        // A 9x9 grid under several rules of the whole grid can take long to find.
        mix.retain(|rule| !rule.form.is_switch());
        mix.push(ALL[seed as usize % ALL.len()]);
        check(&any_puzzle(Rules::classic(9), &mix, random));
    }
}
