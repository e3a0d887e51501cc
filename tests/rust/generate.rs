//! New puzzles are unique, of their level, symmetric and repeatable, under every rule.

use crate::support::caged::Caged;
use crate::support::oracle;
use shudu::internals::api::{self, GenerateOptions, Generated, Recipe};
use shudu::internals::explain::Level;
use shudu::internals::format::{one_line, read_one};
use shudu::internals::grid::{Cell, SIZES};
use shudu::internals::message::Message;
use shudu::internals::puzzle::{Boxes, Layout};
use shudu::internals::solve::{self, Budget, Verdict};

fn options(size: usize, rules: &str, level: Option<Level>) -> GenerateOptions {
    let level = level.map(|level| <&str>::from(level).to_owned());
    GenerateOptions {
        size: Some(size as u32),
        rules: Some(rules.into()),
        level,
        ..GenerateOptions::default()
    }
}

fn make(options: &GenerateOptions, index: u32) -> Result<Generated, Message> {
    let made = api::generate(&Recipe::from_options(options)?, index, &mut Budget::unlimited())?;
    Ok(made.expect("the budget is unlimited"))
}

fn is_connected(cells: &[Cell], size: usize) -> bool {
    let touch = |a: Cell, b: Cell| {
        let (a, b) = (a.index(), b.index());
        (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1
    };
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|&&c| !reached.contains(&c) && reached.iter().any(|&r| touch(r, c)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

/// Makes a puzzle, and checks all that is promised of it.
fn check(size: usize, rules: &str, level: Option<Level>, index: u32) -> Generated {
    let about = format!("{size}x{size} {rules} {level:?} {index}");
    let made = make(&options(size, rules, level), index)
        .unwrap_or_else(|error| panic!("{about}: {error}"));
    let (puzzle, budget) = (&made.puzzle, &mut Budget::unlimited());
    let layout = Layout::compile(&puzzle.rules).unwrap();
    assert!(oracle::is_solution(puzzle, &made.solution), "{about}");
    assert_eq!(
        solve::verdict(&layout, puzzle, budget),
        Verdict::Unique(made.solution.clone()),
        "{about}"
    );
    assert_eq!(api::rating(puzzle, budget).unwrap().rating, Some(made.rating), "{about}");
    assert!(level.is_none_or(|level| level == made.rating.level()), "{about}");
    assert!(is_symmetric(&made), "{about}");
    assert_eq!(read_one(&one_line(&made.puzzle)).unwrap().givens, puzzle.givens, "{about}");
    assert_eq!(read_one(&one_line(&made.puzzle)).unwrap().rules, puzzle.rules, "{about}");
    assert_eq!(
        matches!(puzzle.rules.boxes, Boxes::Regions(_)),
        rules.contains("jigsaw"),
        "{about}"
    );
    let cages = puzzle.rules.cages();
    let caged: usize = cages.iter().map(|cage| cage.cells.len()).sum();
    assert_eq!(caged, if rules.contains("killer") { size * size } else { 0 }, "{about}");
    let regions =
        layout.houses().iter().filter(|_| rules.contains("jigsaw")).skip(2 * size).take(size);
    let mut shapes =
        regions.map(|region| &region.cells).chain(cages.iter().map(|cage| &cage.cells));
    assert!(shapes.all(|cells| is_connected(cells, size)), "{about}");
    made
}

fn is_symmetric(made: &Generated) -> bool {
    let givens = &made.puzzle.givens;
    let cages = &made.puzzle.rules.cages();
    let has_mirror = |cells: &[Cell]| {
        let mirror: Vec<Cell> =
            cells.iter().rev().map(|cell| cell.opposite(givens.len())).collect();
        cages.iter().any(|cage| cage.cells == mirror)
    };
    givens.iter().zip(givens.iter().rev()).all(|(&a, &b)| (a.is_blank()) == (b.is_blank()))
        && cages.iter().all(|cage| has_mirror(&cage.cells))
}

#[test]
fn each_level_of_9x9_has_one_solution_by_the_oracle() {
    for level in Level::ALL {
        for index in 0..5 {
            let made = check(9, "", Some(level), index);
            assert_eq!(oracle::solutions(&made.puzzle, 2), [made.solution]);
        }
    }
}

#[test]
fn each_level_of_9x9_comes_under_each_rule() {
    for rules in ["latin", "diagonal", "windoku", "jigsaw", "killer"] {
        Level::ALL.into_iter().for_each(|level| drop(check(9, rules, Some(level), 0)));
    }
}

#[test]
fn rules_combine() {
    for size in [4, 6, 9] {
        for boxes in ["classic", "latin", "jigsaw"] {
            let extras =
                ["diagonal", "killer", "diagonal,killer", "windoku", "windoku,diagonal,killer"];
            for extra in extras.iter().filter(|extra| size != 6 || !extra.contains("windoku")) {
                check(size, &format!("{boxes},{extra}"), None, 0);
            }
        }
    }
}

#[test]
fn every_size_has_puzzles() {
    for size in SIZES {
        check(size, "", Some(Level::Easy), 0);
    }
    for size in [5, 7, 11, 12, 16] {
        check(size, "jigsaw,killer", Some(Level::Easy), 0);
    }
    check(16, "windoku", Some(Level::Easy), 0);
}

#[test]
fn a_9x9_killer_of_any_level_has_no_givens() {
    for level in Level::ALL {
        assert_eq!(check(9, "killer", Some(level), 1).puzzle.given_count(), 0);
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_number_alone() {
    let seeded = |seed| GenerateOptions { seed: Some(seed), ..options(9, "", Some(Level::Medium)) };
    let first = make(&seeded(7), 3).unwrap();
    assert_ne!(make(&seeded(7), 4).unwrap().solution, first.solution);
    assert_ne!(make(&seeded(8), 3).unwrap().solution, first.solution);
    let recipe = Recipe::from_options(&seeded(7)).unwrap();
    let on_budgets =
        (1..30).map(|power| api::generate(&recipe, 3, &mut Budget::of_work(1 << power)));
    let mut outcomes: Vec<_> = on_budgets.map(Result::unwrap).collect();
    outcomes.dedup();
    assert_eq!(outcomes, [None, Some(first)]);
}

#[test]
fn symmetry_and_the_shape_of_boxes_are_options() {
    let loose = GenerateOptions { symmetric: Some(false), ..options(9, "", None) };
    assert!(!is_symmetric(&make(&loose, 0).unwrap()));
    let turned =
        make(&GenerateOptions { boxes: Some("3x2".into()), ..options(6, "", None) }, 0).unwrap();
    assert_eq!(
        read_one(&one_line(&turned.puzzle)).unwrap().rules.boxes,
        Boxes::Shape { height: 3, width: 2 }
    );
}

#[test]
fn what_cannot_be_made_is_refused_by_name() {
    let code = |options: GenerateOptions| make(&options, 0).unwrap_err().code;
    assert_eq!(code(options(4, "", Some(Level::Hard))), "level_out_of_reach");
    assert_eq!(code(options(26, "", None)), "bad_size");
    assert_eq!(code(options(6, "windoku", None)), "no_windows");
    assert_eq!(code(options(9, "renban", None)), "unknown_rule");
    assert_eq!(code(options(16, "samurai", None)), "no_samurai");
    assert_eq!(code(options(9, "latin,jigsaw", None)), "jigsaw_and_latin");
    assert_eq!(
        code(GenerateOptions { level: Some("evil".into()), ..GenerateOptions::default() }),
        "unknown_level"
    );
}

#[test]
fn each_newspaper_kind_and_line_rule_is_made_at_each_level() {
    let kinds = [
        (6, "futoshiki", "greater-than"),
        (6, "calcudoku", "calcudoku"),
        (9, "thermo", "thermo"),
        (9, "arrow", "arrow"),
        (9, "kropki", "kropki"),
        (6, "thermo,arrow", "arrow"),
    ];
    for (size, rules, clue) in kinds {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let made = check(size, rules, Some(level), 0).puzzle;
            assert!(made.rules.clues().any(|it| it.rule.name == clue), "{rules}");
        }
    }
    assert_eq!(check(9, "samurai", Some(Level::Medium), 0).solution.len(), 369);
}

#[test]
fn the_largest_grids_can_be_made_with_disjoint_groups() {
    for size in [24, 25] {
        let Generated { puzzle, solution, .. } =
            make(&options(size, "disjoint", Some(Level::Easy)), 0).unwrap();
        let layout = Layout::compile(&puzzle.rules).unwrap();
        let verdict = solve::verdict(&layout, &puzzle, &mut Budget::unlimited());
        assert!(matches!(verdict, Verdict::Unique(found) if found == solution));
    }
}
