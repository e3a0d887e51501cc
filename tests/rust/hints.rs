//! A hint leads from the player's own position to the next digit.

use crate::support::reasoning::{LONG_CHAIN, generated, with_board};
use crate::support::{EASY, EASY_SOLUTION, cells, classic, digits, oracle, public_list};
use shudu::internals::api::{self, Hint, HintKind, StepRequest, TechniqueOptions, Work};
use shudu::internals::explain::{DrawnStep, LONGEST_PART, Level, Rating, Reasoner};
use shudu::internals::format::read_one;
use shudu::internals::grid::{Cell, Digit, DigitSet};
use shudu::internals::puzzle::Puzzle;
use shudu::internals::solve::Budget;

/// About five lines on a phone.
const LONGEST_HINT: usize = 300;

fn ask(puzzle: &Puzzle, work: Work) -> Hint {
    api::hint(puzzle, &StepRequest { work, ..Default::default() }, &mut Budget::unlimited())
        .unwrap()
}

fn hint(puzzle: &Puzzle, entries: &[Digit], removed: &[u32]) -> Hint {
    ask(
        puzzle,
        Work { entries: Some(entries.to_vec()), removed: Some(removed.to_vec()), marks: None },
    )
}

fn with_marks(puzzle: &Puzzle, entries: &[Digit], marks: &[u32]) -> Hint {
    ask(
        puzzle,
        Work { entries: Some(entries.to_vec()), marks: Some(marks.to_vec()), removed: None },
    )
}

fn bit(digit: Digit) -> u32 {
    DigitSet::only(digit).bits()
}

/// Applies hints for as long as they are steps, and returns them all with the digits by then.
fn play_by_hints(puzzle: &Puzzle, techniques: TechniqueOptions) -> (Vec<Hint>, Vec<Digit>) {
    let (mut entries, mut removed) = (puzzle.givens.clone(), vec![0; puzzle.givens.len()]);
    let mut hints: Vec<Hint> = Vec::new();
    while hints.last().is_none_or(|last| last.kind == HintKind::Step) {
        let work =
            Work { entries: Some(entries.clone()), removed: Some(removed.clone()), marks: None };
        let request = StepRequest { work, techniques, ..Default::default() };
        let hint = api::hint(puzzle, &request, &mut Budget::unlimited()).unwrap();
        for (index, step) in hint.steps.iter().enumerate() {
            let is_goal = index + 1 == hint.steps.len() && hint.message.code == "hint_route";
            assert!(step.place.len() == usize::from(is_goal) && index < LONGEST_PART);
            step.place.iter().for_each(|placed| entries[placed.cell] = placed.digit);
            for gone in &step.remove {
                assert_eq!(removed[gone.cell] & bit(gone.digit), 0, "a step came twice");
                removed[gone.cell] |= bit(gone.digit);
            }
        }
        hints.push(hint);
    }
    (hints, entries)
}

fn all_steps(hints: &[Hint]) -> impl Iterator<Item = &DrawnStep> {
    hints.iter().flat_map(|hint| &hint.steps)
}

/// The digits at the first place where singles run out.
fn after_singles(puzzle: &Puzzle) -> Vec<Digit> {
    with_board(puzzle, |board| {
        let mut reasoner = Reasoner::new(board, true);
        reasoner.ceiling = Rating(25);
        reasoner.walk(&mut Budget::unlimited(), &mut |_, _| {});
        reasoner.board.digits().to_vec()
    })
}

