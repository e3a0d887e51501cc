//! `convert`, `diagnose`, `explain`, `rate`, `generate` and the overrides, through the real program.

use crate::support::EASY;
use crate::support::command::shudu;
use shudu::internals::format::Format;
use std::collections::BTreeSet;

const READERS: [&str; 8] =
    ["solve", "convert", "diagnose", "count", "explain", "rate", "search", "split"];

#[test]
fn a_bad_line_keeps_its_place_in_every_subcommand() {
    for subcommand in READERS {
        let run =
            shudu(&format!("{subcommand} --json"), format!("{EASY}\n{}\n{EASY}\n", &EASY[1..]));
        let [before, bad, after] = &run.objects()[..] else { panic!("{run:?}") };
        assert_eq!((run.status, before), (2, after), "{subcommand}");
        assert!(bad["error"].is_string() && before.get("error").is_none(), "{subcommand}");
    }
}

#[test]
fn out_of_time_exits_with_1_in_every_subcommand_that_searches() {
    for subcommand in READERS.into_iter().filter(|&name| name != "convert") {
        assert_eq!(
            shudu(&format!("{subcommand} --timeout 0"), ".".repeat(625)).status,
            1,
            "{subcommand}"
        );
    }
    let run = shudu("generate --size 25 --timeout 0", "");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("out of time"));
}

#[test]
fn only_solve_fails_for_a_puzzle_with_no_solution() {
    for subcommand in READERS {
        let status = shudu(subcommand, EASY.replacen("53.", "531", 1)).status;
        assert_eq!(status, i32::from(subcommand == "solve"), "{subcommand}");
    }
}

#[test]
fn a_converted_batch_reads_back() {
    let lines = shudu("generate --count 3 --seed 1", "").out;
    for format in Format::ALL.map(Format::name) {
        let converted = shudu(&format!("convert --to {format}"), &lines);
        assert_eq!(shudu("convert --to line", converted.out).out, lines, "{format}");
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let generate = |options| shudu(&format!("generate --count 60 {options}"), "").out;
    let puzzles = generate("--seed 5 --threads 1");
    assert_eq!(puzzles, generate("--seed 5 --threads 4"));
    assert_eq!(puzzles.lines().collect::<BTreeSet<_>>().len(), 60);
    assert_eq!(shudu("solve", &puzzles).status, 0);
    assert_ne!(generate(""), generate(""));
}

#[test]
fn a_level_out_of_reach_is_reported_once() {
    let run = shudu("generate --size 4 --level diabolical --count 1000000", "");
    assert_eq!((run.status, run.out.as_str(), run.err.lines().count()), (2, "", 1));
}

#[test]
fn boxes_can_be_turned() {
    let line = format!("1.......1{}", ".".repeat(27));
    assert!(shudu("solve", &line).out.starts_with("conflict r1c1=r2c3"));
    assert!(shudu("solve --boxes 3x2", &line).out.starts_with("multiple"));
    let nonsense = shudu("solve --boxes wide", &line);
    assert_eq!((nonsense.status, nonsense.out.as_str()), (2, ""));
}

#[test]
fn a_solution_comes_in_the_symbols_of_its_puzzle() {
    let digit = |cell: usize| (cell / 16 * 4 + cell / 64 + cell) % 16;
    let spell = |symbols: &[u8]| -> String {
        (0..256).map(|cell| char::from(symbols[digit(cell)])).collect()
    };
    let standard = spell(b"123456789ABCDEFG");
    let numbers: Vec<_> = (0..256).map(|cell| (digit(cell) + 1).to_string()).collect();
    for solution in [
        standard.clone(),
        spell(b"0123456789ABCDEF"),
        spell(b"ABCDEFGHIJKLMNOP"),
        numbers.join(" "),
    ] {
        let puzzle = format!(".{}", &solution[1..]);
        assert_eq!(shudu("solve", &puzzle).lines(), [&solution]);
        assert!(shudu("search", &puzzle).out.starts_with(&solution));
        assert_eq!(shudu("solve --json", &puzzle).objects()[0]["solution"], standard);
    }
}

#[test]
fn symbols_settle_a_grid_that_fits_two_alphabets() {
    let line = format!("1A{}", ".".repeat(254));
    assert!(shudu("convert --to line", &line).out.starts_with("1A."));
    assert!(shudu("convert --to line --symbols hex", &line).out.starts_with("2B."));
}

#[test]
fn sentences_and_errors_can_be_in_chinese() {
    let is_chinese = |text: &str| text.chars().any(|c| ('\u{4e00}'..='\u{9fff}').contains(&c));
    let [english, chinese] =
        ["", " --lang zh"].map(|flag| shudu(&format!("rate --json{flag}"), EASY).objects());
    assert_eq!(chinese[0]["level"], english[0]["level"]);
    assert!(is_chinese(chinese[0]["summary"].as_str().unwrap()));
    assert!(!is_chinese(english[0]["summary"].as_str().unwrap()));
    assert!(is_chinese(&shudu("solve --lang zh", &EASY[1..]).err));
    assert_eq!(shudu("solve --lang fr", "").status, 2);
}
