//! The classic 9x9 engine, against the oracle and known counts.

use crate::support::random::{Random, random};
use crate::support::{
    EASY, EASY_SOLUTION, LATIN_SQUARE, classic, digits, oracle, public_list, seeded,
};
use fearless_simd::Level;
use proptest::prelude::*;
use proptest::sample::subsequence;
use rand::{RngExt, seq::SliceRandom};
use shudu::internals::grid::{Digit, DigitSet, line};
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::solve::classic::{search, search_at, solve_lines_at};
use shudu::internals::solve::{Budget, End, Found, Goal, general, solve_lines};

/// Every set of vector instructions that this machine has, and none.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}

/// The same puzzle in disguise: relabelled, with its lines permuted, and perhaps transposed.
fn shuffled(puzzle: &str, random: &mut Random) -> String {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.shuffle(random);
        bands.iter_mut().for_each(|band| band.shuffle(random));
        bands.concat()
    };
    let (rows, columns) = (lines(), lines());
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    labels[1..].shuffle(random);
    let (down, across) = if random.random() { (9, 1) } else { (1, 9) };
    let givens = digits(puzzle);
    let given = |cell: usize| givens[rows[cell / 9] * down + columns[cell % 9] * across];
    line(&(0..81).map(|cell| Digit::new(labels[usize::from(given(cell))])).collect::<Vec<_>>())
}

/// A check quick enough for whole lists.
fn solves(puzzle: &str, solution: &[u8]) -> bool {
    let mut houses = [0; 27];
    for (cell, &byte) in solution.iter().enumerate() {
        for house in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
            houses[house] |= 1 << (byte - b'.');
        }
    }
    houses == [0x1ff << (b'1' - b'.'); 27]
        && puzzle.bytes().zip(solution).all(|(given, &byte)| given <= b'0' || given == byte)
}

fn find(puzzle: &Puzzle, goal: Goal) -> Found {
    search(&puzzle.starting_candidates(), goal, &mut Budget::unlimited())
}

/// Checks the batch and the single search on puzzles that all have `count` solutions, up to 2.
fn check_all(puzzles: &[impl AsRef<str>], count: u8) {
    let text: String = puzzles.iter().flat_map(|puzzle| [puzzle.as_ref(), "\n"]).collect();
    let batch = solve_lines(text.as_bytes()).unwrap();
    assert_eq!((batch.counts.len(), batch.solutions.len()), (puzzles.len(), text.len()));
    for (index, puzzle) in text.lines().enumerate() {
        let found = find(&classic(puzzle), Goal::UNIQUENESS);
        assert_eq!((batch.counts[index], found.count), (count, count.into()), "{puzzle}");
        let (solution, ending) = batch.solutions[index * 82..][..82].split_at(81);
        assert_eq!(ending, b"\n");
        if count == 0 {
            assert_eq!(solution, [b'.'; 81]);
        } else {
            assert!(solves(puzzle, solution), "{puzzle}");
            assert!(solves(puzzle, line(&found.solutions[0]).as_bytes()), "{puzzle}");
        }
    }
}

/// Some cells of a full grid, at times with a typo.
fn puzzles() -> impl Strategy<Value = String> {
    let kept = subsequence((0..81).collect::<Vec<usize>>(), 28..50);
    let typo = proptest::option::weighted(0.3, (0..81_usize, 1..=9_u8));
    (any::<u64>(), kept, typo).prop_map(|(seed, kept, typo)| {
        let mut givens = digits(&shuffled(EASY_SOLUTION, &mut random(seed)));
        (0..81).filter(|cell| !kept.contains(cell)).for_each(|cell| givens[cell] = Digit::BLANK);
        if let Some((cell, digit)) = typo {
            givens[cell] = Digit::new(digit);
        }
        line(&givens)
    })
}