#[test]
fn hints_alone_finish_a_puzzle_in_short_sentences_and_no_harder_than_it_is_rated() {
    let kinds =
        [("", 9), ("killer", 9), ("calcudoku", 6), ("jigsaw,diagonal", 9), ("latin", 7), ("", 12)];
    for (rules, size) in kinds {
        for level in [Level::Medium, Level::Hard, Level::Diabolical] {
            let made = generated(rules, size, level, 0);
            let (hints, entries) = play_by_hints(&made.puzzle, TechniqueOptions::default());
            assert_eq!((hints[hints.len() - 1].kind, entries), (HintKind::Finished, made.solution));
            // With clues a rating is an estimate, and a hint heeds only the level of a diabolical one.
            let is_open = level == Level::Diabolical && ["killer", "calcudoku"].contains(&rules);
            for step in all_steps(&hints) {
                assert!(step.why.to_string().chars().count() <= LONGEST_HINT, "{}", step.why);
                assert!(is_open || step.rating <= made.rating, "{rules} {level:?} {}", step.why);
            }
        }
    }
}

#[test]
fn the_first_digit_of_a_medium_killer_takes_few_steps() {
    let length = |index| {
        ask(&generated("killer", 9, Level::Medium, index).puzzle, Work::default()).steps.len()
    };
    let mut lengths: Vec<usize> = (0..9).map(length).collect();
    lengths.sort_unstable();
    assert!(lengths[0] > 0 && lengths[4] <= 5, "{lengths:?}");
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn where_singles_run_out_a_digit_takes_few_steps() {
    let text = std::fs::read_to_string(public_list("rated.tsv")).unwrap();
    let rows = text.lines().filter_map(|row| row.split_once('\t'));
    let rows = rows.filter(|(_, rating)| (2.6..=3.6).contains(&rating.parse().unwrap_or(0.0)));
    let length = |(line, _): (&str, &str)| {
        hint(&classic(line), &after_singles(&classic(line)), &[0; 81]).steps.len()
    };
    let lengths: Vec<usize> = rows.step_by(5).map(length).collect();
    assert!(lengths.iter().all(|&length| length > 1));
    assert!(lengths.iter().sum::<usize>() * 10 <= lengths.len() * 29, "{lengths:?}");
}

#[test]
fn a_step_that_the_marks_already_show_is_skipped() {
    let puzzle = classic(LONG_CHAIN);
    let entries = after_singles(&puzzle);
    let plain = hint(&puzzle, &entries, &[0; 81]);
    let mut marks = plain.candidates.clone();
    assert_eq!(with_marks(&puzzle, &entries, &marks), plain);
    let first = &plain.steps[0].remove;
    first.iter().for_each(|gone| marks[gone.cell] &= !bit(gone.digit));
    // The same holds if those are the only cells with marks.
    let only =
        |cell: Cell| if first.iter().any(|gone| gone.cell == cell) { marks[cell] } else { 0 };
    for marks in [marks.clone(), Cell::all(81).map(only).collect()] {
        let later = with_marks(&puzzle, &entries, &marks);
        let mut removed = later.steps.iter().flat_map(|step| &step.remove);
        assert!(!later.steps.is_empty() && removed.all(|gone| !first.contains(gone)));
        assert!(first.iter().all(|gone| later.candidates[gone.cell] & bit(gone.digit) == 0));
    }
}

#[test]
fn marks_that_logic_has_not_shown_are_not_assumed() {
    let made = generated("", 9, Level::Diabolical, 2);
    let entries = after_singles(&made.puzzle);
    let plain = hint(&made.puzzle, &entries, &[0; 81]);
    let listed =
        api::steps(&made.puzzle, &request_for(&entries), &mut Budget::unlimited()).unwrap();
    let is_untouched =
        |cell| listed.steps.iter().flat_map(|step| &step.remove).all(|gone| gone.cell != cell);
    let cell = Cell::all(81).find(|&cell| entries[cell].is_blank() && is_untouched(cell)).unwrap();
    // A lucky guess, or a wrong note in one cell, is no naked single.
    for mark in [bit(made.solution[cell]), plain.candidates[cell] & !bit(made.solution[cell])] {
        let mut marks = [0; 81];
        marks[cell] = mark;
        let hint = with_marks(&made.puzzle, &entries, &marks);
        assert!(hint.kind == HintKind::Step && hint.steps.len() > 1);
    }
}

fn request_for(entries: &[Digit]) -> StepRequest<'static> {
    StepRequest {
        work: Work { entries: Some(entries.to_vec()), ..Work::default() },
        ..Default::default()
    }
}

