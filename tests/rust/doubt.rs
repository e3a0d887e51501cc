//! Doubt is part of the puzzle, so no subcommand, link or document can drop it.

use crate::support::command::shudu;
use crate::support::random::{Kind, pick, random};
use crate::support::{EASY, EASY_SOLUTION, classic, digits, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};
use shudu::internals::api::{self, HintKind, ReadOptions, StepRequest, VerdictName, Work};
use shudu::internals::format::{self, Format};
use shudu::internals::grid::{Cell, Digit};
use shudu::internals::puzzle::Puzzle;
use shudu::internals::solve::Budget;

const SUBCOMMANDS: [&str; 11] = [
    "solve",
    "count",
    "rate",
    "explain",
    "hint",
    "steps",
    "search",
    "split",
    "diagnose",
    "candidates",
    "convert --to link",
];

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/cases/{name}")).unwrap()
}

fn load(text: &str) -> Puzzle {
    api::load(text, &ReadOptions::default()).unwrap()
}

/// Small puzzles of any verdict, with an unread part, an unchecked cell or both.
pub fn doubtful_puzzles() -> impl Strategy<Value = Puzzle> {
    let part = "[a-z规,&=%#\"]{1,9}";
    (any::<u64>(), proptest::option::of(part), any::<bool>(), proptest::option::of("\\PC{1,40}"))
        .prop_map(|(seed, part, is_unchecked, written_rules)| {
            let random = &mut random(seed);
            let puzzle = pick(&Kind::all(4), random).unwrap().any_puzzle(random);
            let unchecked = (is_unchecked || part.is_none()).then(|| Cell::new(seed as usize % 16));
            let (unread, unchecked) = (Vec::from_iter(part), Vec::from_iter(unchecked));
            Puzzle { unread, unchecked, written_rules, ..puzzle }
        })
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn doubt_passes_through_every_subcommand_link_and_document(
        puzzles in proptest::collection::vec(doubtful_puzzles(), 12)
    ) {
        let documents: String = puzzles.iter().map(|it| format::one_line(it) + "\n").collect();
        let links = shudu("convert --to link", &documents).out;
        prop_assert_eq!(&shudu("convert", &links).out, &documents);
        prop_assert_eq!(&links.lines().map(load).collect::<Vec<_>>(), &puzzles);
        for subcommand in SUBCOMMANDS {
            let replies = shudu(&format!("{subcommand} --json"), &links).objects();
            prop_assert_eq!(replies.len(), puzzles.len());
            for (reply, puzzle) in replies.iter().zip(&puzzles) {
                prop_assert_eq!(&reply["unread"], &json!(puzzle.doubts()), "{}", subcommand);
                prop_assert!(!reply["summary"].to_string().contains("givens"), "{}", reply);
                for part in reply["parts"].as_array().into_iter().flatten().filter_map(Value::as_str) {
                    prop_assert_eq!(load(part).doubts(), puzzle.doubts());
                }
            }
            let run = shudu(subcommand, &links);
            for caveat in puzzles.iter().map(|it| it.caveat().unwrap().to_string()) {
                prop_assert!(run.err.contains(&caveat) || run.out.contains(&caveat), "{}", subcommand);
            }
        }
        for puzzle in &puzzles {
            for format in Format::ALL.into_iter().filter(|it| ![Format::Json, Format::Link].contains(it)) {
                prop_assert!(format::write(puzzle, format).is_err());
            }
            let text = format::one_line(puzzle);
            prop_assert!(text.parse::<shudu::Puzzle>().is_err());
            let lenient = shudu::Puzzle::as_far_as_understood(&text).unwrap();
            prop_assert_eq!((lenient.unread(), lenient.to_string()), (puzzle.doubts(), text));
        }
    }
}

#[test]
fn a_format_that_cannot_carry_doubt_is_refused_and_a_picture_shows_it() {
    let text = case("unread-module.json");
    let run = shudu("convert --to grid --json", &text);
    assert_eq!((run.status, &run.objects()[0]["code"]), (2, &json!("cannot_hold_doubt")));
    let picture = shudu("convert --to svg", &text).out;
    assert!(
        picture.contains("rules that are not shown here.</text>") && picture.contains("mystery")
    );
}

