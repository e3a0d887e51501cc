//! Steps are sound under every rule, and hints start from the player's own position.

use crate::support::random::{BoxKind, Kind, puzzles, random};
use crate::support::{EASY, EASY_SOLUTION, classic, digits, edit_cages, oracle, seeded};
use proptest::prelude::*;
use shudu::internals::api::{self, Hint, HintKind, VerdictName, Work};
use shudu::internals::explain::{Board, Geometry, Level, Reasoner, Step};
use shudu::internals::puzzle::{Digit, DigitSet, Layout, Puzzle, Symbols};
use shudu::internals::solve::Budget;

/// About four lines on a phone.
const LONGEST_HINT: usize = 240;

/// Arto Inkala's puzzle of 2012, which needs nested chains.
const BEYOND: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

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

fn assert_presentable(step: &Step, board: &Board) {
    let shown = api::Step::new(step, board);
    for text in [&shown.name, &shown.look, &shown.why].map(ToString::to_string) {
        assert!(!text.contains(['{', '_']), "{text}");
    }
    assert!(!shown.area.is_empty(), "{shown:?}");
    assert!(shown.blockers.iter().all(|&cell| board.digits()[cell] != 0), "{shown:?}");
    if ["cage-remainder", "innies", "outies"].contains(&shown.technique.as_str()) {
        assert!(shown.place.is_empty() || shown.marks.is_empty(), "{shown:?}");
    }
    assert!(shown.marks.iter().all(|mark| board.candidates(mark.cell).contains(mark.digit)));
}

