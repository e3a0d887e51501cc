//! Steps are sound under every rule, and a walk says truly how far it got.

use crate::support::caged::edit_cages;
use crate::support::proof_checker::Checker;
use crate::support::random::{BoxKind, Kind, puzzles, random};
use crate::support::reasoning::{assert_presentable, generated, steps_of_each_method};
use crate::support::{EASY, EASY_SOLUTION, classic, oracle, seeded};
use proptest::prelude::*;
use shudu::internals::api::{self, StepRequest, VerdictName};
use shudu::internals::explain::{Board, Geometry, Level, Reasoner, Step, Wanted};
use shudu::internals::grid::{Digit, Symbols};
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::solve::Budget;

fn explain(puzzle: &Puzzle, budget: &mut Budget) -> shudu::Explanation {
    api::explain(puzzle, &StepRequest::default(), budget).unwrap()
}

fn assert_sound(step: &Step, board: &Board, solutions: &[Vec<Digit>]) {
    assert!(!step.place.is_empty() || !step.remove.is_empty(), "{step:?}");
    for changed in step.place.iter().chain(&step.remove) {
        assert!(board.candidates(changed.cell).contains(changed.digit), "{step:?}");
    }
    for solution in solutions {
        assert!(step.place.iter().all(|placed| solution[placed.cell] == placed.digit), "{step:?}");
        assert!(step.remove.iter().all(|gone| solution[gone.cell] != gone.digit), "{step:?}");
    }
}