#[test]
fn a_proved_solution_changes_no_hint_and_any_other_grid_is_refused() {
    let puzzle = classic(EASY);
    let hint = |proved| {
        let request = StepRequest { proved, ..Default::default() };
        api::hint(&puzzle, &request, &mut Budget::unlimited()).map_err(|error| error.code)
    };
    let solution = digits(EASY_SOLUTION);
    assert_eq!(hint(Some(solution.clone())), Ok(hint(None).unwrap()));

    let (mut turned, mut broken) = (solution.clone(), solution.clone());
    turned.reverse();
    broken[2] = broken[3];
    for grid in [turned, broken, solution[1..].to_vec(), vec![Digit::BLANK; 81]] {
        assert_eq!(hint(Some(grid)), Err("bad_option"));
    }
}

#[test]
fn full_marks_that_lack_the_true_digit_are_pointed_out() {
    let puzzle = classic(EASY);
    let mut marks = ask(&puzzle, Work::default()).candidates;
    marks[2] &= !bit(Digit::new(4));
    let hint = with_marks(&puzzle, &[Digit::BLANK; 81], &marks);
    assert_eq!((hint.kind, &hint.cells, hint.steps.len()), (HintKind::Struck, &cells(&[2]), 0));
    assert!(
        hint.message
            .to_string()
            .starts_with("Your pencil marks in r1c3 leave out the right digit.")
    );
    // A grid of pencil marks is read as a puzzle of its own, which then has no solution.
    let candidates = Some(marks.iter().map(|&mask| DigitSet::from_bits(mask)).collect());
    assert_eq!(ask(&Puzzle { candidates, ..puzzle }, Work::default()), hint);
}

#[test]
fn notes_that_lack_the_true_digit_neither_block_a_hint_nor_give_it_away() {
    let puzzle = classic(LONG_CHAIN);
    let plain = request_for(&after_singles(&puzzle));
    for ask in [api::hint, api::steps] {
        let unmarked = ask(&puzzle, &plain, &mut Budget::unlimited()).unwrap();
        let mut noted = StepRequest { marks_are_notes: true, ..plain.clone() };
        // Each cell keeps all but its lowest candidate, which is the true one in some.
        noted.work.marks =
            Some(unmarked.candidates.iter().map(|it| it & it.wrapping_sub(1)).collect());
        assert_eq!(ask(&puzzle, &noted, &mut Budget::unlimited()).unwrap(), unmarked);
        noted.marks_are_notes = false;
        assert_eq!(ask(&puzzle, &noted, &mut Budget::unlimited()).unwrap().kind, HintKind::Struck);
    }
}

#[test]
fn a_hint_on_a_puzzle_in_doubt_blames_nobody() {
    let unread = |line| Puzzle { unread: vec!["ruleset".into()], ..classic(line) };
    let mut entries = vec![Digit::BLANK; 81];
    entries[2] = Digit::new(1);
    for puzzle in [unread(EASY), Puzzle { unchecked: cells(&[0, 1]), ..classic(EASY) }] {
        assert_eq!(hint(&puzzle, &entries, &[0; 81]).kind, HintKind::Doubt);
    }
    for line in ["11..............", "................"] {
        let [sure, hedged] =
            [classic(line), unread(line)].map(|it| ask(&it, Work::default()).message);
        assert_ne!(sure.code, hedged.code);
    }
}

#[test]
fn no_step_removes_a_true_digit_where_boxes_overlap() {
    let puzzle = read_one(
        &std::fs::read_to_string("tests/data/cases/innies-overlapping-boxes.json").unwrap(),
    )
    .unwrap();
    let solution = &oracle::solutions(&puzzle, 2)[0];
    let steps =
        api::steps(&puzzle, &StepRequest::default(), &mut Budget::unlimited()).unwrap().steps;
    assert!(!steps.is_empty());
    for step in steps {
        assert!(step.place.iter().all(|it| solution[it.cell] == it.digit), "{}", step.why);
        assert!(step.remove.iter().all(|it| solution[it.cell] != it.digit), "{}", step.why);
    }
}

