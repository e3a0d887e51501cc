//! Every part of the input is used, or is known to be harmless, or is reported.

use crate::support::command::shudu;
use crate::support::text::*;
use crate::support::{EASY, EASY_SOLUTION, classic, seeded};
use proptest::prelude::*;
use proptest::sample::select;
use shudu::internals::api::{self, ReadOptions, VerdictName};
use shudu::internals::format::{self, Piece, Reading, Splitter, TEXT_LIMIT};
use shudu::internals::grid::{Digit, line};
use shudu::internals::puzzle::{Boxes, Rules};
use shudu::internals::solve::Budget;
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/reading");
const MAP: &str =
    "AABBBBCCCAAAABBBCFAAABBCCCFDDDEEEFCFDDDEEEFCFDDGEHHFFFGDGEEHIIIGGGGHHIIIGGHHHHIII";

fn only(text: &str) -> Reading {
    format::read_text(text, None).into_only().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn unread(text: &str) -> Vec<String> {
    api::load(text, &ReadOptions::default()).unwrap().doubts()
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

#[test]
fn a_link_keeps_what_was_not_understood() {
    let wrong_solution = EASY_SOLUTION.replacen("53", "35", 1);
    let texts = [
        sample("fpuzzles-prose-rule.txt"),
        format!(r#"{{"puzzle": "{EASY}", "twist": 2, "a, b & c=d": 1, "规则": 1}}"#),
        format!(r#"{{"puzzle": "{EASY}", "rules": "1 + 2 make 100% of it. 对角线"}}"#),
        format!(r#"{{"puzzle": "{EASY}", "solution": "{wrong_solution}"}}"#),
    ];
    let to_link = api::ConvertOptions { to: Some("link".into()) };
    for text in texts {
        let reading = api::load_reading(&text, &ReadOptions::default()).unwrap();
        let link = api::convert_reading(&reading, &to_link, &mut Budget::unlimited()).unwrap();
        assert!(!unread(&text).is_empty(), "{text}");
        assert_eq!(unread(&link), unread(&text), "{link}");
        assert_eq!(only(&link).puzzle.written_rules, reading.puzzle.written_rules, "{link}");
    }
}

#[test]
fn a_link_keeps_long_written_rules() {
    let reading = only(&format!(r#"{{"puzzle": "{EASY}", "rules": "{}"}}"#, "Go up. ".repeat(600)));
    let reopened = only(&format::fragment(&reading));
    assert_eq!(reopened.puzzle.written_rules.unwrap(), "Go up. ".repeat(600).trim());
}

#[test]
fn words_in_a_link_may_be_empty() {
    let plain = only(&format!("#p={EASY}"));
    for key in ["title", "author", "unread", "written"] {
        assert_eq!(only(&format!("#p={EASY}&{key}=")), plain, "{key}");
    }
}

#[test]
fn every_sample_meets_its_outcome() {
    let refusals = [
        ("killer-letter-map-a.txt", "looks_like_cages"),
        ("killer-two-grids-a.txt", "looks_like_cages"),
        ("oj-triples-a.txt", "looks_like_triples"),
        ("xml-cells-a.sdku", "unknown_xml"),
    ];
    let table = sample("expected.tsv");
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let (name, outcome) = (row[0], row[1]);
        let contents = format::read(sample(name).as_bytes(), None);
        if let Some((_, code)) = refusals.iter().find(|(file, _)| *file == name) {
            assert_eq!((outcome, contents.items.len()), ("either", 1), "{name}");
            assert_eq!(contents.into_only().unwrap_err().code, *code, "{name}");
            continue;
        }
        let readings = contents
            .items
            .into_iter()
            .map(|item| item.reading.unwrap_or_else(|e| panic!("{name}: {e}")));
        let replies: Vec<_> = readings
            .map(|it| {
                api::solve(
                    &api::under_rules(it, &ReadOptions::default()).unwrap().puzzle,
                    &mut Budget::unlimited(),
                )
                .unwrap()
            })
            .collect();
        if outcome == "flagged" {
            assert_eq!(
                replies[0].unread,
                ["ruleset", "solution"][..replies[0].unread.len().max(1)]
            );
            continue;
        }
        assert!(
            replies.iter().all(|it| it.verdict == VerdictName::Unique && it.unread.is_empty()),
            "{name}: {replies:?}"
        );
        let joined = |part: fn(&shudu::Solved) -> String| {
            replies.iter().map(part).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(joined(|it| it.solution.as_ref().unwrap().to_string()), row[2], "{name}");
        assert!(row[3] == "-" || joined(|it| it.puzzle.to_string()) == row[3], "{name}");
    }
    assert_eq!(table.lines().count(), fs::read_dir(FOLDER).unwrap().count());
}

#[test]
fn saved_moves_are_the_players() {
    let reading = only(&sample("simple-sudoku-progress.ss"));
    assert_eq!(line(&reading.entries.unwrap()[..12]), ".82...5.3.67");
    assert!(!reading.marks.unwrap()[14].contains(Digit::new(6)));
    let saved = sample("opensudoku-v4.opensudoku");
    let (start, cells) = saved.split_once("4&#10;").unwrap();
    let (cells, end) = cells.split_once('"').unwrap();
    let fields: Vec<&str> = cells.split_terminator('|').collect();
    for order in ["v5ssf", "vssf0"] {
        let field = |cell: &[&str], part| match part {
            'v' => format!("{}|", cell[0]),
            'f' => format!("{}|", cell[3]),
            's' => "0|".into(),
            digit => format!("{digit}|"),
        };
        let cells: String = fields
            .chunks(4)
            .flat_map(|cell| order.chars().map(move |part| field(cell, part)))
            .collect();
        assert_eq!(only(&format!("{start}5&#10;{cells}\"{end}")), only(&saved));
    }
}

#[test]
fn what_is_harmless_is_not_reported() {
    for text in [
        format!("{EASY},{EASY_SOLUTION},30,2.5"),
        format!("{EASY} # diagonal symmetry, ED=7.2/1.2/1.2"),
        format!("{} {EASY}", "9f86d081884c7d65".repeat(4)),
        format!("Sudoku 12 (hard)\n{}", plain_rows()),
        format!("https://example.org/play?puzzle={EASY}&level=2&utm_source=mail&diagonal=0"),
        format!(
            r#"{{"id": 7, "type": "classic", "puzzle": "{EASY}", "solution": "{EASY_SOLUTION}", "createdAt": 5}}"#
        ),
        format!(
            r#"{{"puzzle": "{EASY}", "diagonal": false, "cages": [], "meta": {{"author": "A"}}, "boxSize": 3}}"#
        ),
        format!(r#"{{"puzzle": "{EASY}", "rules": "Normal sudoku rules apply."}}"#),
    ] {
        assert_eq!(
            (unread(&text), only(&text).puzzle.rules),
            (vec![], Rules::classic(9)),
            "{text}"
        );
    }
}

#[test]
fn what_may_hold_a_rule_is_reported() {
    let swapped = EASY_SOLUTION.replacen("46", "64", 1);
    for (text, part) in [
        (format!(r#"{{"puzzle": "{EASY}", "shaded": [3, 4]}}"#), "shaded"),
        (format!(r#"{{"options": {{"twist": 2}}, "games": ["{EASY}"]}}"#), "twist"),
        (
            format!(r#"{{"puzzle": "{EASY}", "rules": "No two neighbours add up to ten."}}"#),
            "rules",
        ),
        (format!("https://example.org/killer/{EASY}"), "killer"),
        (format!("https://example.org/?p={EASY}&twist=2"), "twist"),
        (format!("{EASY},{swapped}"), "solution"),
        (format!("{EASY} {}", "eo".repeat(41).split_at(81).0), &"eo".repeat(20)),
        (format!("{EASY} # anti-knight"), "knight"),
        (format!("{EASY},X"), "X"),
        (format!("{}\nr1c1+r1c2=8", plain_rows()), "r1c1+r1c2=8"),
        (format!("{}\n{}", plain_rows(), "EOOEOEOOE\n".repeat(9)), "EOOEOEOOE"),
        (format!("[Puzzle]\n{}[Sums]\n12", plain_rows()), "[Sums]"),
        (
            format!(r#"{{"puzzle": "{EASY}", "rules": "Rows, columns and the two long slants"}}"#),
            "rules",
        ),
        (format!("Sudoku X\n{}", plain_rows()), "Sudoku X"),
        (format!("{EASY}\n对角线数独"), "对角线"),
        (plain_rows().replacen('.', "*", 9), ". *"),
    ] {
        assert_eq!(unread(&text), [part], "{text}");
        // The command has paused by the time that it learns of the end.
        let run = shudu("solve --json", format!("{text}\n"));
        assert_eq!(run.objects()[0]["unread"], serde_json::json!([part]), "{text}");
    }
}

#[test]
fn a_map_of_regions_joins_its_puzzle() {
    let jigsaw = only(&sample("jigsaw-line-a.txt")).puzzle;
    let givens = line(&jigsaw.givens);
    let from_zero: String = MAP.bytes().map(|letter| char::from(letter - b'A' + b'0')).collect();
    let grid = |line: &str| each(&rows(line, ".", " "), "@");
    for map in [MAP, &from_zero] {
        for text in [
            format!("{givens}\n{map}\n"),
            format!("{map}\n{givens}\n"),
            format!("Jigsaw 3\n{givens}\n\n{map}\n"),
            format!("{map},{givens}"),
            format!("{}\nRegions:\n{}", grid(&givens), grid(map)),
            format!(r#"{{"type": "jigsaw", "puzzle": "{givens}", "shape": "{map}"}}"#),
            format!(r#"{{"map": "{map}", "start": "{givens}"}}"#),
            format!("https://example.org/?map={map}&p={givens}"),
        ] {
            assert_eq!((only(&text).puzzle, unread(&text)), (jigsaw.clone(), vec![]), "{text}");
            assert_eq!(streamed(text.as_bytes(), 7)[0].1.as_ref(), Ok(&jigsaw), "{text}");
        }
        assert_refused(&[(map, "map of a jigsaw’s regions")]);
    }
    let small = format!(r#"{{"grid": "{}1", "box": {{"width": 2, "height": 3}}}}"#, ".".repeat(35));
    assert_eq!(only(&small).puzzle.rules.boxes, Boxes::Shape { height: 3, width: 2 });
}

#[test]
fn a_misreading_is_refused_once_by_its_look() {
    let nine_digits: String = (0..225)
        .map(|cell| if cell % 4 == 0 { char::from(b'1' + (cell / 4 % 9) as u8) } else { '.' })
        .collect();
    let cases = [
        (each(&rows(&nine_digits, ".", " "), "@"), "overlapping grids"),
        ("12".repeat(41)[..81].into(), "repeats digits in nearly every row"),
        (r#"{"version": 2, "cells": [{"x": 1, "y": 2}]}"#.into(), "Its keys are: version, cells"),
        (
            format!(r#"{{"version": 1, "size": 9, "givens": "{EASY}"]"#),
            "closed by one of another kind",
        ),
        (
            sample("tatham-killer-id-a.txt").replacen("_aaa", "_aa", 1),
            "The Solo code on line 1 is damaged",
        ),
        (sample("killer-3x3k-a.txt")[..300].into(), "Killer Sudoku code"),
        ("3x3de#738271904".into(), "random seed"),
        ("https://example.org/penpa-edit/#m=solve&p=7VZNb9s4".into(), "Penpa+"),
        (
            format!(
                "<?xml version='1.0'?>\n<grid>\n{}",
                each(&rows(EASY, "0", ""), "<row>@</row>")
            ),
            "XML file (“grid”)",
        ),
        ("12 34 5 6\n7 8\nwords\n".repeat(20), "no form that Shudu can read"),
    ];
    assert_refused(&cases);
    cases.iter().for_each(|(text, _)| assert_eq!(outcomes(text).len(), 1, "{text}"));
}

#[test]
fn no_given_is_blamed_while_a_part_is_unread() {
    let typo = format!("531{}", &EASY[3..]);
    let diagnose = |text: &str| {
        let reading = api::load_reading(text, &ReadOptions::default()).unwrap();
        api::diagnose(&reading.puzzle, &mut Budget::unlimited()).unwrap()
    };
    assert!(!diagnose(&typo).suspects.is_empty());
    let text = format!(r#"{{"puzzle": "{typo}", "twist": 1}}"#);
    let reply = diagnose(&text);
    assert!(reply.suspects.is_empty() && reply.repairs.is_empty());
    assert!(
        reply.text[0].contains("“twist”") && reply.text[1].contains("no solution"),
        "{:?}",
        reply.text
    );
    let run = shudu("solve", &text);
    assert_eq!(run.out, "none (no solution) (unread: twist)\n");
    assert!(run.err.contains("left out “twist”"), "{}", run.err);
    assert!(shudu("solve", text.replace(&typo, EASY)).err.contains("left out “twist”"));
}

#[test]
fn a_line_in_a_list_keeps_its_place_or_is_listed() {
    let cut = format!("1{}", ".".repeat(63));
    for junk in ["ERROR: export failed", "???", &cut] {
        let found = outcomes(format!("{EASY}\n{junk}\n{FRAMED}"));
        assert!(found.len() == 3 && found[1].starts_with("Line 2 "), "{found:?}");
    }
    assert_eq!(outcomes(format!("{cut}\n{EASY}"))[0], "Line 1 has 64 cells; 81 are needed.");
    assert_read(&[&cut], &[&cut]);
    let mut splitter = Splitter::new(None);
    splitter.push(format!("Easy ones\n{EASY}\n# note\n{EASY}\nLevel: 2\n{EASY}\n").as_bytes());
    let skipped: Vec<_> =
        splitter.take_skipped().into_iter().map(|it| (it.line, it.text)).collect();
    assert_eq!(skipped, [(1, "Easy ones".into()), (5, "Level: 2".into())]);
}

#[test]
fn a_minified_list_of_any_length_streams() {
    for count in [700, 2 * TEXT_LIMIT / 100] {
        let list = vec![format!(r#"{{"id":1,"name":"a,]\"","puzzle":"{EASY}"}}"#); count].join(",");
        for (text, rules) in [
            (format!("[{list}]"), ""),
            (
                format!("{{\"diagonal\":true,\"data\":{{\"puzzles\":[{list}]}},\"total\":3}}\n"),
                "diagonal",
            ),
            (format!("{{\n \"puzzles\": [\n{}\n]\n}}", list.replace("},", "},\n")), ""),
        ] {
            let mut expected = classic(EASY);
            expected.rules.add_named(rules).unwrap();
            let found = streamed(text.as_bytes(), 50_000);
            assert_eq!(found.len(), count);
            assert!(found.iter().all(|(_, puzzle)| puzzle.as_ref() == Ok(&expected)));
        }
        let late = streamed(format!(r#"{{"puzzles":[{list}],"thermos":[1]}}"#).as_bytes(), 50_000);
        assert!(late.last().unwrap().1.as_ref().unwrap_err().to_string().contains("“thermos”"));
        let cut = streamed(format!("[{list}").as_bytes(), 50_000);
        assert_eq!(cut.last().unwrap().1.as_ref().unwrap_err().code, "unclosed");
    }
    // Nothing waits for the end of the list.
    let mut splitter = Splitter::new(None);
    let start = format!("[{}", format!("\"{EASY}\",").repeat(20_000));
    assert_eq!(splitter.push(start.as_bytes()).iter().map(Piece::count).sum::<usize>(), 19_999);
}

/// Readable classic inputs, each with `@` where a key, a field or a parameter may be added.
fn hosts() -> Vec<(String, &'static str)> {
    let array = format!("[[{}]]", rows(EASY, "0", ",").join("],["));
    let link = |name: &str| {
        let path = format!("{}/tests/data/formats/{name}", env!("CARGO_MANIFEST_DIR"));
        let text = fs::read_to_string(path).unwrap_or_else(|_| sample(name));
        let link = text
            .split_whitespace()
            .find(|word| word.contains("://"))
            .unwrap()
            .trim_end_matches('.');
        (format!("{link}{}@", if link.contains('?') { '&' } else { '?' }), "K=V")
    };
    let mut hosts = vec![
        (format!(r#"{{"puzzle": "{EASY}", @}}"#), r#""K": "V""#),
        (format!(r#"{{@, "board": {array}, "solution": "{EASY_SOLUTION}"}}"#), r#""K": "V""#),
        (
            format!(r#"{{"data": {{"games": [{{"cells": "{EASY}"}}]}}, "meta": {{@}}}}"#),
            r#""K": "V""#,
        ),
        (format!(r#"{{"version": 1, "size": 9, "givens": "{EASY}", @}}"#), r#""K": "V""#),
        (format!(r#"{{"gridSize": 9, "givenDigits": "{EASY}", @}}"#), r#""K": "V""#),
        (format!("game = {{'grid': {array}, @}}"), "'K': 'V'"),
        (format!("#p={EASY}&@"), "K=V"),
        (format!("https://example.org/play?@&puzzle={EASY}"), "K=V"),
        (format!("{EASY} @"), "K=V"),
        (format!("7,{EASY},{EASY_SOLUTION},@"), "K:V"),
        (format!("# @\n{EASY}"), "K: V"),
        (format!("{EASY}\n@"), "K: V"),
        (format!("@\n{}", plain_rows()), "K: V"),
        (format!("<opensudoku><game data=\"{EASY}\" @/></opensudoku>"), "K=\"V\""),
        (format!("{} @", sample("tatham-id-a.txt").trim()), "K=V"),
    ];
    hosts.extend(
        [
            "url-coach.txt",
            "url-sudokuwiki-s9b.txt",
            "coach-colours.txt",
            "sudokupad-scf.txt",
            "load-parameter.txt",
        ]
        .map(link),
    );
    hosts
}

#[test]
fn a_column_of_solutions_is_checked_on_the_quick_way_too() {
    let empty = ".".repeat(81);
    let is_quick = |givens: &str, grid: &[u8]| {
        let text = [givens.as_bytes(), b",", grid, b"\n"].concat();
        matches!(stream(&text, 200)[..], [Piece::Plain { .. }])
    };
    assert!(is_quick(EASY, EASY_SOLUTION.as_bytes()) && is_quick(&empty, EASY_SOLUTION.as_bytes()));
    assert!(!is_quick(&EASY.replacen('5', "1", 1), EASY_SOLUTION.as_bytes()));
    let latin: Vec<u8> = (0..81).map(|cell| b'1' + (cell / 9 + cell) % 9).collect();
    assert!(!is_quick(&empty, &latin));
    // Two cells of one box change places, which breaks only their rows or only their columns.
    for (cell, step) in
        (0..81).flat_map(|cell| [(cell, 1), (cell, 9)]).filter(|(cell, step)| cell / step % 3 < 2)
    {
        let mut grid = EASY_SOLUTION.as_bytes().to_vec();
        grid.swap(cell, cell + step);
        assert!(!is_quick(&empty, &grid), "{cell}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_added_rule_is_never_passed_over(
        (host, form) in select(hosts()),
        rule in select(vec!["diagonal", "windoku", "killer", "jigsaw", "antiknight", "anti-king", "thermo", "Kropki", "sandwich", "nonconsecutive", "arrows"]),
        key in select(vec!["", "rules", "variant", "type", "constraints", "mode", "extra"]),
    ) {
        let is_plain = |reading: &Reading| reading.puzzle.rules == Rules::classic(9) && !reading.puzzle.is_in_doubt();
        let with = |key, value| host.replace('@', &form.replace('V', "\0").replace('K', key).replace('\0', value));
        let harmless = with("title", "Monday");
        prop_assert!(is_plain(&only(&harmless)), "{}", harmless);
        let text = if key.is_empty() { with(rule, "true") } else { with(key, rule) };
        let items = format::read_text(&text, None).items;
        prop_assert!(!items.iter().any(|item| item.reading.as_ref().is_ok_and(is_plain)), "{}", text);
        prop_assert_eq!(streamed(text.as_bytes(), 11), puzzles(items));
    }
}
