//! A day's puzzle is sound, of its level, and the same in every release.

use shudu::internals::api::{self, GenerateOptions};
use shudu::internals::explain::Level;
use shudu::internals::format::{one_line, read_one};
use shudu::internals::generate::SETTERS;
use shudu::internals::grid::Digit;
use shudu::internals::message::Message;
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::solve::{self, Budget, Verdict};

fn options(date: &str, level: &str, size: u32, rules: &str) -> GenerateOptions {
    GenerateOptions {
        seed: Some(date.replace('-', "").parse().unwrap()),
        level: Some(level.into()),
        size: Some(size),
        rules: Some(rules.into()),
        ..GenerateOptions::default()
    }
}

fn daily(date: &str, level: &str, size: u32, rules: &str) -> Result<Puzzle, Message> {
    api::daily(&options(date, level, size, rules), &mut Budget::unlimited())
}

fn solution(puzzle: &Puzzle) -> Vec<Digit> {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    match solve::verdict(&layout, puzzle, &mut Budget::unlimited()) {
        Verdict::Unique(solution) => solution,
        other => panic!("{}: {other:?}", one_line(puzzle)),
    }
}

fn level_of(puzzle: &Puzzle) -> Option<Level> {
    api::rating(puzzle, &mut Budget::unlimited()).unwrap().level
}

#[test]
fn each_day_has_its_own_puzzle_of_each_level() {
    let mut solutions = std::collections::BTreeSet::new();
    for (day, level) in (1..=28).flat_map(|day| Level::ALL.map(|level| (day, level))) {
        let puzzle = daily(&format!("2027-02-{day:02}"), level.into(), 9, "").unwrap();
        assert_eq!(level_of(&puzzle), Some(level), "{}", one_line(&puzzle));
        assert!(solutions.insert(solution(&puzzle)));
    }
}

#[test]
fn rules_share_no_solution_and_their_order_does_not_matter() {
    let made = |rules| daily("2027-01-31", "easy", 9, rules).unwrap();
    assert_ne!(solution(&made("killer")), solution(&made("")));
    assert_eq!(made("killer,diagonal"), made("Diagonal killer"));
    assert_eq!(made("classic"), made(""));
}

#[test]
fn a_grid_too_small_for_the_level_still_has_a_puzzle() {
    let puzzle = daily("2027-01-31", "diabolical", 4, "").unwrap();
    assert!(level_of(&puzzle).is_some_and(|level| level != Level::Diabolical));
}

#[test]
fn what_cannot_be_made_is_refused_by_name() {
    let code = |level, size, rules| daily("2027-01-31", level, size, rules).unwrap_err().code;
    assert_eq!(code("fiendish", 9, ""), "unknown_level");
    assert_eq!(code("easy", 25, ""), "no_daily_size");
    assert_eq!(code("easy", 4, "anti-king"), "no_grid_found");
}

#[test]
fn a_spent_budget_never_gives_another_puzzle() {
    let options = options("2027-01-31", "diabolical", 9, "");
    let whole = api::daily(&options, &mut Budget::unlimited()).unwrap();
    let outcomes = (0..40).map(|power| api::daily(&options, &mut Budget::of_work(1 << power)));
    let (made, refused): (Vec<_>, Vec<_>) = outcomes.partition(Result::is_ok);
    assert!(!made.is_empty() && !refused.is_empty());
    assert!(made.into_iter().all(|puzzle| puzzle.unwrap() == whole));
    assert!(refused.into_iter().all(|error| error.unwrap_err().code == "generation_timeout"));
}

/// Each promised day, as its date, level, size and rules, and its link or its hash.
fn promised(prefix: &str) -> Vec<Vec<String>> {
    let files = std::fs::read_dir("tests/promises").unwrap().map(|entry| entry.unwrap());
    let dailies = files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix));
    let texts: Vec<_> = dailies.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
    let rows = texts.iter().flat_map(|text| text.lines().skip(1));
    rows.map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
fn every_promised_day_keeps_its_puzzle() {
    for row in promised("daily-1") {
        let puzzle = daily(&row[0], &row[1], row[2].parse().unwrap(), &row[3]).unwrap();
        assert_eq!(one_line(&puzzle), one_line(&read_one(&row[4]).unwrap()), "{:?}", &row[..4]);
        solution(&puzzle);
    }
}

/// Of all that makes the puzzle, whatever links and documents may come to look like.
fn hash(puzzle: &Puzzle) -> String {
    let givens: Vec<u8> = puzzle.givens.iter().map(|digit| digit.value()).collect();
    let mut text = format!("{givens:?}{:?}", puzzle.rules.boxes.regions(puzzle.size()));
    for it in &puzzle.rules.constraints {
        let cells: Vec<usize> = it.cells.iter().map(|cell| cell.index()).collect();
        text += &format!("{} {cells:?} {:?} {:?}", it.rule.name, it.value, it.kind);
    }
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn check_recorded_days(stride: usize) {
    let rows = promised("daily-hashes-1");
    let has_changed = |row: &&Vec<String>| {
        hash(&daily(&row[0], &row[1], row[2].parse().unwrap(), &row[3]).unwrap()) != row[4]
    };
    assert_eq!(rows.len(), 1000);
    assert_eq!(rows.iter().step_by(stride).find(has_changed), None);
}

#[test]
fn a_spread_of_the_recorded_days_keep_their_puzzles() {
    check_recorded_days(23);
}

#[test]
#[ignore = "takes about a minute, so it runs with the tests of the public lists"]
fn all_thousand_recorded_days_keep_their_puzzles() {
    check_recorded_days(1);
}

#[test]
fn every_kind_of_clue_that_can_be_made_has_a_promised_day() {
    let rows = promised("daily-1");
    for setter in SETTERS {
        assert!(rows.iter().any(|row| row[3] == setter.name), "{}", setter.name);
    }
}