#[test]
fn all_steps_lists_a_placement_once_for_each_technique() {
    let steps = api::steps(&classic(EASY), &StepRequest::default(), &mut Budget::unlimited())
        .unwrap()
        .steps;
    let placing = steps.iter().filter(|step| !step.place.is_empty());
    let listed: Vec<_> = placing.map(|step| (&step.technique, &step.place)).collect();
    assert!(listed.len() > 9 && (0..listed.len()).all(|at| !listed[..at].contains(&listed[at])));
}

#[test]
fn a_cage_lists_the_combinations_that_the_digits_on_the_board_allow() {
    let mut puzzle = classic(&".".repeat(81));
    puzzle.rules.add_cage(cells(&[0, 1, 2]), 9).unwrap();
    let listed = |line: &str, cell| {
        let work = Work { entries: Some(digits(&format!("{line:.<81}"))), ..Work::default() };
        let cage = api::combinations(&puzzle, &work, Cell::new(cell)).unwrap();
        let ways = cage.ways.iter().map(|way| shudu::internals::grid::line(way));
        cage.message.map(|_| ways.collect::<Vec<_>>().join(" "))
    };
    assert_eq!(listed("", 1).unwrap(), "126 135 234");
    assert_eq!(listed("3", 1).unwrap(), "135 234");
    assert_eq!(listed("3.......5", 2).unwrap(), "234");
    assert_eq!(listed("9", 2).unwrap(), "");
    assert_eq!([listed("", 3), listed("126", 0)], [None, None]);
}

#[test]
fn with_uniqueness_off_no_hint_counts_on_it() {
    let assumes = |step: &DrawnStep| {
        ["unique", "rectangle", "grave"].iter().any(|word| step.technique.contains(word))
            && step.technique != "empty-rectangle"
    };
    let puzzles = (0..12).map(|index| generated("", 9, Level::Diabolical, index).puzzle);
    let mut needing = puzzles
        .filter(|it| all_steps(&play_by_hints(it, TechniqueOptions::default()).0).any(assumes));
    let (hints, entries) =
        play_by_hints(&needing.next().unwrap(), TechniqueOptions { uniqueness: Some(false) });
    assert!(!entries.contains(&Digit::BLANK) && !all_steps(&hints).any(assumes));
}

#[test]
fn a_single_shows_the_digits_that_block_the_other_cells() {
    let steps = hint(&classic(EASY), &[Digit::BLANK; 81], &[0; 81]).steps;
    let [step] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!(step.look.to_string(), "Look at box 2: one digit has only one place left there.");
    assert_eq!(
        step.why.to_string(),
        "In box 2, the 8 is blocked from every empty cell but r1c6. So r1c6 is 8."
    );
    // The 8 in r3c3 blocks the bottom row of the box, and the 8 in r5c4 its left column.
    assert_eq!(step.blockers, cells(&[20, 39]));
}

#[test]
fn a_wrong_digit_comes_before_any_step() {
    let mut entries = vec![Digit::BLANK; 81];
    (entries[2], entries[3]) = (Digit::new(1), Digit::new(6));
    let hint = hint(&classic(EASY), &entries, &[0; 81]);
    assert_eq!((hint.kind, hint.cells, hint.steps), (HintKind::Mistake, cells(&[2]), Vec::new()));
    assert_eq!(hint.message.to_string(), "Your digit in r1c3 is wrong. Take it out first.");
}

