//! Puzzles and positions for one technique, and puzzles for beginners.

use crate::support::oracle;
use shudu::internals::api::{self, GenerateOptions, Generated, PracticeOptions, Recipe};
use shudu::internals::explain::{Geometry, Level};
use shudu::internals::generate::{Need, Target};
use shudu::internals::grid::{Digit, line};
use shudu::internals::message::Message;
use shudu::internals::puzzle::Layout;
use shudu::internals::solve::Budget;

fn make(options: &GenerateOptions, index: u32) -> Result<Generated, Message> {
    let recipe = Recipe::from_options(options)?;
    Ok(api::generate_any(&recipe, index, &mut Budget::unlimited())?.unwrap())
}

fn needing(technique: &str) -> GenerateOptions {
    GenerateOptions { technique: Some(technique.into()), ..Default::default() }
}

fn beginner(size: u32, rules: &str) -> GenerateOptions {
    let (level, rules) = (Some("Beginner".into()), Some(rules.into()));
    GenerateOptions { level, rules, size: Some(size), ..Default::default() }
}

fn is_symmetric(givens: &[Digit]) -> bool {
    givens
        .iter()
        .zip(givens.iter().rev())
        .all(|(&one, &other)| (one.is_blank()) == (other.is_blank()))
}

#[test]
fn every_technique_has_a_lesson() {
    let list: serde_json::Value =
        serde_json::from_str(include_str!("../../www/lessons/list.json")).unwrap();
    let families = list.as_object().unwrap().values().flat_map(|it| it.as_object().unwrap());
    let ids = families.flat_map(|(_, ids)| ids.as_array().unwrap());
    let mut taught: Vec<&str> = ids.map(|id| id.as_str().unwrap()).collect();
    let mut known = api::technique_ids();
    taught.sort_unstable();
    known.sort_unstable();
    assert_eq!(taught, known);
}

#[test]
fn techniques_rated_below_9_have_an_example_and_a_practice_whose_steps_are_true() {
    // No puzzle is kept for the two harder ones; bench/practice.js reports that as a miss.
    let targets = Target::all().into_iter().filter(|target| target.technique.rating.value() < 9.0);
    for technique in targets.map(|target| target.technique.id()) {
        let [example, practice] = [None, Some(7)].map(|seed| {
            let options = PracticeOptions { technique: technique.clone(), seed };
            api::practice(&options, &mut Budget::unlimited()).expect(&technique)
        });
        assert_ne!(example.solution, practice.solution, "{technique}");
        for position in [example, practice] {
            assert!(!position.steps.is_empty(), "{technique}");
            for step in &position.steps {
                assert_eq!(step.technique, technique);
                assert!(step.place.iter().all(|it| position.solution[it.cell] == it.digit));
                assert!(step.remove.iter().all(|it| position.solution[it.cell] != it.digit));
                let mut changed = step.place.iter().chain(&step.remove);
                assert!(
                    changed.all(|it| position.candidates[it.cell] >> it.digit.index() & 1 == 1)
                );
            }
        }
    }
}

#[test]
fn each_kept_puzzle_still_needs_its_technique() {
    let layout = Layout::compile(&shudu::internals::puzzle::Rules::classic(9)).unwrap();
    let geometry = Geometry::new(&layout);
    for kept in include_str!("../../src/generate/kept.txt").lines() {
        let (id, puzzle) = kept.split_once(' ').unwrap();
        let givens: Vec<Digit> = puzzle.bytes().map(Digit::from_ascii).collect();
        let need = Target::named(id).unwrap().need(&geometry, &givens, &mut Budget::unlimited());
        assert_eq!(need, Need::Exactly, "run examples/keep_puzzles.rs to replace {kept}");
    }
}

#[test]
fn a_puzzle_for_a_technique_is_rated_by_that_technique() {
    for id in ["last-digit", "naked-single", "x-wing", "xy-wing", "hidden-quad", "innies"] {
        let made = [0, 1].map(|index| make(&needing(id), index).expect(id));
        assert_ne!(made[0].puzzle, made[1].puzzle);
        for Generated { puzzle, solution, .. } in &made {
            let rated = api::rate(puzzle, &mut Budget::unlimited()).unwrap();
            assert_eq!(rated.technique.map(<&str>::from), Some(id), "{}", line(&puzzle.givens));
            assert!(is_symmetric(&puzzle.givens));
            assert!(
                puzzle
                    .givens
                    .iter()
                    .zip(solution)
                    .all(|(&given, &true_digit)| given.is_blank() || given == true_digit)
            );
        }
    }
}

#[test]
fn a_technique_is_named_as_people_write_it_and_a_wrong_wish_is_refused() {
    assert_eq!(make(&needing("X Wing"), 0), make(&needing("x-wing"), 0));
    let code = |options: GenerateOptions| make(&options, 0).unwrap_err().code;
    assert_eq!(code(needing("y-thing")), "unknown_technique");
    let level = Some("easy".into());
    assert_eq!(code(GenerateOptions { level, ..needing("x-wing") }), "technique_and_level");
    let size = Some(4);
    assert_eq!(code(GenerateOptions { size, ..needing("jellyfish") }), "technique_out_of_reach");
}

#[test]
fn a_beginners_puzzle_is_easy_unique_and_half_filled() {
    for (size, rules) in [(4, ""), (6, ""), (9, ""), (6, "latin"), (6, "jigsaw"), (6, "killer")] {
        let Generated { puzzle, rating, solution } = make(&beginner(size, rules), 0).unwrap();
        let given = puzzle.givens.iter().filter(|&&digit| !digit.is_blank()).count();
        assert!(given * 2 >= solution.len() && given + 3 < solution.len(), "{size} {rules}");
        assert_eq!(rating.level(), Level::Easy);
        assert!(is_symmetric(&puzzle.givens));
        assert_eq!(oracle::solutions(&puzzle, 2), [solution]);
    }
}

/// The player here always takes the move that leaves the fewest others.
#[test]
fn a_beginner_always_has_three_moves() {
    let box_of = |cell: usize| cell / 27 * 3 + cell % 9 / 3;
    let houses: [&dyn Fn(usize) -> usize; 3] = [&|cell| cell / 9, &|cell| cell % 9, &box_of];
    for index in 0..5 {
        let Generated { puzzle, solution, .. } = make(&beginner(9, ""), index).unwrap();
        let moves = |digits: &[Digit]| -> Vec<usize> {
            let blanks = || (0..81).filter(|&cell| digits[cell].is_blank());
            let sees = |cell: usize, digit| {
                (0..81).any(|at| digits[at] == digit && houses.iter().any(|of| of(at) == of(cell)))
            };
            let is_open = |&cell: &usize| {
                let mates = |of: usize| {
                    blanks().filter(move |&at| at != cell && houses[of](at) == houses[of](cell))
                };
                (0..2).any(|of| mates(of).next().is_none())
                    || mates(2).all(|at| sees(at, solution[cell]))
            };
            blanks().filter(is_open).collect()
        };
        let mut digits = puzzle.givens;
        for left in (1..=digits.iter().filter(|&&digit| digit.is_blank()).count()).rev() {
            let open = moves(&digits);
            assert!(open.len() >= left.min(3), "{}", line(&digits));
            let after = |cell: usize| {
                let mut next = digits.clone();
                next[cell] = solution[cell];
                next
            };
            digits = open.into_iter().map(after).min_by_key(|next| moves(next).len()).unwrap();
        }
    }
}