/// Pencil marks alone: a full grid among random candidates, at times with a cell's digit left out.
fn marked_puzzles() -> impl Strategy<Value = Puzzle> {
    (any::<u64>(), 0.2..0.45, 0..243_usize).prop_map(|(seed, density, spoiled)| {
        let random = &mut random(seed);
        let solution = digits(&shuffled(EASY_SOLUTION, random));
        let marks = (0..81).map(|cell| -> DigitSet {
            let is_marked = |&digit: &Digit| {
                if digit == solution[cell] { cell != spoiled } else { random.random_bool(density) }
            };
            Digit::all(9).filter(is_marked).collect()
        });
        Puzzle { candidates: Some(marks.collect()), ..classic(&".".repeat(81)) }
    })
}

fn check_against_oracle(puzzle: &Puzzle) {
    const LIMIT: usize = 40;
    let goal = Goal { limit: LIMIT as u64, keep: LIMIT };
    let mut found = find(puzzle, goal);
    for level in levels() {
        let there = search_at(level, &puzzle.starting_candidates(), goal, &mut Budget::unlimited());
        assert_eq!(there, found, "{level:?}");
    }
    let expected = oracle::solutions(puzzle, LIMIT).len();
    assert_eq!(found.end, if expected == LIMIT { End::Limit } else { End::Exhausted });
    assert!(found.solutions.iter().all(|grid| oracle::is_solution(puzzle, grid)));
    found.solutions.sort();
    found.solutions.dedup();
    assert_eq!((found.count as usize, found.solutions.len()), (expected, expected));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn givens_have_the_oracles_solutions(puzzle in puzzles()) {
        check_against_oracle(&classic(&puzzle));
    }

    #[test]
    fn pencil_marks_have_the_oracles_solutions(puzzle in marked_puzzles()) {
        check_against_oracle(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_batch_answers_each_line_as_if_alone(puzzles in prop::collection::vec(puzzles(), 1..100)) {
        let (mut counts, mut solutions) = (Vec::new(), Vec::new());
        for puzzle in &puzzles {
            let count = oracle::solutions(&classic(puzzle), 2).len() as u8;
            check_all(&[puzzle], count);
            counts.push(count);
            solutions.extend(solve_lines(puzzle.as_bytes()).unwrap().solutions);
        }
        for level in levels() {
            let batch = solve_lines_at(level, puzzles.join("\n").as_bytes()).unwrap();
            prop_assert_eq!((&batch.counts, &batch.solutions), (&counts, &solutions), "{:?}", level);
        }
    }
}

#[test]
fn edge_cases_keep_their_counts_in_any_disguise() {
    let random = &mut random(81);
    let rows = include_str!("../data/edge-cases.tsv")
        .lines()
        .map(|row| row.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[0].len() == 81).collect();
    assert!(rows.len() >= 18);
    for row in rows {
        let count = if row[1] == "many" { 100 } else { row[1].parse().unwrap() };
        let mut copies = vec![row[0].to_owned()];
        copies.extend((0..100).map(|_| shuffled(row[0], random)));
        for copy in &copies {
            let candidates = classic(copy).starting_candidates();
            let found = search(&candidates, Goal::count(100), &mut Budget::of_work(200_000));
            assert_eq!((found.count, found.end == End::OutOfBudget), (count, false), "{copy}");
        }
        check_all(&copies, count.min(2) as u8);
    }
}

#[test]
fn a_small_contradiction_in_a_sparse_grid_is_found_soon() {
    // In these, a likely first guess leaves a contradiction that propagation does not see.
    let traps = [
        ".....7...1..4....64.51..............................2..6..7......42.........6...7",
        "...1...................318.............48....9......3.........4....9.813....7....",
    ];
    let random = &mut random(3);
    for trap in traps {
        let copies: Vec<_> = (0..50).map(|_| shuffled(trap, random)).collect();
        let found = |copy: &String| {
            search(
                &classic(copy).starting_candidates(),
                Goal::UNIQUENESS,
                &mut Budget::of_work(20_000),
            )
        };
        assert!(copies.iter().map(found).all(|found| found.end != End::OutOfBudget), "{trap}");
        check_all(&copies, 2);
    }
}

#[test]
fn a_large_count_is_the_general_engines() {
    let puzzle = classic(&[&".".repeat(18), &EASY[18..]].concat());
    let (layout, goal) = (Layout::compile(&puzzle.rules).unwrap(), Goal::count(u64::MAX));
    let expected = general::search(
        &layout.problem(),
        &puzzle.starting_candidates(),
        goal,
        &mut Budget::unlimited(),
    );
    assert!(expected.count > 1000, "{}", expected.count);
    assert_eq!(find(&puzzle, goal), expected);
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn the_public_lists_get_their_verdicts() {
    let unique = [
        "easy.txt",
        "medium.txt",
        "17-clue.txt",
        "top1465.txt",
        "hardest-11plus.txt",
        "hardest-1106.txt",
        "rated.tsv",
        "newspaper.tsv",
    ];
    for (name, count) in
        unique.map(|name| (name, 1)).into_iter().chain([("several-solutions.txt", 2)])
    {
        let text = std::fs::read_to_string(public_list(name)).unwrap();
        let puzzles: Vec<_> = text.split_whitespace().filter(|word| word.len() == 81).collect();
        assert!(puzzles.len() >= text.lines().count() - 1, "{name}");
        check_all(&puzzles, count);
    }
}

#[test]
fn a_search_counts_to_its_limit_and_keeps_what_is_asked() {
    let found = find(&classic(&".".repeat(81)), Goal { limit: 50_000, keep: 3 });
    assert_eq!((found.count, found.solutions.len(), found.end), (50_000, 3, End::Limit));
}

#[test]
fn a_spent_budget_is_not_an_answer() {
    let empty = classic(&".".repeat(81)).starting_candidates();
    let found = search(&empty, Goal::count(u64::MAX), &mut Budget::of_work(50_000));
    assert!(found.end == End::OutOfBudget && found.count > 0);
    let found = search(&empty, Goal::count(u64::MAX), &mut Budget::until(&|| true));
    assert_eq!(found.end, End::OutOfBudget);
    let easy = classic(EASY).starting_candidates();
    assert_eq!(search(&easy, Goal::ANY, &mut Budget::of_work(0)).end, End::OutOfBudget);
}

#[test]
fn a_batch_takes_either_blank_and_any_line_ending() {
    let zeros = EASY.replace('.', "0");
    let expected = format!("{EASY_SOLUTION}\n{}\n{EASY_SOLUTION}\n", ".".repeat(81));
    for ending in ["", "\n", "\r\n", "\n\n\r\n"] {
        let batch =
            solve_lines(format!("{EASY}\r\n{LATIN_SQUARE}\n{zeros}{ending}").as_bytes()).unwrap();
        assert_eq!((batch.counts, batch.solutions), (vec![1, 0, 1], expected.clone().into_bytes()));
    }
    assert!(solve_lines(b"").unwrap().counts.is_empty());
}

#[test]
fn a_batch_names_its_first_bad_line() {
    let error = |bad: &str| {
        solve_lines(format!("{EASY}\n{bad}\n{EASY}\nx").as_bytes()).unwrap_err().to_string()
    };
    assert_eq!(error(&EASY[1..]), "Line 2 has 80 cells, and a 9×9 puzzle needs 81.");
    assert_eq!(error(&EASY.repeat(2)), "Line 2 has 162 cells, and a 9×9 puzzle needs 81.");
    assert_eq!(error("\r"), "Line 2 has 0 cells, and a 9×9 puzzle needs 81.");
    for position in 0..81 {
        for character in ["/", ":", "-", " ", "五"] {
            let bad = [&EASY[..position], character, &EASY[position + 1..]].concat();
            let expected = format!("Character {} of line 2 is not a digit or a dot.", position + 1);
            assert_eq!(error(&bad), expected);
        }
    }
}

#[test]
fn a_line_takes_only_digits_and_dots_in_any_place() {
    for (place, byte) in (0..81).flat_map(|place| (0..=u8::MAX).map(move |byte| (place, byte))) {
        let mut line = EASY_SOLUTION.as_bytes().to_vec();
        line[place] = byte;
        let is_cell = byte.is_ascii_digit() || byte == b'.';
        assert_eq!(solve_lines(&line).is_ok(), is_cell, "{byte} at {place}");
    }
}