/// Follows the easiest steps, and every `stride` steps also tries each family that is not needed.
fn check_every_family(puzzle: &Puzzle, stride: usize) {
    let solutions = oracle::solutions(puzzle, 50);
    let Ok(layout) = Layout::compile(&puzzle.rules) else { return };
    let geometry = Geometry::new(&layout);
    let board = Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates());
    let mut reasoner = Reasoner::new(board, solutions.len() == 1);
    for count in (0..).take_while(|_| !solutions.is_empty()) {
        let others = if count % stride == 0 { reasoner.step_of_each_family() } else { Vec::new() };
        let easiest = reasoner.next_step(&mut Budget::unlimited()).unwrap();
        for step in others.iter().chain(&easiest) {
            assert_sound(step, &reasoner.board, &solutions);
            assert_presentable(step, &reasoner.board);
        }
        let Some(step) = easiest else { break };
        reasoner.board.apply(&step);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_step_removes_a_solution_of_a_small_puzzle(puzzle in puzzles(&[4, 5, 6])) {
        check_every_family(&puzzle, 6);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_step_removes_a_solution_of_a_9x9_variant(puzzle in puzzles(&[9])) {
        check_every_family(&puzzle, 25);
    }

    #[test]
    fn no_step_removes_a_solution_of_a_sparse_classic_puzzle(seed: u64) {
        check_every_family(&Kind::plain(9, BoxKind::Usual).solvable(0.42, &mut random(seed)), 10);
    }
}

fn generated(rules: &str, size: u32, level: Level, index: u32) -> api::Generated {
    let level = Some(<&str>::from(level).to_owned());
    let options = api::GenerateOptions {
        rules: Some(rules.into()),
        size: Some(size),
        level,
        ..Default::default()
    };
    let recipe = api::Recipe::from_options(&options).unwrap();
    api::generate(&recipe, index, &mut Budget::unlimited()).unwrap().unwrap()
}

#[test]
fn no_family_contradicts_a_hard_puzzle() {
    (0..12).for_each(|index| {
        check_every_family(&generated("", 9, Level::Diabolical, index).puzzle, 8)
    });
}

fn hint(puzzle: &Puzzle, entries: &[Digit], removed: &[u32]) -> Hint {
    let (entries, removed) = (Some(entries.to_vec()), Some(removed.to_vec()));
    api::hint(puzzle, &Work { entries, removed, ..Work::default() }, &mut Budget::unlimited())
        .unwrap()
}

/// Applies hints until one is not a step, and returns that one with the digits by then.
fn play_by_hints(puzzle: &Puzzle) -> (Hint, Vec<Digit>) {
    let (mut entries, mut removed) = (puzzle.givens.clone(), vec![0; puzzle.givens.len()]);
    loop {
        let hint = hint(puzzle, &entries, &removed);
        let Some(step) = &hint.step else { return (hint, entries) };
        assert!(step.why.to_string().len() <= LONGEST_HINT, "{}", step.why);
        step.place.iter().for_each(|placed| entries[placed.cell] = placed.digit);
        for gone in &step.remove {
            let bit = DigitSet::only(gone.digit).bits();
            assert_eq!(removed[gone.cell] & bit, 0, "a hint came twice");
            removed[gone.cell] |= bit;
        }
    }
}

#[test]
fn hints_alone_finish_a_puzzle_in_short_sentences() {
    let kinds = [("", 9), ("killer", 9), ("jigsaw,diagonal", 9), ("latin", 7), ("", 12)];
    for (rules, size) in kinds {
        for level in [Level::Medium, Level::Hard, Level::Diabolical] {
            let made = generated(rules, size, level, 0);
            let (last, entries) = play_by_hints(&made.puzzle);
            assert_eq!((last.kind, entries), (HintKind::Finished, made.solution));
        }
    }
}

#[test]
fn a_single_shows_the_digits_that_block_the_other_cells() {
    let puzzle = classic(EASY);
    let step = hint(&puzzle, &[0; 81], &[0; 81]).step.unwrap();
    assert_eq!(step.look.to_string(), "Look at box 2: one digit has only one place left there.");
    assert_eq!(
        step.why.to_string(),
        "In box 2, 8 is blocked from every empty cell but r1c6. So r1c6 is 8."
    );
    // The 8 in r3c3 blocks the bottom row of the box, and the 8 in r5c4 its left column.
    assert_eq!(step.blockers, [20, 39]);
}

#[test]
fn a_wrong_digit_comes_before_any_step() {
    let mut entries = vec![0; 81];
    (entries[2], entries[3]) = (1, 6);
    let hint = hint(&classic(EASY), &entries, &[0; 81]);
    assert_eq!((hint.kind, hint.cells, hint.step), (HintKind::Mistake, vec![2], None));
    assert_eq!(hint.message.to_string(), "Your digit in r1c3 is wrong. Take it out first.");
}

#[test]
fn with_several_solutions_a_digit_is_wrong_only_if_none_has_it() {
    let puzzle = classic("1...............");
    let kind_and_cells = |line: &str| {
        let hint = hint(&puzzle, &digits(line), &[0; 16]);
        (hint.kind, hint.cells)
    };
    // Either digit leaves the box's other two in row 2, which points along it.
    assert_eq!(kind_and_cells(".2..............").0, HintKind::Step);
    assert_eq!(kind_and_cells(".3..............").0, HintKind::Step);
    assert_eq!(kind_and_cells("...............1").0, HintKind::Step);
    assert_eq!(kind_and_cells("................").0, HintKind::Stuck);
    assert_eq!(kind_and_cells(".2.1............"), (HintKind::Mistake, vec![3]));
    assert_eq!(kind_and_cells(".23.............").0, HintKind::Step);
    assert_eq!(kind_and_cells(".2.2...........4"), (HintKind::Mistake, vec![1, 3]));
    assert_eq!(kind_and_cells("1234341221434321").0, HintKind::Finished);
}

#[test]
fn removals_that_contradict_a_solution_are_not_believed() {
    let mut removed = [0; 81];
    removed[5] = DigitSet::only(8).bits();
    assert_eq!(hint(&classic(EASY), &[0; 81], &removed), hint(&classic(EASY), &[0; 81], &[0; 81]));
    let mut removed = [0; 16];
    removed[1] = 0b1100;
    assert_eq!(hint(&classic("1..............."), &[0; 16], &removed).kind, HintKind::Stuck);
}

#[test]
fn a_hint_says_when_it_has_no_step() {
    let (stuck, entries) = play_by_hints(&classic(BEYOND));
    assert_eq!((stuck.kind, entries[stuck.cells[0]]), (HintKind::Stuck, 0));
    assert_eq!(hint(&classic(EASY), &digits(EASY_SOLUTION), &[0; 81]).kind, HintKind::Finished);
    assert_eq!(hint(&classic("11.............."), &[0; 16], &[0; 16]).kind, HintKind::Unsolvable);
}

#[test]
fn a_hint_refuses_removals_of_another_grid() {
    let options = Work { removed: Some(vec![0; 16]), ..Work::default() };
    let error = api::hint(&classic(EASY), &options, &mut Budget::unlimited()).unwrap_err();
    assert_eq!(error, api::bad_option("removed"));
}

#[test]
fn running_out_of_work_is_never_an_answer() {
    let puzzle = generated("", 9, Level::Diabolical, 0).puzzle;
    let whole = api::explain(&puzzle, &mut Budget::unlimited()).unwrap();
    let mut was_cut_midway = false;
    for work in (1..24).map(|power| 1 << power) {
        let part = api::explain(&puzzle, &mut Budget::of_work(work)).unwrap();
        assert!(whole.steps.starts_with(&part.steps));
        assert_eq!(part.verdict == VerdictName::Unknown, !part.solved);
        was_cut_midway |= !part.solved && !part.steps.is_empty();
        let rated = api::rate(&puzzle, &mut Budget::of_work(work)).unwrap();
        assert_eq!((rated.rating.is_some(), rated.level.is_some()), (part.solved, part.solved));
    }
    assert!(was_cut_midway);
    let hint = api::hint(&classic(BEYOND), &Work::default(), &mut Budget::of_work(50_000));
    assert_eq!(hint.unwrap().kind, HintKind::Unknown);
}

#[test]
fn only_a_puzzle_that_logic_finishes_has_a_rating() {
    let outcome = |line: &str| {
        let puzzle = classic(line);
        let rated = api::rate(&puzzle, &mut Budget::unlimited()).unwrap();
        let explained = api::explain(&puzzle, &mut Budget::unlimited()).unwrap();
        assert_eq!(rated.verdict, explained.verdict);
        (rated.verdict, rated.rating, rated.level, explained.solved)
    };
    assert_eq!(outcome(EASY), (VerdictName::Unique, Some(1.2), Some("easy"), true));
    assert_eq!(outcome(EASY_SOLUTION), (VerdictName::Unique, Some(0.0), Some("easy"), true));
    assert_eq!(outcome(BEYOND), (VerdictName::Unique, None, Some("diabolical"), false));
    assert_eq!(outcome("123............."), (VerdictName::Multiple, None, None, false));
    assert_eq!(outcome("123....4........"), (VerdictName::None, None, None, false));
    assert_eq!(outcome("11.............."), (VerdictName::Conflict, None, None, false));
}

#[test]
fn the_walkthrough_and_the_command_give_the_same_steps() {
    let puzzle = generated("", 9, Level::Diabolical, 1).puzzle;
    let drawn = api::walkthrough(&puzzle, &mut Budget::unlimited()).unwrap().steps;
    let written = api::explain(&puzzle, &mut Budget::unlimited()).unwrap().steps;
    let drawn: Vec<_> =
        drawn.iter().map(|s| (&s.technique, s.place.len(), s.remove.len())).collect();
    let written: Vec<_> =
        written.iter().map(|s| (&s.technique, s.place.len(), s.remove.len())).collect();
    assert_eq!(drawn, written);
}

#[test]
fn steps_use_the_symbols_of_the_puzzle() {
    let made = generated("", 16, Level::Easy, 0);
    let mut puzzle = Puzzle { givens: made.solution, symbols: Symbols::Letters, ..made.puzzle };
    puzzle.givens.iter_mut().filter(|digit| **digit == 16).for_each(|digit| *digit = 0);
    let reply = api::explain(&puzzle, &mut Budget::unlimited()).unwrap();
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
        for cell in 0..layout.cell_count() {
            assert_eq!(bulk.board.candidates(cell), single.board.candidates(cell), "{size} {seed}");
        }
    }
    assert!(endings.contains(&true) && endings.contains(&false));
}