/// Follows the easiest steps, and every `stride` steps also tries each family that is not needed.
fn check_every_family(puzzle: &Puzzle, stride: usize) {
    let solutions = oracle::solutions(puzzle, 50);
    let Ok(layout) = Layout::compile(&puzzle.rules) else { return };
    let geometry = Geometry::new(&layout);
    let board = Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates());
    let mut reasoner = Reasoner::new(board, solutions.len() == 1);
    let checker = Checker::new(&puzzle.rules);
    for count in (0..).take_while(|_| !solutions.is_empty()) {
        let others = if count % stride == 0 {
            steps_of_each_method(&reasoner, Wanted::Every)
        } else {
            Vec::new()
        };
        let easiest = reasoner.next_step(&mut Budget::unlimited()).unwrap();
        for step in others.iter().chain(&easiest) {
            assert_sound(step, &reasoner.board, &solutions);
            assert_presentable(step, &reasoner.board);
            checker.assert_proved(step, &reasoner.board);
        }
        let Some(step) = easiest else { break };
        reasoner.board.apply(&step);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_step_removes_a_solution_of_a_small_puzzle(puzzle in puzzles(&[4, 5, 6])) {
        check_every_family(&puzzle, 6);
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn no_step_removes_a_solution_of_a_9x9_variant(puzzle in puzzles(&[9])) {
        check_every_family(&puzzle, 25);
    }

    #[test]
    fn no_step_removes_a_solution_of_a_sparse_classic_puzzle(seed: u64) {
        check_every_family(&Kind::plain(9, BoxKind::Usual).solvable(0.42, &mut random(seed)), 10);
    }
}

#[test]
fn no_family_contradicts_a_hard_puzzle() {
    (0..12).for_each(|index| {
        check_every_family(&generated("", 9, Level::Diabolical, index).puzzle, 8)
    });
}

#[test]
fn running_out_of_work_is_never_an_answer() {
    let puzzle = generated("", 9, Level::Diabolical, 0).puzzle;
    let whole = explain(&puzzle, &mut Budget::unlimited());
    let mut was_cut_midway = false;
    for work in (1..24).map(|power| 1 << power) {
        let part = explain(&puzzle, &mut Budget::of_work(work));
        assert!(whole.steps.starts_with(&part.steps));
        assert_eq!(part.verdict == VerdictName::Unknown, !part.solved);
        was_cut_midway |= !part.solved && !part.steps.is_empty();
        let rated = api::rate(&puzzle, &mut Budget::of_work(work)).unwrap();
        assert_eq!((rated.rating.is_some(), rated.level.is_some()), (part.solved, part.solved));
    }
    assert!(was_cut_midway);
}

#[test]
fn only_a_puzzle_that_logic_finishes_has_a_rating() {
    let outcome = |line: &str| {
        let puzzle = classic(line);
        let rated = api::rate(&puzzle, &mut Budget::unlimited()).unwrap();
        let explained = explain(&puzzle, &mut Budget::unlimited());
        assert_eq!(rated.verdict, explained.verdict);
        (rated.verdict, rated.rating, rated.level, explained.solved)
    };
    assert_eq!(outcome(EASY), (VerdictName::Unique, Some(1.2), Some(shudu::Level::Easy), true));
    assert_eq!(
        outcome(EASY_SOLUTION),
        (VerdictName::Unique, Some(0.0), Some(shudu::Level::Easy), true)
    );
    assert_eq!(outcome("123............."), (VerdictName::Multiple, None, None, false));
    assert_eq!(outcome("123....4........"), (VerdictName::None, None, None, false));
    assert_eq!(outcome("11.............."), (VerdictName::Conflict, None, None, false));
}

#[test]
fn the_walkthrough_and_the_command_give_the_same_steps() {
    let puzzle = generated("", 9, Level::Diabolical, 1).puzzle;
    let drawn =
        api::walkthrough(&puzzle, &StepRequest::default(), &mut Budget::unlimited()).unwrap().steps;
    let written = explain(&puzzle, &mut Budget::unlimited()).steps;
    let drawn: Vec<_> =
        drawn.iter().map(|s| (s.technique.as_str(), s.place.len(), s.remove.len())).collect();
    let written: Vec<_> =
        written.iter().map(|s| (s.technique.into(), s.place.len(), s.remove.len())).collect();
    assert_eq!(drawn, written);
}

#[test]
fn steps_use_the_symbols_of_the_puzzle() {
    let made = generated("", 16, Level::Easy, 0);
    let mut puzzle = Puzzle { givens: made.solution, symbols: Symbols::Letters, ..made.puzzle };
    puzzle
        .givens
        .iter_mut()
        .filter(|digit| **digit == Digit::new(16))
        .for_each(|digit| *digit = Digit::BLANK);
    let reply = explain(&puzzle, &mut Budget::unlimited());
    assert!(reply.steps[0].text.ends_with(" is P."), "{}", reply.steps[0].text);
}

#[test]
fn steps_in_bulk_get_exactly_as_far_as_steps_one_by_one() {
    let mut endings = Vec::new();
    for (size, seed) in [6, 9].into_iter().flat_map(|size| (0..12).map(move |seed| (size, seed))) {
        let mut puzzle = generated("killer", size, Level::Hard, seed).puzzle;
        // With cages left out, logic often stops part-way.
        edit_cages(&mut puzzle, |cages| drop(cages.drain(..seed as usize % 4)));
        let layout = Layout::compile(&puzzle.rules).unwrap();
        let geometry = Geometry::new(&layout);
        let board = Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates());
        let [mut bulk, mut single] = [board.clone(), board].map(|b| Reasoner::new(b, false));
        (bulk.ceiling, single.ceiling) = (Level::Hard.ceiling(), Level::Hard.ceiling());
        endings.push(bulk.finishes(&mut Budget::unlimited()));
        single.walk(&mut Budget::unlimited(), &mut |_, _| {});
        assert_eq!(endings.last(), Some(&single.board.is_full()), "{size} {seed}");
        assert_eq!(bulk.board.digits(), single.board.digits(), "{size} {seed}");
        for cell in layout.grid().cells() {
            assert_eq!(bulk.board.candidates(cell), single.board.candidates(cell), "{size} {seed}");
        }
    }
    assert!(endings.contains(&true) && endings.contains(&false));
}