#[test]
fn with_several_solutions_a_digit_is_wrong_only_if_none_has_it() {
    let puzzle = classic("1...............");
    let kind_and_cells = |line: &str| {
        let hint = hint(&puzzle, &digits(line), &[0; 16]);
        (hint.kind, hint.cells)
    };
    // These rule some candidates out, but settle no digit.
    for open in [".2..............", ".3.............."] {
        assert_eq!(hint(&puzzle, &digits(open), &[0; 16]).message.code, "hint_progress");
    }
    assert_eq!(kind_and_cells("................").0, HintKind::Stuck);
    assert_eq!(kind_and_cells(".2.1............"), (HintKind::Mistake, cells(&[3])));
    assert_eq!(kind_and_cells("...............1").0, HintKind::Step);
    assert_eq!(kind_and_cells(".23.............").0, HintKind::Step);
    assert_eq!(kind_and_cells(".2.2...........4"), (HintKind::Mistake, cells(&[1, 3])));
    assert_eq!(kind_and_cells("1234341221434321").0, HintKind::Finished);
}

#[test]
fn removals_that_contradict_a_solution_are_not_believed() {
    let mut removed = [0; 81];
    removed[5] = bit(Digit::new(8));
    assert_eq!(
        hint(&classic(EASY), &[Digit::BLANK; 81], &removed),
        hint(&classic(EASY), &[Digit::BLANK; 81], &[0; 81])
    );
    let mut removed = [0; 16];
    removed[1] = 0b1100;
    assert_eq!(
        hint(&classic("1..............."), &[Digit::BLANK; 16], &removed).kind,
        HintKind::Stuck
    );
}

#[test]
fn a_hint_says_when_it_has_no_step() {
    let (hints, entries) = play_by_hints(&classic("123............."), TechniqueOptions::default());
    let stuck = &hints[hints.len() - 1];
    assert_eq!((stuck.kind, entries[stuck.cells[0]]), (HintKind::Stuck, Digit::BLANK));
    assert_eq!(hint(&classic(EASY), &digits(EASY_SOLUTION), &[0; 81]).kind, HintKind::Finished);
    assert_eq!(
        hint(&classic("11.............."), &[Digit::BLANK; 16], &[0; 16]).kind,
        HintKind::Unsolvable
    );
}

#[test]
fn a_hint_refuses_work_on_another_grid() {
    let short = || Some(vec![0; 16]);
    let works = [
        ("removed", Work { removed: short(), ..Work::default() }),
        ("marks", Work { marks: short(), ..Work::default() }),
    ];
    for (name, work) in works {
        let request = StepRequest { work, ..Default::default() };
        let error = api::hint(&classic(EASY), &request, &mut Budget::unlimited()).unwrap_err();
        assert_eq!(error, api::bad_option(name));
    }
}

#[test]
fn running_out_of_work_gives_no_step() {
    let puzzle = classic(LONG_CHAIN);
    let request = request_for(&after_singles(&puzzle));
    for ask in [api::hint, api::steps] {
        let whole = ask(&puzzle, &request, &mut Budget::unlimited()).unwrap();
        let parts: Vec<Hint> = (4..26)
            .map(|power| ask(&puzzle, &request, &mut Budget::of_work(1 << power)).unwrap())
            .collect();
        assert!(
            parts
                .iter()
                .all(|part| *part == whole
                    || (part.kind, part.steps.len()) == (HintKind::Unknown, 0))
        );
        assert!(parts[0] != whole && parts.contains(&whole));
    }
}

#[test]
fn the_walkthrough_can_start_from_the_players_position() {
    let puzzle = classic(LONG_CHAIN);
    let entries = after_singles(&puzzle);
    let walk = api::walkthrough(&puzzle, &request_for(&entries), &mut Budget::unlimited()).unwrap();
    let placed = walk.steps.iter().flat_map(|step| &step.place).count();
    assert!(walk.solved && placed == entries.iter().filter(|&&digit| digit.is_blank()).count());
    let mut wrong = entries;
    wrong[0] = Digit::new(9);
    let walk = api::walkthrough(&puzzle, &request_for(&wrong), &mut Budget::unlimited()).unwrap();
    assert_eq!((walk.solved, walk.steps.len(), walk.message.code), (false, 0, "hint_mistake"));
}
