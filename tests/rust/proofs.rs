//! Every line of every proof follows from what it says that it rests on.

use crate::support::proof_checker::Checker;
use crate::support::reasoning::{HARDEST, LONG_CHAIN, assert_presentable, generated, with_board};
use crate::support::{classic, public_list};
use shudu::internals::explain::{
    Board, Choice, Claim, DrawnStep, Ending, Guide, Level, Reason, Reasoner, Step,
};
use shudu::internals::grid::DigitSet;
use shudu::internals::puzzle::Puzzle;
use shudu::internals::solve::Budget;

/// Checks the ladder's way through a puzzle, and returns its rating.
fn check_ladder(puzzle: &Puzzle) -> f64 {
    let checker = Checker::new(&puzzle.rules);
    with_board(puzzle, |board| {
        let walk = Reasoner::new(board, true)
            .walk(&mut Budget::unlimited(), &mut |board, step| checker.assert_proved(step, board));
        assert_eq!(walk.ending, Ending::Solved);
        walk.rating().value()
    })
}

/// Checks the hints' way, and wherever it takes more than a single, every step that applies.
fn check_hints(puzzle: &Puzzle) {
    let checker = Checker::new(&puzzle.rules).with_sight_of(&puzzle.layout().unwrap());
    let budget = &mut Budget::unlimited();
    let unmarked = vec![DigitSet::EMPTY; puzzle.givens.len()];
    with_board(puzzle, |givens| {
        let mut board = givens.clone();
        while !board.is_full() {
            let guide = Guide::new(Reasoner::new(board.clone(), true), &unmarked);
            let steps = guide.route(givens.clone(), &|_| {}, budget).unwrap().steps;
            assert!(!steps.is_empty());
            if steps.len() > 1 {
                for step in Reasoner::new(board.clone(), true).every_step(budget).unwrap() {
                    checker.assert_proved(&step, &board);
                }
            }
            let is_whole = steps.iter().any(|step| !step.place.is_empty());
            for skipped in (0..steps.len() - 1).filter(|_| is_whole) {
                assert!(
                    is_needed(&steps, skipped, &board, &checker),
                    "{skipped} on {:?}",
                    board.digits()
                );
            }
            for step in &steps {
                checker.assert_proved(step, &board);
                assert_presentable(step, &board);
                board.apply(step);
            }
        }
    });
}

/// Whether a later pattern would have another option without this step, or a later sum not hold.
fn is_needed(steps: &[Step], skipped: usize, board: &Board, checker: &Checker) -> bool {
    let houses = board.geometry.layout.houses();
    let loses_option = |&base: &Choice| {
        steps[skipped].remove.iter().any(|gone| match base {
            Choice::Cell(cell) => gone.cell == cell,
            Choice::Place(house, digit) => {
                gone.digit == digit && houses[house].cells.contains(&gone.cell)
            }
        })
    };
    let mut board = board.clone();
    steps[..skipped].iter().for_each(|step| board.apply(step));
    steps[skipped + 1..].iter().any(|step| {
        let nodes = &step.proof().nodes;
        let patterns = nodes.iter().filter(|node| !matches!(node.reason, Reason::Clues(..)));
        let is_needed = patterns.flat_map(|node| &node.bases).any(loses_option)
            || checker.check(nodes, &step.place, &step.remove, &board).is_err();
        board.apply(step);
        is_needed
    })
}

/// Every so many puzzles of a list, or all of them if `SHUDU_WHOLE_LISTS` is set.
fn sample(name: &str, stride: usize) -> Vec<Puzzle> {
    let text = std::fs::read_to_string(public_list(name)).unwrap();
    let stride = if std::env::var_os("SHUDU_WHOLE_LISTS").is_some() { 1 } else { stride };
    text.lines().step_by(stride).map(|line| classic(&line[..81])).collect()
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn the_ladder_is_proved_on_the_rated_list() {
    sample("rated.tsv", 40).iter().for_each(|puzzle| _ = check_ladder(puzzle));
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn hints_are_proved_on_the_rated_list() {
    sample("rated.tsv", 280).iter().for_each(check_hints);
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn the_ladder_is_proved_on_the_hardest_list() {
    sample("hardest-rated.tsv", 140).iter().for_each(|puzzle| _ = check_ladder(puzzle));
}

#[test]
fn hints_are_proved_under_other_rules() {
    for (rules, size, level) in [
        ("killer", 9, Level::Medium),
        ("killer,diagonal", 6, Level::Diabolical),
        ("jigsaw,windoku", 9, Level::Diabolical),
        ("latin", 7, Level::Diabolical),
        ("calcudoku", 6, Level::Diabolical),
        ("arrow", 6, Level::Diabolical),
        ("thermo", 6, Level::Medium),
        ("futoshiki", 5, Level::Diabolical),
    ] {
        check_hints(&generated(rules, size, level, 1).puzzle);
    }
}

#[test]
fn the_two_best_known_puzzles_are_finished_and_proved() {
    // The forum's ratings are 10.7 and 10.5.
    for (line, published) in HARDEST.into_iter().zip([10.7, 10.5]) {
        let rating = check_ladder(&classic(line));
        assert!((rating - published).abs() < 0.35, "{rating}");
    }
}

#[test]
fn a_nested_proof_lies_inside_the_line_that_it_concludes_in() {
    let mut nested = 0;
    with_board(&classic(HARDEST[1]), |board| {
        Reasoner::new(board, true).walk(&mut Budget::unlimited(), &mut |board, step| {
            assert_presentable(step, board);
            let lines = DrawnStep::new(step, board).proof;
            for (index, line) in lines.iter().enumerate() {
                assert_eq!(line.inside.is_some(), line.depth > 1);
                let Some(closer) = line.inside else { continue };
                assert!(index < closer && lines[closer].depth == line.depth - 1);
                assert!(lines[closer].rests_on.contains(&line.branch.unwrap()));
                nested += 1;
            }
        })
    });
    assert!(nested > 0);
}

#[test]
fn the_checker_refuses_a_proof_with_anything_left_out() {
    let (puzzle, mut refused) = (classic(LONG_CHAIN), 0);
    let checker = Checker::new(&puzzle.rules);
    with_board(&puzzle, |board| {
        Reasoner::new(board, true).walk(&mut Budget::unlimited(), &mut |board, step| {
            let nodes = step.proof().nodes.clone();
            for index in (0..nodes.len()).filter(|&index| nodes[index].reason != Reason::Supposed) {
                let [mut bare, mut flipped, mut escaped] = [(); 3].map(|()| nodes.clone());
                (bare[index].rests_on, bare[index].bases) = (Vec::new(), Vec::new());
                flipped[index].claim = match nodes[index].claim.clone() {
                    Claim::OneOf(candidates) => Claim::NoneOf(candidates),
                    claim => Claim::OneOf(claim.candidates().to_vec()),
                };
                escaped[index].depth = 0;
                for broken in [bare, flipped, escaped] {
                    let is_same = broken == nodes || nodes[index].claim == Claim::Impossible;
                    let verdict = checker.check(&broken, &step.place, &step.remove, board);
                    assert!(is_same || verdict.is_err(), "{:?}", broken[index]);
                    refused += usize::from(verdict.is_err());
                }
            }
        })
    });
    assert!(refused > 300, "{refused}");
}