#[test]
fn no_subcommand_blames_a_given_or_a_sum_under_unread_rules() {
    for subcommand in ["hint", "rate", "explain", "steps", "diagnose"] {
        let run = shudu(subcommand, case("unread-blames-givens.txt"));
        assert!(run.out.contains("As it was read") && !run.out.contains("given"), "{}", run.out);
    }
    let cage = "&cages=32r1c1r1c2-end&unread=rules&written=Cages+show+products";
    for text in [format!("#p={}{cage}", "0".repeat(81)), case("cage-own-rule.txt")] {
        for subcommand in ["solve", "hint", "count --limit 2", "diagnose"] {
            let run = shudu(subcommand, &text);
            let said = run.out + &run.err;
            assert!(said.contains("written rules") && !said.contains("add up to 32"), "{said}");
        }
    }
}

#[test]
fn a_given_outside_its_candidates_has_no_solution() {
    let text = case("given-outside-candidates.json");
    for (subcommand, start) in [("solve", "none"), ("diagnose", "No solution")] {
        let said = shudu(subcommand, &text).out;
        assert!(said.starts_with(start) && said.contains("given in r1c1"), "{said}");
    }
    assert_eq!(shudu("count", &text).out, "0\n");
}

#[test]
fn no_control_character_of_the_input_reaches_the_terminal() {
    let text = case("diagnose-escape.link.txt") + "&written=%1B%5B2J%07&title=%C2%9B";
    for subcommand in SUBCOMMANDS.into_iter().chain(["convert", "convert --to svg"]) {
        let run = shudu(subcommand, &text);
        let said = run.out + &run.err;
        assert!(!said.contains(|it: char| it.is_control() && it != '\n'), "{subcommand}: {said:?}");
    }
}

#[test]
fn only_a_certain_grid_or_the_setters_is_the_answer() {
    let answer = |puzzle: &Puzzle| {
        let found = api::examine(puzzle, &mut Budget::unlimited()).unwrap();
        found.answer.map(|answer| (answer.digits, answer.from))
    };
    let (right, open) = (digits(EASY_SOLUTION), classic(&format!("{:.<81}", &EASY[..27])));
    assert_eq!(answer(&classic(EASY)), Some((right.clone(), "solver")));
    assert_eq!(answer(&Puzzle { unread: vec!["norowcol".into()], ..classic(EASY) }), None);
    assert_eq!(answer(&open), None);
    let mut set = Puzzle { solution: Some(right.clone()), ..open };
    assert_eq!(answer(&set), Some((right, "setter")));
    let solved = api::solve(&set, &mut Budget::unlimited()).unwrap();
    assert_eq!(
        (solved.verdict, solved.solution.unwrap().to_string()),
        (VerdictName::Multiple, EASY_SOLUTION.into())
    );
    set.givens[80] = Digit::new(1);
    assert_eq!(answer(&set), None);
}

#[test]
fn a_hint_blames_the_player_only_with_proof() {
    let hint = |puzzle: Puzzle| {
        let entries = Some(digits(&format!("{:.<81}", "..1")));
        let request =
            StepRequest { work: Work { entries, ..Work::default() }, ..Default::default() };
        api::hint(&puzzle, &request, &mut Budget::unlimited()).unwrap().kind
    };
    let photo = Puzzle { unchecked: vec![Cell::new(0)], ..classic(EASY) };
    assert_eq!(hint(classic(EASY)), HintKind::Mistake);
    assert_eq!(hint(photo.clone()), HintKind::Doubt);
    assert_eq!(hint(Puzzle { solution: Some(digits(EASY_SOLUTION)), ..photo }), HintKind::Mistake);
}

#[test]
fn a_link_keeps_a_players_corner_marks_and_colours() {
    let link = "#p=1000003004000002&corners=05000000000000f0\
                &colours=0081000000000000000000000000000a&markcolours=01290f41-end";
    assert_eq!(shudu("convert --to link", link).out.trim_end(), link);
    let notes = api::load_reading(link, &ReadOptions::default()).unwrap().notes;
    assert_eq!(notes.mark_colours.unwrap()[1], "09");
    assert_eq!(shudu("solve", link.trim_end_matches("-end")).status, 2);
}

#[test]
fn whatever_convert_writes_the_command_reads_back() {
    let with_rules = |words: usize| {
        let written_rules = Some("规则 ".repeat(words).trim_end().into());
        format::one_line(&Puzzle { unread: vec!["rules".into()], written_rules, ..classic(EASY) })
    };
    let link = shudu("convert --to link", with_rules(10_000)).out;
    assert!(link.len() > 200_000);
    assert_eq!(shudu("convert", link).out.trim_end(), with_rules(10_000));
    let too_long = shudu("convert --to link --json", with_rules(60_000));
    assert_eq!(too_long.objects()[0]["code"], "too_long_to_read");
}
